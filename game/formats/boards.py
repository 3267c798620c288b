"""Positions that a player enters, for the games that can read them."""

import json
import zlib

from game.core.messages import _
from game.core.position import Position
from game.errors import InputError
from game.formats import freecell_board
from game.formats.freecell_board import Readings
from game.games import variant_of
from game.rules.game import Game

# An entered position is filed under a number that no real deal has.
_FIRST_NUMBER = 2**40


def reads_boards(game: Game) -> bool:
    return game.rules.notation == "freecell"


def read_board(game: Game, text: str, reading: int | None = None) -> Position:
    """Read a position in any of the forms that docs/formats.md describes. Text that leaves doubt
    is refused, unless the player has picked one of its `readings`."""
    found, problem, _sketch = readings(game, text)
    if reading is not None and 0 <= reading < len(found):
        return found[reading].position
    if problem:
        raise InputError(problem)
    return found[0].position


def readings(game: Game, text: str) -> Readings:
    if not reads_boards(game):
        raise cannot_be_entered(game)
    return freecell_board.readings(game, text)


def cannot_be_entered(game: Game) -> InputError:
    title = variant_of(game).title
    return InputError(_("{game} positions cannot be entered; use a deal number.", game=title))


def text_of_file(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def board_number(board: str) -> int:
    return _FIRST_NUMBER + zlib.crc32(board.encode(errors="replace"))


def is_entered(deal: int) -> bool:
    return deal >= _FIRST_NUMBER
