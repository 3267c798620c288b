"""Spider: two decks in ten columns, in one, two or four suits."""

from collections.abc import Iterator, Sequence

from game.cards import ACE, KING, SUITS, Card, numbered
from game.games.building import replaced, run_length, top_turned_up, turned
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import DRAW, Action, Game, Move, Pile, Position, Score
from game.shuffle import OWN_DEALS, shuffled

STOCK = 0
FOUNDATIONS = range(1, 9)
COLUMNS = range(9, 19)
DEALT = 54


def follows_in_suit(card: Card, under: Card) -> bool:
    return card.rank + 1 == under.rank and card.suit == under.suit


class Spider(Game):
    piles = (
        Pile("stock", "stock", action=DRAW.action),
        *(Pile(f"h{n}", f"finished run {n}", home=True, slot=True) for n in range(1, 9)),
        *(Pile(f"t{n}", f"column {n}", key=str(n % 10)) for n in range(1, 11)),
    )
    tagline = "Two decks, ten columns and eight long runs."
    how_to = "Build runs from king to ace in one suit. Any suit may stack. Tap the stock for more."
    last_deal = last_extended_deal = OWN_DEALS
    hides_cards = True
    opening_score = 500
    action_buttons = (Action(DRAW.action, "Deal a row", "layers", "d"),)

    def __init__(self, suits: int = 1) -> None:
        self.suits = suits
        self.id = "spider" if suits == 1 else f"spider-{suits}"
        self.variant = "1 suit" if suits == 1 else f"{suits} suits"
        self.title = "Spider" if suits == 1 else f"Spider, {self.variant}"

    def deal(self, number: int) -> Position:
        suits = SUITS[: self.suits] * (8 // self.suits)
        cards = [Card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)]
        deck = turned(tuple(numbered(shuffled(cards, number))), False)
        columns = (top_turned_up(deck[first : DEALT : len(COLUMNS)]) for first in range(10))
        return Position((deck[DEALT:][::-1], *((),) * len(FOUNDATIONS), *columns), number)

    def liftable(self, position: Position, source: int) -> int:
        return run_length(position.piles[source], follows_in_suit) if source in COLUMNS else 0

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        run, pile = self.liftable(position, source), position.piles[source]
        for target in COLUMNS if run else ():
            if not (column := position.piles[target]):
                yield from (Move(source, target, cards) for cards in range(1, run + 1))
            elif 0 < column[-1].rank - pile[-1].rank <= run:
                yield Move(source, target, column[-1].rank - pile[-1].rank)

    def actions(self, position: Position) -> Iterator[Move]:
        columns = position.piles[COLUMNS.start :]
        if position.piles[STOCK] and (all(columns) or sum(map(len, columns)) < len(COLUMNS)):
            yield DRAW

    def action_refusal(self, position: Position, action: Action) -> str:
        if position.piles[STOCK]:
            return "Put a card in every empty column before you deal."
        return "The stock is empty."

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            stock = position.piles[STOCK]
            row = zip(COLUMNS, turned(stock[::-1][: len(COLUMNS)], True), strict=False)
            dealt = {column: (*position.piles[column], card) for column, card in row}
            position = replaced(position, {STOCK: stock[: -len(COLUMNS)], **dealt})
        else:
            position = position.after(move)
        for column in COLUMNS if move == DRAW else (move.target, move.source):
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

    def counters(self, position: Position) -> dict[str, int]:
        return {"Rows": len(position.piles[STOCK]) // len(COLUMNS)}

    def notation(self, position: Position, move: Move) -> str:
        """Into an empty column, more than one card adds its count: `t1-t2x3`."""
        counted = not move.action and move.cards > 1 and not position.piles[move.target]
        return super().notation(position, move) + (f"x{move.cards}" if counted else "")

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        def preference(move: Move) -> tuple[int, bool]:
            target = position.piles[move.target]
            in_suit = bool(target) and follows_in_suit(position.moved_card(move), target[-1])
            return in_suit * self.liftable(position, move.target), bool(target)

        useful = [move for move in moves if not position.only_changes_pile(move)]
        return max(useful, key=preference, default=None)

    def promise(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 5
        card, target = position.moved_card(move), position.piles[move.target]
        left = position.piles[move.source][: -move.cards]
        joins = bool(target) and follows_in_suit(card, target[-1])
        splits = move.cards < self.liftable(position, move.source)
        if not target:
            # Even a poor move is needed to fill a column before the next row.
            needed = bool(left and position.piles[STOCK])
            return 20 if left and not left[-1].face_up else int(needed) * (3 - splits) - 1
        rests = bool(left) and left[-1].face_up and left[-1].rank == card.rank + 1
        if splits or (rests and not joins):
            return -1
        return 30 + 40 * joins + 15 * (not left or not left[-1].face_up) + card.rank

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        card = position.piles[source][-cards]
        if source in FOUNDATIONS:
            return "A finished run stays where it is."
        if not card.face_up:
            return "That card is face down."
        if cards > self.liftable(position, source):
            return "Only a run in one suit can move together."
        if target is None:
            return f"There is no better place for the {card.name}."
        if target not in COLUMNS:
            return "A run leaves by itself, once it goes from king to ace in one suit."
        return f"The {card.name} can only go on a card one rank higher."

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pitch, below = 1.05, CARD_HEIGHT + 0.2
        stock, homes = (0, 2) if left_handed else (9, 0)
        tall = (
            Place(stock * pitch, 0),
            *(Place((homes + n) * pitch, 0) for n in range(8)),
            *(Place(n * pitch, below, 7.4 - below, grow=1) for n in range(10)),
        )
        side, first = (0, 2.35) if left_handed else (10.75, 0)
        wide = (
            Place(side + 0.5, 4.6, sink=1),
            *(Place(side + n % 2 * pitch, n // 2 * 0.9, layer=n // 2 * KING) for n in range(8)),
            *(Place(first + n * pitch, 0, 6, grow=1) for n in range(10)),
        )
        return Layout(tall, pitch), Layout(wide, pitch)
