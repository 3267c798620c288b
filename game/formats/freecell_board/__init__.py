"""Reading a position from fc-solve's format, or as a person or another program might write it.

Nothing is guessed: text that could mean two positions gives both, and says how to settle it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from game.core.cards import ACE, KING, SUITS, Card, numbered
from game.core.messages import NOTHING, Message, _, listed, ngettext, sentences, verbatim
from game.core.position import Position
from game.errors import InputError
from game.formats.freecell_board.arrangements import (
    DECK_SIZE,
    Arrangement,
    Evidence,
    arrangements,
    is_one_deck_on_a_line,
    of_one_line,
)
from game.formats.freecell_board.parts import Parts, parts_of
from game.formats.freecell_board.rows import has_gaps
from game.rules.game import Game

MAX_CHARACTERS = 10_000
MOST_NAMED = 12
_DECK = [Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)]


class Reading(NamedTuple):
    label: Message  # what tells it from the other readings of the same text
    position: Position


class Readings(NamedTuple):
    """Unless there is a `problem`, the first of `found` may be taken without asking."""

    found: Sequence[Reading] = ()
    problem: Message = NOTHING
    sketch: Position | None = None  # if none is found: the cards so far, which are not to be played


class _Board(NamedTuple):
    arrangement: Arrangement
    position: Position
    missing: list[Card]
    doubled: list[Card]
    has_too_many_cells: bool

    @property
    def faults(self) -> int:
        return len(self.missing) + len(self.doubled) + self.has_too_many_cells


def readings(game: Game, text: str) -> Readings:
    if len(text) > MAX_CHARACTERS:
        too_long = ngettext(
            "That is too long for a board: over {count} character.",
            "That is too long for a board: over {count} characters.",
            MAX_CHARACTERS,
        )
        return Readings(problem=too_long)
    try:
        parts = parts_of(text)
    except InputError as error:
        return Readings(problem=error.message)
    on_one_line = is_one_deck_on_a_line(game, parts)
    ways = of_one_line(game, parts) if on_one_line else arrangements(game, parts)
    boards = [board for way in ways for board in _boards(game, parts, way)]
    whole = [board for board in boards if not board.faults and not game.is_won(board.position)]
    if parts.bad_words or not whole:
        return _refusal(game, parts, boards)
    best = max(board.arrangement.evidence for board in whole)
    labels: dict[Position, Message] = {}
    for board in whole:
        if best < Evidence.STRONG or board.arrangement.evidence == best:
            labels.setdefault(board.position, board.arrangement.label)
    found = [Reading(label, position) for position, label in labels.items()]
    is_settled = on_one_line or (len(found) == 1 and best > Evidence.WEAK)
    return Readings(found, NOTHING if is_settled else _doubt(game, parts, whole))


def _under_headings(lists: list[list[Card | None]]) -> list[list[Card | None]]:
    """For fc-solve a second heading replaces the first, but people write one for each cell. Only
    one of the two can give a whole deck."""
    return [lists[-1], list(chain(*lists))] if lists[1:] else lists or [[]]


def _boards(game: Game, parts: Parts, way: Arrangement) -> Iterator[_Board]:
    for in_cells, tops in product(*map(_under_headings, (parts.cells, parts.homes))):
        cells = [*(way.cells or in_cells), *[None] * game.rules.cells]
        piles: list[Sequence[Card]] = [[card] if card else [] for card in cells[: game.rules.cells]]
        for suit in SUITS:
            ranks = [top.rank for top in (*tops, *way.homes) if top and top.suit == suit]
            piles.append([Card(rank, suit) for rank in range(ACE, max(ranks, default=0) + 1)])
        piles += way.columns
        counts, deck = Counter(chain(*piles)), iter(numbered(chain(*piles)))
        yield _Board(
            way,
            Position(tuple(tuple(islice(deck, len(pile))) for pile in piles)),
            missing=[card for card in _DECK if not counts[card]],
            doubled=[card for card in _DECK if counts[card] > 1],
            has_too_many_cells=any(cells[game.rules.cells :]),
        )


def _doubt(game: Game, parts: Parts, boards: list[_Board]) -> Message:
    # Translators: the quoted word is typed in English.
    of_cells = _("Begin the free cells' line with “Cells:”, or add such a line if they are empty.")
    ways = [board.arrangement for board in boards]
    if not any(way.cells or way.homes for way in ways):
        of_cells = NOTHING
    if parts.direction or any(way.evidence == Evidence.STRONG for way in ways):
        return sentences(_("One of these lines could be the free cells."), of_cells)
    doubt = ngettext(
        "This {count} line could be a column (this game has {width}) or a row as on screen.",
        "These {count} lines could be columns (this game has {width}) or rows as on screen.",
        len(parts.lines),
        width=len(game.column_piles),
    )
    # Translators: the two quoted words are typed in English.
    remedy = _("Put the word “columns” or “rows” on a line above them, and a dash in each gap.")
    return sentences(doubt, remedy, of_cells)


def _refusal(game: Game, parts: Parts, boards: list[_Board]) -> Readings:
    """The first thing to mend, and a sketch that serves for a board that is half typed."""
    columns = [line.cards for line in parts.lines]
    columns += [[]] * (len(game.column_piles) - len(columns))
    as_typed = next(_boards(game, parts, Arrangement(NOTHING, Evidence.WEAK, columns)))

    # Until a gap shows, only a first row that fills every column tells rows from columns.
    likely = [
        board
        for board in boards
        if board.arrangement.evidence == Evidence.STRONG
        or (all(board.arrangement.columns) and not board.arrangement.cells)
    ]
    best = min([*likely, as_typed], key=lambda board: board.faults)
    sketch = best.position._replace(piles=best.position.piles[: len(game.piles)])
    problem = next(iter(parts.bad_words), None) or _fault(game, parts, best)
    return Readings(problem=problem, sketch=sketch)


def _fault(game: Game, parts: Parts, board: _Board) -> Message:
    if board.has_too_many_cells:
        if not game.rules.cells:
            return _("This game has no free cells.")
        return ngettext(
            "This game has only {count} free cell.",
            "This game has only {count} free cells.",
            game.rules.cells,
        )
    if not any(line.cards for line in parts.lines):
        return _("No columns of cards were found. Write each as a line like: 4C 2C 9C")
    if board.faults:
        suspects = parts.suspect_words if board.missing else []
        return sentences(
            suspects[-1] if suspects else _("The board must have each card once."),
            _missing(board.missing),
            _("More than once: {cards}.", cards=_faces(board.doubled))
            if board.doubled
            else NOTHING,
        )
    if any(len(line.cards) == DECK_SIZE for line in parts.lines):
        return _("Put each column, or each row, on a line of its own.")
    if parts.direction == "rows" or (not parts.direction and has_gaps(parts.lines)):
        return ngettext(
            "The rows do not line up in {count} column. Mark each gap with a dash.",
            "The rows do not line up in {count} columns. Mark each gap with a dash.",
            len(game.column_piles),
        )
    count = ngettext(
        "The board has {count} column, and this game has {width}.",
        "The board has {count} columns, and this game has {width}.",
        len(parts.lines),
        width=len(game.column_piles),
    )
    return sentences(count, _("Write an empty column as a line with only a colon."))


def _missing(cards: list[Card]) -> Message:
    if len(cards) > MOST_NAMED:
        return ngettext("{count} card is missing.", "{count} cards are missing.", len(cards))
    return _("Missing: {cards}.", cards=_faces(cards)) if cards else NOTHING


def _faces(cards: list[Card]) -> Message:
    return listed(verbatim(card.face) for card in cards)
