"""The solvers. A route is no solution until the real rules have replayed it."""

import gc
import sys
import time
from collections.abc import Iterable
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from game.core.position import Move, Position
from game.rules.game import Game
from game.solvers import leftovers, onto_waste, plain, tuned
from game.solvers.search import Goal, Goals, Search, Sliced, Status, Verdict

DEFAULT_MEGABYTES = 250
# Python counts its objects on every system, and its bytes on none. With their share of the tables
# that hold them, the solvers' take from 50 to 85 bytes each.
_OBJECTS_PER_MEGABYTE = 10_000
_SECONDS_BETWEEN_COUNTS = 0.02


@cache
def solver_for(game: Game) -> ModuleType:
    if name := tuned.serving(game, tuned.SERVED):
        return import_module(f"{__name__}.tuned.{name}")
    general = import_module(f"{__name__}.general")
    return next((solver for solver in (general, onto_waste) if solver.serves(game)), plain)


def goals(game: Game) -> Goals:
    """What a game's solver can look for."""
    found: Goals = solver_for(game).GOALS
    return found


class Report(NamedTuple):
    status: Status
    moves: list[str]
    positions: int  # how many were expanded


def written_out(game: Game, position: Position, moves: Iterable[Move]) -> tuple[list[str], bool]:
    """A search's moves in notation, each checked against the real rules, and whether they win."""
    written = []
    for move in moves:
        written.append(game.notation(position, move))
        position = game.apply(position, game.parse_move(position, written[-1]))
    return written, game.is_won(position)


def checked_route(game: Game, position: Position, goal: Goal, verdict: Verdict) -> list[str]:
    route, wins = written_out(game, position, verdict.moves)
    if verdict.status == "solved" and goal != "progress" and not wins:
        raise RuntimeError(f"The solver's route does not win {game!r}.")
    return route


class SlicedSearch:
    """A solver's search as `Sliced` runs it. `search` stands in for the game's usual one."""

    def __init__(
        self,
        game: Game,
        position: Position,
        goal: Goal = "win",
        limit: int | None = None,
        *,
        search: Search[Verdict] | None = None,
    ) -> None:
        self._checked = partial(checked_route, game, position, goal)
        search = search or goals(game)[goal](game, position)
        self._sliced = Sliced(search, Verdict("unknown"), limit)

    @property
    def positions(self) -> int:
        return self._sliced.positions

    def advance(self, seconds: float) -> Report | None:
        """Search for this long. Returns the report if the search has ended."""
        verdict = self._sliced.advance(seconds)
        return self._report(verdict) if verdict else None

    def finish(self, deadline: float, megabytes: float) -> Report:
        """Search until there is a verdict, or no time or memory left."""
        most_objects = sys.getallocatedblocks() + megabytes * _OBJECTS_PER_MEGABYTE
        collects = gc.isenabled()
        gc.disable()  # or it would look through all that the search holds, again and again
        try:
            while True:
                seconds = deadline - time.perf_counter()
                if report := self.advance(min(seconds, _SECONDS_BETWEEN_COUNTS)):
                    return report
                if time.perf_counter() >= deadline or sys.getallocatedblocks() > most_objects:
                    break
        except MemoryError:
            pass
        finally:
            if collects:
                gc.enable()
        return self.give_up()

    def give_up(self) -> Report:
        return self._report(self._sliced.give_up())

    def _report(self, verdict: Verdict) -> Report:
        return Report(verdict.status, self._checked(verdict), self.positions)


def solve(
    game: Game,
    position: Position,
    seconds: float = 60,
    *,
    short: bool = False,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Report:
    """Search for a win from this position for at most `seconds`, and in at most `megabytes`.

    >>> from game.games import find_game
    >>> game = find_game("freecell")
    >>> report = solve(game, game.deal(1))
    >>> report.status, game.is_won(game.replay(game.deal(1), report.moves))
    ('solved', True)
    """
    deadline = time.perf_counter() + seconds

    def search(goal: Goal) -> Report:
        leftovers.waiting.clear()  # or the last search's memory would add to this one's
        return SlicedSearch(game, position, goal).finish(deadline, megabytes)

    report = search("win")
    if not (short and report.status == "solved" and "short" in goals(game)):
        return report
    second = search("short")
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
