"""Start inside Pyodide with GAME DEAL...: does as the solver's worker does, and prints JSON.

Each deal is searched to its end. Then the first is searched again, and cancelled just short of it.
WebAssembly's memory never shrinks, so its size at the end is the most that was needed.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

sys.path.insert(0, str(Path.cwd()))

import pyodide_js

from game.coach.agenda import Agenda
from game.coach.jobs import Finding, job
from game.coach.questions import Question
from game.games import GAMES
from game.rules.game import Game

Result = TypeVar("Result")


def timed(action: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    start = time.perf_counter()
    return action(*arguments), (time.perf_counter() - start) * 1000


def search(
    agenda: Agenda, game: Game, deal: int, most_slices: int | None = None
) -> tuple[Finding | None, list[float]]:
    """The finding, if the search ended, and the time of each slice."""
    agenda.replace([job(str(deal), game, Question("win", game.deal(deal)))])
    finding = None
    slices: list[float] = []
    while not finding and len(slices) != most_slices:
        progress, ms = timed(agenda.work)
        finding = progress["finding"]
        slices.append(ms)
    return finding, slices


def main(game_id: str, *deals: str) -> None:
    game, agenda = GAMES[game_id], Agenda()
    search(agenda, game, int(deals[0]), 1)  # imports the solver, here from source
    agenda.replace([])
    gc.freeze()
    findings, slices = zip(*(search(agenda, game, int(deal)) for deal in deals), strict=True)
    _, last_slices = search(agenda, game, int(deals[0]), len(slices[0]) * 9 // 10 + 1)
    _, dropping = timed(agenda.replace, [])
    figures = {
        "positions": max(finding["positions"] for finding in findings),
        "seconds": max(map(sum, slices)) / 1000,
        "bytes": pyodide_js._module.HEAP8.length,
        "longest_slice_ms": max(map(max, slices)),
        "longest_cancellation_ms": max(last_slices) + dropping,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
