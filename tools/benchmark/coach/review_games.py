"""Start inside Pyodide with GAME FILE: reviews the deals and moves in it, and prints the times."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path.cwd()))

from tools.benchmark.coach.lost_games import reviewed, session_of
from tools.benchmark.solvers.solve_deals import cpu_ms

if __name__ == "__main__":
    game_id, file = sys.argv[1:]
    games = json.loads(Path(file).read_text())
    print(json.dumps([reviewed(session_of(game_id, *game), cpu_ms)[1] for game in games]))
