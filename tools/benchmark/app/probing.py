"""A player whose page reports its timings, through probe.js."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict

from playwright.sync_api import Browser, ViewportSize, expect, sync_playwright

from tools.browser.browsers import chromium_on_path
from tools.browser.host import Handler, Host
from tools.browser.player import Player
from tools.files import ROOT

SITE = ROOT / "dist"
PHONE: ViewportSize = {"width": 390, "height": 844}
DESKTOP: ViewportSize = {"width": 1280, "height": 800}


class Process(TypedDict):
    id: int
    type: str
    cpuTime: float


@contextmanager
def probed_player(
    handler: type[Handler] = Handler, *, has_touch: bool | None = None, locale: str | None = None
) -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        # A profile on disk, as a player has: a private window cannot cache files this large.
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium_on_path(),
            viewport=PHONE,
            has_touch=has_touch,
            locale=locale,
        )
        with context, Host(SITE, handler) as host:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            yield Player(context.pages[0], host.url)


def probe(player: Player, name: str) -> Any:
    player.page.wait_for_function(f"() => probe.{name}")
    return player.page.evaluate(f"() => probe.{name}")


def settle(player: Player) -> None:
    expect(player.stat("solvable")).not_to_contain_class("pending")


def processes(browser: Browser) -> list[Process]:
    return list(browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"])
