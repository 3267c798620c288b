"""`demilune show`"""

import argparse
import json

from game.cli.given import (
    position_given,
    uses_board,
)
from game.core.position import Position
from game.formats.deal_numbers import parse_deal
from game.games import find_game
from game.rules.game import Game
from game.rules.unknown import awaited


def run(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    position = position_given(game, None if uses_board(args) else parse_deal(game, args.deal), args)
    print(shown(game, position, args.json))


def shown(game: Game, position: Position, as_json: bool) -> str:
    """`--board` reads this as the same position, with its face-down cards unknown."""
    if not as_json:
        redeals = f"\nredeals: {position.redeals}" if position.redeals else ""
        return game.diagram(position) + redeals
    piles = zip(game.piles, position.piles, strict=True)
    legal = () if awaited(position) else game.legal_moves(position)
    summary = {
        "piles": {pile.name: [card.face for card in cards] for pile, cards in piles},
        "legal": [game.notation(position, move) for move in legal],
        "won": game.is_won(position),
        "redeals": position.redeals,
    }
    return json.dumps(summary)
