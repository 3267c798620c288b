"""What the commands share: the deals, board and moves that they are given, and their output."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from functools import reduce

from game.core.messages import verbatim
from game.core.position import Move, Position
from game.errors import InputError, quoted
from game.formats.boards import read_board, text_of_file
from game.formats.deal_numbers import parse_deal
from game.formats.game_names import named_game, written_name
from game.formats.published import published_moves, unpacked
from game.rules.game import Game
from game.rules.unknown import has_unseen

# More than any board, even in UTF-16, so that a wrong file is refused without being read whole.
_MOST_BYTES_READ = 100_000


def start_and_moves(
    game: Game, deal: int | None, args: argparse.Namespace, *, idle_steps: bool = True
) -> tuple[Position, list[Move]]:
    """The deal or the board, and the moves to play from it."""
    start = _board(game, _read_file(args.board)) if deal is None else game.deal(deal)
    written = " ".join(args.moves).replace(",", " ").split()
    if game.rules.notation == "freecell":
        written = [move for word in written for move in unpacked(word)]
    elif args.auto:
        raise InputError(verbatim("--auto is only for FreeCell and its relatives."))
    if args.auto:
        return start, published_moves(game, start, written)
    moves = game.parse_moves(start, written, idle_steps=idle_steps)
    return start, list(_foreseeable(game, start, moves))


def _board(game: Game, text: str) -> Position:
    """A title may say less than the command, as "FreeCell" does of freecell-2, but nothing else."""
    named = named_game(text, game)
    if not written_name(game).startswith(written_name(named)):
        raise InputError(verbatim(f"The board names the game {named.id}, not {game.id}."))
    return read_board(game, text)


def _foreseeable(game: Game, start: Position, moves: Iterator[Move]) -> Iterator[Move]:
    for number, move in enumerate(moves, 1):
        if game.needs_unknown_shuffle(start, move):
            advice = "Enter the board as it is after that reshuffle."
            raise InputError(verbatim(f"Move {number} shuffles a board that has no deal. {advice}"))
        yield move


def check_known(position: Position, command: str) -> None:
    if has_unseen(position):
        raise InputError(verbatim(f"{command} needs every face. Use hint for a board that has ??."))


def position_given(game: Game, deal: int | None, args: argparse.Namespace) -> Position:
    start, moves = start_and_moves(game, deal, args)
    return reduce(game.apply, moves, start)


def _read_file(name: str) -> str:
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            return text_of_file(file.read(_MOST_BYTES_READ))
    except OSError as error:
        raise InputError(verbatim(f"Cannot read {name!r}: {error.strerror}.")) from None


def uses_board(args: argparse.Namespace) -> bool:
    if (args.deal is None) == (args.board is None):
        raise InputError(verbatim("Give either a deal number or --board FILE."))
    return args.deal is None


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


def each_deal(game: Game, args: argparse.Namespace) -> Iterator[int | None]:
    """None stands for a board."""
    deals = [None] if uses_board(args) else _deals(game, args.deal)
    for number, deal in enumerate(deals, 1):
        _progress(f"Deal {deal} ({number} of {len(deals)})" if len(deals) > 1 else "")
        yield deal


def print_result(args: argparse.Namespace, fields: Mapping[str, object], text: str) -> None:
    _progress("")
    print(json.dumps(fields) if args.json else text, flush=True)


def deal_name(deal: int | None) -> str:
    return "Board" if deal is None else f"Deal {deal}"


def _progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
