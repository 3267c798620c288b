"""A first visit down a slow line."""

import gzip
import time
from functools import cache
from threading import Lock
from typing import BinaryIO

from tools.benchmark.app.probing import probe, probed_player
from tools.benchmark.figures import heading, show
from tools.browser.host import Handler
from tools.browser.player import Player

BITS_A_SECOND = 1_600_000
DELAY_SECONDS = 0.15
PACKET = 4096
COMPRESSED = ("text/", "image/svg", "application/wasm", "application/json", "application/manifest")
PROGRESS = "() => [performance.now(), document.querySelector('progress').value]"
NOW = "() => performance.now()"


@cache
def compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class SlowHandler(Handler):
    """Chromium's own throttling does not reach workers, so the host is slow instead."""

    line, free_at, sent = Lock(), 0.0, 0

    def do_GET(self) -> None:
        time.sleep(DELAY_SECONDS)
        super().do_GET()

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Type":
            self.compresses = value.startswith(COMPRESSED)
            if self.compresses:
                super().send_header("Content-Encoding", "gzip")
        if keyword != "Content-Length":
            super().send_header(keyword, value)

    def copyfile(self, source: BinaryIO, output: BinaryIO) -> None:  # type: ignore[override]
        data = compressed(source.read()) if self.compresses else source.read()
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            with self.line:
                begins = max(SlowHandler.free_at, time.monotonic())
                SlowHandler.free_at = arrives = begins + len(packet) * 8 / BITS_A_SECOND
                SlowHandler.sent += len(packet)
            time.sleep(max(0, arrives - time.monotonic()))
            output.write(packet)


def show_time(player: Player, label: str, selector: str, at_most: float | None = None) -> None:
    player.page.wait_for_function("(s) => document.querySelector(s)", arg=selector, timeout=120_000)
    show(label, player.page.evaluate(NOW) / 1000, "s", digits=1, at_most=at_most)


def by_link(query: str, what: str, selector: str, locale: str = "en") -> None:
    with probed_player(SlowHandler, locale=locale) as player:
        player.page.goto(player.url + query, wait_until="commit")
        show_time(player, f"{query} in {locale}: {what}", selector, at_most=3)


def show_progress(player: Player) -> None:
    readings = []
    while player.root.get_attribute("data-state") == "loading":
        readings.append(player.page.evaluate(PROGRESS))
        player.page.wait_for_timeout(500)
    readings = [(ms, share) for ms, share in readings if 0 < share < 1]
    began, ended = readings[0][0], readings[-1][0]
    errors = (abs(share - (ms - began) / (ended - began)) for ms, share in readings)
    show("progress strays from the time by", 100 * max(errors), "%")


def by_the_choice_of_games() -> None:
    with probed_player(SlowHandler) as player:
        player.page.goto(player.url, wait_until="commit")
        show_time(player, "the choice of games", "#welcome[open]")
        player.page.locator('#welcome [data-game="crescent"]').click()
        show_time(player, "its cards and how to play", "[data-card]", at_most=3)
        show_progress(player)
        show("Python takes moves", probe(player, "ready") / 1000, "s", digits=1)
        show_time(player, "ready to play offline", "[data-offline]")
        show("sent in all", SlowHandler.sent / 1e6, "MB", digits=2, at_most=5.6)


def measure() -> None:
    heading(f"A first visit at {BITS_A_SECOND / 1e6} Mbit/s, with {DELAY_SECONDS} s of delay")
    by_the_choice_of_games()
    by_link("?game=freecell", "cards", "[data-card]")
    by_link("?game=freecell", "cards", "[data-card]", "ru")
    by_link("?deal=617", "cards", "[data-card]")
    by_link("?deal=618", "table", "[data-pile]")
