"""`demilune review`"""

import argparse

from game.cli.given import (
    check_known,
    deal_name,
    print_result,
    start_and_moves,
    uses_board,
)
from game.coach.hints.follower import answer_at_once
from game.coach.verdicts import Verdicts
from game.formats.deal_numbers import parse_deal
from game.games import find_game
from game.storage.session import Session
from game.table.review import Review
from game.table.wording.review_report import review_report


def run(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    deal = None if uses_board(args) else parse_deal(game, args.deal)
    start, moves = start_and_moves(game, deal, args, idle_steps=False)
    check_known(start, "review")
    session = Session(game, start.deal, start=start)
    for move in moves:
        session.play([move])
    review = Review(session, Verdicts(game, start))
    while question := next(review.questions(), None):
        answer_at_once(review.verdicts, question)
        review.continue_study()
    fields = review_report(review)
    print_result(args, fields, f"{deal_name(deal)}: {fields['text']}")
