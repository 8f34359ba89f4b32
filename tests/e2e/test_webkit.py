"""The main job in Safari's engine, as WebKitGTK. Playwright drives only its own build of it."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.samples import REDBLACK

DRIVER, SCREEN = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
pytestmark = pytest.mark.skipif(
    not (DRIVER and SCREEN), reason="no WebKit: on Debian, install webkit2gtk-driver and xvfb"
)

FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((e) => e.textContent.startsWith(text));"""


class WebKit:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, 120, 0.1, [StaleElementReferenceException])

    def find(self, selector, text=""):
        """Wait for an element whose text begins so."""
        return self._wait.until(
            lambda driver: driver.execute_script(FIND, selector, text),
            f"never came: {selector} {text!r}",
        )

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def type_over(self, selector, text):
        self.click(selector)
        keys = ActionChains(self.driver, duration=0).key_down(Keys.CONTROL).send_keys("a")
        keys.key_up(Keys.CONTROL).send_keys(text.replace("\n", Keys.RETURN)).perform()


@pytest.fixture
def display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [SCREEN, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    service = webdriver.WebKitGTKService(DRIVER, env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(1366, 850)
        yield WebKit(driver)


def test_solving_drawing_reloading_and_hunting(webkit, host):
    webkit.driver.get(host.url)
    webkit.find("#output", "$950\n")
    webkit.find("#tree .plant.starfruit")

    webkit.type_over(".editor", REDBLACK)
    webkit.find("#output", "300\n")
    webkit.driver.refresh()
    webkit.find("#output", "300\n")
    webkit.find('#tree [data-vertex="3"]')

    webkit.click("nav button", "Find my bug")
    webkit.type_over(".mine .source > div", "print(input())")
    webkit.click("button", "Hunt for a failure")
    webkit.find(".verdict", "✗ Wrong answer")
    webkit.find(".result [data-vertex]")
