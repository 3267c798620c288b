"""Positions that a player enters, for the games that can read them."""

import zlib

from game.errors import InputError
from game.games import variant_of
from game.messages import _
from game.position import Position
from game.rules import Game

# An entered position is filed under a number that no real deal has.
_FIRST_NUMBER = 2**40
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def reads_boards(game: Game) -> bool:
    return variant_of(game).family.read_board is not None


def read_board(game: Game, text: str) -> Position:
    """Read a position in any of the forms that docs/boards.md describes."""
    variant = variant_of(game)
    if not variant.family.read_board:
        raise InputError(
            _("{game} positions cannot be entered; use a deal number.", game=variant.title)
        )
    return variant.family.read_board(game, text)


def text_of_file(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that no start has to wait for it

    # A board is no language that the library knows, so its test for gibberish is turned off.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None or "\0" in str(best):
        raise InputError(_("That file cannot be read as text. Save it as UTF-8, and try again."))
    return str(best)


def board_number(board: str) -> int:
    return _FIRST_NUMBER + zlib.crc32(board.encode(errors="replace"))


def is_entered(deal: int) -> bool:
    return deal >= _FIRST_NUMBER
