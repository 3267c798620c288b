"""Solving a range of deals in the Pyodide that the app ships."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from game.solvers.search import Goal, Status
from tools.node import in_pyodide

CLOCK = "CPU time in Pyodide under Node"


class Timed(TypedDict):
    """The fields of a `Report`, and the CPU time that it took."""

    status: Status
    moves: list[str]
    positions: int
    ms: float


class Searched(Timed):
    deal: int


class SearchedInSlices(Searched):
    longest_slice_ms: float


def solve_in_pyodide(
    game_id: str, deals: Sequence[int], goal: Goal = "win"
) -> list[SearchedInSlices]:
    """Each deal from the first of these to the last."""
    script = Path(__file__).resolve().with_name("solve_deals.py")
    return list(json.loads(in_pyodide(script, game_id, str(deals[0]), str(deals[-1]), goal)))
