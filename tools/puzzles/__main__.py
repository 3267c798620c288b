"""Finds puzzles until each game has as many as `game.deals.puzzles.ROUNDS` gives it.

It goes on from where a game's file ends, so it can be stopped at any time and no puzzle changes.
"""

import argparse
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import accumulate, count, islice

from game.deals import winnable
from game.deals.puzzles import FOLDER, PLACES, ROUNDS, Row, choices, places
from game.games import GAMES
from game.rules.game import Game
from tools.files import announce
from tools.puzzles.candidates import candidates
from tools.puzzles.judge import good_moves, slips

DEALS_BETWEEN_SAVES = 100


def puzzle_in(game: Game, deal: int) -> Row | None:
    for line in candidates(game, deal):
        *before, position = accumulate(line, game.apply, initial=game.deal(deal))
        good = good_moves(game, position)
        if good and all(len(choices(game, each)) <= len(PLACES) for each in before):
            route = "".join(places(game, at, [move]) for at, move in zip(before, line, strict=True))
            return Row(deal, route, places(game, position, good), slips(game, position, good))
    return None


def extend(game: Game, enough: int, minutes: float, pool: Executor) -> None:
    file, deadline = FOLDER / f"{game.id}.csv", time.monotonic() + 60 * minutes
    rows = list(map(Row.read, file.read_text("utf-8").split())) if file.exists() else []
    marks = winnable.rows()[game.id]
    deals = (
        deal
        for deal in count(rows[-1].deal + 1 if rows else 1)
        if marks[deal - 1 : deal] != winnable.NOT_WON
    )
    while len(rows) < enough and time.monotonic() < deadline:
        batch = list(islice(deals, DEALS_BETWEEN_SAVES))
        if found := list(filter(None, pool.map(partial(puzzle_in, game), batch))):
            rows = [*rows, *found][:enough]
            file.write_text("".join(f"{row.text()}\n" for row in rows), "utf-8")
        announce(f"{game.id}: {len(rows)} puzzles up to deal {batch[-1]}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py puzzles", description=__doc__)
    parser.add_argument("games", nargs="*", choices=[[], *GAMES], metavar="GAME")
    parser.add_argument("--minutes", type=float, default=60, help="the most to spend on a game")
    parser.add_argument("--processes", type=int, help="one for each core, unless given")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.processes) as pool:
        for name in arguments.games or ROUNDS:
            enough = ROUNDS.get(name, max(ROUNDS.values()))
            extend(GAMES[name], enough, arguments.minutes, pool)


if __name__ == "__main__":
    main()
