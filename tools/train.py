"""Learns a game's outlook by following Hint, and writes it where the general planner reads it.

Each round plays new deals with the costs so far. The costs are then fitted to the latest games by
logistic regression, with TD(λ) returns as the targets. One command always gives the same costs.
"""

import argparse
import json
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from statistics import mean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.hints.follower import Follower
from game.coach.planners import general, planner_for
from game.coach.planners.general import facts, outlook
from game.coach.planners.general.facts import Fact
from game.coach.planners.general.outlook import Costs
from game.coach.planners.plans import Plans
from game.core.position import DRAW, Position
from game.games import GAMES
from game.rules.game import Game
from game.rules.seen import as_seen, unseen_faces
from game.solvers.general.packed import Packed
from game.solvers.search import Search
from tools.tune import FIRST_DEAL, followed, positive

UNIT = 1_000  # costs, to one of log odds
CARRIED = 0.6  # λ: how much of a table's target comes from beyond the next table
RIDGE = 60  # the search makes for any cost that is wrong, so those of rare facts must stay small
NEWTON_STEPS = 4  # a round
NEAR_MISS = 0.2  # what a loss with every card seen is worth, for where wins are rare


class Played(NamedTuple):
    tables: list[list[Fact]]  # each just before a new card is seen
    won: bool
    reward: float


def play(game: Game, costs: Costs | None, deal: int) -> Played:
    """With no costs given, the planner plays as it does in the app."""
    tables = []

    def plan(seen: Position) -> Search[Plans]:
        plans = yield from general.plan(game, seen, costs=costs)
        for line in plans.lines[:1]:
            packed = Packed(game, reduce(game.apply, filter(DRAW.__ne__, line), seen))
            tables.append(facts.Facts(packed, facts.unseen_set(game, seen)).of(packed.start))
        return plans

    follower = followed(game, deal, plan)
    return Played(
        tables, follower.won, 1 if follower.won else NEAR_MISS * _share_seen(follower) ** 2
    )


def _share_seen(follower: Follower) -> float:
    at_first = unseen_faces(follower.game, as_seen(follower.history[0]))
    return 1 - len(unseen_faces(follower.game, follower.seen)) / len(at_first)


def targets(games: Sequence[Played], chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each table, a blend of the chances that followed it and of how the game ended."""
    blended, later = [], iter(chances[::-1].tolist())
    for game in reversed(games):
        target = game.reward
        for _ in game.tables:
            blended.append(target)
            target = CARRIED * target + (1 - CARRIED) * next(later)
    return np.array(blended[::-1])


def fitted(games: Sequence[Played], start: Costs) -> Costs:
    tables = [table for game in games for table in game.tables]
    known = sorted({fact for table in tables for fact in table})
    index = {fact: n for n, fact in enumerate(known)}
    counts = np.zeros((len(tables), len(known)))
    for row, table in zip(counts, tables, strict=True):
        row += np.bincount(list(map(index.__getitem__, table)), minlength=len(known))
    costs = np.array([start.get(fact, 0) / UNIT for fact in known])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(counts @ costs))
        slope = counts.T @ (targets(games, chances) - chances) + RIDGE * costs
        scaled = counts * np.sqrt(chances * (1 - chances))[:, None]
        costs -= np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(len(known)), slope)
    rounded = zip(known, (round(cost * UNIT) for cost in costs.tolist()), strict=True)
    return {fact: cost for fact, cost in rounded if cost}


def train(
    game: Game, rounds: int, deals_each: int, map: Callable[..., Iterable[Played]] = map
) -> Iterator[tuple[Costs, int]]:
    """After each round, yields the costs so far and how many of its deals were won."""
    costs: Costs = {}
    games: list[Played] = []
    for first in range(FIRST_DEAL, FIRST_DEAL + rounds * deals_each, deals_each):
        games += map(partial(play, game, costs), range(first, first + deals_each))
        costs = fitted(games[len(games) // 4 :], costs)  # the earliest were played worst
        yield costs, sum(played.won for played in games[-deals_each:])


def write(game: Game, costs: Costs, command: str) -> None:
    worded = {" ".join([fact[0], *(f"{n:d}" for n in fact[1:])]): costs[fact] for fact in costs}
    table = json.loads(outlook.TABLE.read_text(encoding="utf-8"))
    table[game.id] = {"command": command, "costs": worded}
    outlook.TABLE.write_text(json.dumps(table, indent=2) + "\n", encoding="utf-8")


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    games = [
        id for id, game in GAMES.items() if planner_for(game) is general and facts.serves(game)
    ]
    option = parser.add_argument
    option("game", choices=games, metavar="GAME", help=", ".join(games))
    option("--rounds", type=positive, default=12, help="default: %(default)s")
    option("--deals", type=positive, default=500, help="in each round; default: %(default)s")
    option("--held-out", type=positive, default=1_000, help="deals; default: %(default)s")
    return parser


def main(arguments: Sequence[str]) -> None:
    options = parser().parse_args(arguments)
    game = GAMES[options.game]
    first_held_out = FIRST_DEAL + options.rounds * options.deals
    held_out = range(first_held_out, first_held_out + options.held_out)
    with ProcessPoolExecutor() as pool:
        in_parallel = partial(pool.map, chunksize=10)
        for number, result in enumerate(train(game, options.rounds, options.deals, in_parallel), 1):
            costs, won = result
            print(f"Round {number}: won {won / options.deals:.1%}", flush=True)
        before, now = (
            mean(played.won for played in in_parallel(partial(play, game, each), held_out))
            for each in (None, costs)
        )
    print(f"Held-out deals {held_out[0]} to {held_out[-1]}: won {now:.1%}, against {before:.1%}.")
    if now < before:
        sys.exit("The present planner wins more, so nothing is written.")
    write(game, costs, f"python3 build.py train {shlex.join(arguments)}")


if __name__ == "__main__":
    main(sys.argv[1:])
