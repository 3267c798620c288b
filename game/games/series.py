"""Numbered deals that players set out to win, all of them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import chain, filterfalse

from game.core.messages import Message


@dataclass(frozen=True)
class Series:
    title: Message
    deals: range
    unwinnable: frozenset[int]
    famous: Mapping[int, Message]  # each with what it is known for

    def next_unsolved(self, won: Container[int], after: int = 0) -> int | None:
        """Past the last deal it comes round to any that were skipped."""
        order = chain(range(after + 1, self.deals.stop), range(self.deals.start, after + 1))
        unsolved = filterfalse(won.__contains__, order)
        return next((deal for deal in unsolved if deal not in self.unwinnable), None)
