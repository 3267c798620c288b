"""Positions of any game, as JSON or as `show` prints them. docs/boards.md describes the forms.

This is for the command line alone, so its messages are not in the catalogue. The app cannot play
such a position: the solver's worker rebuilds face-down cards from a deal number.
"""

import re
from itertools import chain, islice

from game.core.cards import numbered
from game.core.position import Position
from game.formats.board_json.checks import refusal
from game.formats.board_json.families import FAMILIES
from game.formats.board_json.parsing import from_json, from_lines, parse
from game.formats.boards import read_board, reads_boards
from game.games import variant_of
from game.rules.game import Game

_LOOKS_LIKE_JSON = re.compile(r"""\A\W*\{\s*["']|["']piles["']""", re.IGNORECASE)


def read_any_board(game: Game, text: str) -> Position:
    """Read a position as JSON, or in a text form of the game's own if it has one."""
    is_json = _LOOKS_LIKE_JSON.search(text)
    if reads_boards(game) and ('"tableau piles"' in text or not is_json):
        return read_board(game, text)
    family = FAMILIES.get(type(game))
    if family is None:
        raise refusal(f"{variant_of(game).title} takes no board; use a deal number.")
    board = from_json(text) if is_json or ":" not in text else from_lines(text)
    completed = family.complete(game, parse(game, board, family.most_redeals(game)))
    family.check_pieces(game, completed)
    family.check(game, completed)
    # In the order of the piles, so that an id says nothing about a face.
    cards = iter(numbered(chain(*completed.piles)))
    return completed._replace(piles=tuple(tuple(islice(cards, len(p))) for p in completed.piles))
