"""Solvers, by family of games. A route is no solution until the real rules have replayed it."""

import time
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from game.games.crescent.rules import Crescent
from game.games.freecell.rules import FreeCell
from game.games.hanoi.rules import Hanoi
from game.games.klondike.rules import Klondike
from game.games.pyramid.rules import Pyramid
from game.games.spider.rules import Spider
from game.games.tripeaks.rules import TriPeaks
from game.position import Position
from game.rules import Game
from game.solvers.search import Goal, Goals, Search, Status, Verdict

# By name, so that each is imported only when first needed and the app starts sooner.
_SOLVERS: dict[type[Game], str] = {
    Crescent: "crescent",
    FreeCell: "freecell",
    Hanoi: "hanoi",
    Klondike: "klondike",
    Pyramid: "pyramid",
    Spider: "spider",
    TriPeaks: "tripeaks",
}


def solver_for(game: Game) -> ModuleType:
    """The family's solver if it lists these very rules as `SUPPORTED`, or else the plain search.

    A family's solver has its own copy of the rules, so for any others it could be wrong.
    """
    if name := _SOLVERS.get(type(game)):
        solver = import_module(f"{__name__}.{name}")
        if game.without_id() in solver.SUPPORTED:
            return solver
    return import_module(f"{__name__}.plain")


def goals(game: Game) -> Goals:
    """What a game's solver can look for."""
    found: Goals = solver_for(game).GOALS
    return found


class Report(NamedTuple):
    status: Status
    moves: list[str]
    positions: int  # how many were expanded


class SlicedSearch:
    """One search, advanced a slice of time at a go so that it can be dropped at any moment.

    It gives up after `limit` positions. `search` stands in for the game's usual one.
    """

    def __init__(
        self,
        game: Game,
        position: Position,
        goal: Goal = "win",
        limit: int | None = None,
        *,
        search: Search[Verdict] | None = None,
    ) -> None:
        self._game = game
        self._position = position
        self._goal = goal
        self._limit = limit
        self._search = search or goals(game)[goal](game, position)
        self.positions = 0

    def advance(self, seconds: float) -> Report | None:
        """Search for this long. Returns the report if the search has ended."""
        deadline = time.perf_counter() + seconds
        try:
            while self.positions != self._limit:
                self.positions += next(self._search)
                if time.perf_counter() >= deadline:
                    return None
        except StopIteration as end:
            return self._report(end.value)
        return self.give_up()

    def give_up(self) -> Report:
        self._search.close()
        return Report("unknown", [], self.positions)

    def _report(self, verdict: Verdict) -> Report:
        game, position, written = self._game, self._position, []
        for move in verdict.moves:
            written.append(game.notation(position, move))
            position = game.apply(position, game.parse_move(position, written[-1]))
        if verdict.status == "solved" and self._goal != "progress" and not game.is_won(position):
            raise RuntimeError(f"The solver's route does not win {game!r}.")
        return Report(verdict.status, written, self.positions)


Run = SlicedSearch  # its released name


def solve(game: Game, position: Position, seconds: float = 60, *, short: bool = False) -> Report:
    """Search for a win from this position for at most `seconds`.

    >>> from game.games import find_game
    >>> game = find_game("freecell")
    >>> report = solve(game, game.deal(1))
    >>> report.status, game.is_won(game.replay(game.deal(1), report.moves))
    ('solved', True)
    """
    deadline = time.perf_counter() + seconds
    search = SlicedSearch(game, position)
    report = search.advance(seconds) or search.give_up()
    if not (short and report.status == "solved" and "short" in goals(game)):
        return report
    search = SlicedSearch(game, position, "short")
    second = search.advance(deadline - time.perf_counter()) or search.give_up()
    routes = [found.moves for found in (second, report) if found.status == "solved"]
    shortest = min(routes, key=lambda route: single_card_steps(game, position, route))
    return Report("solved", shortest, report.positions + second.positions)


def single_card_steps(game: Game, position: Position, route: list[str]) -> int:
    """The length of a route in which a run counts each of its cards."""
    steps = 0
    for written in route:
        move = game.parse_move(position, written)
        position, steps = game.apply(position, move), steps + move.cards
    return steps
