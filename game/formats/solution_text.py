"""Which lines of a text name a deal, and which are moves."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.messages import _
from game.errors import InputError
from game.formats.freecell_board.words import cards_in, tidied
from game.rules.notation import FREECELL_MOVE

_NUMBER = r"(\d+(?:,\d{3})*)\b"
_DEALS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^\s*{_NUMBER}\s*:",
        rf"#\s*{_NUMBER}[:.]?",
        rf"\b(?:game|deal|number|no)\b[\s:=.]*{_NUMBER}[:.]?",
        rf"\b(?:free ?cell|off|seahaven|towers|solution to)\s+{_NUMBER}(?! cells?)[:.]?",
    )
]
_BARE_NUMBER = re.compile(rf"\s*{_NUMBER}[.),]?(?=\s|$)")
_LABEL = re.compile(r"^\s*(?:moves|solution)\s*:", re.IGNORECASE)
_COUNTER = re.compile(r"(?<!\S)\d{1,3}[.)](?=\s+\S)")  # as in "1. 83 2. 53"
_WORD = re.compile(r"[^\s,;.>\"“”]+")
_SHORT_WORD = len("110v2")


def _is_move(word: str) -> bool:
    return bool(FREECELL_MOVE.fullmatch(word.lower()))


def _is_mostly_moves(words: Sequence[str]) -> bool:
    return 2 * sum(map(_is_move, words)) > len(words)


class Line(NamedTuple):
    text: str
    deal: str  # that it names
    words: list[str]  # after that

    @property
    def cards(self) -> int:
        return sum(len(cards_in(tidied(word)) or ()) for word in self.words)

    @property
    def sure_moves(self) -> int:
        """Those that cannot be cards, as "8h" and "3c" can."""
        others = [word for word in self.words if cards_in(tidied(word)) is None]
        return len(others) if _is_mostly_moves(self.words) and _is_mostly_moves(others) else 0

    @property
    def may_be_moves(self) -> bool:
        return all(map(_is_move, self.words))


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    # U+FFFD stands for a byte that is not Unicode, such as a hard space in Windows-1252.
    plain = unicodedata.normalize("NFKC", text).replace("\ufffd", " ")
    for line in plain.strip("\ufeff \r\n").splitlines():
        named = next(filter(None, (pattern.search(line) for pattern in _DEALS)), None)
        # A number with no mark is a deal only at the very top, and not if it reads as a move.
        if not (named or lines) and (bare := _BARE_NUMBER.match(line)):
            named = bare if bare[0] == line.rstrip() or not _is_move(bare[1]) else None
        rest = _COUNTER.sub("", _LABEL.sub("", line[named.end() :] if named else line))
        lines.append(Line(line, named[1] if named else "", _WORD.findall(rest)))
    return lines


def written_moves(lines: Sequence[Line]) -> list[str]:
    """Prose is passed over, but a slip among moves is kept, so that it gets named."""
    moves: list[str] = []
    for _text, deal, words in lines:
        if deal and moves:
            raise InputError(_("That holds more than one deal. Paste one solution at a time."))
        is_terse = all(len(word) <= _SHORT_WORD for word in words)
        has_a_pair = any(_is_move(word) and _is_move(after) for word, after in pairwise(words))
        if (
            has_a_pair
            or any(map(_is_move, words[:1]))
            or (is_terse and re.search(r"\d", "".join(words)))
        ):
            moves += (word.lower() for word in words)
    return moves
