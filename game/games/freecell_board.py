"""Reading a FreeCell position from fc-solve's format, or as a person might type it.

Nothing is guessed: where the text could mean two positions, the error says how to settle it.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.cards import ACE, KING, SUITS, Card, numbered
from game.errors import InputError, quoted
from game.rules import Position

MAX_CHARACTERS = 10_000
COLUMN_COUNT, CELL_COUNT = 8, 4
_DEALT_COLUMNS, _DEALT_ROWS = [7] * 4 + [6] * 4, [8] * 6 + [4]

# The last three are a byte order mark and the marks that ask for a symbol as text or as emoji.
_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢–—", "SSHHCCDD--", "\ufeff\ufe0e\ufe0f\"'“”‘’")  # noqa: RUF001
_RANK = "(?:10|[A2-9TJQK])"
_CARD = re.compile(f"{_RANK}[SHCD]")
_SUIT_FIRST = re.compile(f"([SHCD])-?({_RANK})")
_NO_CARD = re.compile(r"[-_.*]+|[SHCD]-?0")
_WORD = re.compile(r"[^\s,;|]+")
_SEPARATOR = re.compile(r"[\t,;|]")
_HEADING = re.compile(r"\W*(?:(FOUNDATIONS?|FOUNDS?|HOMES?)|FREE ?CELLS?|CELLS?|FC)\b *[:=]?")
_COLUMN_LABEL = re.compile(r"[\s,;]*(?:(?:COL(?:UMN)? ?)?[1-8] ?[:.)]|COL(?:UMN)? ?[1-8]\b|:)")


class Line(NamedTuple):
    text: str
    cards: list[Card]


@dataclass
class Sheet:
    """The parts of the text, before we know which way its cards run."""

    homes: list[Card] = field(default_factory=list)
    cells: list[Card | None] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)  # each as the count of lines above it
    direction: str = ""


def _cards_in(word: str) -> list[Card] | None:
    """None if the word is neither cards nor a mark for an empty place."""
    if _NO_CARD.fullmatch(word):
        return []
    if match := _SUIT_FIRST.fullmatch(word):
        word = match[2] + match[1]
    if _CARD.sub("", word):
        return None
    return [Card.parse(face.replace("10", "T")) for face in _CARD.findall(word)]


def _read_words(text: str, number: int) -> list[list[Card]]:
    groups = []
    for word in _WORD.findall(text):
        cards = _cards_in(word)
        if cards is None:
            raise InputError(f"Line {number}: {quoted(word)} is not a card. Write cards like 7H.")
        groups.append(cards)
    return groups


def _sort_lines(text: str) -> Sheet:
    sheet = Sheet()
    tidy = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()
    for number, line in enumerate(tidy.splitlines(), 1):
        words = _WORD.findall(line)
        if heading := _HEADING.match(line):
            rest = line[heading.end() :]
            if not any(map(_cards_in, _WORD.findall(rest))):
                continue  # an empty list, or a title such as "FreeCell 24"
            groups = _read_words(rest, number)
            if heading[1]:
                sheet.homes += [card for cards in groups for card in cards]
            else:
                sheet.cells += [card for cards in groups for card in cards or (None,)]
        elif not words:
            sheet.blank_lines.append(len(sheet.lines))
        elif len(words) == 1 and words[0].rstrip(":") in ("ROWS", "COLUMNS"):
            sheet.direction = words[0].rstrip(":")
        elif (label := _COLUMN_LABEL.match(line)) and _is_cards(line[label.end() :]):
            sheet.direction = "COLUMNS"
            sheet.lines.append(_line(line[label.end() :], number))
        elif _is_cards(line) and not re.fullmatch(r"[-\s|]*---[-\s|]*", line):
            sheet.lines.append(_line(line, number))
    return sheet


def _is_cards(text: str) -> bool:
    """As against a title, in which a word such as "as" may still look like a card."""
    words = _WORD.findall(text)
    return 2 * sum(_cards_in(word) is not None for word in words) >= len(words)


def _line(text: str, number: int) -> Line:
    return Line(text, [card for cards in _read_words(text, number) for card in cards])


def _places(line: str, first_line: str) -> list[int]:
    """Which column each word of a row stands in."""
    starts = [word.start() for word in _WORD.finditer(line)]
    by_separator = [len(_SEPARATOR.findall(line[:start])) for start in starts]
    if _SEPARATOR.search(line) and len(set(by_separator)) == len(starts):
        return by_separator
    heads = [word.start() for word in _WORD.finditer(first_line)]
    if len(heads) < 2 or not re.search(r"\s{3}\S", line):
        return list(range(len(starts)))
    # Spaced out, to line up under the first row.
    pitch = min(right - left for left, right in pairwise(heads))
    steps = (max(1, round((right - left) / pitch)) for left, right in pairwise(heads))
    columns = dict(zip(heads, accumulate(steps, initial=heads[0] // pitch), strict=True))
    return [columns[min(heads, key=lambda head: abs(head - start))] for start in starts]


def _as_rows(lines: list[Line]) -> tuple[list[list[Card]], bool] | None:
    """The columns if each line is a row as on screen, and whether any row had a gap in it."""
    rows: list[dict[int, Card]] = []
    for line in lines:
        words = zip(_places(line.text, lines[0].text), _WORD.findall(line.text), strict=True)
        row = {place: cards[0] for place, word in words if (cards := _cards_in(word))}
        # Cards that are run together leave no room for gaps.
        rows.append(row if len(row) == len(line.cards) else dict(enumerate(line.cards)))
    # A spreadsheet may leave whole columns empty at its left.
    margin = max(0, max(rows[0], default=0) + 1 - COLUMN_COUNT)
    hangs_together = all(below.keys() <= above.keys() for above, below in pairwise(rows))
    if not hangs_together or min(rows[0], default=0) < margin:
        return None
    columns = [[row[n + margin] for row in rows if n + margin in row] for n in range(COLUMN_COUNT)]
    first = min(rows[0], default=0)
    return columns, any(row and max(row) - first >= len(row) for row in rows)


def _as_columns(sheet: Sheet) -> list[list[Card]]:
    columns = [line.cards for line in sheet.lines]
    # In fc-solve's format a blank line is an empty column, if that is what makes eight.
    between = [place for place in sheet.blank_lines if 0 < place < len(columns)]
    for blanks in ([], between, sheet.blank_lines):
        if len(columns) + len(blanks) == COLUMN_COUNT:
            for place in reversed(blanks):
                columns.insert(place, [])
            return columns
    raise InputError(
        f"The board has {len(columns)} columns, and FreeCell has 8. "
        "Write an empty column as a line with only a colon."
    )


def _columns(sheet: Sheet) -> list[list[Card]]:
    lengths = [len(line.cards) for line in sheet.lines]
    if sheet.direction == "COLUMNS" or (not sheet.direction and lengths == _DEALT_COLUMNS):
        return _as_columns(sheet)
    rows = _as_rows(sheet.lines)
    if rows is None:
        if sheet.direction:
            raise InputError("The rows do not line up in 8 columns. Mark each gap with a dash.")
        return _as_columns(sheet)
    columns, has_gaps = rows
    if sheet.direction or has_gaps or lengths == _DEALT_ROWS or len(lengths) > COLUMN_COUNT:
        return columns
    raise InputError(
        f"These {len(lengths)} lines could be columns (FreeCell has 8) or rows as on screen. "
        "Put the word “columns” or “rows” on a line above them."
    )


def _check_deck(cards: list[Card]) -> None:
    counts = Counter(cards)
    deck = [Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)]
    faults = {
        "Missing": [card.face for card in deck if not counts[card]],
        "More than once": [card.face for card in deck if counts[card] > 1],
    }
    if told := [f"{fault}: {', '.join(faces)}." for fault, faces in faults.items() if faces]:
        raise InputError(" ".join(["The board must have each card once.", *told]))


def read_board(text: str) -> Position:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is too long for a board: over {MAX_CHARACTERS:,} characters.")
    sheet = _sort_lines(text)
    if not any(line.cards for line in sheet.lines):
        raise InputError("No columns of cards were found. Write each as a line like: 4C 2C 9C")
    cells = sheet.cells + [None] * CELL_COUNT
    if any(cells[CELL_COUNT:]):
        raise InputError(f"FreeCell has only {CELL_COUNT} free cells.")
    homes = [
        [Card(rank, suit) for top in sheet.homes if top.suit == suit for rank in _up_to(top)]
        for suit in SUITS
    ]
    piles = [*([card] if card else [] for card in cells[:CELL_COUNT]), *homes]
    _check_deck([card for pile in piles + [line.cards for line in sheet.lines] for card in pile])
    piles += _columns(sheet)
    deck = iter(numbered(card for pile in piles for card in pile))
    return Position(tuple(tuple(next(deck) for _ in pile) for pile in piles))


def _up_to(top: Card) -> range:
    return range(ACE, top.rank + 1)
