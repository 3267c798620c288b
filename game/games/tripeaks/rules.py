"""TriPeaks: clear three peaks onto the waste, one rank up or down at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import KING, numbered
from game.core.position import DRAW, Move, Position, Score
from game.core.shuffle import shuffled_deck
from game.games.building import replaced, top_turned_up, turned
from game.games.patterns import Pattern, PatternGame
from game.rules.game import Pile

PEAKS = Pattern([(3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 19, 2), range(0, 20, 2)])
SUMMITS = range(3)
STOCK, WASTE = 28, 29
SUMMIT_BONUS = 15


def are_adjacent(rank: int, other: int) -> bool:
    return (rank - other) % KING in (1, KING - 1)


@dataclass(frozen=True)
class TriPeaks(PatternGame):
    piles = (*PEAKS.piles, Pile("stock"), Pile("waste"))
    pattern = PEAKS
    hides_cards = True
    opening_score = 0

    def deal(self, number: int) -> Position:
        deck = turned(tuple(numbered(shuffled_deck(number))), False)
        slots = ((deck[slot],) for slot in PEAKS.slots)
        waste, stock = turned(deck[STOCK : STOCK + 1], True), deck[:STOCK:-1]
        return self._with_free_cards_up(Position((*slots, stock, waste), number))

    @staticmethod
    def _with_free_cards_up(position: Position) -> Position:
        free = (slot for slot in PEAKS.slots if PEAKS.is_free(position, slot))
        return replaced(position, {slot: top_turned_up(position.piles[slot]) for slot in free})

    def liftable(self, position: Position, source: int) -> int:
        return int(source in PEAKS.slots and PEAKS.is_free(position, source))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        piles = position.piles
        if self.liftable(position, source) and are_adjacent(
            piles[source][0].rank, piles[WASTE][-1].rank
        ):
            yield Move(source, WASTE)

    def actions(self, position: Position) -> Iterator[Move]:
        if position.piles[STOCK] and not self.is_won(position):
            yield DRAW

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            return self._with_free_cards_up(position.after(move))
        after = position.after(Move(STOCK, WASTE))
        return replaced(after, {WASTE: top_turned_up(after.piles[WASTE])})

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        if move == DRAW:
            return Score(score.points)
        streak = score.streak + 1
        return Score(score.points + streak + SUMMIT_BONUS * (move.source in SUMMITS), streak)
