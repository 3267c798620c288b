"""Which lines of a text name a deal, and which are moves."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.messages import _
from game.errors import InputError
from game.formats.board_text.words import cards_in, tidied
from game.formats.published import unpacked
from game.rules.notation import FREECELL_MOVE

_NUMBER = r"(\d+(?:,\d{3})*)\b"
_DEALS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^\s*{_NUMBER}\s*:",
        rf"#\s*{_NUMBER}[:.]?",
        rf"\b(?:game|deal|number|no)\b[\s:=.]*{_NUMBER}[:.]?",
        rf"\b(?:free ?cell|off|seahaven|towers|solution to)\s+{_NUMBER}(?! cells?)[:.]?",
        rf"^\s*(?!move|step)[^\W\d]{{2,}}\.?\s+{_NUMBER}\s*:",
    )
]
_BARE_NUMBER = re.compile(rf"\s*{_NUMBER}[.),]?(?=\s|$)")
_LABEL = re.compile(r"^\s*(?:moves|solution)\s*:", re.IGNORECASE)
_COUNTER = re.compile(r"(?<!\S)\d{1,3}[.)](?=\s+\S)")  # as in "1. 83 2. 53"
_WORD = re.compile(r"[^\s,;.>\"“”`]+")
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~)\w*[ \t]*\r?$", re.MULTILINE)
_PILE = r"(?:[tp]\d+|[hud][shcd]\d?|waste|open|out|reserve|[abc])"
_OTHER_GAMES_MOVE = re.compile(rf"{_PILE}-{_PILE}(?:x\d+)?|draw|reshuffle")
# One that is no part of a game's name, as in "Spiel 617".
_LONE_NUMBER = re.compile(
    rf"(?<![\w-])(?<!draw )(?<!vegas ){_NUMBER}(?![ -](?:free ?)?(?:cell|suit|move))", re.IGNORECASE
)
_SHORT_WORD = len("110v2")


def _is_move(word: str) -> bool:
    return any(form.fullmatch(word.lower()) for form in (FREECELL_MOVE, _OTHER_GAMES_MOVE))


def _words(text: str) -> list[str]:
    """Only a line of nothing but moves is taken apart, as a year in prose would make two."""
    words = _WORD.findall(text)
    pieces = list(map(unpacked, words))
    is_packed = all(_is_move(each[0]) for each in pieces)
    return [move for each in pieces for move in each] if is_packed else words


def numbers_in(title: str) -> list[str]:
    return _LONE_NUMBER.findall(title)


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
        # In other games a move may be followed by the cards that it turned up.
        begins_surely = any(map(_OTHER_GAMES_MOVE.fullmatch, self.words[:1]))
        is_moves = begins_surely or _is_mostly_moves(self.words)
        return len(others) if is_moves and _is_mostly_moves(others) else 0

    @property
    def may_be_moves(self) -> bool:
        return all(map(_is_move, self.words))


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    # U+FFFD stands for a byte that is not Unicode, such as a hard space in Windows-1252.
    plain = unicodedata.normalize("NFKC", text).replace("\ufffd", " ")
    for line in _FENCE.sub("", plain).strip("\ufeff \r\n").splitlines():
        named = next(filter(None, (pattern.search(line) for pattern in _DEALS)), None)
        if (
            named
            and len(before := _words(line[: named.start()])) > 1
            and all(map(_is_move, before))
        ):
            line, named = line[: named.start()], None  # a remark at the end of the moves
        # A number with no mark is a deal only at the very top, and not if it reads as a move.
        if not (named or lines) and (bare := _BARE_NUMBER.match(line)):
            named = bare if bare[0] == line.rstrip() or not _is_move(bare[1]) else None
        rest = _COUNTER.sub("", _LABEL.sub("", line[named.end() :] if named else line))
        lines.append(Line(line, named[1] if named else "", _words(rest)))
    return lines


def written_moves(lines: Sequence[Line]) -> list[str]:
    """Prose is passed over, but a slip among moves is kept, so that it gets named."""
    moves: list[str] = []
    for number, (_text, deal, words) in enumerate(lines):
        if deal and moves:
            if any(line.sure_moves > 1 for line in lines[number:]):
                raise InputError(_("That holds more than one deal. Paste one solution at a time."))
            break  # a footer
        is_terse = all(len(word) <= _SHORT_WORD for word in words)
        has_a_pair = any(_is_move(word) and _is_move(after) for word, after in pairwise(words))
        if (
            has_a_pair
            or any(map(_is_move, words[:1]))
            or (is_terse and re.search(r"\d", "".join(words)))
        ):
            moves += (word.lower() for word in words)
    return moves
