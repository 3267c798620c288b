"""Start inside Pyodide with GAME FIRST LAST [GOAL]: solves those deals, and prints JSON.

`ms` is CPU time, which Node has to supply: Pyodide's `process_time` follows the wall clock.
A slice is timed by the clock, since that is how long a request would wait.
"""

import json
import sys
import time
from pathlib import Path
from typing import cast

sys.path.insert(0, str(Path.cwd()))

from js import process

from game.coach.agenda import SLICE_SECONDS
from game.coach.searches import POSITION_LIMIT
from game.games import GAMES
from game.rules.game import Game
from game.solvers import SlicedSearch
from game.solvers.search import Goal


def cpu_ms() -> float:
    used = process.cpuUsage()
    return float(used.user + used.system) / 1000


def measure(game: Game, deal: int, goal: Goal) -> dict[str, object]:
    """One search in slices, as in the app, with the replay of its route."""
    search = SlicedSearch(game, game.deal(deal), goal, POSITION_LIMIT)
    report, slices = None, []
    began = cpu_ms()
    while report is None:
        start = time.perf_counter()
        report = search.advance(SLICE_SECONDS)
        slices.append((time.perf_counter() - start) * 1000)
    ms = cpu_ms() - began
    return {"deal": deal, **report._asdict(), "ms": ms, "longest_slice_ms": max(slices)}


def main(game: str, first: str, last: str, goal: str = "win") -> None:
    deals = range(int(first), int(last) + 1)
    print(json.dumps([measure(GAMES[game], deal, cast(Goal, goal)) for deal in deals]))


if __name__ == "__main__":
    main(*sys.argv[1:])
