"""`demilune solve`"""

import argparse
import time

from game.cli.given import (
    check_known,
    deal_name,
    each_deal,
    position_given,
    print_result,
)
from game.cli.process import megabytes_allowed
from game.core.messages import ngettext
from game.games import find_game
from game.solvers import Report, solve

_VERDICTS = {"solved": "solved", "unsolvable": "no solution", "unknown": "undecided"}


def run(args: argparse.Namespace) -> None:
    game, megabytes = find_game(args.game), min(args.memory, megabytes_allowed())
    for deal in each_deal(game, args):
        position = position_given(game, deal, args)
        check_known(position, "solve")
        began = time.perf_counter()
        report = solve(game, position, args.seconds, short=args.short, megabytes=megabytes)
        seconds = round(time.perf_counter() - began, 4)
        fields = {"deal": deal, **report._asdict(), "seconds": seconds}
        print_result(args, fields, _describe(deal, report, seconds))


def _describe(deal: int | None, report: Report, seconds: float) -> str:
    length = f" in {len(report.moves)} moves" if report.status == "solved" else ""
    positions = ngettext("{count} position", "{count} positions", report.positions)
    effort = f"{positions}, {seconds:.2f} s"
    headline = f"{deal_name(deal)}: {_VERDICTS[report.status]}{length} ({effort})"
    return f"{headline}\n{' '.join(report.moves)}".rstrip()
