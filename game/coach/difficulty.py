"""How hard a deal is, judged by how a simple player fares in it, and finding one of a level."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.coach.questions import UNDECIDED, Answer, Question
from game.games.crescent.rules import Crescent
from game.games.freecell.rules import BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS, FreeCell
from game.games.klondike.rules import Klondike
from game.games.pyramid.rules import Pyramid
from game.games.spider.rules import Spider
from game.games.tripeaks.rules import TriPeaks
from game.players import player_for
from game.position import Position
from game.rules import Game
from game.solvers import checked_route, goals
from game.solvers.search import PAUSE, Search, Verdict, at_most

LEVELS = ("easy", "medium", "hard")
# For a candidate that need only be winnable. Another costs less than a longer search.
WINNABLE_POSITIONS = 1_000


class Scale(NamedTuple):
    """A deal's rating is the simple player's number of wins in `tries` games of it."""

    tries: int
    # Ratings, both ends included. The gaps keep luck in the tries from mixing up the levels.
    hard_up_to: int
    medium: tuple[int, int]
    easy_from: int
    solver_positions: int  # another candidate costs less than a longer search
    # Where the player next to never wins, the rating is the sum of its progress instead. This is
    # then the low and the high end of its usual progress in one game.
    usual_progress: tuple[int, int] | None = None

    def band(self, level: str) -> tuple[int, float]:
        bands = (self.easy_from, float("inf")), self.medium, (0, self.hard_up_to)
        return bands[LEVELS.index(level)]


_SCALES: dict[Game, Scale] = {
    FreeCell(): Scale(20, 0, (7, 14), 19, 300),
    FreeCell(cells=3): Scale(20, 0, (4, 10), 15, 400),
    FreeCell(cells=2): Scale(8, 0, (1, 3), 5, 600),
    BAKERS_GAME: Scale(20, 0, (3, 9), 13, 500),
    EIGHT_OFF: Scale(20, 0, (7, 14), 19, 300),
    SEAHAVEN_TOWERS: Scale(20, 0, (3, 9), 13, 500),
    Crescent(): Scale(12, 0, (3, 4), 8, 1500),
    Crescent(classic=True): Scale(6, 348, (378, 420), 450, 3000, usual_progress=(56, 76)),
    Klondike(): Scale(24, 0, (4, 15), 22, 600),
    Klondike(draw=3): Scale(32, 0, (4, 9), 14, 800),
    Spider(): Scale(24, 2, (6, 10), 20, 1000),
    Spider(suits=2): Scale(10, 150, (210, 260), 350, 2100, usual_progress=(13, 40)),
    Spider(suits=4): Scale(6, 72, (84, 99), 114, 5000, usual_progress=(10, 20)),
    TriPeaks(): Scale(40, 4, (14, 24), 34, 1000),
    Pyramid(): Scale(32, 2, (8, 20), 28, 300),
}


def scale_for(game: Game) -> Scale | None:
    """None for rules whose deals are not rated."""
    rules = game.without_id()
    return _SCALES.get(replace(rules, vegas=False) if isinstance(rules, Klondike) else rules)


def is_of_level(game: Game, opening: Position, scale: Scale, level: str) -> Search[bool]:
    """Stops once the level is out of reach: for wins that is certain, and for progress likely."""
    play, random = player_for(game), Random(opening.deal).random
    lowest, highest = scale.band(level)
    poor, good = scale.usual_progress or (0, 1)
    rating = 0
    for left in reversed(range(scale.tries)):
        played = play(game, opening, random)
        yield PAUSE
        rating += played.progress if scale.usual_progress else played.won
        if rating + left * good < lowest or rating + left * poor > highest:
            return False
    return True


def level_question(position: Position, level: str, deals: Iterable[int]) -> Question:
    """Which is the first of these deals that is of this level, and won by the solver? The
    level may be just "winnable". The position plays no part."""
    return Question("level", position, (level, *map(str, deals)))


def answer(game: Game, question: Question) -> Search[Answer]:
    """If there is such a deal, its number is the only count, and its route the only line."""
    level, *deals = question.moves
    scale = scale_for(game) if level in LEVELS else None
    limit = scale.solver_positions if scale else WINNABLE_POSITIONS
    for deal in map(int, deals):
        opening = game.deal(deal)
        if not scale or (yield from is_of_level(game, opening, scale, level)):
            solving = goals(game)["win"](game, opening)
            verdict = yield from at_most(limit, solving, Verdict("unknown"))
            if verdict.status == "solved":
                return Answer("solved", [checked_route(game, opening, "win", verdict)], [deal])
    return UNDECIDED
