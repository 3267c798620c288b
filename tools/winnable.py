"""Solves and rates each game's deals in order, until enough were won or its time is up.

It goes on from where the table ends, so it can be stopped at any time, and no deal's level changes.
"""

import argparse
import json
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import quantiles
from typing import NamedTuple

from game.coach.simple_player import ease
from game.deals import daily, winnable
from game.games import GAMES, LISTED, variant_of
from game.rules.game import Game
from tools.dailies import is_won
from tools.files import announce

ENOUGH = 4_000
# The table's own Python searches further, so a verdict on these deals needs no second worker.
POSITIONS = 5_000
MOST_DEALS = 32_000
DEALS_BETWEEN_SAVES = 200
TRIES = 8  # games of a deal that the simple player plays
SCALE_DEALS = 300  # the first that are won


class Scale(NamedTuple):
    """In `ease`, both ends included. The gaps keep luck in the tries from mixing up the levels."""

    hard_up_to: float
    medium_from: float
    medium_up_to: float
    easy_from: float

    def level(self, ease: int) -> str:
        if ease >= self.easy_from:
            return "easy"
        if ease <= self.hard_up_to:
            return "hard"
        return "medium" if self.medium_from <= ease <= self.medium_up_to else "winnable"


def ease_if_won(game: Game, deal: int) -> int | None:
    return ease(game, deal, TRIES) if is_won(game, deal, POSITIONS) else None


def scale_of(eases: list[int]) -> Scale:
    """The hardest quarter, the quarter from 40 to 65 in a hundred, and the easiest fifth."""
    cuts = quantiles(eases, n=100)
    return Scale(*(cuts[percent - 1] for percent in (25, 40, 65, 80)))


def letter(scale: Scale | None, ease: int | None) -> str:
    if ease is None:
        return winnable.NOT_WON
    return (scale.level(ease) if scale else "winnable")[0]


def extend(game: Game, enough: int, minutes: float, pool: Executor) -> None:
    table, deadline = winnable.rows(), time.monotonic() + 60 * minutes
    row, last = table.get(game.id, ""), min(game.rules.last_deal, MOST_DEALS)
    won = [deal for deal, mark in enumerate(row, 1) if mark != winnable.NOT_WON]
    if len(won) >= enough or len(row) >= last:
        return
    has_levels = not variant_of(game).mostly_lost
    for_scale = list(pool.map(partial(ease, game, tries=TRIES), won[: SCALE_DEALS * has_levels]))
    eases: list[int | None] = []  # of the deals past the end of the row
    count = len(won)
    while (
        count < enough and (tried := len(row) + len(eases)) < last and time.monotonic() < deadline
    ):
        deals = range(tried + 1, last + 1)[:DEALS_BETWEEN_SAVES]
        found = list(pool.map(partial(ease_if_won, game), deals, chunksize=4))
        wins = [each for each in found if each is not None]
        eases, count, for_scale = eases + found, count + len(wins), for_scale + wins
        if len(for_scale) >= SCALE_DEALS or not has_levels:
            scale = scale_of(for_scale[:SCALE_DEALS]) if has_levels else None
            row, eases = row + "".join(letter(scale, each) for each in eases), []
            table[game.id] = row
            winnable.TABLE.write_text(json.dumps(table, indent=2, sort_keys=True) + "\n", "utf-8")
        announce(f"{game.id}: {count} won up to deal {deals[-1]}")
    if game.id not in daily.choices() and len(row) - row.count(winnable.NOT_WON) < daily.ROUND:
        raise SystemExit(
            f"{game.id} needs {daily.ROUND} won deals for its days. Give more --minutes."
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py winnable", description=__doc__)
    parser.add_argument("games", nargs="*", choices=[[], *GAMES], metavar="GAME")
    parser.add_argument("--deals", type=int, default=ENOUGH, help="how many each game needs")
    parser.add_argument("--minutes", type=float, default=30, help="the most to spend on a game")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in arguments.games or LISTED:
            game = GAMES[winnable.row_name(GAMES[name])]
            if game.id in LISTED and not game.deal_sequence:
                extend(game, arguments.deals, arguments.minutes, pool)


if __name__ == "__main__":
    main()
