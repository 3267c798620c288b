"""The `demilune` command. It speaks English only, so its own text is not in the catalogue."""

import argparse
import json
import math
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.boards import read_board, text_of_file
from game.deals import parse_deal
from game.errors import InputError, quoted
from game.games import GAMES, find_game
from game.messages import ngettext, verbatim
from game.position import Position
from game.rules import Game
from game.server import DEFAULT_PORT, serve
from game.solvers import Report, solve

SITE = Path(__file__).parent / "site"
# More than any board, even in UTF-16, so that a wrong file is refused without being read whole.
_MOST_BYTES_READ = 100_000
_VERDICTS = {"solved": "solved", "unsolvable": "no solution", "unknown": "undecided"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(verbatim(" ".join(message.split())))


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above zero")


def _parser() -> _Parser:
    parser = _Parser(prog="demilune", description="Solitaire, with a solver that tells the truth.")
    commands = parser.add_subparsers(required=True, metavar="{play,show,solve}")

    play = commands.add_parser("play", help="serve the app on this computer")
    play.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 picks a free port")
    play.add_argument("--no-browser", action="store_true", help="only print the address")
    play.add_argument("--site", type=Path, default=SITE, help="a built site to serve instead")
    play.set_defaults(command=_play)

    show = commands.add_parser("show", help="print a position")
    show.set_defaults(command=_show)
    search = commands.add_parser("solve", help="search for a win")
    search.set_defaults(command=_solve)
    for command, deals in ((show, "a deal number"), (search, "a deal number, or FIRST-LAST")):
        command.add_argument("game", help=", ".join(GAMES))
        command.add_argument("deal", nargs="?", help=deals)
        command.add_argument("--board", help="a file with a position, instead; - is standard input")
        command.add_argument("--moves", default="", help="moves to play first, with no auto-moves")
        command.add_argument("--json", action="store_true", help="print JSON")
    search.add_argument("--seconds", type=_seconds, default=60, help="limit per deal (default 60)")
    search.add_argument("--short", action="store_true", help="also look for a shorter route")
    return parser


def _play(args: argparse.Namespace) -> None:
    if not (args.site / "index.html").is_file():
        raise InputError(
            verbatim(f"No site is built in {args.site}. In a checkout: python3 build.py serve")
        )
    serve(args.site, args.port, open_browser=not args.no_browser)


def _position(game: Game, deal: int | None, args: argparse.Namespace) -> Position:
    start = read_board(game, _read_file(args.board)) if deal is None else game.deal(deal)
    return game.replay(start, args.moves.replace(",", " ").split(), padded=True)


def _read_file(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return text_of_file(file.read(_MOST_BYTES_READ))
    except ModuleNotFoundError:
        raise InputError(
            verbatim("--board needs a library: pip install charset-normalizer")
        ) from None
    except OSError as error:
        raise InputError(verbatim(f"Cannot read {name!r}: {error.strerror}.")) from None


def _uses_board(args: argparse.Namespace) -> bool:
    if (args.deal is None) == (args.board is None):
        raise InputError(verbatim("Give either a deal number or --board FILE."))
    return args.deal is None


def _show(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    position = _position(game, None if _uses_board(args) else parse_deal(game, args.deal), args)
    if not args.json:
        print(game.diagram(position))
        return
    piles = zip(game.piles, position.piles, strict=True)
    summary = {
        "piles": {pile.name: [card.face for card in cards] for pile, cards in piles},
        "legal": [game.notation(position, move) for move in game.legal_moves(position)],
        "won": game.is_won(position),
    }
    print(json.dumps(summary))


def _deals(game: Game, text: str) -> range:
    first, _, last = text.partition("-")
    if not (first and last):
        first = last = text
    deals = range(parse_deal(game, first), parse_deal(game, last) + 1)
    if not deals:
        raise InputError(
            verbatim(f"The range {quoted(text)} runs backwards: put the lower number first.")
        )
    return deals


def _solve(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    deals = [None] if _uses_board(args) else _deals(game, args.deal)
    total = len(deals)
    for done, deal in enumerate(deals):
        position = _position(game, deal, args)
        _progress(f"Deal {deal} ({done + 1} of {total})" if total > 1 else "")
        began = time.perf_counter()
        report = solve(game, position, args.seconds, short=args.short)
        seconds = round(time.perf_counter() - began, 4)
        _progress("")
        if args.json:
            print(json.dumps({"deal": deal, **report._asdict(), "seconds": seconds}), flush=True)
        else:
            print(_describe(deal, report, seconds), flush=True)


def _describe(deal: int | None, report: Report, seconds: float) -> str:
    length = f" in {len(report.moves)} moves" if report.status == "solved" else ""
    positions = ngettext("{count} position", "{count} positions", report.positions)
    effort = f"{positions}, {seconds:.2f} s"
    name = "Board" if deal is None else f"Deal {deal}"
    headline = f"{name}: {_VERDICTS[report.status]}{length} ({effort})"
    return f"{headline}\n{' '.join(report.moves)}".rstrip()


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        args.command(args)
    except InputError as error:
        print(f"demilune: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
