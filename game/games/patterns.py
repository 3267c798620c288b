"""Cards laid in overlapping rows, each covered by the one or two below it."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.position import Position
from game.rules.game import Game, Pile


class Pattern:
    """`rows` gives each card's distance from the left, in half cards. They come first among a
    game's piles."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.rows = rows
        self.spots = [(row, x) for row, xs in enumerate(rows) for x in xs]
        self.slots = range(len(self.spots))
        self.piles = tuple(Pile(f"p{slot + 1}", in_pattern=True) for slot in self.slots)
        self.covers = [self._slots_at((row + 1, x - 1), (row + 1, x + 1)) for row, x in self.spots]

    def _slots_at(self, *spots: tuple[int, int]) -> list[int]:
        return [slot for slot in self.slots if self.spots[slot] in spots]

    def is_free(self, position: Position, slot: int) -> bool:
        piles = position.piles
        return bool(piles[slot]) and not any(piles[cover] for cover in self.covers[slot])

    def cards_left(self, position: Position) -> int:
        return sum(len(position.piles[slot]) for slot in self.slots)

    def freed_by(self, position: Position, after: Position) -> int:
        return sum(self.is_free(after, n) and not self.is_free(position, n) for n in self.slots)


class PatternGame(Game):
    """Won by clearing its pattern, whatever is left in the stock."""

    pattern: ClassVar[Pattern]

    def is_won(self, position: Position) -> bool:
        return not self.pattern.cards_left(position)

    def cards_home(self, position: Position) -> int:
        return len(self.pattern.slots) - self.pattern.cards_left(position)

    def cards_to_win(self, position: Position) -> int:
        return len(self.pattern.slots)
