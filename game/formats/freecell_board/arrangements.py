"""Every way in which the lines of a board might be meant, and how much speaks for each."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice, pairwise
from typing import NamedTuple

from game.core.cards import Card
from game.core.messages import Message, _
from game.formats.freecell_board.parts import Line, Parts
from game.formats.freecell_board.rows import Row, as_rows, hang_together, has_gaps
from game.formats.freecell_board.words import WORD, places_in
from game.rules.dealing import dealt
from game.rules.game import Game

DECK_SIZE = 52


class Evidence(IntEnum):
    WEAK = 0  # it is never taken without asking
    FAIR = 1  # it is taken if nothing else fits
    STRONG = 2  # it rules out the weaker


class Arrangement(NamedTuple):
    label: Message
    evidence: Evidence
    columns: Sequence[Sequence[Card]]
    # Those that have no heading.
    cells: Sequence[Card | None] = ()
    homes: Sequence[Card] = ()


def _dealt_lengths(game: Game) -> list[int]:
    return list(map(sum, game.rules.columns))


def is_one_deck_on_a_line(game: Game, parts: Parts) -> bool:
    """With all its cards parted alike, since anything else may mark where a column ends."""
    if len(parts.lines) != 1 or len(parts.lines[0].cards) != DECK_SIZE:
        return False
    if len(parts.blank_lines) >= len(game.column_piles) - 1:
        return False  # they may be the other columns
    return len(set(re.split(WORD, parts.lines[0].text)[1:-1])) <= 1


def of_one_line(game: Game, parts: Parts) -> list[Arrangement]:
    """The usual meaning comes first."""
    cards = parts.lines[0].cards
    piles, deck = dealt(game, cards).piles, iter(cards)
    cells = [pile[0] if pile else None for pile in piles[: game.rules.cells]]
    by_rows = piles[game.column_piles.start :]
    by_columns = [list(islice(deck, len(column))) for column in by_rows]
    both = {
        "rows": Arrangement(_("Row by row"), Evidence.FAIR, by_rows, cells),
        "columns": Arrangement(_("Column by column"), Evidence.FAIR, by_columns, cells),
    }
    return [both[parts.direction]] if parts.direction else list(both.values())


def arrangements(game: Game, parts: Parts) -> list[Arrangement]:
    lines, blanks = parts.lines, parts.blank_lines
    # With no heading for the cells, a line at either end may be theirs.
    first, last = (
        bool(lines[1:]) and not parts.cells and not lines[end].labelled for end in (0, -1)
    )
    found: list[Arrangement] = []
    cells_last: list[Arrangement] = []
    if parts.direction != "rows":
        found += _as_columns(game, parts, _("Columns"), lines, blanks)
        if last and lines[-1].indent <= lines[-2].indent + 1:
            above = [place for place in blanks if place < len(lines)]
            label = _("Columns, then the cells")
            cells_last += _as_columns(game, parts, label, lines[:-1], above, lines[-1])
        if first:
            below = [place - 1 for place in blanks if place]
            label = _("The cells, then columns")
            found += _as_columns(game, parts, label, lines[1:], below, lines[0])
    if parts.direction != "columns":
        # Rows with no gap may well have lost them, as text from a web page does. A gap in what
        # could be the cells shows nothing.
        sure = bool(parts.direction) or has_gaps(lines[first : len(lines) - len(cells_last)])
        if rows := as_rows(lines, len(game.column_piles)):
            if hang_together(rows) and max(rows[0], default=0) < len(game.column_piles):
                found.append(_as_rows(game, _("Rows"), sure, {}, rows))
            if first:
                found.append(_as_rows(game, _("The cells, then rows"), sure, rows[0], rows[1:]))
    return found + cells_last


def _as_columns(
    game: Game,
    parts: Parts,
    label: Message,
    lines: list[Line],
    blanks: list[int],
    of_cells: Line | None = None,
) -> Iterator[Arrangement]:
    cells: list[Card | None] = []
    if of_cells:
        cells = places_in(WORD.findall(of_cells.text))
        if not game.rules.cells or len(cells) > game.rules.cells:
            return
    if sorted(line.number or 0 for line in lines) == list(range(1, len(game.column_piles) + 1)):
        lines = sorted(lines, key=lambda line: line.number or 0)
    columns = [line.cards for line in lines]
    lengths = [len(column) for column in columns if column]
    if parts.direction or lengths == _dealt_lengths(game):
        evidence = Evidence.STRONG
    elif has_gaps(lines) or all(above >= below for above, below in pairwise(lengths)):
        evidence = Evidence.WEAK  # rows look like that
    else:
        evidence = Evidence.FAIR
    # In fc-solve's format a blank line is an empty column, if that makes the count right.
    between = [place for place in blanks if 0 < place < len(columns)]
    for empty in ([], between, blanks):
        if len(columns) + len(empty) == len(game.column_piles):
            for place in reversed(empty):
                columns.insert(place, [])
            yield Arrangement(label, evidence, columns, cells)
            return


def _as_rows(game: Game, label: Message, sure: bool, above: Row, rows: list[Row]) -> Arrangement:
    columns = [
        [row[place] for row in rows if place in row] for place in range(len(game.column_piles))
    ]
    sure = sure or list(map(len, columns)) == _dealt_lengths(game)
    cells = [above.get(place) for place in range(game.rules.cells)] if above else []
    homes = [card for place, card in above.items() if place >= game.rules.cells]
    return Arrangement(label, Evidence.STRONG if sure else Evidence.WEAK, columns, cells, homes)
