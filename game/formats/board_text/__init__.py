"""Reading a position of any game, as we, a person or another program might write it.

Nothing is guessed: text that could mean two positions gives both, and says how to settle it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Card
from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.core.position import Position
from game.errors import InputError, quoted
from game.formats.board_checks import first_fault, ready_to_play, too_many_cards
from game.formats.board_text.arrangements import (
    Arrangement,
    Evidence,
    arrangements,
    is_one_deck_on_a_line,
    of_one_line,
    of_pattern,
)
from game.formats.board_text.assembly import Board, boards_of
from game.formats.board_text.from_json import parts_of_json
from game.formats.board_text.from_lines import parts_of_lines
from game.formats.board_text.parts import Parts
from game.formats.board_text.rows import has_gaps
from game.rules.game import Game
from game.rules.unknown import deck

MAX_CHARACTERS = 10_000
MOST_CARDS = 300  # no arrangement of more is worth trying
_ROW_BY_ROW = _("Put each row on a line, from the top, with a dash for each card that has gone.")


class Reading(NamedTuple):
    label: Message  # what tells it from the other readings of the same text
    position: Position


class Readings(NamedTuple):
    """Unless there is a `problem`, the first of `found` may be taken without asking."""

    found: Sequence[Reading] = ()
    problem: Message = NOTHING
    sketch: Position | None = None  # if none is found: the cards so far, which are not to be played
    slips: Sequence[str] = ()  # the words and the faces that are at fault


def readings(game: Game, text: str) -> Readings:
    if len(text) > MAX_CHARACTERS:
        too_long = ngettext(
            "That is too long for a board: over {count} character.",
            "That is too long for a board: over {count} characters.",
            MAX_CHARACTERS,
        )
        return Readings(problem=too_long)
    try:
        parts = parts_of_json(game, text) or parts_of_lines(game, text)
    except InputError as error:
        return Readings(problem=error.message)
    if (count := sum(len(line.cards) for line in parts.lines)) > MOST_CARDS:
        return Readings(problem=too_many_cards(count - deck(game).total()))
    on_one_line = bool(game.column_piles) and is_one_deck_on_a_line(game, parts)
    ways = of_one_line(game, parts) if on_one_line else _ways(game, parts)
    boards = [board for way in ways for board in boards_of(parts, way)]
    whole = [board for board in boards if not board.faults]
    if parts.bad_words or not whole:
        return _refusal(game, parts, boards)
    best = max(board.arrangement.evidence for board in whole)
    likely = [b for b in whole if best < Evidence.STRONG or b.arrangement.evidence == best]
    faults = [first_fault(game, board.position) for board in likely]
    labels: dict[Position, Message] = {}
    for board, fault in zip(likely, faults, strict=True):
        if not fault:
            labels.setdefault(ready_to_play(game, board.position), board.arrangement.label)
    if not labels and (fault := faults[0]):
        return Readings((), fault.message, likely[0].position, _faces(fault.cards))
    found = [Reading(label, position) for position, label in labels.items()]
    # Those who deal face down do not all go round the columns in one order.
    is_usual = on_one_line and not game.rules.hides_in_columns
    is_sure = any(not f and b.arrangement.evidence for b, f in zip(likely, faults, strict=True))
    is_settled = is_usual or (len(found) == 1 and is_sure)
    return Readings(found, NOTHING if is_settled else _doubt(game, parts, whole))


def _ways(game: Game, parts: Parts) -> list[Arrangement]:
    has_lines = any(line.cards for line in parts.lines)
    if parts.is_own_form:
        return [] if has_lines else [Arrangement(NOTHING, Evidence.STRONG, [])]
    if not has_lines or "peg" in game.kinds:
        return []
    return of_pattern(game, parts) if game.spots else arrangements(game, parts)


def _faces(cards: Sequence[Card]) -> list[str]:
    return [card.known_face for card in cards if card.rank]


def _doubt(game: Game, parts: Parts, boards: list[Board]) -> Message:
    if game.spots:
        return _ROW_BY_ROW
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


def _refusal(game: Game, parts: Parts, boards: list[Board]) -> Readings:
    """The first thing to mend, and a sketch that serves for a board that is half typed."""
    columns = [line.cards for line in parts.lines]
    if game.spots:
        columns = [[card] for cards in columns for card in cards]
    as_typed = min(
        boards_of(parts, Arrangement(NOTHING, Evidence.WEAK, columns)), key=lambda b: b.faults
    )

    # Until a gap shows, only a first row that fills every column tells rows from columns.
    likely = [
        board
        for board in boards
        if board.arrangement.evidence == Evidence.STRONG
        or (all(board.arrangement.columns) and not board.arrangement.cells)
    ]
    best = min([*likely, as_typed], key=lambda board: board.faults)
    slips = parts.bad_words or (parts.suspect_words[-1:] if best.tally.missing else [])
    problem = slips[0].message if slips else NOTHING
    if not parts.bad_words:
        problem = sentences(problem, _fault(game, parts, best))
    marked = [*(slip.word for slip in slips), *_faces(best.tally.too_many)]
    return Readings((), problem, best.position if game.tableau else None, marked)


def _fault(game: Game, parts: Parts, board: Board) -> Message:
    if board.has_too_many_cells:
        if not game.rules.cells:
            return _("This game has no free cells.")
        return ngettext(
            "This game has only {count} free cell.",
            "This game has only {count} free cells.",
            game.rules.cells,
        )
    unnamed = next((line.text for line in parts.lines if line.cards), "")
    if parts.is_own_form and unnamed:
        return _("The line {text} names no pile.", text=quoted(unnamed))
    if not (parts.is_own_form or unnamed):
        return _("No columns of cards were found. Write each as a line like: 4C 2C 9C")
    if board.faults:
        # Translators: the quoted words are typed in English.
        how = _("Write ?? for a card that you cannot see, or count a pile like “Stock: 24 cards”.")
        lacks_cards = len(board.tally.missing) > board.tally.unknown + len(board.tally.too_many)
        return sentences(
            board.tally.message(game), how if game.hides_cards and lacks_cards else NOTHING
        )
    if game.spots:
        return _ROW_BY_ROW
    if any(len(line.cards) == deck(game).total() for line in parts.lines):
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
