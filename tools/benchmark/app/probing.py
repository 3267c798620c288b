"""A player whose page reports its timings, through probe.js."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tools.browser.browsers import chromium_on_path
from tools.browser.host import Handler, Host
from tools.browser.player import Player
from tools.files import ROOT

SITE = ROOT / "dist"
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}


@contextmanager
def probed_player(handler=Handler, **options):
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        # A profile on disk, as a player has: a private window cannot cache files this large.
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_on_path(), viewport=PHONE, **options
        )
        with context, Host(SITE, handler) as host:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            yield Player(context.pages[0], host.url)


def probe(player, name):
    player.page.wait_for_function(f"() => probe.{name}")
    return player.page.evaluate(f"() => probe.{name}")


def settle(player):
    expect(player.stat("solvable")).not_to_contain_class("pending")


def processes(browser):
    return browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
