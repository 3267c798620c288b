"""The `demilune` command. It speaks English only, so its own text is not in the catalogue."""

import argparse
import json
import math
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import NoReturn

from game.cli.process import megabytes_allowed, run_as_a_tool
from game.cli.server import DEFAULT_PORT, serve
from game.coach.hints.follower import Follower, answer_at_once
from game.coach.verdicts import Verdicts
from game.core.messages import ngettext, verbatim
from game.core.position import Move, Position
from game.errors import InputError, quoted
from game.formats.board_json import read_any_board
from game.formats.boards import text_of_file
from game.formats.deal_numbers import parse_deal
from game.formats.published import published_moves
from game.games import GAMES, find_game, variant_of
from game.games.freecell.rules import FreeCell
from game.rules.game import Game
from game.solvers import DEFAULT_MEGABYTES, Report, solve
from game.storage.session import Session
from game.table.review import Review
from game.table.wording.hints import hint_text
from game.table.wording.review_report import review_report

SITE = Path(__file__).parents[1] / "site"
# More than any board, even in UTF-16, so that a wrong file is refused without being read whole.
_MOST_BYTES_READ = 100_000
_VERDICTS = {"solved": "solved", "unsolvable": "no solution", "unknown": "undecided"}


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
    commands = parser.add_subparsers(required=True, metavar="{play,show,solve,hint,review}")

    play = commands.add_parser("play", help="serve the app on this computer")
    play.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 picks a free port")
    play.add_argument("--no-browser", action="store_true", help="only print the address")
    play.add_argument("--site", type=Path, default=SITE, help="a built site to serve instead")
    play.set_defaults(command=_play)

    show = commands.add_parser("show", help="print a position")
    show.set_defaults(command=_show)
    search = commands.add_parser("solve", help="search for a win")
    search.set_defaults(command=_solve)
    hint = commands.add_parser("hint", help="give the app's hint, or follow its hints")
    hint.set_defaults(command=_hint)
    review = commands.add_parser("review", help="find the move that lost a game, and why")
    review.set_defaults(command=_review, auto=False)
    one, several = "a deal number", "a deal number, or FIRST-LAST"
    for command, deals in ((show, one), (search, several), (hint, several), (review, one)):
        command.add_argument("game", help=", ".join(GAMES))
        command.add_argument("deal", nargs="?", help=deals)
        command.add_argument("--board", help="a file with a position, instead; - is standard input")
        command.add_argument(
            "--moves", action="append", default=[], help="moves to play first, with no auto-moves"
        )
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (show, search, hint):
        command.add_argument(
            "--auto", action="store_true", help="read FreeCell moves as players publish them"
        )
    search.add_argument("--seconds", type=_amount, default=60, help="limit per deal (default 60)")
    search.add_argument(
        "--memory", type=_amount, default=DEFAULT_MEGABYTES, help="in MB (default %(default)s)"
    )
    search.add_argument("--short", action="store_true", help="also look for a shorter route")
    hint.add_argument("--follow", action="store_true", help="play by hints alone, to the end")
    # Only a command's own parser can find its deal among the options.
    if given and (own := commands.choices.get(given[0])):
        return own.parse_intermixed_args(given[1:])
    return parser.parse_args(given)


def _play(args: argparse.Namespace) -> None:
    if not (args.site / "index.html").is_file():
        raise InputError(
            verbatim(f"No site is built in {args.site}. In a checkout: python3 build.py serve")
        )
    serve(args.site, args.port, open_browser=not args.no_browser)


def _start(
    game: Game, deal: int | None, args: argparse.Namespace, *, padded: bool = True
) -> tuple[Position, list[Move]]:
    """The deal or the board, and the moves to play from it."""
    start = read_any_board(game, _read_file(args.board)) if deal is None else game.deal(deal)
    written = " ".join(args.moves).replace(",", " ").split()
    if not args.auto:
        return start, list(
            _foreseeable(game, start, game.parse_moves(start, written, padded=padded))
        )
    if not isinstance(game, FreeCell):
        raise InputError(verbatim("--auto is only for FreeCell and its relatives."))
    return start, list(published_moves(game, start, written))


def _foreseeable(game: Game, start: Position, moves: Iterator[Move]) -> Iterator[Move]:
    for number, move in enumerate(moves, 1):
        if game.needs_unknown_shuffle(start, move):
            advice = "Enter the board as it is after that reshuffle."
            raise InputError(verbatim(f"Move {number} shuffles a board that has no deal. {advice}"))
        yield move


def _position(game: Game, deal: int | None, args: argparse.Namespace) -> Position:
    start, moves = _start(game, deal, args)
    return reduce(game.apply, moves, start)


