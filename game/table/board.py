"""The board as the page sees it: cards, where they lie, and everything that can be done to them."""

from functools import cache

from game.cards import Card
from game.layout import CARD_HEIGHT
from game.rules import Game, Move, Position
from game.table.documents import Json


def locate(position: Position, card_id: int) -> tuple[int, int]:
    """A card's pile, and how many cards taking hold of it would carry."""
    return next(
        (index, len(pile) - depth)
        for index, pile in enumerate(position.piles)
        for depth, card in enumerate(pile)
        if card.id == card_id
    )


def moves_of(game: Game, position: Position, source: int, cards: int) -> list[Move]:
    return [move for move in game.moves_from(position, source) if move.cards == cards]


@cache
def _card(card: Card) -> Json:
    return {"id": card.id, "face": card.face, "name": card.name}


def piles(game: Game, position: Position) -> list[Json]:
    return [
        {**pile._asdict(), "cards": [_card(card) for card in cards]}
        for pile, cards in zip(game.piles, position.piles, strict=True)
    ]


def grabs(game: Game, position: Position, taps_move: bool) -> dict[int, Json]:
    """For each card that can be picked up: where it may drop, and what a tap and Enter do."""
    table = {}
    for source, pile in enumerate(position.piles):
        moves = list(game.moves_from(position, source))
        for cards in range(1, game.liftable(position, source) + 1):
            own = [move for move in moves if move.cards == cards]
            sends = taps_move and not (game.taps_pick_up and game.tap(position, own) is None)
            tap = "send" if sends else "lift"
            table[pile[-cards].id] = {
                "drops": {game.piles[m.target].name: game.notation(position, m) for m in own},
                "tap": tap,
                "press": tap if game.taps_pick_up else "lift",
            }
    return table


@cache
def layouts(game: Game, left_handed: bool) -> list[Json]:
    return [
        {
            **layout._asdict(),
            "width": layout.width,
            "height": layout.height,
            "card_height": CARD_HEIGHT,
            "places": [place._asdict() for place in layout.places],
        }
        for layout in game.layouts(left_handed)
    ]
