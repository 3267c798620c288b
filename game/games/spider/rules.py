"""Spider: two decks in ten columns, in one, two or four suits."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import ACE, KING, SUITS, Card, numbered
from game.core.position import DRAW, Move, Position, Score
from game.core.shuffle import shuffled
from game.games.building import follows_in_suit, replaced, run_length, top_turned_up, turned
from game.rules.game import Game, Pile

STOCK = 0
FOUNDATIONS = range(1, 9)
COLUMNS = range(9, 19)
DEALT = 54


@dataclass(frozen=True)
class Spider(Game):
    suits: int = 1  # 1, 2 or 4

    piles = (
        Pile("stock"),
        *(Pile(f"h{n}", home=True) for n in range(1, 9)),
        *(Pile(f"t{n}") for n in range(1, 11)),
    )
    hides_cards = True
    opening_score = 500

    def deal(self, number: int) -> Position:
        suits = SUITS[: self.suits] * (8 // self.suits)
        cards = [Card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)]
        deck = turned(tuple(numbered(shuffled(cards, number))), False)
        columns = (top_turned_up(deck[first : DEALT : len(COLUMNS)]) for first in range(10))
        return Position((deck[DEALT:][::-1], *((),) * len(FOUNDATIONS), *columns), number)

    def liftable(self, position: Position, source: int) -> int:
        return run_length(position.piles[source], follows_in_suit) if source in COLUMNS else 0

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        run = self.liftable(position, source)
        if not run:
            return
        top = position.piles[source][-1]
        for target in COLUMNS:
            column = position.piles[target]
            if not column:
                yield from (Move(source, target, cards) for cards in range(1, run + 1))
            elif 0 < (cards := column[-1].rank - top.rank) <= run:
                yield Move(source, target, cards)

    def actions(self, position: Position) -> Iterator[Move]:
        columns = position.piles[COLUMNS.start :]
        too_few_to_fill_them = sum(map(len, columns)) < len(COLUMNS)
        if position.piles[STOCK] and (all(columns) or too_few_to_fill_them):
            yield DRAW

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            position, changed = _with_row_dealt(position), tuple(COLUMNS)
        else:
            position, changed = position.after(move), (move.target, move.source)
        for column in changed:
            pile = position.piles[column]
            if len(pile) >= KING and self.liftable(position, column) == KING:
                home = next(home for home in FOUNDATIONS if not position.piles[home])
                position = replaced(position, {home: pile[-KING:][::-1]})
                pile = pile[:-KING]
            position = replaced(position, {column: top_turned_up(pile)})
        return position

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        runs = (self.cards_home(after) - self.cards_home(position)) // KING
        return Score(score.points - 1 + 100 * runs)

    def notation(self, position: Position, move: Move) -> str:
        """Into an empty column, more than one card adds its count: `t1-t2x3`."""
        counted = not move.action and move.cards > 1 and not position.piles[move.target]
        return super().notation(position, move) + (f"x{move.cards}" if counted else "")


def _with_row_dealt(position: Position) -> Position:
    stock = position.piles[STOCK]
    row = turned(stock[::-1][: len(COLUMNS)], True)
    dealt = {n: (*position.piles[n], card) for n, card in zip(COLUMNS, row, strict=False)}
    return replaced(position, {STOCK: stock[: -len(COLUMNS)], **dealt})
