"""`demilune hint`"""

import argparse

from game.cli.given import (
    deal_name,
    each_deal,
    print_result,
    start_and_moves,
)
from game.coach.hints.follower import Follower
from game.games import find_game, variant_of
from game.table.wording.hints import hint_text


def run(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    for deal in each_deal(game, args):
        start, moves = start_and_moves(game, deal, args)
        follower = Follower(game, start)
        follower.catch_up(moves)
        if args.follow:
            played = [game.notation(follower.position, h.move) for h in follower.follow() if h.move]
            outcome = "won" if follower.won else "not won"
            text = f"{deal_name(deal)}: {outcome} after {len(played)} moves\n{' '.join(played)}"
            print_result(args, {"deal": deal, "won": follower.won, "moves": played}, text.rstrip())
        else:
            move, text = _one_hint(follower)
            line = f"{deal_name(deal)}: {text}" + (f" ({move})" if move else "")
            in_range = {"deal": deal} if "-" in (args.deal or "") else {}
            print_result(args, {**in_range, "move": move, "text": text}, line)


def _one_hint(follower: Follower) -> tuple[str | None, str]:
    if follower.won:
        return None, "The game is won."
    if follower.awaits_card:
        return None, "A card has turned up. Name it in --moves, like 7H, or on the board."
    game, position, found = follower.game, follower.position, follower.hint()
    why = found.reason(game, follower.seen)
    text = hint_text(variant_of(game).presentation, position, found, why)
    return game.notation(position, found.move) if found.move else None, str(text)
