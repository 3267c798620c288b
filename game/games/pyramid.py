"""Pyramid: take away pairs that add up to 13."""

from collections.abc import Iterator, Sequence

from game.cards import KING, numbered
from game.games.building import replaced, turned
from game.games.patterns import Pattern, PatternGame
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import DRAW, Action, Move, Pile, Position
from game.shuffle import OWN_DEALS, shuffled_deck

PYRAMID = Pattern([range(6 - row, 7 + row, 2) for row in range(7)])
# The stock's top card lies face up beside it, as a pile of its own.
STOCK, OPEN, WASTE, OUT = 28, 29, 30, 31
PLAYABLE = (*PYRAMID.slots, OPEN, WASTE)
PASSES = 3


class Pyramid(PatternGame):
    id = "pyramid"
    title = "Pyramid"
    tagline = "Clear the pyramid in pairs that make 13."
    how_to = "Tap two free cards that add up to 13. Jack is 11, queen 12; kings go alone."
    piles = (
        *PYRAMID.piles,
        Pile("stock", "stock", mark="redeal", action=DRAW.action),
        Pile("open", "top of the stock", caption="next"),
        Pile("waste", "waste", caption="waste"),
        Pile("out", "discards", home=True, caption="done"),
    )
    last_deal = last_extended_deal = OWN_DEALS
    pattern = PYRAMID
    hides_cards = True
    taps_pick_up = True
    action_buttons = (Action(DRAW.action, "Draw", "layers", "d"),)

    def deal(self, number: int) -> Position:
        deck = tuple(numbered(shuffled_deck(number)))
        slots = ((deck[slot],) for slot in PYRAMID.slots)
        return _refilled(Position((*slots, turned(deck[STOCK:][::-1], False), (), (), ()), number))

    def liftable(self, position: Position, source: int) -> int:
        if source in PYRAMID.slots:
            return int(PYRAMID.is_free(position, source))
        return int(source in (OPEN, WASTE) and bool(position.piles[source]))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if not self.liftable(position, source):
            return
        wanted = KING - position.piles[source][-1].rank
        if not wanted:
            yield Move(source, OUT)
        for target in PLAYABLE:
            pile = position.piles[target]
            if pile and pile[-1].rank == wanted and self.liftable(position, target):
                yield Move(source, target)

    def actions(self, position: Position) -> Iterator[Move]:
        can_pass = position.piles[WASTE] and position.redeals + 1 < PASSES
        if (position.piles[OPEN] or can_pass) and not self.is_won(position):
            yield DRAW

    def action_refusal(self, position: Position, action: Action) -> str:
        return "That was the last pass." if position.piles[WASTE] else "No cards are left to draw."

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            if move.target != OUT:
                position = position.after(Move(move.target, OUT))
            return _refilled(position.after(Move(move.source, OUT)))
        if position.piles[OPEN]:
            return _refilled(position.after(Move(OPEN, WASTE)))
        again = replaced(position, {STOCK: turned(position.piles[WASTE][::-1], False), WASTE: ()})
        return _refilled(again._replace(redeals=position.redeals + 1))

    def finish(self, position: Position) -> list[Move]:
        return []

    def counters(self, position: Position) -> dict[str, int]:
        return {"Pass": position.redeals + 1}

    def instruction(self, position: Position, move: Move) -> str:
        if move.action:
            return super().instruction(position, move)
        card = position.moved_card(move)
        if move.target == OUT:
            return f"Remove the {card.name}"
        return f"Pair the {card.name} with the {position.piles[move.target][-1].name}"

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next((move for move in moves if move.target == OUT), None)

    def promise(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        after = self.apply(position, move)
        cleared = self.cards_home(after) - self.cards_home(position)
        return 50 * (move.target == OUT) + 10 * cleared + 3 * PYRAMID.freed_by(position, after) + 1

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        if source == OUT:
            return "Those cards are out of the game."
        if cards > self.liftable(position, source):
            return "That card is still covered."
        card = position.piles[source][-1]
        if card.rank == KING:
            return "A king leaves alone: just tap it."
        return f"The {card.name} needs a free card worth {KING - card.rank} to make 13."

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pitch, step = 1.07, 0.62
        foot = 6 * step

        def sided(x: float, width: float) -> float:
            return width - x if left_handed else x

        row = (
            Place(sided(x, 6) * pitch, foot + CARD_HEIGHT + 0.3, sink=1)
            for x in (5.5, 4.3, 3.1, 0.5)
        )
        tall = (*PYRAMID.places(pitch, step, sink=0.09), *row)
        # On a wide screen the stock and waste fit in the pyramid's empty corners.
        corners = [(9.6, 0), (8.48, 0), (7.36, 0), (0, 0)]
        wide = (
            *PYRAMID.places(pitch, step, left=1.59),
            *(Place(sided(x, 9.6), y) for x, y in corners),
        )
        return (
            Layout(wide, pitch, min_card=56, max_stretch=1.08, max_spare=0),
            Layout(tall, pitch, max_stretch=1.08, max_spare=2, foot=0.3),
        )


def _refilled(position: Position) -> Position:
    stock = position.piles[STOCK]
    if position.piles[OPEN] or not stock:
        return position
    return replaced(position, {STOCK: stock[:-1], OPEN: turned(stock[-1:], True)})
