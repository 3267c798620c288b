"""`demilune puzzle`"""

import argparse
from datetime import date

from game.cli.given import print_result
from game.cli.show import shown
from game.deals import puzzles
from game.deals.daily import parse_day
from game.games import find_game, variant_of
from game.solvers import written_out


def run(args: argparse.Namespace) -> None:
    day = date.today() if args.day is None else parse_day(args.day)
    game = puzzles.game_of_day(day) if args.game is None else find_game(args.game)
    deal, moves, position, good = puzzles.puzzle(game, puzzles.index_of_day(game, day))
    fields = {
        "game": game.id,
        "deal": deal,
        "moves": written_out(game, game.deal(deal), moves)[0],
        "good": [game.notation(position, move) for move in good],
    }
    heading = f"{day}: {variant_of(game).title}, deal {deal}, after move {len(moves)}"
    task = "Most moves here lose. Find one that keeps the win; --json lists them."
    print_result(args, fields, f"{heading}\n{shown(game, position, as_json=False)}\n{task}")