def _read_file(name: str) -> str:
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            return text_of_file(file.read(_MOST_BYTES_READ))
    except OSError as error:
        raise InputError(verbatim(f"Cannot read {name!r}: {error.strerror}.")) from None


def _uses_board(args: argparse.Namespace) -> bool:
    if (args.deal is None) == (args.board is None):
        raise InputError(verbatim("Give either a deal number or --board FILE."))
    return args.deal is None


def _show(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    position = _position(game, None if _uses_board(args) else parse_deal(game, args.deal), args)
    print(shown(game, position, args.json))


def shown(game: Game, position: Position, as_json: bool) -> str:
    """If no card in it is unknown, `--board` reads this as the same position."""
    if not as_json:
        redeals = f"\nredeals: {position.redeals}" if position.redeals else ""
        return game.diagram(position) + redeals
    piles = zip(game.piles, position.piles, strict=True)
    summary = {
        "piles": {pile.name: [card.face for card in cards] for pile, cards in piles},
        "legal": [game.notation(position, move) for move in game.legal_moves(position)],
        "won": game.is_won(position),
        "redeals": position.redeals,
    }
    return json.dumps(summary)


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


def _each_deal(game: Game, args: argparse.Namespace) -> Iterator[int | None]:
    """None stands for a board."""
    deals = [None] if _uses_board(args) else _deals(game, args.deal)
    for number, deal in enumerate(deals, 1):
        _progress(f"Deal {deal} ({number} of {len(deals)})" if len(deals) > 1 else "")
        yield deal


def _print(args: argparse.Namespace, fields: Mapping[str, object], text: str) -> None:
    _progress("")
    print(json.dumps(fields) if args.json else text, flush=True)


def _name(deal: int | None) -> str:
    return "Board" if deal is None else f"Deal {deal}"


def _solve(args: argparse.Namespace) -> None:
    game, megabytes = find_game(args.game), min(args.memory, megabytes_allowed())
    for deal in _each_deal(game, args):
        position = _position(game, deal, args)
        began = time.perf_counter()
        report = solve(game, position, args.seconds, short=args.short, megabytes=megabytes)
        seconds = round(time.perf_counter() - began, 4)
        fields = {"deal": deal, **report._asdict(), "seconds": seconds}
        _print(args, fields, _describe(deal, report, seconds))


def _describe(deal: int | None, report: Report, seconds: float) -> str:
    length = f" in {len(report.moves)} moves" if report.status == "solved" else ""
    positions = ngettext("{count} position", "{count} positions", report.positions)
    effort = f"{positions}, {seconds:.2f} s"
    headline = f"{_name(deal)}: {_VERDICTS[report.status]}{length} ({effort})"
    return f"{headline}\n{' '.join(report.moves)}".rstrip()


def _hint(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    for deal in _each_deal(game, args):
        start, moves = _start(game, deal, args)
        follower = Follower(game, start)
        follower.catch_up(moves)
        if args.follow:
            played = [game.notation(follower.position, h.move) for h in follower.follow() if h.move]
            outcome = "won" if follower.won else "not won"
            text = f"{_name(deal)}: {outcome} after {len(played)} moves\n{' '.join(played)}"
            _print(args, {"deal": deal, "won": follower.won, "moves": played}, text.rstrip())
        else:
            move, text = _one_hint(follower)
            line = f"{_name(deal)}: {text}" + (f" ({move})" if move else "")
            in_range = {"deal": deal} if "-" in (args.deal or "") else {}
            _print(args, {**in_range, "move": move, "text": text}, line)


def _one_hint(follower: Follower) -> tuple[str | None, str]:
    if follower.won:
        return None, "The game is won."
    game, position, found = follower.game, follower.position, follower.hint()
    why = found.reason(game, follower.seen)
    text = hint_text(variant_of(game).presentation, position, found, why)
    return game.notation(position, found.move) if found.move else None, str(text)


def _review(args: argparse.Namespace) -> None:
    game = find_game(args.game)
    deal = None if _uses_board(args) else parse_deal(game, args.deal)
    start, moves = _start(game, deal, args, padded=False)
    session = Session(game, start.deal, start=start)
    for move in moves:
        session.play([move])
    review = Review(session, Verdicts(game, start))
    while question := next(review.questions(), None):
        answer_at_once(review.verdicts, question)
        review.continue_study()
    fields = review_report(review)
    _print(args, fields, f"{_name(deal)}: {fields['text']}")


def _progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    def command() -> None:
        args = _arguments(sys.argv[1:] if argv is None else argv)
        args.command(args)

    return run_as_a_tool(command)
