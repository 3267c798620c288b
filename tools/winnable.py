"""Solves and rates each game's deals in order, until its row of the table has enough that were won.

It goes on from where the table ends, so it can be stopped at any time, and no deal's level changes.
"""

import argparse
import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import quantiles
from typing import NamedTuple

from game.coach.simple_player import ease
from game.deals import winnable
from game.games import GAMES, find_game, variant_of
from game.rules.game import Game
from tools.dailies import is_won
from tools.files import announce

ENOUGH = 4_000
# The table's own Python searches further, so a verdict on these deals needs no second worker.
POSITIONS = 5_000
DEALS_BETWEEN_SAVES = 500
TRIES = 8  # games of a deal that the simple player plays
SCALE_DEALS = range(100_001, 100_401)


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


def extend(game: Game, enough: int, pool: Executor) -> None:
    table, name = winnable.rows(), winnable.row_name(game)
    row, rated, scale = table.get(name, ""), partial(ease_if_won, GAMES[name]), None
    while len(row) - row.count(winnable.NOT_WON) < enough and len(row) < game.rules.last_deal:
        if not (scale or variant_of(game).mostly_lost):
            scale = scale_of([ease for ease in pool.map(rated, SCALE_DEALS) if ease is not None])
            announce(f"{name}: {scale}")
        deals = range(len(row) + 1, game.rules.last_deal + 1)[:DEALS_BETWEEN_SAVES]
        row = table[name] = row + "".join(letter(scale, ease) for ease in pool.map(rated, deals))
        winnable.TABLE.write_text(json.dumps(table, indent=2, sort_keys=True) + "\n", "utf-8")
        announce(f"Rated {name} up to deal {len(row)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py winnable", description=__doc__)
    parser.add_argument("games", nargs="*", choices=[[], *GAMES], metavar="GAME")
    parser.add_argument("--deals", type=int, default=ENOUGH, help="how many each game needs")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for game in map(find_game, arguments.games or GAMES):
            if not game.deal_sequence:
                extend(game, arguments.deals, pool)


if __name__ == "__main__":
    main()
