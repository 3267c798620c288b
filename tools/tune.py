"""Tunes the weights of a game's solver or planner with CMA-ES, and prints the record to paste.

The cost counts positions and moves, never time, so one command always gives the same weights.
"""

import argparse
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import mean
from typing import NamedTuple

import numpy as np
from cmaes import CMA
from numpy.typing import NDArray

from game.coach.hints.follower import Follower
from game.coach.planners import planner_for
from game.coach.planners.plans import Plans
from game.coach.questions import Answer, Question
from game.coach.searches import plans_answer, search_for
from game.core.position import Position
from game.games import GAMES
from game.rules.game import Game
from game.rules.seen import UNSEEN
from game.solvers import Report, SlicedSearch, single_card_steps, solver_for
from game.solvers.search import Goal, Search

FIRST_DEAL = 100_001  # the docs report on lower ones
# What a move costs, against one for each doubling of positions.
PER_MOVE = 0.05
# The length charged where no route was found, so that failing is never a way to save moves.
NO_ROUTE = 300

# Each solver and planner has a record of its own, which may hold tuples and other records.
Weights = int | tuple["Weights", ...]


class Outcome(NamedTuple):
    """Means over some deals, but for the count of those left undecided."""

    cost: float
    positions: float
    undecided: int
    length: float  # of the routes found; a short route's is in single-card steps


@dataclass(frozen=True)
class Task:
    game: Game
    goal: Goal = "win"
    limit: int = 5_000  # positions for one deal

    def outcome(self, weights: Weights, deals: Iterable[int]) -> Outcome:
        reports, lengths, costs = [], [], []
        for deal in deals:
            report, length = self._solve(weights, deal)
            reports.append(report)
            lengths += [length] if report.status == "solved" else []
            costs.append(self._cost(report, length))
        return Outcome(
            cost=mean(costs),
            positions=mean(report.positions for report in reports),
            undecided=sum(report.status == "unknown" for report in reports),
            length=mean(lengths or [0]),
        )

    def _solve(self, weights: Weights, deal: int) -> tuple[Report, int]:
        game, goal, start = self.game, self.goal, self.game.deal(deal)
        search = solver_for(game).GOALS[goal](game, start, weights)
        report = SlicedSearch(game, start, goal, self.limit, search=search).advance(math.inf)
        assert report
        if goal == "short":
            return report, single_card_steps(game, start, report.moves)
        return report, len(report.moves)

    def _cost(self, report: Report, length: int) -> float:
        if self.goal == "short":
            return length if report.status == "solved" else NO_ROUTE
        if report.status == "unknown":
            return math.log2(1 + self.limit) + PER_MOVE * NO_ROUTE
        # By the logarithm, or the few hardest deals would decide everything.
        return math.log2(1 + report.positions) + PER_MOVE * length


def followed(game: Game, deal: int, plan: Callable[[Position], Search[Plans]]) -> Follower:
    """A deal played to its end by Hint, with `plan` as the planner."""

    def search(game: Game, question: Question) -> Search[Answer]:
        if question.topic != "plan":
            return search_for(game, question)
        return plans_answer(game, question.position, plan(question.position))

    follower = Follower(game, game.deal(deal), search)
    list(follower.follow())
    return follower


class HintOutcome(NamedTuple):
    cost: float
    won: int
    positions: float  # the mean for a deal
    length: float


@dataclass(frozen=True)
class HintTask:
    """Following hints. A loss costs less the fewer cards it leaves unseen and in play, which
    gives the tuner something to go by where wins are rare."""

    game: Game

    def outcome(self, weights: Weights, deals: Iterable[int]) -> HintOutcome:
        games = [self._follow(weights, deal) for deal in deals]
        return HintOutcome(
            cost=mean(map(self._cost, games)),
            won=sum(follower.won for follower in games),
            positions=mean(follower.positions_searched for follower in games),
            length=mean(len(follower.history) - 1 for follower in games),
        )

    def _follow(self, weights: Weights, deal: int) -> Follower:
        game = self.game
        return followed(game, deal, lambda seen: planner_for(game).plan(game, seen, weights))

    def _cost(self, follower: Follower) -> float:
        if follower.won:
            return 0
        game, cards = self.game, [card for pile in follower.seen.piles for card in pile]
        unseen = sum(card.rank == UNSEEN for card in cards) / len(cards)
        in_play = 1 - game.cards_home(follower.position) / game.cards_to_win(follower.position)
        return 50 + 25 * in_play + 50 * unseen


def numbers_in(record: Weights) -> list[int]:
    """The weights of a record in a flat list."""
    if isinstance(record, int):
        return [record]
    return [number for part in record for number in numbers_in(part)]


def with_numbers(record: Weights, numbers: Iterator[int]) -> Weights:
    """A record of the same shape, filled from an iterator."""
    if isinstance(record, int):
        return next(numbers)
    parts = [with_numbers(part, numbers) for part in record]
    return record._make(parts) if hasattr(record, "_make") else tuple(parts)


