"""Boards whose verdicts other programs have found, with a few seconds for each."""

from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor

from game.solvers import solve
from game.solvers.search import Status
from tools.benchmark.figures import heading, show
from tools.fixtures.boards import KnownBoard, known_boards

SECONDS = 4
ENOUGH = 400


def verdict(board: KnownBoard) -> Status:
    return solve(board.game, board.position, SECONDS).status


def measure() -> None:
    heading(f"Boards decided in {SECONDS} s each (CPython, by the clock)")
    boards, pairs = known_boards(), defaultdict[str, Counter[tuple[Status, Status]]](Counter)
    with ProcessPoolExecutor() as pool:
        for board, ours in zip(boards, pool.map(verdict, boards), strict=True):
            pairs[board.game.id][ours, board.known] += 1
    decided = 0
    for game_id, counts in pairs.items():
        by_us = sum(count for (ours, _), count in counts.items() if ours != "unknown")
        by_others = sum(count for (_, known), count in counts.items() if known != "unknown")
        show(game_id, by_us, at_least=by_others)
        decided += by_us
    show("in all", decided, at_least=ENOUGH)
    # Two of Spiderette's do, and a search that tries every move agrees with ours.
    clashes = (c["solved", "unsolvable"] + c["unsolvable", "solved"] for c in pairs.values())
    show("verdicts that differ", sum(clashes), at_most=0)
