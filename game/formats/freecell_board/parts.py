"""The parts of a board's text, before we know which way its cards run."""

import json
import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.cards import Card
from game.core.messages import Message, _
from game.errors import InputError, quoted
from game.formats.freecell_board.words import WORD, cards_in, places_in, tidied

_HEADING = re.compile(
    r"\W*(?:(FOUNDATIONS?|FOUNDS?|HOMES?|DECKS?)|FREE ?CELLS?|CELLS?|FC)\b *([:=])?"
)
_NAME = "(?P<name>COL(?:UMN)?|CASCADE|PILE|STACK|TABLEAU|ROW)"
_NUMBER = r"(?P<number>\d\d?)"
_LABELS = [
    re.compile(rf"[\s,;]*{label}")
    for label in (rf"{_NAME} ?#?{_NUMBER}\b ?[:.)]?", f"{_NAME} ?:", f"{_NUMBER} ?[:.)]", ":")
]
_RULE = re.compile(r"[-\s|]*---[-\s|]*")
# What a card might become by a slip of the finger.
_NEARLY_A_CARD = re.compile(r"(?!\d+$)\w{2,3}")
# The top of a board as fc-solve draws it when given no options.
_DRAWING = re.compile(
    r"^(?P<cells>.{0,24}?)(?P<homes>(?: [SHCD]-\w+){4})\s*\n(?:--- ?)+\s*?\n"
    r"(?:(?P<more>.*)\n(?:--- ?)+\s*?\n)?\s*--(?: +--)+ *",
    re.MULTILINE,
)
_JSON = re.compile(r"""\s*(?:\{\s*"|\[\s*[\["])""")


class Line(NamedTuple):
    text: str  # without its label
    cards: list[Card]
    labelled: bool = False
    name: str = ""  # in its label
    number: int | None = None  # likewise

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" "))


@dataclass
class Parts:
    # One list for each heading. A cell that is marked as empty is None.
    homes: list[list[Card | None]] = field(default_factory=list)
    cells: list[list[Card | None]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)  # each as the count of lines above it
    direction: Literal["", "rows", "columns"] = ""
    bad_words: list[Message] = field(default_factory=list)  # among cards
    suspect_words: list[Message] = field(default_factory=list)  # on lines that were passed over

    def read_words(self, words: list[str], number: int | None) -> list[Card | None]:
        self.bad_words += (_not_a_card(word, number) for word in words if cards_in(word) is None)
        return places_in(words)


def _not_a_card(word: str, line: int | None) -> Message:
    if line is None:
        return _("{word} is not a card. Write cards like 7H.", word=quoted(word))
    return _(
        "Line {number}: {word} is not a card. Write cards like 7H.", number=line, word=quoted(word)
    )


def parts_of(text: str) -> Parts:
    if _JSON.match(bare := text.lstrip("\ufeff")):
        return _from_json(bare)
    parts = Parts()
    for number, line in enumerate(_DRAWING.sub(_as_headings, tidied(text)).splitlines(), 1):
        words = WORD.findall(line)
        if not words:
            parts.blank_lines.append(len(parts.lines))
        elif heading := _HEADING.match(line):
            _add_heading(parts, heading, number)
        elif len(words) == 1 and (word := words[0].rstrip(":")) in ("ROWS", "COLUMNS"):
            parts.direction = "rows" if word == "ROWS" else "columns"
        elif not _RULE.fullmatch(line):
            _add_line(parts, line, number)
    _drop_titles(parts)
    for found in parts.lines:
        # A number alone may count rows as well as columns.
        if found.name or (found.labelled and found.number is None):
            parts.direction = "rows" if found.name == "ROW" else "columns"
    return parts


def _as_headings(drawing: re.Match[str]) -> str:
    """With as many lines as before, so that a fault is given its own line's number."""
    cells = (drawing["cells"].ljust(16)[:16] + (drawing["more"] or "")).ljust(32)
    places = " ".join(cells[start : start + 4].strip() or "-" for start in range(0, 32, 4))
    headings = f"CELLS: {places}\nHOME: {drawing['homes']}\nROWS"
    return headings + "\n" * (drawing[0].count("\n") - 2)


def _drop_titles(parts: Parts) -> None:
    """A lone "Tableau:" is no empty column, unless the other columns are labelled like it."""
    in_use = {line.name for line in parts.lines if line.cards}
    for index, line in reversed(list(enumerate(parts.lines))):
        if line.name not in in_use and line.name and line.number is None:
            del parts.lines[index]
            parts.blank_lines = [place - (place > index) for place in parts.blank_lines]


def _add_heading(parts: Parts, heading: re.Match[str], number: int) -> None:
    words = WORD.findall(heading.string[heading.end() :])
    lists = parts.homes if heading[1] else parts.cells
    if any(map(cards_in, words)):
        lists.append(parts.read_words(words, number))
        return
    # An empty list, or a title such as "FreeCell 24".
    if heading[2]:
        lists.append([])
    _suspect(parts, words, number)


def _add_line(parts: Parts, line: str, number: int) -> None:
    label = next(filter(None, (pattern.match(line) for pattern in _LABELS)), None)
    text = line[label.end() :] if label else line
    words = WORD.findall(text)
    # A title may have a word, such as "as", that looks like a card.
    if 2 * sum(cards_in(word) is not None for word in words) < len(words):
        _suspect(parts, words, number)
        return
    name, place = (label.groupdict().get(key) if label else None for key in ("name", "number"))
    cards = [card for card in parts.read_words(words, number) if card]
    above = parts.lines[-1] if parts.lines else None
    if not label and above and above.name and above.number is not None and not above.text.strip():
        parts.lines[-1] = above._replace(text=text, cards=cards)  # its label had a line to itself
    else:
        parts.lines.append(
            Line(text, cards, bool(label), name or "", int(place) if place else None)
        )


def _suspect(parts: Parts, words: list[str], number: int) -> None:
    odd = [word for word in words if cards_in(word) is None]
    if odd and all(map(_NEARLY_A_CARD.fullmatch, odd)):
        parts.suspect_words.append(_not_a_card(odd[0], number))


def _from_json(text: str) -> Parts:
    """Solvitaire's form, or just a list of lines."""
    try:
        board = json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        raise InputError(
            _("That looks like JSON, but it is not whole or not well formed.")
        ) from None
    parts = Parts()

    def places(written: object) -> list[Card | None]:
        items = written if isinstance(written, list) else [written]
        flat = [
            one for item in items for one in (item or [""] if isinstance(item, list) else [item])
        ]
        return parts.read_words(WORD.findall(tidied(" ".join(str(x or "-") for x in flat))), None)

    if isinstance(board, dict):
        if not isinstance(board.get("tableau piles"), list):
            # Translators: the quoted words are typed in English.
            raise InputError(_("A board in JSON needs its columns listed under “tableau piles”."))
        parts.direction = "columns"
        parts.cells.append(places(board.get("cells")))
        parts.homes.append(places(board.get("foundations")))
        board = board["tableau piles"]
    for line in map(places, board if any(isinstance(item, list) for item in board) else [board]):
        faces = " ".join(card.face if card else "-" for card in line)
        parts.lines.append(Line(faces, [card for card in line if card]))
    return parts
