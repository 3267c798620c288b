"""Klondike: seven columns, a stock, and Microsoft's shuffle."""

from collections.abc import Container, Iterator, Sequence

from game.cards import KING, Card, numbered
from game.games.building import (
    Foundations,
    builds_on,
    replaced,
    run_length,
    top_turned_up,
    turned,
)
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import DRAW, Action, Game, Move, Pile, Position, Score
from game.shuffle import OWN_DEALS, microsoft_deck

STOCK, WASTE = 0, 1
FOUNDATIONS = range(2, 6)
COLUMNS = range(6, 13)
HOMES = Foundations(FOUNDATIONS)


def _shifts_a_column(position: Position, move: Move) -> bool:
    return move.source in COLUMNS and move.target in COLUMNS and position.only_changes_pile(move)


class Klondike(Game):
    """`draw` cards are turned at a time. With the stock empty, a draw turns the waste over."""

    piles = (
        Pile("stock", "stock", mark="redeal", action=DRAW.action),
        Pile("waste", "waste"),
        *HOMES.piles,
        *(Pile(f"t{n}", f"column {n}", key=str(n)) for n in range(1, 8)),
    )
    tagline = "The classic: seven columns and a stock."
    how_to = "Send each suit home, ace to king. Stack down in alternate colours. Tap the stock."
    last_deal = last_extended_deal = OWN_DEALS
    has_auto_move = True
    hides_cards = True
    action_buttons = (Action(DRAW.action, "Draw", "layers", "d"),)

    def __init__(self, draw: int = 1, *, vegas: bool = False) -> None:
        self.draw = draw
        self.vegas = vegas
        self.id = "klondike" + "-3" * (draw == 3) + "-vegas" * vegas
        self.variant = f"Vegas {draw}" if vegas else f"Draw {draw}"
        self.title = "Klondike" if self.id == "klondike" else f"Klondike, {self.variant}"
        self.opening_score = -52 if vegas else 0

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
        if position.piles[STOCK] or position.piles[WASTE]:
            yield DRAW

    def action_refusal(self, position: Position, action: Action) -> str:
        return "The stock and the waste are both empty."

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            after = position.after(move)
            return replaced(after, {move.source: top_turned_up(after.piles[move.source])})
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if not stock:
            return replaced(position, {STOCK: turned(waste[::-1], False), WASTE: ()})
        drawn = turned(stock[-self.draw :][::-1], True)
        return replaced(position, {STOCK: stock[: -self.draw], WASTE: waste + drawn})

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        homed = self.cards_home(after) - self.cards_home(position)
        if self.vegas:
            return Score(score.points + 5 * homed)
        if move == DRAW:
            penalty = 0 if position.piles[STOCK] else 100 if self.draw == 1 else 20
            return Score(score.points - min(penalty, max(0, score.points)))
        points = {1: 10, -1: -15, 0: 5 * (move.source == WASTE)}[homed]
        return Score(score.points + points + 5 * self._turns_a_card(position, move))

    @staticmethod
    def _turns_a_card(position: Position, move: Move) -> bool:
        left = position.piles[move.source][: -move.cards]
        return bool(left) and not left[-1].face_up

    def safe_move(self, position: Position, kept: Container[int]) -> Move | None:
        # Drawing three, taking a card from the waste changes which cards come up later.
        return HOMES.safe_move(position, (*COLUMNS, WASTE) if self.draw == 1 else COLUMNS, kept)

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next((move for move in moves if not _shifts_a_column(position, move)), None)

    def promise(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        if move.source in FOUNDATIONS or _shifts_a_column(position, move):
            return -1
        left = position.piles[move.source][: -move.cards]
        if move.target in FOUNDATIONS and HOMES.is_safe(position, position.moved_card(move)):
            return 100
        if self._turns_a_card(position, move):
            return 70 + len(left)
        if move.target in FOUNDATIONS:
            return 30
        if move.source == WASTE:
            return 40
        return 20 if not left or HOMES.take(position, left[-1]) else -1

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        card = position.piles[source][-cards]
        if cards > self.liftable(position, source):
            return "Only the top card can move." if card.face_up else "That card is face down."
        if target is None:
            return f"There is no better place for the {card.name}."
        if target in FOUNDATIONS:
            return HOMES.refusal(position.piles[target], self.piles[target].mark, cards)
        if target not in COLUMNS:
            return f"Cards cannot go back to the {self.piles[target].label}."
        if not position.piles[target]:
            return "Only a king can go into an empty column."
        under = position.piles[target][-1]
        return f"The {card.name} cannot go on the {under.name}: build down in alternating colours."

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pitch, below = 1.08, CARD_HEIGHT + 0.25
        # The stock is tapped most, so it goes under the thumb.
        stock, waste, homes = (0, 1, 3) if left_handed else (6, 4, 0)
        tall = (
            Place(stock * pitch, 0),
            Place(waste * pitch, 0, shown=self.draw),
            *(Place((homes + n) * pitch, 0) for n in range(4)),
            *(Place(n * pitch, below, 6.3 - below, grow=1) for n in range(7)),
        )
        near, far = (0, 9.7) if left_handed else (9.7, 0)
        wide = (
            Place(near, 0),
            Place(near, below, shown=self.draw),
            *(Place(far + n % 2 * pitch, n // 2 * 1.5) for n in range(4)),
            *(Place(2.2 + n * 1.06, 0, 5.2, grow=1) for n in range(7)),
        )
        return Layout(tall, pitch), Layout(wide, 1.06)
