"""The parts of a board that is written in lines."""

import re

from game.formats.board_text.parts import Line, Parts, Slip
from game.formats.board_text.words import WORD, cards_in, counted_out, has_capitals, tidied
from game.rules.game import Game

_HEADING = re.compile(
    r"\W*(?:(FOUNDATIONS?|FOUNDS?|HOMES?|DECKS?)|FREE ?CELLS?|CELLS?|FC)\b *([:=])?", re.IGNORECASE
)
_NAMED_PILE = re.compile(r"\W*([A-Z]+\d*)(?: PILE)?\b *([:=])?", re.IGNORECASE)
_NAME = "(?P<name>COL(?:UMN)?|CASCADE|PILE|STACK|TABLEAU|ROW)"
_NUMBER = r"(?P<number>\d\d?)"
_LABELS = [
    re.compile(rf"[\s,;]*{label}", re.IGNORECASE)
    for label in (rf"{_NAME} ?#?{_NUMBER}\b ?[:.)]?", f"{_NAME} ?:", f"{_NUMBER} ?[:.)]", ":")
]
_EMPTY = re.compile(r"\(?(?:empty|none)\)?", re.IGNORECASE)
_RULE = re.compile(r"[-\s|]*---[-\s|]*")
# What a card might become by a slip of the finger.
_NEARLY_A_CARD = re.compile(r"(?!\d+$)\w{2,3}")
# The top of a board as fc-solve draws it when given no options.
_DRAWING = re.compile(
    r"^(?P<cells>.{0,24}?)(?P<homes>(?: [SHCD]-\w+){4})\s*\n(?:--- ?)+\s*?\n"
    r"(?:(?P<more>.*)\n(?:--- ?)+\s*?\n)?\s*--(?: +--)+ *",
    re.MULTILINE,
)


def parts_of_lines(game: Game, text: str) -> Parts:
    text, parts = tidied(text), Parts(game)
    if not (game.rules.hides_in_columns and has_capitals(text)):
        text = text.upper()
    last_named = None
    for number, line in enumerate(_DRAWING.sub(_as_headings, text).splitlines(), 1):
        words, (name, rest) = WORD.findall(line), _pile_name_and_rest(line)
        if not words:
            parts.blank_lines.append(len(parts.lines))
        elif name == "redeals":
            parts.read_redeals(" ".join(WORD.findall(rest)))
        elif (index := parts.pile_named(name)) is not None:
            words = [word for word in WORD.findall(counted_out(rest)) if not _EMPTY.fullmatch(word)]
            parts.add_pile(index, parts.read_words(words, number))
            parts.is_own_form |= game.kinds[index] in ("column", "pattern", "peg")
            last_named = index if parts.lines else None
        elif heading := _HEADING.match(line):
            _add_heading(parts, heading, number)
        elif len(words) == 1 and (word := words[0].rstrip(":").upper()) in ("ROWS", "COLUMNS"):
            parts.direction = "rows" if word == "ROWS" else "columns"
        elif last_named is not None and all(map(cards_in, words)):  # a long pile, wrapped
            parts.piles[last_named] += filter(None, parts.read_words(words, number))
        elif not _RULE.fullmatch(line):
            _add_line(parts, line, number)
    _drop_titles(parts)
    for found in parts.lines:
        # A number alone may count rows as well as columns.
        if found.name or (found.labelled and found.number is None):
            parts.direction = "rows" if found.name == "ROW" else "columns"
    # People, and pysol-cards, list a stock in the order that it is drawn.
    for stock in () if parts.is_own_form else game.of_kind("stock"):
        parts.piles.get(stock, []).reverse()
    return parts


def _pile_name_and_rest(line: str) -> tuple[str, str]:
    """With no colon, a word may be a pile's name only if it is no card, and cards follow it."""
    if named := _NAMED_PILE.match(line):
        rest = line[named.end() :]
        words = WORD.findall(counted_out(rest))
        if named[2] or (words and all(map(cards_in, words)) and not cards_in(named[1])):
            return named[1].lower(), rest
    return "", line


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
    text = counted_out(line[label.end() :]) if label else line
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
            Line(text, cards, bool(label), (name or "").upper(), int(place) if place else None)
        )


def _suspect(parts: Parts, words: list[str], number: int) -> None:
    odd = [word for word in words if cards_in(word) is None]
    if odd and all(map(_NEARLY_A_CARD.fullmatch, odd)):
        parts.suspect_words.append(Slip(odd[0], number))
