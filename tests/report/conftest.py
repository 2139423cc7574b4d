import pytest


@pytest.fixture
def blank_page(browser):
    """Fails the test if the script errs, logs, opens a dialog or asks the network."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on(
        "request",
        lambda request: (
            request.url.startswith(("file:", "data:", "blob:")) or trouble.append(request.url)
        ),
    )
    yield page
    page.close()
    assert not trouble
