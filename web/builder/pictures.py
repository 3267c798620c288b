"""Cards and deals drawn as SVG, for the guides and for the choice of games."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from game.cards import Card
from game.games.variant import Variant
from game.layout import CARD_HEIGHT, Place, Seating
from game.rules import Game

UNIT = 50  # a card's width in the drawing
STEP = 0.42


class Picture(NamedTuple):
    """Its size is in card widths."""

    shapes: Markup
    width: float
    height: float

    @property
    def view_box(self) -> str:
        return f"-14 -8 {self.width * UNIT + 28:.0f} {self.height * UNIT + 16:.0f}"


def _card(card: Card, y: float) -> str:
    if not card.face_up:
        return f'<rect class="back" y="{y * UNIT:.0f}" width="50" height="70" rx="5"/>'
    rank = "10" if card.rank == 10 else card.face[0]
    suit = f'<use href="#suit-{card.suit}"'
    return (
        f'<g data-shows="{card.face}" transform="translate(0 {y * UNIT:.0f})">'
        f'<rect width="50" height="70" rx="5"/><text x="4" y="14.5">{rank}</text>'
        f'{suit} x="33" y="2.5" width="12" height="12"/>'
        f'{suit} x="10" y="30" width="30" height="30"/></g>'
    )


def _peg(place: Place, discs: Sequence[Card]) -> str:
    middle, floor = (place.x + 0.5) * UNIT, CARD_HEIGHT * UNIT
    drawn = f'<rect class="empty" x="{middle - 1.5}" y="20" width="3" height="{floor - 20}"/>'
    drawn += f'<rect class="empty" x="{middle - 24}" y="{floor}" width="48" height="3" rx="1.5"/>'
    for depth, disc in enumerate(discs, 1):
        width, y = 10 + 12 * disc.rank, floor - 10 * depth
        drawn += f'<rect x="{middle - width / 2}" y="{y}" width="{width}" height="10" rx="5"/>'
    return drawn


def pile(place: Place, cards: Sequence[Card]) -> str:
    step = min(STEP, (place.room - CARD_HEIGHT) / max(1, len(cards) - 1))
    cards = cards if step > 0 else cards[-1:]
    drawn = "".join(_card(card, depth * step) for depth, card in enumerate(cards))
    corner = f"translate({place.x * UNIT:.0f} {place.y * UNIT:.0f})"
    lean = f"rotate({place.tilt:.1f} {UNIT / 2} {place.room * UNIT / 2:.0f})"
    empty = '<rect class="empty" width="50" height="70" rx="5"/>'
    return f'<g transform="{corner} {lean}">{drawn or empty}</g>'


def first_deal(variant: Variant[Game]) -> Picture:
    game, layout = variant.game, variant.presentation.layouts(Seating(classic_stock=True))[0]
    position = game.deal(game.deal_sequence[0] if game.deal_sequence else 1)
    parts, height = [], CARD_HEIGHT
    for place, look, cards in zip(
        layout.places, variant.presentation.piles, position.piles, strict=True
    ):
        parts.append(_peg(place, cards) if look.stacks_up else pile(place, cards))
        height = max(height, place.y + min(place.room, CARD_HEIGHT + STEP * (len(cards) - 1)))
    return Picture(Markup("".join(parts)), layout.width, height)
