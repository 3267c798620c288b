"""Solutions as text: a deal or a board, and then moves in notation."""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate, chain
from typing import NamedTuple

from game.core.cards import FACE
from game.core.messages import NOTHING, _, ngettext, sentences
from game.core.position import Move, Position
from game.core.shuffle import microsoft_deal_of
from game.errors import InputError
from game.formats.board_text import readings
from game.formats.boards import board_number, read_board, write_board
from game.formats.deal_numbers import parse_deal
from game.formats.game_names import named_game, written_name
from game.formats.published import published_moves, without_idle_steps
from game.formats.solution_text import Line, lines_of, numbers_in, written_moves
from game.games import variant_of
from game.rules.game import Game, UnplayableMove
from game.rules.unknown import has_unseen

MAX_CHARACTERS = 30_000
LINE_WIDTH = 30
# Prose has few words that read as cards, and a mistyped board has few that read as moves.
_BY_CHANCE = 3
_MOST_NUMBERS = 3

_FC_SOLVE_IN_FULL = re.compile(r"^Move (?:a card|\d+ cards) from|(?:^={20}\s.*?){2}", re.M | re.S)


class Opening(NamedTuple):
    game: Game
    deal: int
    board: str = ""  # if it was entered

    @classmethod
    def entered(cls, game: Game, position: Position) -> "Opening":
        board = write_board(game, position)
        return cls(game, board_number(board), board)

    @classmethod
    def recognised(cls, game: Game, position: Position) -> "Opening":
        """As a numbered deal, if it is the opening of one that Microsoft's shuffle deals."""
        entered, shape = cls.entered(game, position), game.deal(1).piles
        is_whole = game.rules.shuffle == "microsoft" and not has_unseen(position)
        if is_whole and list(map(len, shape)) == list(map(len, position.piles)):
            places = sorted(zip((c.id for c in chain(*shape)), chain(*position.piles), strict=True))
            deal = microsoft_deal_of([card.known_face for _id, card in places])
            is_dealt = deal and deal <= game.rules.last_extended_deal
            if deal and is_dealt and write_board(game, game.deal(deal)) == entered.board:
                return cls(game, deal)
        return entered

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
    """No line begins with a card that was named, or it might be taken for part of the board.

    >>> from game.games import DEFAULT_GAME
    >>> print(write_solution(Opening(DEFAULT_GAME, 617), ["1a", "2b"]), end="")
    FreeCell #617
    1a 2b
    """
    title = written_name(opening.game)
    head = f"{title}\n{opening.board}\n" if opening.board else f"{title} #{opening.deal}"
    moves = re.sub(rf" (?={FACE}\b)", "\0", " ".join(written))
    lines = textwrap.fill(moves, LINE_WIDTH, break_long_words=False, break_on_hyphens=False)
    return f"{head}\n{lines}\n".replace("\0", " ")


def read_solution(on_table: Opening, text: str) -> Solution | None:
    """None if the text has no moves. What it does not say of its deal is taken from the table."""
    if _FC_SOLVE_IN_FULL.search(text[:MAX_CHARACTERS]):
        # Translators: the options are typed as they stand.
        raise InputError(_("For moves in standard notation, run fc-solve with just -m -snx."))
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            ngettext(
                "That is too long to read: over {count} character.",
                "That is too long to read: over {count} characters.",
                MAX_CHARACTERS,
            )
        )
    if text.rstrip("`~ \r\n").endswith("}"):
        return None  # a board in JSON, which may list its legal moves
    lines = lines_of(text)
    earliest, latest = _where_moves_may_start(lines)
    title = "\n".join(line.text for line in lines[: latest + 1])
    game = named_game(title, on_table.game)
    cards = sum(line.cards for line in lines if not (line.sure_moves or line.may_be_moves))
    if cards > _BY_CHANCE or f"\n{game.piles[0].name}:" in title:
        return _after_board(game, lines, earliest, latest)
    moves = written_moves(lines[earliest:])
    named = [line.deal for line in lines[: earliest + 1] if line.deal]
    # Words that could all be cards are taken for moves only after a deal, and in lower case.
    if latest == len(lines) and not (named and moves and lines[-1].text.endswith(moves[-1])):
        return None
    if named:
        return _played(Opening(game, parse_deal(game, named[-1])), moves)
    # A title in any language may have the deal's number. It is so if the moves can be played there.
    for number in numbers_in("\n".join(line.text for line in lines[:earliest]))[:_MOST_NUMBERS]:
        with suppress(InputError):
            return _played(Opening(game, parse_deal(game, number)), moves)
    try:
        return _played(on_table._replace(game=game), moves)
    except InputError as error:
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


def _after_board(game: Game, lines: list[Line], earliest: int, latest: int) -> Solution | None:
    """The moves start where the deck is whole."""
    problem = NOTHING
    for start in range(
        earliest, min(latest + 1, len(lines), earliest + len(game.column_piles) + 2)
    ):
        found, problem, *_rest = readings(game, "\n".join(line.text for line in lines[:start]))
        if not problem and (moves := written_moves(lines[start:])):
            return _played(Opening.recognised(game, found[0].position), moves)
    if problem and sum(line.sure_moves for line in lines) > _BY_CHANCE:
        raise InputError(problem)
    return None


def _played(opening: Opening, written: list[str]) -> Solution:
    """Just as written, or else as players publish moves. A reading that wins is the one meant."""
    playable, errors = [], []
    for as_published in (False, True)[: 1 + (opening.game.rules.notation == "freecell")]:
        try:
            playable.append(_read(opening, written, as_published))
        except UnplayableMove as error:
            errors.append(error)
            # Whatever follows a win is a remark.
            with suppress(UnplayableMove):
                if (so_far := _read(opening, written[: error.number - 1], as_published)).wins:
                    return so_far
    if playable:
        return max(playable, key=lambda solution: solution.wins)
    title = variant_of(opening.game).title
    if opening.board:
        tried = _("The moves were tried in {game}, from the entered position.", game=title)
    else:
        tried = _("The moves were tried in {game} #{deal}.", game=title, deal=opening.deal)
    raise InputError(sentences(max(errors, key=lambda error: error.number).message, tried))


def _read(opening: Opening, written: list[str], as_published: bool) -> Solution:
    game, start = opening.game, opening.position
    if game.rules.notation != "freecell":
        return Solution(opening, list(game.parse_moves(start, written)))
    if as_published:
        moves = published_moves(game, start, written)
    else:
        moves = list(game.parse_moves(start, written, idle_steps=True))
    return Solution(
        opening, list(without_idle_steps(game, start, moves)), len(moves) - len(written)
    )
