import shutil

import pytest
from support import ROOT, npm

CONFIGURATION = (".npmrc", "package.json", "package-lock.json", "biome.json", "tsconfig.json")


@pytest.fixture(scope="session")
def tools(tmp_path_factory):
    """A folder with the packages of `package.json`."""
    folder = tmp_path_factory.mktemp("tools")
    for name in CONFIGURATION:
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "schemas", folder / "schemas")
    done = npm(folder, "ci", "--include=dev", "--no-audit", "--no-fund")
    assert done.returncode == 0, done.stdout
    return folder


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
