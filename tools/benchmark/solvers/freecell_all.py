"""Every one of FreeCell's first 32,000 deals, and the impossible deals of the first million."""

import math
import time

from game.coach.searches import POSITION_LIMIT
from game.games import GAMES
from game.solvers import solve
from tools.benchmark.figures import heading, show, show_spread

FREECELL = GAMES["freecell"]
IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def measure() -> None:
    heading("FreeCell, positions to prove each impossible deal (CPython)")
    for deal in IMPOSSIBLE:
        report = solve(FREECELL, FREECELL.deal(deal), math.inf)
        show(f"{deal}: {report.status}", report.positions, at_most=POSITION_LIMIT)

    heading("FreeCell, deals 1-32000 (CPU time in CPython)")
    start, positions = time.process_time(), []
    for deal in range(1, 32_001):
        # A report says "solved" only once the rules have replayed its route to a win.
        report = solve(FREECELL, FREECELL.deal(deal), math.inf)
        if report.status == "solved":
            positions.append(report.positions)
        else:
            show(f"{deal}: {report.status}", report.positions)
    show("solved and replayed", len(positions), at_least=31_999)
    show_spread("positions", positions, max=POSITION_LIMIT)
    show("time", time.process_time() - start, "s")
