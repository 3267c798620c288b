"""Run inside Pyodide with GAME FIRST LAST [GOAL]: solves those deals, and prints JSON.

Times are wall time, because Pyodide's `process_time` only follows the wall clock.
"""

import json
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from game.games import GAMES
from game.solvers import Run
from game.solvers.jobs import POSITION_LIMIT, SLICE_SECONDS


def measure(game, deal, goal):
    """One search in slices, as the app runs it, with the replay of its route."""
    run, report, slices = Run(game, game.deal(deal), goal, POSITION_LIMIT), None, []
    while report is None:
        start = time.perf_counter()
        report = run.advance(SLICE_SECONDS)
        slices.append((time.perf_counter() - start) * 1000)
    return {"deal": deal, **report._asdict(), "ms": sum(slices), "longest_slice_ms": max(slices)}


def main(game, first, last, goal="win"):
    deals = range(int(first), int(last) + 1)
    print(json.dumps([measure(GAMES[game], deal, goal) for deal in deals]))


if __name__ == "__main__":
    main(*sys.argv[1:])
