"""Solves and rates each game's deals in order, until its row of the table has enough that were won.

It goes on from where the table ends, so it can be stopped at any time.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.deals import winnable
from game.games import GAMES, find_game
from game.players.levels import rated_level
from game.rules.game import Game
from tools.dailies import is_won
from tools.files import announce

ENOUGH = 4_000
# The table's own Python searches further, so a verdict on these deals needs no second worker.
POSITIONS = 5_000
DEALS_BETWEEN_SAVES = 500


def letter(game: Game, deal: int) -> str:
    return rated_level(game, deal)[0] if is_won(game, deal, POSITIONS) else winnable.NOT_WON


def extend(game: Game, enough: int, pool: ProcessPoolExecutor) -> None:
    table, name = winnable.rows(), winnable.row_name(game)
    row = table.get(name, "")
    while len(row) - row.count(winnable.NOT_WON) < enough and len(row) < game.last_deal:
        deals = range(len(row) + 1, game.last_deal + 1)[:DEALS_BETWEEN_SAVES]
        row = table[name] = row + "".join(pool.map(partial(letter, GAMES[name]), deals))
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
