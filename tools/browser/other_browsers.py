"""Plays, reloads and goes offline in Debian's WebKit and Firefox: `python3 build.py browsers`."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.select import Select
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.browser import in_webkit, touchscreen
from tools.browser.browsers import install_from_debian
from tools.browser.host import Host
from tools.browser.player import IPHONE_NAME
from tools.files import CACHE, ROOT

DEBIAN = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xorg": "xserver-xorg-video-dummy",
    "dbus-launch": "dbus-x11",
}
PICTURES = ROOT / "test-results"


def geckodriver() -> str:
    """Debian has no package of it; conda-forge has."""
    folder = str(CACHE / "geckodriver")
    found = shutil.which("geckodriver") or shutil.which("geckodriver", path=f"{folder}/bin")
    if not found and shutil.which("micromamba"):
        create = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "geckodriver"]
        subprocess.run(create, check=True)
        found = shutil.which("geckodriver", path=f"{folder}/bin")
    return found or sys.exit("Firefox needs geckodriver on PATH, or micromamba to install it.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or sys.exit("firefox-esr is not on PATH.")
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--user-agent={IPHONE_NAME}")
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver")))


def try_out(browser: WebDriver, host: Host) -> None:
    until = partial(in_webkit.until, browser)

    def visit(query: str) -> None:
        browser.get(host.url + query)
        until('html[data-state="ready"]')

    visit("?deal=1")
    until('[data-card="6S"]').click()
    until('[data-card="6S"][data-in="a"]')
    drag = webdriver.ActionChains(browser)
    drag.drag_and_drop(until('[data-card="9C"]'), until('[data-pile="d"]')).perform()
    until('[data-card="9C"][data-in="d"]')
    until('[data-stat="solvable"]', "yes")
    until('html[data-offline="ready"]')
    until('[data-opens="menu"]').click()
    until("#menu[open]")
    browser.back()
    until("#menu:not([open])")
    for dialog in ("menu", "settings"):
        until(f'[data-opens="{dialog}"]').click()
    Select(until("#language")).select_by_value("ar")
    until('html[lang="ar"][data-state="ready"][data-offline="ready"]')
    until('[data-stat="moves"]', "2")
    host.stop()
    visit("?game=crescent&deal=1")
    webdriver.ActionChains(browser).send_keys("r").perform()
    until('[data-stat="moves"]', "1")
    until('[data-stat="solvable"]', "نعم")
    browser.save_screenshot(str(PICTURES / f"{browser.name}.png"))
    visit("?deal=1")
    until('[data-stat="moves"]', "2")
    browser.get(host.url + "guides/freecell.html")
    until("h1", "طريقة لعب فري سيل")


if __name__ == "__main__":
    missing = [package for program, package in DEBIAN.items() if not shutil.which(program)]
    if missing and not install_from_debian(*missing):
        sys.exit(f"This needs the Debian packages {', '.join(missing)}.")
    os.environ["SE_OFFLINE"] = "true"
    PICTURES.mkdir(exist_ok=True)
    with touchscreen.display() as screen:
        for start in (webkit, firefox):
            with Host(ROOT / "dist") as host, start() as browser:
                try_out(browser, host)
                name = f"{start.__name__} {browser.capabilities['browserVersion']}"
                print(f"{name}: played, changed language and worked offline", flush=True)
        with Host(ROOT / "dist") as host, webkit() as browser:
            print("webkit with a touchscreen, under an iPhone's name:", flush=True)
            in_webkit.play_on_an_iphone(browser, screen, host, PICTURES)
