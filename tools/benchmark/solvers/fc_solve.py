"""Freecell Solver's `fc-solve` for comparison, and the positions and counts to compare on."""

import os
import random
import re
import subprocess
from collections.abc import Iterable, Iterator

from game.core.position import Position
from game.games import GAMES
from game.rules.game import Game
from game.solvers.search import Status
from tools.benchmark.solvers.solving import Timed
from tools.fixtures.moves import random_walk

FREECELL = GAMES["freecell"]
PRESETS = {
    "freecell": ("--game", "freecell"),
    **{f"freecell-{cells}": ("--freecells-num", str(cells)) for cells in range(4)},
    "bakers": ("--game", "bakers_game"),
    "eight-off": ("--game", "eight_off"),
    "seahaven": ("--game", "seahaven"),
}
# A search over single-card moves misses no win, as one over its longer moves may.
ATOMIC_MOVES = ("-to", "01ABCDE")


def _children_cpu_seconds() -> float:
    import resource  # Windows has none, and the tests import this module there too

    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def fc_solve(
    position: Position, *options: str, game: Game = FREECELL, limit: int | None = None
) -> Timed:
    """The time is that of the whole process."""
    board = game.diagram(position) + "\n"
    quiet = os.environ | {"FREECELL_SOLVER_QUIET": "1"}
    at_most = ("-mi", str(limit)) if limit else ()
    command = ["fc-solve", *PRESETS[game.id], *options, *at_most, "-m", "-snx", "-"]
    start = _children_cpu_seconds()
    printed = subprocess.run(command, input=board, env=quiet, text=True, capture_output=True).stdout
    ms = (_children_cpu_seconds() - start) * 1000
    route, solved, _ = printed.partition("This game is solveable")
    if not solved and "I could not solve this game" not in printed:
        raise RuntimeError(f"fc-solve gave no verdict on\n{board}{printed}")
    positions = int(re.findall(r"states checked is (\d+)", printed)[0])
    # fc-solve words reaching its limit just as it does a proof.
    gave_up = limit and positions >= limit
    return {
        "status": "solved" if solved else "unknown" if gave_up else "unsolvable",
        "moves": route.split()[1:] if solved else [],
        "positions": positions,
        "ms": ms,
    }


def second_opinion(position: Position, ours: Status, game: Game = FREECELL) -> Status:
    """The verdict of fc-solve's complete search."""
    # A win of ours has been replayed, so fc-solve need not look long. A loss it must confirm.
    limit = 20_000 if ours == "solved" else 1_000_000
    return fc_solve(position, "--method", "a-star", *ATOMIC_MOVES, game=game, limit=limit)["status"]


def careless_positions(deals: Iterable[int], game: Game = FREECELL) -> Iterator[Position]:
    """For each deal, the last position of some random play that still offers a few moves.
    Later ones are mostly lost at a glance, which would test no pruning."""
    for deal in deals:
        start, rng = game.deal(deal), random.Random(deal)
        walk = random_walk(game, start, rng, rng.randint(5, 60))
        yield [start, *(now for now in walk if len(list(game.legal_moves(now))) >= 4)][-1]


def single_card_steps(position: Position, notations: Iterable[str]) -> int:
    """The length of a winning route in which a run of n cards counts n."""
    steps = 0
    for notation in notations:
        move = FREECELL.idle_step(position, notation) or FREECELL.parse_move(position, notation)
        position, steps = FREECELL.apply(position, move), steps + move.cards
    if not FREECELL.is_won(position):
        raise RuntimeError("The route does not win.")
    return steps
