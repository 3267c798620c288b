"""A game's name in text. It is in English whatever the language, so that any copy can read it."""

import re
from functools import cache

from game.core.messages import untranslated
from game.games import VARIANTS, variant_of
from game.games.variant import Variant
from game.rules.game import Game

_NUMBERS = {"no": "0", "zero": "0", "one": "1", "two": "2", "three": "3", "four": "4"}
# As people and other programs say them. An id with a hyphen is a name as well.
_SHORTER = {"bakers game": "bakers", "seahaven towers": "seahaven", "beleaguered castle": "castle"}
_SPELLINGS = {
    r"['’]|\bsolitaire\b": "",
    r"\b(?:no|zero|one|two|three|four)\b": lambda word: _NUMBERS[word[0]],
    # Its heading for the cells is no title.
    r"\bfree ?cells? *[:=]": "",
    r"(?<![#\w-])(\d)[ -](?:free ?)?cells?\b": r"freecell \1 cells",
    r"\bfree cell\b": "freecell",
    r"\btri[ -]peaks\b": "tripeaks",
    r"\b(\d)[ -]suits?\b": r"\1 suits",
    r"\b(?:draw|turn)[ -](\d)\b": r"draw \1",
    r"(?<=[a-z])[-_](?=[a-z])|[ \t]+": " ",
}


def _plain(text: str) -> str:
    text = text.casefold()
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)  # type: ignore[call-overload]
    return text


def written_name(game: Game) -> str:
    """One that tells it from every other.

    >>> written_name(VARIANTS["klondike"].game)
    'Klondike, Draw 1'
    """
    variant = variant_of(game)
    title = untranslated(variant.title)
    needs_label = variant.title is variant.family.title and variant.label
    return f"{title}, {untranslated(variant.label)}" if needs_label else title


@cache
def _names(variant: Variant) -> list[tuple[list[str], Game, bool]]:
    """The phrases that all have to be there, their game, and whether they name just its family."""
    game = variant.game
    phrases = [phrase.strip() for phrase in _plain(written_name(game)).split(",")]
    is_family = game.id == variant.family.id and bool(phrases[1:])
    title = [_SHORTER.get(phrase, phrase) for phrase in phrases]
    return [(title, game, False), ([_plain(game.id)], game, is_family)]


def named_game(text: str, otherwise: Game) -> Game:
    """A name that does not say which variant, such as "Spider", keeps to `otherwise` if it can."""
    plain = _plain(text)
    names = [name for variant in VARIANTS.values() for name in _names(variant)]
    # The one that says the most comes first. "FreeCell" is also said of its relatives.
    names.sort(key=lambda name: -sum(len(n) for n in name[0] if n != "freecell"))
    for phrases, game, is_family in names:
        if all(n in plain and re.search(rf"\b{re.escape(n)}\b", plain) for n in phrases):
            is_kin = variant_of(game).family is variant_of(otherwise).family
            return otherwise if is_family and is_kin else game
    return otherwise
