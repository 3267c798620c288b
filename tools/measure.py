"""Plays the first deals of each game, for what Games says of it."""

import argparse
import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import mean, median_low

from game.coach.hints.follower import Follower
from game.coach.simple_player import wins
from game.deals.winnable import winnable_deals
from game.games import GAMES, LISTED
from game.rules.game import Game
from tools.files import announce
from tools.site import traits

DEALS = 60  # that can be won
SHUFFLES = range(1, 201)


def moves_to_win(game: Game, deal: int) -> int:
    """By following Hint; 0 if that loses."""
    follower = Follower(game, game.deal(deal))
    return sum(1 for _hint in follower.follow()) * follower.won


def measure(game: Game, pool: Executor) -> traits.Measured:
    deals = game.deal_sequence[:3] or winnable_deals(game)[:DEALS]
    shuffles = game.deal_sequence[:1] or SHUFFLES
    lengths = [moves for moves in pool.map(partial(moves_to_win, game), deals) if moves]
    return {
        "careless": round(100 * mean(pool.map(partial(wins, game), shuffles))),
        "by_hints": round(100 * len(lengths) / len(deals)),
        "moves": median_low(lengths),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py measure", description=__doc__)
    parser.add_argument("games", nargs="*", choices=[[], *LISTED], metavar="GAME")
    table = traits.measured()
    with ProcessPoolExecutor() as pool:
        for game_id in parser.parse_args().games or LISTED:
            table[game_id] = measure(GAMES[game_id], pool)
            traits.TABLE.write_text(json.dumps(table, indent=2, sort_keys=True) + "\n", "utf-8")
            announce(f"{game_id}: {table[game_id]}")


if __name__ == "__main__":
    main()
