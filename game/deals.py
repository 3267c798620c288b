"""Deal numbers as people write them."""

import re
import unicodedata

from game.errors import InputError, quoted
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
    match = len(text) <= _LONGEST_TEXT and _DEAL.fullmatch(unicodedata.normalize("NFKC", text))
    if match and 1 <= (number := int(re.sub(r"\D", "", match[1]))) <= last:
        return number
    problem = f"{quoted(text)} is not a {game.title} deal" if text else "No deal number was given"
    deals = f"1 to {deal_text(game.last_deal)}"
    if last > game.last_deal:
        deals += f" (to {deal_text(last)} in the {game.extended_range_name} range)"
    raise InputError(f"{problem}: use a whole number from {deals}.")


def deal_text(number: int) -> str:
    """Group the digits only where a number is too long to read without."""
    return f"{number:,}" if number >= 100_000 else str(number)
