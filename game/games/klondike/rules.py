"""Klondike: seven columns, a stock, and Microsoft's shuffle."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import KING, Card, numbered
from game.core.position import DRAW, Move, Position, Score
from game.core.shuffle import microsoft_deck
from game.games.building import Foundations, builds_on, replaced, run_length, top_turned_up, turned
from game.rules.game import Game, Pile

STOCK, WASTE = 0, 1
FOUNDATIONS = range(2, 6)
COLUMNS = range(6, 13)
HOMES = Foundations(FOUNDATIONS)


# Standard scoring.
TO_FOUNDATION = 10
FROM_FOUNDATION = -15
WASTE_TO_COLUMN = 5
CARD_TURNED = 5
# Vegas scoring.
STAKE = 52
PER_CARD_HOME = 5


def turns_a_card(position: Position, move: Move) -> bool:
    left = position.left_behind(move)
    return bool(left) and not left[-1].face_up


@dataclass(frozen=True)
class Klondike(Game):
    """With the stock empty, a draw turns the waste over for another pass."""

    draw: int = 1  # cards turned at a time
    vegas: bool = False  # changes only the scoring
    passes: int | None = None  # through the stock; None for no limit

    piles = (Pile("stock"), Pile("waste"), *HOMES.piles, *(Pile(f"t{n}") for n in range(1, 8)))
    hides_cards = True

    @property
    def opening_score(self) -> int:
        return -STAKE if self.vegas else 0

    def bankroll(self, games: int, cards_home: int) -> int | None:
        return PER_CARD_HOME * cards_home - STAKE * games if self.vegas else None

    def deal(self, number: int) -> Position:
        deck = iter(turned(tuple(numbered(microsoft_deck(number))), False))
        columns: list[list[Card]] = [[] for _ in COLUMNS]
        # PySol's order: right to left, all the face-down cards before any face-up one.
        for row in (*range(1, 7), 0):
            for column in reversed(columns[row:]):
                column.append(next(deck))
        tableau = (top_turned_up(tuple(column)) for column in columns)
        return Position((tuple(deck)[::-1], *((),) * 5, *tableau), number)

    def liftable(self, position: Position, source: int) -> int:
        pile = position.piles[source]
        return run_length(pile) if source in COLUMNS else int(bool(pile) and source != STOCK)

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        run, pile = self.liftable(position, source), position.piles[source]
        if not run:
            return
        if HOMES.take(position, pile[-1]):
            yield Move(source, HOMES.of[pile[-1].suit])
        for target in COLUMNS:
            column = position.piles[target]
            cards = (column[-1].rank if column else KING + 1) - pile[-1].rank
            if 0 < cards <= run and (not column or builds_on(pile[-cards], column[-1])):
                yield Move(source, target, cards)

    def actions(self, position: Position) -> Iterator[Move]:
        may_pass_again = self.passes is None or position.redeals + 1 < self.passes
        if position.piles[STOCK] or (position.piles[WASTE] and may_pass_again):
            yield DRAW

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            after = position.after(move)
            return replaced(after, {move.source: top_turned_up(after.piles[move.source])})
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if not stock:
            # Unlimited passes are not counted, so that a whole pass comes back to one position.
            if self.passes is not None:
                position = position._replace(redeals=position.redeals + 1)
            return replaced(position, {STOCK: turned(waste[::-1], False), WASTE: ()})
        drawn = turned(stock[-self.draw :][::-1], True)
        return replaced(position, {STOCK: stock[: -self.draw], WASTE: waste + drawn})

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        if self.vegas:
            gone_home = self.cards_home(after) - self.cards_home(position)
            return Score(score.points + PER_CARD_HOME * gone_home)
        if move == DRAW:
            if position.piles[STOCK]:
                return score
            new_pass = 100 if self.draw == 1 else 20
            return Score(score.points - min(new_pass, max(0, score.points)))
        points = CARD_TURNED if turns_a_card(position, move) else 0
        if move.target in FOUNDATIONS:
            points += TO_FOUNDATION
        elif move.source in FOUNDATIONS:
            points += FROM_FOUNDATION
        elif move.source == WASTE:
            points += WASTE_TO_COLUMN
        return Score(score.points + points)
