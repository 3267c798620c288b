"""Every way in which the lines of a board might be meant, and how much speaks for each."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, islice, pairwise
from typing import NamedTuple

from game.core.cards import Card
from game.core.messages import Message, _
from game.core.position import turned
from game.formats.board_text.parts import Line, Parts
from game.formats.board_text.rows import Row, as_rows, hang_together, has_gaps
from game.formats.board_text.words import WORD, places_in
from game.rules.dealing import dealt
from game.rules.game import Game
from game.rules.unknown import deck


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
    piles: dict[int, Sequence[Card]] = {}  # noqa: RUF012


def is_as_dealt(game: Game, columns: Sequence[Sequence[Card]]) -> bool:
    """In their lengths, and in any cards that are marked as face down."""
    shape = [(sum(not card.face_up for card in column), len(column)) for column in columns]
    dealt = [(down, down + up) for down, up in game.rules.columns or [(0, 1)] * len(game.spots)]
    if game.rules.hides_in_columns and any(down for down, _length in shape):
        return shape == dealt
    return [length for _down, length in shape] == [length for _down, length in dealt]


def is_one_deck_on_a_line(game: Game, parts: Parts) -> bool:
    """With all its cards parted alike, since anything else may mark where a column ends."""
    size = deck(game).total()
    sizes = size, size - len(game.rules.starts_home.split())
    if len(parts.lines) != 1 or len(parts.lines[0].cards) not in sizes or parts.piles:
        return False
    if len(parts.blank_lines) >= len(game.column_piles) - 1:
        return False  # they may be the other columns
    return len(set(re.split(WORD, parts.lines[0].text)[1:-1])) <= 1


def of_one_line(game: Game, parts: Parts) -> list[Arrangement]:
    """The usual meaning comes first."""
    cards, starters = list(turned(parts.lines[0].cards, True)), game.rules.starts_home.split()
    if len(cards) < deck(game).total():
        cards = [*map(Card.parse, starters), *cards]
    piles = dealt(game.with_rules(deals_from="left"), cards).piles
    others = {n: cards for n, cards in enumerate(piles) if n not in game.column_piles}
    by_rows = [piles[column] for column in game.column_piles]
    left = iter(cards[len(starters) + game.rules.deals_base :])
    by_columns = [list(islice(left, len(column))) for column in by_rows]
    both = {
        "rows": Arrangement(_("Row by row"), Evidence.FAIR, by_rows, piles={**others}),
        "columns": Arrangement(_("Column by column"), Evidence.FAIR, by_columns, piles={**others}),
    }
    return [both[parts.direction]] if parts.direction else list(both.values())


def of_pattern(game: Game, parts: Parts) -> list[Arrangement]:
    """Its places from the top, and then any of the stock in the order that it is drawn."""
    sizes, spots = list(map(len, game.rules.pattern)), len(game.spots)
    rows = [places_in(WORD.findall(line.text)) for line in parts.lines]
    if [len(line.cards) for line in parts.lines[: len(sizes)]] == sizes:
        rows = [[*line.cards] for line in parts.lines]  # dashes only set the peaks apart
    places, fits = list(chain(*rows)), list(map(len, rows[: len(sizes)])) == sizes[: len(rows)]
    if not fits and len(places) < spots:
        return []
    slots = [[card] if card else [] for card in places[:spots]]
    stock, piles = game.pile_index["stock"], {}
    if drawn := [card for card in places[spots:] if card]:
        piles[stock] = [*parts.piles.get(stock, ()), *reversed(drawn)]
    evidence = Evidence.STRONG if fits or len(rows) == 1 else Evidence.WEAK
    return [Arrangement(_("Row by row"), evidence, slots, piles={**piles})]


def arrangements(game: Game, parts: Parts) -> list[Arrangement]:
    lines, blanks = parts.lines, parts.blank_lines
    # With no heading for the cells, a line at either end may be theirs.
    may_be_cells = bool(
        lines[1:] and game.foundation_piles and not (parts.cells or game.hides_cards)
    )
    first, last = (may_be_cells and not lines[end].labelled for end in (0, -1))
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
    if parts.direction or is_as_dealt(game, list(filter(None, columns))):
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
    sure = sure or is_as_dealt(game, columns)
    cells = [above.get(place) for place in range(game.rules.cells)] if above else []
    homes = [card for place, card in above.items() if place >= game.rules.cells]
    return Arrangement(label, Evidence.STRONG if sure else Evidence.WEAK, columns, cells, homes)
