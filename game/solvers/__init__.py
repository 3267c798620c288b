"""Solvers, by family of games. A route is no solution until the real rules have replayed it."""

import time
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from game.rules import Game, Position
from game.solvers import crescent, freecell, hanoi, klondike, pyramid, spider, tripeaks
from game.solvers.progress import find_progress
from game.solvers.search import Search, Status, Verdict

Goal = Literal["win", "short", "progress"]
Solver = Callable[[Game, Position], Search[Verdict]]

SOLVERS: dict[str, Mapping[Goal, Solver]] = {
    "freecell": {"win": freecell.solve, "short": freecell.solve_short},
    "crescent": {"win": crescent.solve, "progress": find_progress},
    "klondike": {"win": klondike.solve},
    "spider": {"win": spider.solve},
    "tripeaks": {"win": tripeaks.solve},
    "pyramid": {"win": pyramid.solve},
    "hanoi": {"win": hanoi.solve},
}


class Report(NamedTuple):
    status: Status
    moves: list[str]
    positions: int


class Run:
    """One search, advanced a slice of time at a go so that it can be dropped at any moment."""

    def __init__(
        self, game: Game, position: Position, goal: Goal = "win", limit: int | None = None
    ) -> None:
        self._game = game
        self._position = position
        self._goal = goal
        self._limit = limit
        self._search = SOLVERS[game.family][goal](game, position)
        self.positions = 0

    def advance(self, seconds: float) -> Report | None:
        """Search for this long. Returns the report if the search has ended."""
        deadline = time.perf_counter() + seconds
        try:
            while self.positions != self._limit:
                next(self._search)
                self.positions += 1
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
            raise RuntimeError(f"The {game.title} solver returned a route that does not win.")
        return Report(verdict.status, written, self.positions)


def solve(game: Game, position: Position, seconds: float = 60, *, short: bool = False) -> Report:
    """Search for a win from this position for at most `seconds`.

    >>> from game.games import find_game
    >>> game = find_game("freecell")
    >>> report = solve(game, game.deal(1))
    >>> report.status, game.is_won(game.replay(game.deal(1), report.moves))
    ('solved', True)
    """
    deadline = time.perf_counter() + seconds
    run = Run(game, position)
    report = run.advance(seconds) or run.give_up()
    if not (short and report.status == "solved" and "short" in SOLVERS[game.family]):
        return report
    run = Run(game, position, "short")
    second = run.advance(deadline - time.perf_counter()) or run.give_up()
    shorter = second.status == "solved" and len(second.moves) < len(report.moves)
    return Report("solved", (second if shorter else report).moves, report.positions + run.positions)
