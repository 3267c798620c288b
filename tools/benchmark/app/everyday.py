"""The app in Chromium: starting and moving, at full speed and slowed down."""

import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Page, ViewportSize, Worker

from tools.benchmark.app import moves, starts
from tools.benchmark.app.probing import DESKTOP, PHONE, SITE, probed_player, settle
from tools.benchmark.app.slowdown import slowed, spin_ms
from tools.benchmark.figures import heading, show
from tools.browser.host import Host
from tools.browser.player import Player, browser_of
from tools.files import files_in, gzipped_size
from tools.site.offline import language_of

WINDOWS = [DESKTOP, PHONE]
STARTS = 7
SLOWED_STARTS = 5
SLOWDOWN = 4
HEAVIEST_LANGUAGE = "ru"


def in_window(size: ViewportSize) -> str:
    return f"In a window of {size['width']} x {size['height']}"


def at_full_speed(player: Player, stock_url: str) -> None:
    starts.warm_up(player, stock_url)
    stock = []
    ours: list[list[starts.Start]] = [[] for _ in WINDOWS]
    # In turns, so that a busy minute slows them alike. Stock Pyodide draws nothing in any window.
    for _ in range(STARTS):
        stock.append(starts.stock_start(player, stock_url))
        for size, in_this_size in zip(WINDOWS, ours, strict=True):
            player.page.set_viewport_size(size)
            in_this_size.append(starts.our_start(player))
    for size, in_this_size in zip(WINDOWS, ours, strict=True):
        heading(in_window(size))
        starts.show_starts(in_this_size, stock)
        player.page.set_viewport_size(size)
        player.go(starts.DEAL)  # so that this is the remembered board
        starts.first_moves(player)
        moves.moves_while_searching(player)
    moves.long_game(player)


def translated(player: Player, stock_url: str) -> None:
    heading(f"{in_window(PHONE)}, in {HEAVIEST_LANGUAGE}")
    player.page.set_viewport_size(PHONE)
    player.page.evaluate(
        "tag => localStorage['demilune:page/language'] = `\"${tag}\"`", HEAVIEST_LANGUAGE
    )
    starts.warm_up(player, stock_url)
    pairs = [
        (starts.our_start(player), starts.stock_start(player, stock_url)) for _ in range(STARTS)
    ]
    ours, stock = zip(*pairs, strict=True)
    starts.show_starts(ours, stock)


def slowed_down(player: Player) -> None:
    heading(f"{in_window(PHONE)}, with the processor slowed {SLOWDOWN} times")
    page = player.page
    page.set_viewport_size(PHONE)
    settle(player.go(starts.DEAL))
    threads: dict[str, Page | Worker] = {"page": page, "worker": page.workers[0]}
    usual = {name: spin_ms(thread) for name, thread in threads.items()}
    with slowed(page, SLOWDOWN):
        for name, thread in threads.items():
            show(f"slowdown measured in the {name}", spin_ms(thread) / usual[name], digits=1)
        starts.show_starts([starts.our_start(player) for _ in range(SLOWED_STARTS)])
        starts.first_moves(player, SLOWDOWN)
        moves.slowed_moves(player)


def show_sizes() -> None:
    sizes = Counter[str | None]()
    for file in files_in(SITE):
        tag = language_of(file.relative_to(SITE).as_posix())
        sizes[tag] += gzipped_size(file)
    english = sizes.pop(None)
    show("first visit in English, gzipped", english / 1e6, "MB", digits=2, at_most=5.6)
    for tag, size in sizes.items():
        show(f"the same in {tag}", (english + size) / 1e6, "MB", digits=2, at_most=5.6)


def measure() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        stock_site = starts.write_stock_site(Path(scratch) / "stock")
        with probed_player() as player, Host(stock_site) as stock:
            heading(f"The app (Chromium {browser_of(player.page).version}, headless)")
            show_sizes()
            at_full_speed(player, stock.url)
            slowed_down(player)
            translated(player, stock.url)
