"""The `demilune` command. It speaks English only, so its own text is not in the catalogue."""

import argparse
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.cli import hint, play, puzzle, review, show, solve
from game.cli.process import run_as_a_tool
from game.cli.server import DEFAULT_PORT
from game.core.messages import verbatim
from game.deals.puzzles import ROUNDS
from game.errors import InputError, quoted
from game.games import GAMES
from game.solvers import DEFAULT_MEGABYTES

SITE = Path(__file__).parents[1] / "site"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(verbatim(" ".join(message.split())))

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse itself would hide a failure to write


def _amount(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number above zero")


def _arguments(given: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="demilune", description="Solitaire, with a solver that tells the truth.")
    commands = parser.add_subparsers(required=True, metavar="{play,show,solve,hint,review,puzzle}")

    playing = commands.add_parser("play", help="serve the app on this computer")
    playing.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 picks a free port")
    playing.add_argument("--no-browser", action="store_true", help="only print the address")
    playing.add_argument("--site", type=Path, default=SITE, help="a built site to serve instead")
    playing.set_defaults(command=play.run)

    showing = commands.add_parser("show", help="print a position")
    showing.set_defaults(command=show.run)
    solving = commands.add_parser("solve", help="search for a win")
    solving.set_defaults(command=solve.run)
    hinting = commands.add_parser("hint", help="give the app's hint, or follow its hints")
    hinting.set_defaults(command=hint.run)
    reviewing = commands.add_parser("review", help="find the move that lost a game, and why")
    reviewing.set_defaults(command=review.run, auto=False)
    puzzling = commands.add_parser("puzzle", help="print a day's puzzle")
    puzzling.add_argument("day", nargs="?", help="YYYY-MM-DD (default today)")
    puzzling.add_argument("--game", help=", ".join(ROUNDS))
    puzzling.add_argument("--json", action="store_true", help="print JSON, with the good moves")
    puzzling.set_defaults(command=puzzle.run)
    one, several = "a deal number", "a deal number, or FIRST-LAST"
    for command, deals in (
        (showing, one),
        (solving, several),
        (hinting, several),
        (reviewing, one),
    ):
        command.add_argument("game", help=", ".join(GAMES))
        command.add_argument("deal", nargs="?", help=deals)
        command.add_argument("--board", help="a file with a position, instead; - is standard input")
        command.add_argument(
            "--moves", action="append", default=[], help="moves to play first, with no auto-moves"
        )
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (showing, solving, hinting):
        command.add_argument(
            "--auto", action="store_true", help="read FreeCell moves as players publish them"
        )
    solving.add_argument("--seconds", type=_amount, default=60, help="limit per deal (default 60)")
    solving.add_argument(
        "--memory", type=_amount, default=DEFAULT_MEGABYTES, help="in MB (default %(default)s)"
    )
    solving.add_argument("--short", action="store_true", help="also look for a shorter route")
    hinting.add_argument("--follow", action="store_true", help="play by hints alone, to the end")
    # Only a command's own parser can find its deal among the options.
    if given and (own := commands.choices.get(given[0])):
        return own.parse_intermixed_args(given[1:])
    return parser.parse_args(given)


def main(argv: Sequence[str] | None = None) -> int:
    def command() -> None:
        args = _arguments(sys.argv[1:] if argv is None else argv)
        args.command(args)

    return run_as_a_tool(command)
