"""Positions from play in which few of many moves keep the win. Each game has a file of them here,
a row to a puzzle, which `build.py puzzles` writes. Opening one takes no search."""

import pkgutil
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

from game.core.messages import _
from game.core.position import Move, Position
from game.deals.winnable import LEVELS
from game.errors import InputError
from game.games import GAMES, variant_of
from game.rules.game import Game

FOLDER = Path(__file__).parent
# A move is written as its place among the legal ones, which takes a third of notation's room.
PLACES = digits + ascii_letters
# A game's days go round so many puzzles, so no count may ever change. Each is a prime, so that a
# game that leads on only some days still comes to all of its own.
ROUNDS = {
    "freecell": 367,
    "crescent": 367,
    "eight-off": 367,
    "bakers": 367,
    "freecell-3": 367,
    "seahaven": 367,
    "freecell-2": 367,
    "freecell-1": 181,
    "crescent-classic": 61,
    "black-hole": 53,
}
# From Monday to Saturday, and the guests take the Sundays in turn. Neither may change.
_WEEK = ("freecell", "crescent") * 3
_GUESTS = (
    "eight-off",
    "freecell-3",
    "black-hole",
    "bakers",
    "freecell-2",
    "crescent-classic",
    "seahaven",
    "freecell-1",
)


class Row(NamedTuple):
    deal: int
    route: str  # from the deal to the position
    good: str  # every move there that keeps the win; all the others are proved to lose
    slips: int  # wrong moves that the simple player tries first, in a hundred goes at it

    @classmethod
    def read(cls, line: str) -> "Row":
        deal, route, good, slips = line.split(",")
        return cls(int(deal), route, good, int(slips))

    def text(self) -> str:
        return ",".join(map(str, self))


class Puzzle(NamedTuple):
    deal: int
    moves: list[Move]
    position: Position
    good: list[Move]


def choices(game: Game, position: Position) -> list[Move]:
    """The rows count along this list, so its order must never change."""
    return sorted(game.legal_moves(position))


def places(game: Game, position: Position, moves: Iterable[Move]) -> str:
    legal = choices(game, position)
    return "".join(PLACES[legal.index(move)] for move in moves)


def count(game: Game) -> int:
    if game.id not in ROUNDS:
        raise InputError(_("{game} has no puzzles.", game=variant_of(game).title))
    return ROUNDS[game.id]


@cache
def rows(game: Game) -> list[Row]:
    # In a browser the package is a zip, which has no files to open.
    text = pkgutil.get_data(__name__, f"{game.id}.csv") or b""
    return list(map(Row.read, text.decode().split()))


# Today draws it, and then it is opened.
@lru_cache(maxsize=1)
def puzzle(game: Game, index: int) -> Puzzle:
    row, moves = rows(game)[index], []
    position = game.deal(row.deal)
    for place in row.route:
        moves.append(choices(game, position)[PLACES.index(place)])
        position = game.apply(position, moves[-1])
    legal = choices(game, position)
    return Puzzle(row.deal, moves, position, [legal[PLACES.index(place)] for place in row.good])


def index_of_day(game: Game, day: date) -> int:
    return day.toordinal() % count(game)


def game_of_day(day: date) -> Game:
    """The one whose puzzle is the day's for everyone.

    >>> game_of_day(date(2027, 1, 5)).id
    'crescent'
    """
    guest = _GUESTS[day.toordinal() // 7 % len(_GUESTS)]
    return GAMES[(*_WEEK, guest)[day.weekday()]]


@cache
def levels(game: Game) -> list[int]:
    """Each puzzle's place in `LEVELS`: thirds of the game's own, with equals kept together."""
    ordered = sorted(row.slips for row in rows(game))
    middles = (bisect_left(ordered, r.slips) + bisect_right(ordered, r.slips) for r in rows(game))
    return [len(LEVELS) * middle // (2 * len(ordered)) for middle in middles]
