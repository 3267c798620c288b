"""Lines that may be rows, as the cards lie on screen: which column each card stands in."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import Card
from game.games.freecell.board_text.parts import Line
from game.games.freecell.board_text.words import WORD, cards_in

_SEPARATOR = re.compile(r"[\t,;|]")
_TABLE_EDGE = re.compile(r"\s*\|(.*)\|\s*")
# The narrowest that a card is written, with the space after it.
_NARROWEST = 3

Row = dict[int, Card]


class _Ruler(NamedTuple):
    """Where the first row's words start, and the column of each."""

    columns: dict[int, int]
    pitch: int

    def column(self, start: int, *, anywhere: bool) -> int | None:
        head = min(self.columns, key=lambda head: abs(head - start))
        away = round((start - head) / self.pitch)
        return self.columns[head] + away if anywhere or not away else None


def _ruler(text: str, width: int) -> _Ruler | None:
    """None if the spacing does not show which columns are empty."""
    words = list(WORD.finditer(text))
    starts = [word.start() for word in words]
    if len(words) < 2:
        return None
    if len(words) >= width:
        pitch = min(right - left for left, right in pairwise(starts))
        return _Ruler({start: column for column, start in enumerate(starts)}, pitch)
    # A ten is wider than the rest, so the cards may line up at either end.
    rulers: dict[tuple[int, ...], int] = {}
    for edges in (starts, [word.end() for word in words]):
        pitch = min(right - left for left, right in pairwise(edges))
        might_skip = pitch >= 2 * _NARROWEST and 2 * len(words) - 1 <= width
        if not might_skip and all((edge - edges[0]) % pitch == 0 for edge in edges):
            columns = (starts[0] // pitch + (edge - edges[0]) // pitch for edge in edges)
            rulers[tuple(columns)] = pitch
    if len(rulers) != 1:
        return None
    ((places, pitch),) = rulers.items()
    return _Ruler(dict(zip(starts, places, strict=True)), pitch)


def _between_separators(text: str) -> list[int] | None:
    """For each word, how many separators come before it. None unless they part all the words."""
    if framed := _TABLE_EDGE.fullmatch(text):
        text = framed[1]
    counts = [len(_SEPARATOR.findall(text[: word.start()])) for word in WORD.finditer(text)]
    return counts if _SEPARATOR.search(text) and len(set(counts)) == len(counts) else None


def _row(line: Line, first: Line, width: int, *, anywhere: bool = False) -> Row | None:
    """A card must stand under one of the `first` row's, unless it may be `anywhere`."""
    words = list(WORD.finditer(line.text))
    groups = [cards_in(word[0]) or [] for word in words]
    if any(len(cards) > 1 for cards in groups):
        return dict(enumerate(line.cards))  # cards that are run together leave no room for gaps
    places: Sequence[int | None] | None = _between_separators(line.text)
    if places is None:
        places = range(len(words))
        if (anywhere or len(words) != width) and re.search(r"\s{3}\S", line.text):
            if not (ruler := _ruler(first.text, width)):
                return None
            places = [ruler.column(word.start(), anywhere=anywhere) for word in words]
    row = {
        place: cards[0]
        for place, cards in zip(places, groups, strict=True)
        if cards and place is not None
    }
    return row if len(row) == len(line.cards) else None


def as_rows(lines: Sequence[Line], width: int) -> list[Row] | None:
    """The first of these may be a row of cells and foundations, which nothing need hang from."""
    # Where the first line leaves the spacing in doubt, the second may show it.
    for first in range(min(2, len(lines))):
        found = [
            _row(line, lines[first], width, anywhere=n < first) for n, line in enumerate(lines)
        ]
        rows = [row for row in found if row is not None]
        if len(rows) == len(found) and hang_together(rows[1:]):
            break
    else:
        return None
    # A spreadsheet may leave whole columns empty at its left.
    margin = min((place for row in rows for place in row), default=0)
    margin = min(margin, max(0, max(rows[min(1, len(rows) - 1)], default=0) + 1 - width))
    return [{place - margin: card for place, card in row.items()} for row in rows]


def hang_together(rows: Sequence[Row]) -> bool:
    return all(below.keys() <= above.keys() for above, below in pairwise(rows))


def has_gaps(lines: Sequence[Line]) -> bool:
    """Whether a place is left empty before a card, as it never is within a column."""
    lines = [line for line in lines if line.cards]
    spaces = [len(run) for line in lines for run in re.findall(r"(?<=\S) +(?=\S)", line.text)]
    starts = set()
    for line in lines:
        words = WORD.findall(line.text)
        places = _between_separators(line.text) or range(len(words))
        filled = [place for place, word in zip(places, words, strict=True) if cards_in(word) != []]
        if filled[-1] - filled[0] >= len(filled):
            return True
        starts.add(filled[0])
    indents = [line.indent for line in lines]
    return len(starts) > 1 or any(
        max(widths, default=0) - min(widths, default=0) >= _NARROWEST
        for widths in (spaces, indents)
    )
