"""Reading a FreeCell position from fc-solve's format, or as a person might type it.

Nothing is guessed: where the text could mean two positions, the error says how to settle it.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice, pairwise
from typing import NamedTuple

from game.cards import ACE, KING, SUITS, Card, numbered
from game.errors import InputError, quoted
from game.games.freecell.rules import FreeCell
from game.messages import NOTHING, _, listed, ngettext, sentences, verbatim
from game.position import Position

MAX_CHARACTERS = 10_000
_DECK = [Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)]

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
class Parts:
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
            raise InputError(
                _(
                    "Line {number}: {word} is not a card. Write cards like 7H.",
                    number=number,
                    word=quoted(word),
                )
            )
        groups.append(cards)
    return groups


def _sort_lines(text: str) -> Parts:
    parts = Parts()
    tidy = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()
    for number, line in enumerate(tidy.splitlines(), 1):
        words = _WORD.findall(line)
        if heading := _HEADING.match(line):
            rest = line[heading.end() :]
            if not any(map(_cards_in, _WORD.findall(rest))):
                continue  # an empty list, or a title such as "FreeCell 24"
            groups = _read_words(rest, number)
            if heading[1]:
                parts.homes += [card for cards in groups for card in cards]
            else:
                parts.cells += [card for cards in groups for card in cards or (None,)]
        elif not words:
            parts.blank_lines.append(len(parts.lines))
        elif len(words) == 1 and words[0].rstrip(":") in ("ROWS", "COLUMNS"):
            parts.direction = words[0].rstrip(":")
        elif (label := _COLUMN_LABEL.match(line)) and _is_cards(line[label.end() :]):
            parts.direction = "COLUMNS"
            parts.lines.append(_line(line[label.end() :], number))
        elif _is_cards(line) and not re.fullmatch(r"[-\s|]*---[-\s|]*", line):
            parts.lines.append(_line(line, number))
    return parts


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


def _as_rows(lines: list[Line], width: int) -> tuple[list[list[Card]], bool] | None:
    """The columns if each line is a row as on screen, and whether any row had a gap in it."""
    rows: list[dict[int, Card]] = []
    for line in lines:
        words = zip(_places(line.text, lines[0].text), _WORD.findall(line.text), strict=True)
        row = {place: cards[0] for place, word in words if (cards := _cards_in(word))}
        # Cards that are run together leave no room for gaps.
        rows.append(row if len(row) == len(line.cards) else dict(enumerate(line.cards)))
    # A spreadsheet may leave whole columns empty at its left.
    margin = max(0, max(rows[0], default=0) + 1 - width)
    hangs_together = all(below.keys() <= above.keys() for above, below in pairwise(rows))
    if not hangs_together or min(rows[0], default=0) < margin:
        return None
    columns = [[row[n + margin] for row in rows if n + margin in row] for n in range(width)]
    first = min(rows[0], default=0)
    return columns, any(row and max(row) - first >= len(row) for row in rows)


def _as_columns(parts: Parts, width: int) -> list[list[Card]]:
    columns = [line.cards for line in parts.lines]
    # In fc-solve's format a blank line is an empty column, if that makes the count right.
    between = [place for place in parts.blank_lines if 0 < place < len(columns)]
    for blanks in ([], between, parts.blank_lines):
        if len(columns) + len(blanks) == width:
            for place in reversed(blanks):
                columns.insert(place, [])
            return columns
    count = ngettext(
        "The board has {count} column, and this game has {width}.",
        "The board has {count} columns, and this game has {width}.",
        len(columns),
        width=width,
    )
    raise InputError(sentences(count, _("Write an empty column as a line with only a colon.")))


def _columns(parts: Parts, width: int) -> list[list[Card]]:
    # The lengths of the lines in a fresh deal, written either way.
    dealt_columns = [len(_DECK[first::width]) for first in range(width)]
    dealt_rows = [len(_DECK[first : first + width]) for first in range(0, len(_DECK), width)]
    lengths = [len(line.cards) for line in parts.lines]
    if parts.direction == "COLUMNS" or (not parts.direction and lengths == dealt_columns):
        return _as_columns(parts, width)
    rows = _as_rows(parts.lines, width)
    if rows is None:
        if parts.direction:
            raise InputError(
                ngettext(
                    "The rows do not line up in {count} column. Mark each gap with a dash.",
                    "The rows do not line up in {count} columns. Mark each gap with a dash.",
                    width,
                )
            )
        return _as_columns(parts, width)
    columns, has_gaps = rows
    if parts.direction or has_gaps or lengths == dealt_rows or len(lengths) > width:
        return columns
    doubt = ngettext(
        "This {count} line could be a column (this game has {width}) or a row as on screen.",
        "These {count} lines could be columns (this game has {width}) or rows as on screen.",
        len(lengths),
        width=width,
    )
    # Translators: the two quoted words are typed in English.
    remedy = _("Put the word “columns” or “rows” on a line above them.")
    raise InputError(sentences(doubt, remedy))


def _check_deck(cards: list[Card]) -> None:
    counts = Counter(cards)
    missing = [verbatim(card.face) for card in _DECK if not counts[card]]
    doubled = [verbatim(card.face) for card in _DECK if counts[card] > 1]
    if missing or doubled:
        raise InputError(
            sentences(
                _("The board must have each card once."),
                _("Missing: {cards}.", cards=listed(missing)) if missing else NOTHING,
                _("More than once: {cards}.", cards=listed(doubled)) if doubled else NOTHING,
            )
        )


def read_board(game: FreeCell, text: str) -> Position:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            ngettext(
                "That is too long for a board: over {count} character.",
                "That is too long for a board: over {count} characters.",
                MAX_CHARACTERS,
            )
        )
    parts = _sort_lines(text)
    if not any(line.cards for line in parts.lines):
        raise InputError(_("No columns of cards were found. Write each as a line like: 4C 2C 9C"))
    cells = parts.cells + [None] * game.cells
    if any(cells[game.cells :]):
        raise InputError(
            ngettext(
                "This game has only {count} free cell.",
                "This game has only {count} free cells.",
                game.cells,
            )
        )
    piles = [[card] if card else [] for card in cells[: game.cells]]
    for suit in SUITS:
        tops = [top for top in parts.homes if top.suit == suit]
        piles.append([Card(rank, suit) for top in tops for rank in range(ACE, top.rank + 1)])
    _check_deck([*chain(*piles), *chain(*(line.cards for line in parts.lines))])
    piles += _columns(parts, game.columns)
    deck = iter(numbered(chain(*piles)))
    return Position(tuple(tuple(islice(deck, len(pile))) for pile in piles))
