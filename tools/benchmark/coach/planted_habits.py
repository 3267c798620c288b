"""Habits that are named and not named, and what studying costs."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from game.storage.training import Studied
from tools.benchmark.coach.planted import GAMES_EACH, PLANTED, Planted, played, told
from tools.benchmark.figures import heading, show

PLAYERS, FOLLOWERS = range(101, 111), range(201, 203)


def _outcome(planted: Planted, player: int) -> tuple[list[str], int, float]:
    """The habits told, the games lost, and the seconds that studying them took."""
    table, began = played(planted, player), time.process_time()
    habits = told(table)
    return habits, len(table.data.training.notes(Studied)), time.process_time() - began


def measure(*games: str) -> None:
    with ProcessPoolExecutor() as pool:
        for planted in (each for each in PLANTED if each.game in games or not games):
            heading(f"{planted.game}: “{planted.habit}”, after {GAMES_EACH} games")
            habits, lost, seconds = zip(*pool.map(partial(_outcome, planted), PLAYERS), strict=True)
            first = sum(each[:1] == [planted.habit] for each in habits)
            show(f"named first, of {len(PLAYERS)}", first, at_least=9)
            show("games lost, mean", mean(lost), digits=1)
            show("CPU to study a lost game, mean", sum(seconds) / sum(lost), "s", digits=2)
            following = pool.map(partial(_outcome, planted._replace(chance=0)), FOLLOWERS)
            show("habits told to Hint's followers", sum(len(f[0]) for f in following), at_most=0)


if __name__ == "__main__":
    measure(*sys.argv[1:])
