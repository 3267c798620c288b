"""Finds a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"


def chromium_on_path() -> str | None:
    """None leaves Playwright to use the copy that it installed."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def lightest_chromium(headless: bool) -> str | None:
    """The headless shell is the same engine with no browser around it, so tests run sooner."""
    return (headless and shutil.which(HEADLESS_SHELL)) or chromium_on_path()


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_on_path())


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_from_debian(*packages: str) -> bool:
    """Returns whether it worked. Only root can try; nobody is asked for a password."""
    if not (is_root() and shutil.which("apt-get")):
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    steps = (["update"], ["install", "--yes", "--no-install-recommends", *packages])
    return all(subprocess.call(["apt-get", "-q", *step], env=quiet) == 0 for step in steps)


def ensure_chromium() -> None:
    if chromium_on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("* Installing Chromium for the browser tests", flush=True)
    if install_from_debian("chromium", HEADLESS_SHELL) and chromium_on_path():
        return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Chromium could not be installed. Put one on PATH, then run the tests again.")


def has_japanese_font() -> bool:
    """Only Linux may lack one, and has this command to ask."""
    return not shutil.which("fc-list") or bool(subprocess.check_output(["fc-list", ":lang=ja"]))


if __name__ == "__main__":
    ensure_chromium()
    if not has_japanese_font() and not install_from_debian("fonts-wqy-microhei"):
        print("* No font has Chinese and Japanese, so their layout is tested with empty boxes")
    if not shutil.which("fc-solve") and not install_from_debian("freecell-solver-bin"):
        print("* fc-solve is not on PATH, so the tests that compare with it will be skipped")
