"""A reader with a browser. Selenium drives it, since Playwright cannot drive a stock Firefox."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from support import program

DESKTOP, LAPTOP, PHONE = (1200, 900), (1280, 800), (360, 700)


def chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in ("--headless", "--disable-background-networking", "--disable-component-update"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.enable_bidi = True
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Reader:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def open(self, report, address=""):
        self.driver.get("about:blank")
        self.driver.get(f"{report.as_uri()}#/{address}")

    def go(self, address):
        """To another page of the open report."""
        turn = "addEventListener('hashchange', () => arguments[1]()), location.hash = arguments[0]"
        self.driver.execute_async_script(turn, f"#/{address}")

    def tap(self, x, y):
        finger = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger.pointer_action.move_to_location(int(x), int(y)).pointer_down().pointer_up()
        finger.perform()

    def resize(self, size):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(context=context, viewport=viewport)
        self.wait(lambda: self.ask("innerWidth") == size[0])

    def ask(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait(self, condition):
        return WebDriverWait(self.driver, 20, 0.02).until(lambda _: condition())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, expression="e.textContent"):
        return self.ask(
            f"[...document.querySelectorAll(arguments[0])].map(e => {expression})", selector
        )

    def text(self, selector="main"):
        return self.each(selector, "e.innerText")[0]

    def press(self, words):
        self.driver.find_element(By.XPATH, f"(//a|//button)[normalize-space()='{words}']").click()

    def follow(self, words, heading):
        self.press(words)
        self.wait(lambda: heading in self.text("h1"))

    def search(self, typed):
        """The ids that are listed then."""
        box = self.find("input[type=search]")
        box.clear()
        box.send_keys(typed)
        return self.each("tbody td:first-child")
