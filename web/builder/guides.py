"""The guides: Markdown in web/guides, with two kinds of fenced block that become pictures.

A `deal` block holds a caption and draws the game's first deal. A `cards` block holds a caption,
then a line of piles and words parted by `|`.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape

from markdown_it import MarkdownIt
from markupsafe import Markup

from game.cards import Card
from game.games.variant import Variant
from game.layout import CARD_HEIGHT, Place
from game.rules import Game
from web.builder.files import WEB

_UNIT = 50  # a card's width in the drawing
_STEP = 0.42
_FENCE = re.compile(r"^```(deal|cards)\n(.*?)\n(?:(.*?)\n)?```$", re.MULTILINE)


def _card(card: Card, y: float) -> str:
    if not card.face_up:
        return f'<rect class="back" y="{y * _UNIT:.0f}" width="50" height="70" rx="5"/>'
    rank = "10" if card.rank == 10 else card.face[0]
    suit = f'<use href="#suit-{card.suit}"'
    return (
        f'<g data-card="{card.face}" transform="translate(0 {y * _UNIT:.0f})">'
        f'<rect width="50" height="70" rx="5"/><text x="4" y="14.5">{rank}</text>'
        f'{suit} x="33" y="2.5" width="12" height="12"/>'
        f'{suit} x="10" y="30" width="30" height="30"/></g>'
    )


def _peg(place: Place, discs: Sequence[Card]) -> str:
    middle, floor = (place.x + 0.5) * _UNIT, CARD_HEIGHT * _UNIT
    drawn = f'<rect class="empty" x="{middle - 1.5}" y="20" width="3" height="{floor - 20}"/>'
    for depth, disc in enumerate(discs, 1):
        width, y = 10 + 12 * disc.rank, floor - 10 * depth
        drawn += f'<rect x="{middle - width / 2}" y="{y}" width="{width}" height="10" rx="5"/>'
    return drawn


def _pile(place: Place, cards: Sequence[Card]) -> str:
    step = min(_STEP, (place.room - CARD_HEIGHT) / max(1, len(cards) - 1))
    cards = cards if step > 0 else cards[-1:]
    drawn = "".join(_card(card, depth * step) for depth, card in enumerate(cards))
    corner = f"translate({place.x * _UNIT:.0f} {place.y * _UNIT:.0f})"
    lean = f"rotate({place.tilt:.1f} {_UNIT / 2} {place.room * _UNIT / 2:.0f})"
    empty = '<rect class="empty" width="50" height="70" rx="5"/>'
    return f'<g transform="{corner} {lean}">{drawn or empty}</g>'


def _figure(parts: Iterable[str], width: float, height: float, caption: str) -> str:
    box = f"-14 -8 {width * _UNIT + 28:.0f} {height * _UNIT + 16:.0f}"
    return (
        f'<figure><svg viewBox="{box}" width="{width * 72:.0f}" aria-hidden="true">'
        f"{''.join(parts)}</svg><figcaption>{escape(caption)}</figcaption></figure>"
    )


def _deal(variant: Variant[Game], caption: str) -> str:
    game, layout = variant.game, variant.presentation.layouts(False)[0]
    position = game.deal(game.deal_sequence[0] if game.deal_sequence else 1)
    parts, height = [], CARD_HEIGHT
    for place, look, cards in zip(
        layout.places, variant.presentation.piles, position.piles, strict=True
    ):
        parts.append(_peg(place, cards) if look.stacks_up else _pile(place, cards))
        height = max(height, place.y + min(place.room, CARD_HEIGHT + _STEP * (len(cards) - 1)))
    return _figure(parts, layout.width, height, caption)


def _example(line: str, caption: str) -> str:
    parts, x, height = [], 0.0, CARD_HEIGHT
    for item in map(str.strip, line.split("|")):
        if re.fullmatch(r"([A2-9TJQK][SHCD] ?)+", item):
            cards = [Card.parse(face) for face in item.split()]
            room = CARD_HEIGHT + _STEP * (len(cards) - 1)
            parts.append(_pile(Place(x, 0, room), cards))
            x, height = x + 1, max(height, room)
        else:
            parts.append(f'<text class="word" x="{(x + 0.4) * _UNIT}" y="42">{escape(item)}</text>')
            x += 0.8
    return _figure(parts, x, height, caption)


def render(variant: Variant[Game], *names: str) -> tuple[str, Markup]:
    """The title and the HTML of these files, one after the other."""

    def picture(block: re.Match[str]) -> str:
        kind, caption, line = block.groups()
        return _deal(variant, caption) if kind == "deal" else _example(line, caption)

    text = "\n".join((WEB / "guides" / f"{name}.md").read_text("utf-8") for name in names)
    html = MarkdownIt().enable("table").render(_FENCE.sub(picture, text))
    return text.partition("\n")[0].removeprefix("# "), Markup(html)
