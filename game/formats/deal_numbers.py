"""Deal numbers, as people write them."""

import re
import unicodedata

from game.core.messages import Message, _, grouped, sentences
from game.errors import InputError, quoted
from game.games import variant_of
from game.rules.game import Game

_LONGEST_TEXT = 60
# Separators count only between groups of three digits, so "1.5" and "1,2" stay errors.
_DEAL = re.compile(
    r"(?:(?:deal|game|no\.?)\s*)?#?\s*(\d+|\d{1,3}(?:[,.'’ _٬،]\d{3})+)", re.IGNORECASE
)
# Python reads every other script's digits by itself.
_HAN_DIGITS = str.maketrans("零〇一二三四五六七八九", "00123456789")


def parse_deal(game: Game, text: str, *, extended: bool = True) -> int:
    """Read a deal number, in the game's usual range or its extended one.

    >>> from game.games import find_game
    >>> parse_deal(find_game("freecell"), " #11,982 ")
    11982
    """
    last = game.rules.last_extended_deal if extended else game.rules.last_deal
    text = text.strip()
    match = len(text) <= _LONGEST_TEXT and _DEAL.fullmatch(_unnamed(game, text))
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if 1 <= number <= last:
        return number
    if last < number <= game.rules.last_extended_deal:
        name = variant_of(game).presentation.extended_range_name
        raise InputError(
            _(
                "Deal numbers run from 1 to {last}. "
                "For this one, switch on the {name} deals below.",
                last=deal_text(last),
                name=name,
            )
        )
    wrong = _("{text} is not a {game} deal.", text=quoted(text), game=variant_of(game).title)
    raise InputError(
        sentences(wrong if text else _("No deal number was given."), _range(game, last))
    )


def _plain(text: str) -> str:
    """Text copied from a right-to-left page brings unseen marks with it."""
    seen = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", seen).casefold().strip()


def _unnamed(game: Game, text: str) -> str:
    """Without the words that the app itself puts round a number, as in "FreeCell #617"."""
    title, text = variant_of(game).title, _plain(text)
    for name in (_("{game} #{deal}", game=title, deal="\0"), _("#{deal}", deal="\0"), title):
        before, _mark, after = _plain(str(name)).partition("\0")
        if text.startswith(before.strip()) and text.endswith(after.strip()):
            text = text.removeprefix(before.strip()).removesuffix(after.strip()).strip()
    return text.translate(_HAN_DIGITS)


def _range(game: Game, last: int) -> Message:
    if last == game.rules.last_deal:
        return _("Use a whole number from 1 to {last}.", last=deal_text(last))
    return _(
        "Use a whole number from 1 to {last} (to {extended} in the {name} range).",
        last=deal_text(game.rules.last_deal),
        extended=deal_text(last),
        name=variant_of(game).presentation.extended_range_name,
    )


def deal_text(number: int) -> str:
    """Group the digits only where a number is too long to read without."""
    return grouped(number) if number >= 100_000 else str(number)
