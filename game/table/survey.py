"""Which positions along a game could still have been won.

A position before a winnable one is winnable, and one after a lost one is lost, so the edge
between them can be found by bisection.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Position
from game.table.coach import Coach

# An undecided search is a long one, so a survey gives up after this many.
MOST_UNDECIDED = 6


class Survey(NamedTuple):
    last_winnable: int  # -1 if none is known
    first_lost: int  # one past the end if none is known
    to_ask: Position | None

    @property
    def undecided(self) -> int:
        return self.first_lost - self.last_winnable - 1


def survey(coach: Coach, positions: Sequence[Position]) -> Survey:
    known = [coach.status(position) for position in positions]
    if coach.game.is_won(positions[-1]):
        known[-1] = "solved"
    elif coach.is_lost(positions[-1]):
        known[-1] = "unsolvable"
    last = max((n for n, status in enumerate(known) if status == "solved"), default=-1)
    first = next((n for n, status in enumerate(known) if status == "unsolvable"), len(known))
    unasked = [n for n in range(last + 1, first) if known[n] is None]
    if not unasked or first - last - 1 - len(unasked) >= MOST_UNDECIDED:
        return Survey(last, first, None)
    # The latest position comes first: if that one is winnable, all are.
    ask = unasked[-1] if unasked[-1] == len(known) - 1 else unasked[len(unasked) // 2]
    return Survey(last, first, positions[ask])
