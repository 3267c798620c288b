"""Freecell Solver's `fc-solve` for comparison, and the positions and counts to compare on."""

import os
import random
import re
import subprocess

from game.games import GAMES
from tests.support import random_walk

FREECELL = GAMES["freecell"]


def _children_cpu_seconds():
    import resource  # Windows has none, and the tests import this module there too

    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def fc_solve(position, *options):
    """The fields of a `Report`, and `ms`: the CPU time of the whole process."""
    board = FREECELL.diagram(position) + "\n"
    quiet = os.environ | {"FREECELL_SOLVER_QUIET": "1"}
    command = ["fc-solve", *options, "-m", "-snx", "-"]
    start = _children_cpu_seconds()
    printed = subprocess.run(command, input=board, env=quiet, text=True, capture_output=True).stdout
    ms = (_children_cpu_seconds() - start) * 1000
    route, solved, _ = printed.partition("This game is solveable")
    if not solved and "I could not solve this game" not in printed:
        raise RuntimeError(f"fc-solve gave no verdict on\n{board}{printed}")
    return {
        "status": "solved" if solved else "unsolvable",
        "moves": route.split()[1:] if solved else [],
        "positions": int(re.search(r"states checked is (\d+)", printed)[1]),
        "ms": ms,
    }


def second_opinion(position, ours):
    """The verdict of a search over single-card moves, which misses no win as presets may."""
    # A win of ours has been replayed, so fc-solve need not look long. A loss it must confirm.
    limit = 20_000 if ours == "solved" else 1_000_000
    result = fc_solve(position, "--method", "a-star", "-to", "01ABCDE", "-mi", str(limit))
    # fc-solve words reaching its limit just as it does a proof.
    gave_up = result["status"] != "solved" and result["positions"] >= limit
    return "unknown" if gave_up else result["status"]


def careless_positions(deals):
    """For each deal, the last position of some random play that still offers a few moves.
    Later ones are mostly lost at a glance, which would test no pruning."""
    for deal in deals:
        start, rng = FREECELL.deal(deal), random.Random(deal)
        walk = random_walk(FREECELL, start, rng, rng.randint(5, 60))
        yield [now for now in walk if len(list(FREECELL.legal_moves(now))) >= 4][-1]


def single_card_steps(position, notations):
    """The length of a winning route in which a run of n cards counts n."""
    steps = 0
    for notation in notations:
        move = FREECELL.padding(position, notation) or FREECELL.parse_move(position, notation)
        position, steps = FREECELL.apply(position, move), steps + move.cards
    if not FREECELL.is_won(position):
        raise RuntimeError("The route does not win.")
    return steps
