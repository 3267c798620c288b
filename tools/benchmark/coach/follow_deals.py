"""Start inside Pyodide with GAME FIRST LAST: follows the hints in those deals, and prints JSON."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from tools.benchmark.coach.following import followed
from tools.benchmark.solvers.solve_deals import cpu_ms

if __name__ == "__main__":
    game, first, last = sys.argv[1:]
    deals = range(int(first), int(last) + 1)
    print(json.dumps([followed(game, deal, cpu_ms) for deal in deals]))
