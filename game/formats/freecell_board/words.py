"""Cards as people write them."""

import re
import unicodedata

from game.core.cards import Card

WORD = re.compile(r"[^\s,;|]+")

# U+FFFD stands for a byte that is not Unicode, such as a hard space in Windows-1252. Of those that
# go, three are a byte order mark and the marks that ask for a symbol as text or as emoji.
_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢–—\ufffd", "SSHHCCDD-- ", "\ufeff\ufe0e\ufe0f\"'“”‘’")  # noqa: RUF001
_NUMBERED_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_RANK = "(1[0-3]|[A1-9TJQK])"
_CARD = re.compile(f"{_RANK}([SHCD])")
_SUIT_FIRST = re.compile(f"([SHCD])-?{_RANK}")
_NO_CARD = re.compile(r"[-_.*]+|[SHCD]-?0")


def tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()


def cards_in(word: str) -> list[Card] | None:
    """None if the tidied word is neither cards nor a mark for an empty place."""
    if _NO_CARD.fullmatch(word):
        return []
    if match := _SUIT_FIRST.fullmatch(word):
        word = match[2] + match[1]
    if _CARD.sub("", word):
        return None
    return [
        Card.parse(_NUMBERED_RANKS.get(rank, rank) + suit) for rank, suit in _CARD.findall(word)
    ]


def places_in(words: list[str]) -> list[Card | None]:
    """The cards in some tidied words, with None for each word that has none."""
    places: list[Card | None] = []
    for word in words:
        places += cards_in(word) or [None]
    return places