def tune(
    task: Task | HintTask,
    start: Weights,
    generations: int,
    deals_each: int,
    *,
    spread: float = 0.3,
    seed: int = 1,
    map: Callable[..., Iterable[Outcome | HintOutcome]] = map,
) -> Iterator[tuple[Weights, float]]:
    """After each generation, yields the weights so far and its candidates' mean cost.

    A generation's candidates meet the same deals, and the next meets new ones, so that no
    weights are fitted to a few deals.
    """
    origin = np.array(numbers_in(start), dtype=float)
    # Each weight varies in proportion to its size, but a small one must be able to change too.
    scale = np.maximum(np.abs(origin), max(2, np.median(np.abs(origin[origin != 0])) / 2))

    def weights_at(point: NDArray[np.float64]) -> Weights:
        return with_numbers(start, (round(float(n)) for n in origin + scale * point))

    optimiser = CMA(mean=np.zeros(len(origin)), sigma=spread, seed=seed)
    for generation in range(generations):
        first = FIRST_DEAL + generation * deals_each
        judge = partial(task.outcome, deals=range(first, first + deals_each))
        points = [optimiser.ask() for _ in range(optimiser.population_size)]
        costs = [outcome.cost for outcome in map(judge, [weights_at(p) for p in points])]
        optimiser.tell(list(zip(points, costs, strict=True)))
        yield weights_at(optimiser.mean), mean(costs)


def spoiled(record: Weights, seed: int) -> Weights:
    """Each weight multiplied by its own factor from 1/8 to 8."""
    factors = np.random.RandomState(seed)
    numbers = (round(n * 8 ** factors.uniform(-1, 1)) for n in numbers_in(record))
    return with_numbers(record, numbers)


def assignment(present: Weights, tuned: Weights) -> str:
    """The line that replaces the present record, under the name of its module."""
    modules = (module for name, module in sys.modules.items() if name.startswith("game."))
    holders = [(m, name) for m in modules for name, value in vars(m).items() if value is present]
    module, name = max(holders, key=lambda holder: holder[0].__name__.endswith("weights"))
    return f"# {module.__name__}\n{name} = {tuned!r}"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py tune", description=__doc__)
    option = parser.add_argument
    option("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    option("--short", action="store_true", help="tune the search for a short route")
    option("--hints", action="store_true", help="tune the planner, by following its hints")
    option("--spread", type=float, help="of the first candidates; default: 0.3, or 0.6 if spoiled")
    option("--generations", type=positive, default=30, help="default: %(default)s")
    option("--deals", type=positive, default=20, help="in each generation; default: %(default)s")
    option("--held-out", type=positive, default=200, help="deals; default: %(default)s")
    option("--limit", type=positive, help="positions a deal; default: 5,000, or 50,000 if short")
    option("--spoil", action="store_true", help="start from weights scaled at random")
    option("--seed", type=positive, default=1, help="default: %(default)s")
    option("--processes", type=positive, help="default: one for each core")
    return parser


def task_and_weights(options: argparse.Namespace) -> tuple[Task | HintTask, Weights]:
    game = GAMES[options.game]
    goal: Goal = "short" if options.short else "win"
    if options.hints:
        if not hasattr(planner := planner_for(game), "weights_for"):
            parser().error(f"{options.game} has no planner with weights")
        return HintTask(game), planner.weights_for(game)
    solver = solver_for(game)
    if goal not in solver.GOALS:
        parser().error(f"{options.game} has no search for a short route")
    if not hasattr(solver, "weights_for"):
        parser().error(f"the solver for {options.game} has no weights")
    limit = options.limit or (50_000 if options.short else 5_000)
    return Task(game, goal, limit), solver.weights_for(game, goal)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    game = GAMES[options.game]
    task, present = task_and_weights(options)
    first_held_out = FIRST_DEAL + options.generations * options.deals
    held_out = range(first_held_out, first_held_out + options.held_out)
    if held_out[-1] > game.rules.last_extended_deal:
        parser().error(f"{options.game} has no deal {held_out[-1]}")

    records = {"present": present}
    start, spread = records["present"], 0.3
    if options.spoil:
        start, spread = spoiled(start, options.seed), 0.6
        records["spoiled"] = start
    with ProcessPoolExecutor(options.processes) as pool:
        progress = tune(
            task,
            start,
            options.generations,
            options.deals,
            spread=options.spread or spread,
            seed=options.seed,
            map=pool.map,
        )
        for generation, (weights, cost) in enumerate(progress, 1):
            print(f"Generation {generation}: mean cost {cost:.2f}", flush=True)
            records["tuned"] = weights
        judged: Iterable[Outcome | HintOutcome]
        judged = pool.map(partial(task.outcome, deals=held_out), records.values())
        outcomes = dict(zip(records, judged, strict=True))

    print(f"\nHeld-out deals {held_out[0]} to {held_out[-1]}")
    print(f"{'':8}" + "".join(f"{field:>11}" for field in outcomes["present"]._fields))
    for name, outcome in outcomes.items():
        print(f"{name:8}" + "".join(f"{round(figure, 2):11g}" for figure in outcome))
    better = outcomes["tuned"].cost < outcomes["present"].cost
    print(f"\nThe tuned weights cost {'less' if better else 'no less'} than the present ones.")
    print(assignment(records["present"], records["tuned"]))


if __name__ == "__main__":
    main()
