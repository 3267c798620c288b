"""The guides: Markdown in web/guides, with two kinds of fenced block that become pictures.

A `deal` block holds a caption, and perhaps then a variant's id, and draws its first deal. A `cards`
block holds a caption, then a line of piles and words parted by `|`. Under its title, each page has
its description for search engines in a comment.
"""

import re
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from game.cards import Card
from game.games import VARIANTS
from game.games.variant import Variant
from game.layout import CARD_HEIGHT, Place
from game.rules import Game
from web.builder.files import WEB
from web.builder.pictures import STEP, UNIT, Picture, first_deal, pile

_FENCE = re.compile(r"^```(deal|cards)\n(.*?)\n(?:(.*?)\n)?```$", re.MULTILINE)
_HEAD = re.compile(r"# (.+)\n\n(<!-- (.+) -->\n)")


class Guide(NamedTuple):
    title: str
    description: str
    content: Markup


def _figure(picture: Picture, caption: str) -> str:
    return (
        f'<figure><svg viewBox="{picture.view_box}" width="{picture.width * 72:.0f}" '
        f'aria-hidden="true">{picture.shapes}</svg>'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )


def _example(line: str) -> Picture:
    parts, x, height = [], 0.0, CARD_HEIGHT
    for item in map(str.strip, line.split("|")):
        if re.fullmatch(r"([A2-9TJQK][SHCD] ?)+", item):
            cards = [Card.parse(face) for face in item.split()]
            room = CARD_HEIGHT + STEP * (len(cards) - 1)
            parts.append(pile(Place(x, 0, room), cards))
            x, height = x + 1, max(height, room)
        else:
            parts.append(f'<text class="word" x="{(x + 0.4) * UNIT}" y="42">{escape(item)}</text>')
            x += 0.8
    return Picture(Markup("".join(parts)), x, height)


def render(variant: Variant[Game], *names: str) -> Guide:
    """These files, one after the other."""

    def picture(block: re.Match[str]) -> str:
        kind, caption, line = block.groups()
        if kind == "cards":
            return _figure(_example(line), caption)
        return _figure(first_deal(VARIANTS[line] if line else variant), caption)

    text = "\n".join((WEB / "guides" / f"{name}.md").read_text("utf-8") for name in names)
    if not (head := _HEAD.match(text)):
        raise ValueError(f"The guide {names[0]} must begin with a title and a description.")
    title, comment, description = head.groups()
    html = MarkdownIt().enable("table").render(_FENCE.sub(picture, text.replace(comment, "")))
    return Guide(title, description, Markup(html))
