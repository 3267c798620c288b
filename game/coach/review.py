"""Which positions along a game could still have been won.

A position before a winnable one is winnable, and one after a lost one is lost, so the edge
between them can be found by bisection.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.verdicts import Verdicts
from game.position import Position

# An undecided search is a long one, so a review gives up after this many.
MOST_UNDECIDED = 6


class Timeline(NamedTuple):
    """How many positions of each kind the game had. They come in this order."""

    winnable: int
    undecided: int
    lost: int
    to_ask: Position | None  # the next to search, until the review is complete

    @property
    def last_winnable(self) -> int:
        """The turn, or -1 if none is known."""
        return self.winnable - 1

    @property
    def first_lost(self) -> int:
        """The turn, or one past the end if none is known."""
        return self.winnable + self.undecided


def timeline(verdicts: Verdicts, history: Sequence[Position]) -> Timeline:
    known = [*map(verdicts.status, history[:-1]), verdicts.outlook(history[-1])]
    winnable = max((n for n, status in enumerate(known, 1) if status == "solved"), default=0)
    first_lost = known.index("unsolvable") if "unsolvable" in known else len(known)
    undecided = first_lost - winnable
    unasked = [turn for turn in range(winnable, first_lost) if known[turn] is None]
    to_ask = None
    if unasked and undecided - len(unasked) < MOST_UNDECIDED:
        # The latest position comes first: if that one is winnable, all are.
        to_ask = history[-1 if unasked[-1] == len(known) - 1 else unasked[len(unasked) // 2]]
    return Timeline(winnable, undecided, len(known) - first_lost, to_ask)


def shortest_known_win(verdicts: Verdicts) -> int | None:
    """In moves from the opening position."""
    routes = verdicts.route(verdicts.opening), verdicts.route(verdicts.opening, "short")
    return min((len(route) for route in routes if route), default=None)
