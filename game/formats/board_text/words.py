"""Cards as people write them."""

import re
import unicodedata

from game.core.cards import UNSEEN, Card

WORD = re.compile(r"[^\s,;|]+")
UNKNOWN = Card(UNSEEN, "", face_up=False)

# U+FFFD stands for a byte that is not Unicode, such as a hard space in Windows-1252. Of those that
# go, three are a byte order mark and the marks that ask for a symbol as text or as emoji.
_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢–—\ufffd", "SSHHCCDD-- ", "\ufeff\ufe0e\ufe0f\"'“”‘’`")  # noqa: RUF001
_NUMBERED_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_RANK = "(1[0-3]|[A1-9TJQK])"
_EITHER_CASE = re.IGNORECASE | re.ASCII
_CARD = re.compile(rf"(<?){_RANK}([SHCD])>?|<?(?:\?\??|XX)>?", _EITHER_CASE)
_SUIT_FIRST = re.compile(f"([SHCD])-?{_RANK}", _EITHER_CASE)
_NO_CARD = re.compile(r"[-_.*]+|[SHCD]-?0", _EITHER_CASE)
_IN_CAPITALS = re.compile(r"(?<![A-Za-z])[\dATJQKatjqk][SHCD](?![A-Za-z])")
_DOWN = "cards?|unknown|hidden|left|(?:face[ -]?)?down"
_COUNT = re.compile(rf"\b(\d\d?)(?: \(?(?:{_DOWN})\b\)?)+|^\s*(\d\d?)\s*$", _EITHER_CASE)


def tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS)


def has_capitals(text: str) -> bool:
    """If no card is written so, a small letter cannot mean that one is face down."""
    return bool(_IN_CAPITALS.search(text))


def counted_out(text: str) -> str:
    """With a mark for each card, in place of a count such as "24 cards"."""
    return _COUNT.sub(lambda count: " ".join(["??"] * int(count[1] or count[2])), text, count=1)


def cards_in(word: str) -> list[Card] | None:
    """None if the tidied word is neither cards nor a mark for an empty place. A card is face down
    if its suit is a small letter, or if it stands between angle brackets."""
    if _NO_CARD.fullmatch(word):
        return []
    if match := _SUIT_FIRST.fullmatch(word):
        word = match[2] + match[1]
    if _CARD.sub("", word):
        return None
    return [_card(*written) for written in _CARD.findall(word)]


def _card(bracket: str, rank: str, suit: str) -> Card:
    if not rank:
        return UNKNOWN
    card = Card.parse((_NUMBERED_RANKS.get(rank, rank) + suit).upper())
    return card._replace(face_up=suit.isupper() and not bracket)


def places_in(words: list[str]) -> list[Card | None]:
    """The cards in some tidied words, with None for each word that has none."""
    places: list[Card | None] = []
    for word in words:
        places += cards_in(word) or [None]
    return places
