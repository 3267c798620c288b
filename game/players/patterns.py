"""The cards of an overlapping pattern, as they are cleared."""

from functools import cache

from game.games.patterns import Pattern


@cache
def _slots_under(pattern: Pattern) -> list[list[int]]:
    return [[n for n in pattern.slots if slot in pattern.covers[n]] for slot in pattern.slots]


class Clearing:
    def __init__(self, pattern: Pattern) -> None:
        self._under = _slots_under(pattern)
        self._covers = [len(slots) for slots in pattern.covers]
        self.free = [slot for slot in pattern.slots if not self._covers[slot]]
        self.cleared = 0

    def take(self, slot: int) -> None:
        self.free.remove(slot)
        self.cleared += 1
        for under in self._under[slot]:
            self._covers[under] -= 1
            if not self._covers[under]:
                self.free.append(under)
