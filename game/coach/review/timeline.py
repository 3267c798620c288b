"""Which positions along a game could still have been won.

A position before a winnable one is winnable, and one after a lost one is lost, so the edge
between them can be found by bisection.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.coach.questions import Asking, Question, Topic
from game.coach.verdicts import Verdicts
from game.core.position import Position


class Timeline(NamedTuple):
    """How many positions of each kind the game had. They come in this order."""

    winnable: int
    undecided: int
    lost: int

    @property
    def last_winnable(self) -> int:
        """The turn, or -1 if none is known."""
        return self.winnable - 1

    @property
    def first_lost(self) -> int:
        """The turn, or one past the end if none is known."""
        return self.winnable + self.undecided


def timeline(verdicts: Verdicts, history: Sequence[Position]) -> Timeline:
    """As far as it is known."""
    known = [*map(verdicts.status, history[:-1]), verdicts.outlook(history[-1])]
    winnable = max((n for n, status in enumerate(known, 1) if status == "solved"), default=0)
    first_lost = known.index("unsolvable") if "unsolvable" in known else len(known)
    return Timeline(winnable, first_lost - winnable, len(known) - first_lost)


def search_briefly(verdicts: Verdicts, history: Sequence[Position]) -> Asking[None]:
    """Short searches, for where the wins end and then for where the losses begin. Between two
    undecided positions they would only fail again."""
    while turns := _undecided(verdicts, history):
        early = _unasked(verdicts, history, turns, "quick_win")
        late = _unasked(verdicts, history, turns[::-1], "quick_win")
        if not (unasked := early or late):
            return
        # The latest position comes first: if that one is winnable, all are.
        turn = late[0] if late[:1] == [len(history) - 1] else unasked[len(unasked) // 2]
        yield Question("quick_win", history[turn])


def search_in_full(verdicts: Verdicts, history: Sequence[Position]) -> Asking[None]:
    """What short searches have left open. A long one that fails takes seconds, so these start
    beside the last win, and take longer strides only while they find more."""
    if verdicts.outlook(history[-1]) is None:
        yield Question("win", history[-1])
    stride = 0
    while unasked := _unasked(verdicts, history, _undecided(verdicts, history), "win"):
        yield Question("win", history[unasked[min(stride, len(unasked) // 2)]])
        stride = 2 * stride + 1


def _undecided(verdicts: Verdicts, history: Sequence[Position]) -> range:
    found = timeline(verdicts, history)
    return range(found.winnable, found.first_lost)


def _unasked(
    verdicts: Verdicts, history: Sequence[Position], turns: range, topic: Topic
) -> list[int]:
    """The turns up to the first that such a search has been made at."""
    return list(takewhile(lambda turn: not verdicts.status(history[turn], topic), turns))
