"""Positions that a player enters, for the games that can read them."""

import zlib

from game.errors import InputError
from game.games import freecell_board
from game.rules import Game, Position

_READERS = {"freecell": freecell_board.read_board}
# An entered position is filed under a number that no real deal has.
_FIRST_NUMBER = 2**40


def reads_boards(game: Game) -> bool:
    return game.id in _READERS


def read_board(game: Game, text: str) -> Position:
    """Read a position in any of the forms that docs/boards.md describes."""
    if not reads_boards(game):
        raise InputError(f"{game.title} positions cannot be entered; use a deal number.")
    return _READERS[game.id](text)


def board_number(board: str) -> int:
    return _FIRST_NUMBER + zlib.crc32(board.encode(errors="replace"))


def is_entered(deal: int) -> bool:
    return deal >= _FIRST_NUMBER
