"""Positions of any game, as JSON or as `show` prints them. docs/formats.md describes the forms.

This is for the command line alone, so its messages are not in the catalogue. The app cannot play
such a position: the solver's worker rebuilds face-down cards from a deal number.
"""

import re
from itertools import chain, islice

from game.core.cards import numbered
from game.core.position import Position
from game.formats.board_json.checks import completed, faults
from game.formats.board_json.parsing import from_json, from_lines, parse, refusal
from game.formats.boards import read_board, reads_boards
from game.rules.game import Game

_LOOKS_LIKE_JSON = re.compile(r"""\A\W*\{\s*["']|["']piles["']""", re.IGNORECASE)


def read_any_board(game: Game, text: str) -> Position:
    """Read a position as JSON, or in a text form of the game's own if it has one."""
    is_json = _LOOKS_LIKE_JSON.search(text)
    if reads_boards(game) and ('"tableau piles"' in text or not is_json):
        return read_board(game, text)
    board = from_json(text) if is_json or ":" not in text else from_lines(text)
    position = completed(game, parse(game, board))
    if fault := next(faults(game, position), None):
        raise refusal(fault)
    # In the order of the piles, so that an id says nothing about a face.
    cards = iter(numbered(chain(*position.piles)))
    return position._replace(piles=tuple(tuple(islice(cards, len(p))) for p in position.piles))
