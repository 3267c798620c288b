"""Simple, imperfect players, whose results rate a deal.

A player is a module with `play(game, opening, random)`, which plays one game of a numbered deal.
For speed it keeps the cards as integers, and so has its own copy of the rules. It looks at no
card that is face down, and takes no move back.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from game.core.position import Move, Position
from game.games.crescent.rules import Crescent
from game.games.freecell.rules import FreeCell
from game.games.klondike.rules import Klondike
from game.games.pyramid.rules import Pyramid
from game.games.spider.rules import Spider
from game.games.tripeaks.rules import TriPeaks
from game.rules.game import Game

Random = Callable[[], float]  # the next number from 0 up to 1


class Played(NamedTuple):
    moves: list[Move]
    won: bool
    progress: int  # cards brought home; in Spider, also the face-down cards turned up


Player = Callable[[Any, Position, Random], Played]  # each takes its own family's rules

# By name, so that each is imported only when first needed and the app starts sooner.
_PLAYERS: dict[type[Game], str] = {
    Crescent: "crescent",
    FreeCell: "freecell",
    Klondike: "klondike",
    Pyramid: "pyramid",
    Spider: "spider",
    TriPeaks: "tripeaks",
}


def player_for(game: Game) -> Player:
    play: Player = import_module(f"{__name__}.{_PLAYERS[type(game)]}").play
    return play
