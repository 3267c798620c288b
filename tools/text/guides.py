"""The guides: Markdown in web/guides, with fenced blocks that become pictures or rules.

A `deal` block holds a caption, and perhaps then a variant's id, and draws its first deal. A `cards`
block holds a caption, then a line of piles and words parted by `|`. Under its title, each page has
its description for search engines in a comment. A heading may end in `{#its-id}`.

A game whose file has no title gives only its advice there. Its guide is then general.md, in which a
`rules` block is the game's record in words. One with no file in faq/ gets faq/general.md.

Each heading, paragraph, table cell and caption is one message in the guides' catalogue.
"""

import re
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from babel.messages.catalog import Catalog
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from game.core.cards import Card
from game.games import FAMILIES, VARIANTS
from game.games.variant import Variant
from game.look.layout import CARD_HEIGHT, Place
from game.look.pictures import STEP, UNIT, Picture, first_deal, pile
from tools.files import WEB
from tools.text.rules_in_words import rules_in_words

Translate = Callable[[str], str]

GUIDES = WEB / "guides"
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_HEAD = re.compile(r"# (.+)\n\n(<!-- (.+) -->\n)")
_ID = re.compile(r" \{#([\w-]+)\}$")
# Numbers, signs and the keys that go by one letter are the same in every language.
_WORD = re.compile(r"[a-z]{2}")


class Guide(NamedTuple):
    title: str
    description: str
    content: Markup


def _figure(picture: Picture, caption: str) -> str:
    return (
        f'<figure><svg class="drawing" viewBox="{picture.view_box}" '
        f'width="{picture.width * 72:.0f}" aria-hidden="true">{picture.shapes}</svg>'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )


def _example(line: str, translate: Translate) -> Picture:
    parts, x, height = [], 0.0, CARD_HEIGHT
    for item in map(str.strip, line.split("|")):
        if re.fullmatch(r"([A2-9TJQK][SHCD] ?)+", item):
            cards = [Card.parse(face) for face in item.split()]
            room = CARD_HEIGHT + STEP * (len(cards) - 1)
            parts.append(pile(Place(x, 0, room), cards))
            x, height = x + 1, max(height, room)
        else:
            word = escape(translate(item))
            parts.append(f'<text class="word" x="{(x + 0.4) * UNIT}" y="42">{word}</text>')
            x += 0.8
    return Picture("".join(parts), x, height)


def _picture(block: Token, variant: Variant, translate: Translate) -> Token:
    caption, _, line = block.content.strip().partition("\n")
    if block.info == "cards":
        picture = _example(line, translate)
    else:
        picture = first_deal((VARIANTS[line] if line else variant).presentation)
    return Token("html_block", "", 0, content=_figure(picture, translate(caption)))


def _rules(variant: Variant) -> Token:
    items = (f"<li>{escape(str(part))}</li>" for part in rules_in_words(variant.game.rules))
    return Token("html_block", "", 0, content=f"<ul>{''.join(items)}</ul>")


def _render(variant: Variant, text: str, translate_words: Translate) -> Guide:

    def translate(text: str) -> str:
        if text == "{tagline}":
            return str(variant.family.tagline)
        words = translate_words(" ".join(text.split())) if _WORD.search(text) else text
        return words.replace("{game}", str(variant.family.title))

    if not (head := _HEAD.match(text)):
        raise ValueError(f"A guide to {variant.game.id} must begin with a title and a description.")
    title, description = translate(head[1]), translate(head[3])
    tokens = MARKDOWN.parse(text.replace(head[2], ""))
    for index, token in enumerate(tokens):
        if token.info == "rules":
            tokens[index] = _rules(variant)
        elif token.type == "fence":
            tokens[index] = _picture(token, variant, translate)
        elif token.type == "inline":
            if anchor := _ID.search(token.content):
                tokens[index - 1].attrSet("id", anchor[1])
            [tokens[index]] = MARKDOWN.parseInline(translate(_ID.sub("", token.content)))
    return Guide(title, description, Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})))


def _read(name: str) -> str:
    return (GUIDES / f"{name}.md").read_text("utf-8")


def render(family_id: str, translate: Translate) -> dict[str, Guide]:
    """A family's guide and its FAQ, by name."""
    guide, has_faq = _read(family_id), (GUIDES / "faq" / f"{family_id}.md").exists()
    if not guide.startswith("# "):
        guide = _read("general").replace("{advice}", guide)
    faq = _read(f"faq/{family_id if has_faq else 'general'}") + "\n" + _read("faq/every-game")
    pages = {family_id: guide, f"{family_id}-faq": faq}
    return {name: _render(VARIANTS[family_id], text, translate) for name, text in pages.items()}


def extracted() -> Catalog:
    """Whatever rendering asks to have translated, in reading order."""
    catalogue = Catalog()
    for family_id in FAMILIES:

        def note(text: str, family_id: str = family_id) -> str:
            if text not in catalogue:
                catalogue.add(text, None, [(f"web/guides/{family_id}.md", 0)])
            return text

        render(family_id, note)
    return catalogue
