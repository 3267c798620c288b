"""Deal numbers, as people write them."""

import re
import unicodedata

from game.errors import InputError, quoted
from game.games import variant_of
from game.messages import Message, _, grouped, sentences
from game.rules import Game

_LONGEST_TEXT = 60
# Separators count only between groups of three digits, so "1.5" and "1,2" stay errors.
_DEAL = re.compile(
    r"(?:(?:deal|game|no\.?)\s*)?#?\s*(\d+|\d{1,3}(?:[,.'’ _]\d{3})+)", re.IGNORECASE
)


def parse_deal(game: Game, text: str, *, extended: bool = True) -> int:
    """Read a deal number, in the game's usual range or its extended one.

    >>> from game.games import find_game
    >>> parse_deal(find_game("freecell"), " #11,982 ")
    11982
    """
    last = game.last_extended_deal if extended else game.last_deal
    text = text.strip()
    # The app itself writes "FreeCell #617".
    bare = text.casefold().removeprefix(str(variant_of(game).title).casefold()).lstrip()
    match = len(text) <= _LONGEST_TEXT and _DEAL.fullmatch(unicodedata.normalize("NFKC", bare))
    if match and 1 <= (number := int(re.sub(r"\D", "", match[1]))) <= last:
        return number
    wrong = _("{text} is not a {game} deal.", text=quoted(text), game=variant_of(game).title)
    raise InputError(
        sentences(wrong if text else _("No deal number was given."), _range(game, last))
    )


def _range(game: Game, last: int) -> Message:
    if last == game.last_deal:
        return _("Use a whole number from 1 to {last}.", last=deal_text(last))
    return _(
        "Use a whole number from 1 to {last} (to {extended} in the {name} range).",
        last=deal_text(game.last_deal),
        extended=deal_text(last),
        name=variant_of(game).presentation.extended_range_name,
    )


def deal_text(number: int) -> str:
    """Group the digits only where a number is too long to read without."""
    return grouped(number) if number >= 100_000 else str(number)
