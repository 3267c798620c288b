"""FreeCell solutions as text: a deal or a board, and then moves in standard notation."""

import re
import textwrap
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from game.boards import board_number, read_board, readings
from game.deals import parse_deal
from game.errors import InputError
from game.games import VARIANTS, variant_of
from game.games.freecell.published import published_moves, without_padding
from game.games.freecell.rules import FreeCell
from game.games.freecell.solution_text import Line, lines_of, written_moves
from game.messages import NOTHING, _, ngettext, sentences
from game.position import Move, Position
from game.rules import UnplayableMove

MAX_CHARACTERS = 30_000
LINE_WIDTH = 30
# Prose has few words that read as cards, and a mistyped board has few that read as moves.
_BY_CHANCE = 3


class Opening(NamedTuple):
    game: FreeCell
    deal: int
    board: str = ""  # if it was entered

    @classmethod
    def entered(cls, game: FreeCell, position: Position) -> "Opening":
        board = game.diagram(position)
        return cls(game, board_number(board), board)

    @property
    def position(self) -> Position:
        return read_board(self.game, self.board) if self.board else self.game.deal(self.deal)


class Solution(NamedTuple):
    """It need not win. Its moves are all legal, and leave nothing out."""

    opening: Opening
    moves: list[Move]
    unwritten: int = 0  # how many of them the text left out

    @property
    def wins(self) -> bool:
        game = self.opening.game
        return game.is_won(reduce(game.apply, self.moves, self.opening.position))

    @property
    def written(self) -> list[str]:
        game = self.opening.game
        positions = accumulate(self.moves, game.apply, initial=self.opening.position)
        return list(map(game.notation, positions, self.moves))


def write_solution(opening: Opening, written: Sequence[str]) -> str:
    """In English whatever the language, so that any copy of the app can read it.

    >>> print(write_solution(Opening(FreeCell(id="freecell"), 617), ["1a", "2b"]), end="")
    FreeCell #617
    1a 2b
    """
    title = variant_of(opening.game).title.english
    head = f"{title}\n{opening.board}\n" if opening.board else f"{title} #{opening.deal}"
    return f"{head}\n{textwrap.fill(' '.join(written), LINE_WIDTH)}\n"


def read_solution(on_table: Opening, text: str) -> Solution | None:
    """None if the text has no moves. What it does not say of its deal is taken from the table."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            ngettext(
                "That is too long to read: over {count} character.",
                "That is too long to read: over {count} characters.",
                MAX_CHARACTERS,
            )
        )
    lines = lines_of(text)
    earliest, latest = _where_moves_may_start(lines)
    game = _named_game(lines[: latest + 1]) or on_table.game
    if sum(line.cards for line in lines if not (line.sure_moves or line.may_be_moves)) > _BY_CHANCE:
        return _after_board(game, lines, earliest, latest)
    moves = written_moves(lines[earliest:])
    named = [line.deal for line in lines[: earliest + 1] if line.deal]
    # Words that could all be cards are taken for moves only after a deal, and in lower case.
    if latest == len(lines) and not (named and moves and lines[-1].text.endswith(moves[-1])):
        return None
    if named:
        return _played(Opening(game, parse_deal(game, named[-1])), moves)
    try:
        return _played(on_table._replace(game=game), moves)
    except UnplayableMove as error:
        advice = _("If these moves are for another deal, put its number in front, like “617:”.")
        raise InputError(sentences(error.message, advice)) from None


def _where_moves_may_start(lines: list[Line]) -> tuple[int, int]:
    """A line such as "8h 3c" could be the last of a board or the first of the moves."""
    earliest = latest = next((n for n, line in enumerate(lines) if line.sure_moves), len(lines))
    while earliest and lines[earliest - 1].may_be_moves:
        if any(line.deal for line in lines[earliest : earliest + 1]):
            break
        earliest -= 1
    return earliest, latest


def _after_board(game: FreeCell, lines: list[Line], earliest: int, latest: int) -> Solution | None:
    """The moves start where the deck is whole."""
    problem = NOTHING
    for start in range(earliest, min(latest + 1, len(lines), earliest + game.columns + 2)):
        found, problem, _sketch = readings(game, "\n".join(line.text for line in lines[:start]))
        if not problem and (moves := written_moves(lines[start:])):
            return _played(Opening.entered(game, found[0].position), moves)
    if problem and sum(line.sure_moves for line in lines) > _BY_CHANCE:
        raise InputError(problem)
    return None


def _named_game(lines: list[Line]) -> FreeCell | None:
    def letters(text: str) -> str:
        return re.sub(r"free ?cells\s*:|[\W_]", "", text.casefold())

    titles = {letters(variant.title.english): variant.game for variant in VARIANTS.values()}
    text = letters(" ".join(line.text for line in lines))
    for title in sorted(titles, key=len, reverse=True):
        if title in text and isinstance(game := titles[title], FreeCell):
            return game
    return None


def _played(opening: Opening, written: list[str]) -> Solution:
    """Just as written, or else as players publish moves. A reading that wins is the one meant."""
    game, start = opening.game, opening.position
    playable, errors = [], []
    for reading in (
        game.parse_moves(start, written, padded=True),
        published_moves(game, start, written),
    ):
        try:
            moves = list(reading)
        except UnplayableMove as error:
            errors.append(error)
        else:
            legal = list(without_padding(game, start, moves))
            playable.append(Solution(opening, legal, len(moves) - len(written)))
    if not playable:
        raise max(errors, key=lambda error: error.number)
    return max(playable, key=lambda solution: solution.wins)
