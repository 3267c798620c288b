"""Pyramid: take away pairs that add up to 13."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import KING, numbered
from game.core.position import DRAW, Move, Position
from game.core.shuffle import shuffled_deck
from game.games.building import replaced, turned
from game.games.patterns import Pattern, PatternGame
from game.rules.game import Pile

PYRAMID = Pattern([range(6 - row, 7 + row, 2) for row in range(7)])
# The stock's top card lies face up beside it, as a pile of its own.
STOCK, OPEN, WASTE, OUT = 28, 29, 30, 31
PLAYABLE = (*PYRAMID.slots, OPEN, WASTE)


@dataclass(frozen=True)
class Pyramid(PatternGame):
    passes: int = 3  # through the stock

    piles = (*PYRAMID.piles, Pile("stock"), Pile("open"), Pile("waste"), Pile("out", home=True))
    pattern = PYRAMID
    hides_cards = True

    def deal(self, number: int) -> Position:
        deck = tuple(numbered(shuffled_deck(number)))
        slots = ((deck[slot],) for slot in PYRAMID.slots)
        return refilled(Position((*slots, turned(deck[STOCK:][::-1], False), (), (), ()), number))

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
        can_pass = position.piles[WASTE] and position.redeals + 1 < self.passes
        if (position.piles[OPEN] or can_pass) and not self.is_won(position):
            yield DRAW

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            if move.target != OUT:
                position = position.after(Move(move.target, OUT))
            return refilled(position.after(Move(move.source, OUT)))
        if position.piles[OPEN]:
            return refilled(position.after(Move(OPEN, WASTE)))
        again = replaced(position, {STOCK: turned(position.piles[WASTE][::-1], False), WASTE: ()})
        return refilled(again._replace(redeals=position.redeals + 1))


def refilled(position: Position) -> Position:
    stock = position.piles[STOCK]
    if position.piles[OPEN] or not stock:
        return position
    return replaced(position, {STOCK: stock[:-1], OPEN: turned(stock[-1:], True)})
