"""Tables drawn as SVG, for the guides and for the lists of games. No text from outside goes in."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Card
from game.core.position import Position
from game.look.layout import CARD_HEIGHT, PileSettings, Place
from game.look.presentation import Presentation

UNIT = 50  # a card's width in the drawing
STEP = 0.42


class Picture(NamedTuple):
    """Its size is in card widths."""

    shapes: str
    width: float
    height: float

    @property
    def view_box(self) -> str:
        return f"-14 -8 {self.width * UNIT + 28:.0f} {self.height * UNIT + 16:.0f}"


def _card(card: Card, y: float) -> str:
    if not (card.face_up and card.rank):
        return f'<rect class="back" y="{y * UNIT:.0f}" width="50" height="70" rx="5"/>'
    rank = "10" if card.rank == 10 else card.face[0]
    suit = f'<use href="#suit-{card.suit}"'
    return (
        f'<g class="{card.suit}" transform="translate(0 {y * UNIT:.0f})">'
        f'<rect width="50" height="70" rx="5"/><text x="4" y="14.5">{rank}</text>'
        f'{suit} x="33" y="2.5" width="12" height="12"/>'
        f'{suit} x="10" y="30" width="30" height="30"/></g>'
    )


def _peg(place: Place, widths: Sequence[float], most: int) -> str:
    middle, floor, thick = (place.x + 0.5) * UNIT, CARD_HEIGHT * UNIT, min(10, 50 / most)
    drawn = f'<rect class="empty" x="{middle - 1.5}" y="15" width="3" height="{floor - 15}"/>'
    drawn += f'<rect class="empty" x="{middle - 24}" y="{floor}" width="48" height="3" rx="1.5"/>'
    for depth, share in enumerate(widths, 1):
        corner = f'x="{middle - share * UNIT / 2:.1f}" y="{floor - thick * depth:.1f}"'
        size = f'width="{share * UNIT:.1f}" height="{thick:.1f}" rx="{thick / 2:.1f}"'
        drawn += f'<rect class="disc" {corner} {size}/>'
    return drawn


def pile(place: Place, cards: Sequence[Card]) -> str:
    step = min(STEP, (place.room - CARD_HEIGHT * place.size) / max(1, len(cards) - 1))
    cards = cards if step > 0 else cards[-1:]
    drawn = "".join(_card(card, depth * step) for depth, card in enumerate(cards))
    corner = f"translate({place.x * UNIT:.0f} {place.y * UNIT:.0f})"
    lean = f"rotate({place.tilt:.1f} {UNIT / 2} {place.room * UNIT / 2:.0f})"
    empty = '<rect class="empty" width="50" height="70" rx="5"/>'
    return f'<g transform="{corner} {lean}">{drawn or empty}</g>'


def table(presentation: Presentation, position: Position) -> Picture:
    count = sum(map(len, position.piles))
    layout = presentation.layouts(PileSettings(classic_stock=True))[0]
    parts, height = [], CARD_HEIGHT
    for place, look, cards in zip(layout.places, presentation.piles, position.piles, strict=True):
        if look.stacks_up:
            pieces = filter(None, (presentation.piece(card, count) for card in cards))
            parts.append(_peg(place, [piece.width for piece in pieces], count))
        elif cards or not look.vanishes:
            parts.append(pile(place, cards))
        height = max(height, place.y + min(place.room, CARD_HEIGHT + STEP * (len(cards) - 1)))
    return Picture("".join(parts), layout.width, height)


def first_deal(presentation: Presentation) -> Picture:
    game = presentation.game
    return table(presentation, game.deal(game.deal_sequence[0] if game.deal_sequence else 1))
