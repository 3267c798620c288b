"""Solving a range of deals in the Pyodide that the app ships."""

import json
from pathlib import Path

from tools.node import in_pyodide

CLOCK = "CPU time in Pyodide under Node"


def solve_in_pyodide(game_id, deals, goal="win"):
    """For each deal in the range, the fields of its `Report`, `ms` and `longest_slice_ms`."""
    script = Path(__file__).resolve().with_name("solve_deals.py")
    return json.loads(in_pyodide(script, game_id, str(deals[0]), str(deals[-1]), goal))
