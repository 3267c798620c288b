"""Positions of any card game, as JSON. docs/boards.md describes the form.

This is for the command line alone, so its messages are not in the catalogue. The app cannot play
such a position: the solver's worker rebuilds face-down cards from a deal number.
"""

import re
from itertools import chain, islice

from game.board_json.checks import check_deck, refusal
from game.board_json.families import FAMILIES
from game.board_json.parsing import parse
from game.boards import read_board, reads_boards
from game.cards import numbered
from game.games import variant_of
from game.position import Position
from game.rules import Game

_LOOKS_LIKE_JSON = re.compile(r"""\A\W*\{\s*["']|["']piles["']""", re.IGNORECASE)


def read_any_board(game: Game, text: str) -> Position:
    """Read a position as JSON, or in a text form of the game's own if it has one."""
    if reads_boards(game) and ('"tableau piles"' in text or not _LOOKS_LIKE_JSON.search(text)):
        return read_board(game, text)
    family = FAMILIES.get(type(game))
    if family is None:
        raise refusal(f"{variant_of(game).title} takes no board; use a deal number.")
    written = parse(game, text, family.most_redeals(game))
    completed = family.complete(game, written)
    check_deck(game, completed)
    family.check(game, completed)
    # In the order of the piles, so that an id says nothing about a face.
    cards = iter(numbered(chain(*completed.piles)))
    return completed._replace(piles=tuple(tuple(islice(cards, len(p))) for p in completed.piles))
