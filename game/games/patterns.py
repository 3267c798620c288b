"""Cards laid in overlapping rows, each held down by the one or two below it."""

from collections.abc import Sequence

from game.layout import Place
from game.rules import Game, Pile, Position


class Pattern:
    """`rows` gives each card's distance from the left, in half cards. They come first among a
    game's piles."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._spots = [(row, x) for row, xs in enumerate(rows) for x in xs]
        self.slots = range(len(self._spots))
        self.piles = tuple(
            Pile(f"p{n + 1}", f"row {row + 1}, place {rows[row].index(x) + 1}", slot=True)
            for n, (row, x) in enumerate(self._spots)
        )
        self.covers = [
            [
                n
                for n, other in enumerate(self._spots)
                if other in ((row + 1, x - 1), (row + 1, x + 1))
            ]
            for row, x in self._spots
        ]

    def is_free(self, position: Position, slot: int) -> bool:
        piles = position.piles
        return bool(piles[slot]) and not any(piles[cover] for cover in self.covers[slot])

    def cards_left(self, position: Position) -> int:
        return sum(len(position.piles[slot]) for slot in self.slots)

    def freed_by(self, position: Position, after: Position) -> int:
        return sum(self.is_free(after, n) and not self.is_free(position, n) for n in self.slots)

    def places(self, pitch: float, step: float, left: float = 0, sink: float = 0) -> list[Place]:
        """With `sink`, the rows also open up by that share of any spare height."""
        return [
            Place(left + x * pitch / 2, row * step, sink=row * sink, layer=row * 2)
            for row, x in self._spots
        ]


class PatternGame(Game):
    """Won by clearing its pattern, whatever is left in the stock."""

    pattern: Pattern

    def is_won(self, position: Position) -> bool:
        return not self.pattern.cards_left(position)

    def cards_home(self, position: Position) -> int:
        return len(self.pattern.slots) - self.pattern.cards_left(position)

    def cards_to_win(self, position: Position) -> int:
        return len(self.pattern.slots)
