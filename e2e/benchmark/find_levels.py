"""Start inside Pyodide with GAME FIRST COUNT: finds COUNT deals of each level, and prints JSON.

The candidates are the deals from FIRST on.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from e2e.benchmark.solve_deals import cpu_ms
from game.coach.difficulty import LEVELS, level_question
from game.coach.jobs import Agenda, job
from game.games import GAMES
from game.table.requests.deals import CANDIDATES_PER_QUESTION


def find(game, level, first):
    """The first deal of the level from `first` on, sought in slices as the app's worker does."""
    agenda = Agenda()
    while True:
        deals = range(first, first + CANDIDATES_PER_QUESTION)
        agenda.replace([job(level, game, level_question(game.deal(first), level, deals))])
        while not (finding := agenda.work()["finding"]):
            pass
        if finding["counts"]:
            return finding["counts"][0]
        first = deals.stop


def timed_finds(game, level, first, count):
    for _ in range(count):
        began = cpu_ms()
        deal = find(game, level, first)
        yield {"deal": deal, "ms": cpu_ms() - began}
        first = deal + 1


def main(game_id, first, count):
    game, first, count = GAMES[game_id], int(first), int(count)
    print(json.dumps({lv: list(timed_finds(game, lv, first, count)) for lv in LEVELS}))


if __name__ == "__main__":
    main(*sys.argv[1:])
