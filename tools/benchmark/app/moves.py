"""From a key to the drawn move: beside a search, and late in a long game."""

import json
from collections.abc import Sequence
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import expect

from tools.benchmark.app.own_work import own_work_ms
from tools.benchmark.app.probing import probe, settle
from tools.benchmark.figures import show
from tools.browser.player import Player, browser_of

PACE_MS = 250  # a quick player
# Heard after the worker's own listener, so by then the old search has had its last slice.
NOTE_AGENDAS = """() => {
  self.agendas = [];
  addEventListener("message", ({ data }) => {
    if (data.agenda) agendas.push(performance.timeOrigin + performance.now());
  });
}"""


def shuttle(player: Player, times: int, keys: str) -> list[float]:
    player.page.evaluate("() => { probe.moves = []; probe.presses = [] }")
    for _ in range(times):
        for key in keys:
            player.keys(key)
            player.page.wait_for_timeout(PACE_MS)
    return list(probe(player, "moves"))


def show_moves(label: str, times: Sequence[float], at_most: float | None = None) -> None:
    show(f"{label}, median", median(times), "ms", digits=1)
    show(f"{label}, p95", quantiles(times, n=20)[-1], "ms", digits=1, at_most=at_most)


def show_winnable(player: Player, on: bool) -> None:
    player.from_menu("Settings")
    player.page.get_by_label("Still winnable?").set_checked(on)
    expect(player.stat("winnable")).to_be_visible(visible=on)  # or a page load could overtake it
    player.keys("Escape")


def start_searching(player: Player) -> None:
    """From here each move starts a search of an impossible deal, which the next move cancels."""
    # Set up beforehand: the deal is proved lost in little over a second, and then needs no search.
    show_winnable(player, True)
    player.go("?deal=11982")
    player.keys("u", "5", "c", "8")  # the two columns that leave the longest searches
    player.page.wait_for_function("() => probe.solverIsUp")


def shuttle_while_searching(player: Player) -> list[float]:
    times = shuttle(player, 50, "cu")
    expect(player.stat("solvable")).to_have_text("checking…")
    return times


def slowed_moves(player: Player) -> None:
    start_searching(player)
    show_moves("key to drawn move", shuttle_while_searching(player))


def moves_while_searching(player: Player) -> None:
    start_searching(player)
    solver = player.page.workers[-1]
    solver.evaluate(NOTE_AGENDAS)
    show_moves("key to drawn move", shuttle_while_searching(player), at_most=16)
    presses = probe(player, "presses")
    agendas = solver.evaluate("() => agendas")
    waits = [
        min(times) - press
        for press, following in pairwise(presses)
        if (times := [time for time in agendas if press < time < following])
    ]
    show("key to search cancelled, median", median(waits), "ms")
    show("key to search cancelled, worst", max(waits), "ms", at_most=50)
    # Last, and begun afresh, since the searches end in the time that reading a trace takes.
    start_searching(player)
    own_work = own_work_ms(browser_of(player.page), lambda: shuttle_while_searching(player))
    show_moves("our own work on a move", own_work, at_most=16)
    show_winnable(player, False)
    player.keys("n")
    show("frames a second while dealing", player.page.evaluate("() => watchFrames(600)"))


def long_game(player: Player) -> None:
    settle(player.go("?game=crescent&deal=3"))
    player.play([("t5", "t1", 1)])
    show_moves("Crescent undo, 1 move", shuttle(player, 30, "uy"))
    usual = probe(player.reload(), "ready")
    keys = player.page.evaluate("() => Object.keys(localStorage)")
    key = next(key for key in keys if key.startswith("demilune:data/saved/crescent/"))
    save = json.loads(player.page.evaluate("key => localStorage[key]", key))
    save |= {"turns": ",".join(["t5-t1", "t1-t5"] * 2500), "cursor": 5000}
    player.page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(save)])
    player.reload().has_moved(5000)
    show("5,000 moves add to the start", probe(player, "ready") - usual, "ms", at_most=1000)
    settle(player)
    show_moves("Crescent undo, 5,000 moves", shuttle(player, 30, "uy"))
