"""Start inside Pyodide with GAME DEAL ...: follows the hints in those deals, and prints JSON."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from tools.benchmark.coach.following import followed, move_times
from tools.benchmark.solvers.solve_deals import cpu_ms

if __name__ == "__main__":
    game, results = sys.argv[1], []
    for deal in map(int, sys.argv[2:]):
        line = followed(game, deal, cpu_ms)
        results.append({**line, "moves": move_times(game, deal, line["line"], cpu_ms)})
    print(json.dumps(results))
