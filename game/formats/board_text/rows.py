"""Lines that may be rows, as the cards lie on screen: which column each card stands in."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.cards import Card
from game.formats.board_text.parts import Line
from game.formats.board_text.words import WORD, cards_in

_SEPARATOR = re.compile(r"[\t,;|]")
_TABLE_EDGE = re.compile(r"\s*\|(.*)\|\s*")
# The narrowest that a card is written, with the space after it.
_NARROWEST = 3

Row = dict[int, Card]


class _Ruler(NamedTuple):
    """For rows that are lined up with spaces."""

    edge: int  # 0 if the cards are flush at their starts, and 1 if at their ends
    columns: dict[int, int]  # by that edge of each of the first row's words
    pitch: int

    def column(self, word: re.Match[str]) -> int | None:
        at = word.span()[self.edge]
        head = min(self.columns, key=lambda head: abs(head - at))
        steps, off = divmod(at - head, self.pitch)
        return None if off else self.columns[head] + steps


def _ruler(lines: Sequence[Line], width: int) -> _Ruler | None:
    """None unless every card is flush with one in the first row, as it is not where a ten has
    pushed a row along, and the spacing shows which columns are empty."""
    spans = [[word.span() for word in WORD.finditer(line.text)] for line in lines]
    found = []
    for edge in (0, 1) if len(spans[0]) > 1 else ():
        heads = [span[edge] for span in spans[0]]
        if any(span[edge] not in heads for row in spans for span in row):
            continue
        pitch = min(right - left for left, right in pairwise(heads))
        might_skip = pitch >= 2 * _NARROWEST and 2 * len(heads) - 1 <= width
        if len(heads) >= width:
            found.append(_Ruler(edge, {head: n for n, head in enumerate(heads)}, pitch))
        elif not might_skip and all((head - heads[0]) % pitch == 0 for head in heads):
            first = spans[0][0][0] // pitch
            found.append(
                _Ruler(edge, {at: first + (at - heads[0]) // pitch for at in heads}, pitch)
            )
    return found[0] if len({tuple(ruler.columns.values()) for ruler in found}) == 1 else None


def _between_separators(text: str) -> list[int] | None:
    """For each word, how many separators come before it. None unless they part all the words."""
    if framed := _TABLE_EDGE.fullmatch(text):
        text = framed[1]
    counts = [len(_SEPARATOR.findall(text[: word.start()])) for word in WORD.finditer(text)]
    return counts if _SEPARATOR.search(text) and len(set(counts)) == len(counts) else None


def _row(line: Line, ruler: _Ruler | None, indent: int) -> Row | None:
    """`indent` is that of a line that starts in the first column."""
    words = list(WORD.finditer(line.text))
    groups = [cards_in(word[0]) or [] for word in words]
    if any(len(cards) > 1 for cards in groups):
        return dict(enumerate(line.cards))  # cards that are run together leave no room for gaps
    places: Sequence[int | None] | None = _between_separators(line.text)
    if places is None:
        places = range(len(words))
        if re.search(r"\s{3}\S", line.text[min(indent, line.indent) :]):
            if not ruler:
                return None
            places = [ruler.column(word) for word in words]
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
        is_full = len(WORD.findall(lines[first].text)) == width
        ruler, indent = _ruler(lines[first:], width), lines[first].indent if is_full else 0
        found = [_row(line, ruler, indent) for line in lines]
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
