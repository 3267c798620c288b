"""What weights are judged by: how one deal goes with them. Time is never counted."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.coach.hints.follower import Follower
from game.coach.planners import planner_for
from game.coach.planners.plans import Plans
from game.coach.questions import Answer, Question
from game.coach.searches import plans_answer, search_for
from game.core.cards import UNSEEN
from game.core.position import Position
from game.rules.game import Game
from game.solvers import SlicedSearch, single_card_steps, solver_for
from game.solvers.search import Goal, Search
from tools.trainer.records import Weights

FIRST_DEAL = 100_001  # the docs report on lower ones
FIRST_HELD_OUT = 90_001
# What a move costs, against one for each doubling of positions.
PER_MOVE = 0.05
# The length charged where no route was found, so that failing is never a way to save moves.
NO_ROUTE = 300


class Outcome(NamedTuple):
    cost: float
    won: bool
    undecided: bool
    positions: int
    moves: int  # a short route's are single-card steps


@dataclass(frozen=True)
class Solving:
    game: Game
    goal: Goal = "win"
    limit: int = 5_000  # positions for one deal
    per_move: float = PER_MOVE

    def outcome(self, weights: Weights, deal: int) -> Outcome:
        game, goal, start = self.game, self.goal, self.game.deal(deal)
        search = solver_for(game).GOALS[goal](game, start, weights)
        report = SlicedSearch(game, start, goal, self.limit, search=search).advance(math.inf)
        assert report
        status, route, positions = report
        moves = single_card_steps(game, start, route) if goal == "short" else len(route)
        cost: float = NO_ROUTE if status == "unknown" else moves
        if goal != "short":
            # By the logarithm, or the few hardest deals would decide everything.
            searched = self.limit if status == "unknown" else positions
            cost = math.log2(1 + searched) + self.per_move * cost
        return Outcome(cost, status == "solved", status == "unknown", positions, moves)


def followed(game: Game, deal: int, plan: Callable[[Position], Search[Plans]]) -> Follower:
    """A deal played to its end by Hint, with `plan` as the planner."""

    def search(game: Game, question: Question) -> Search[Answer]:
        if question.topic != "plan":
            return search_for(game, question)
        return plans_answer(game, question.position, plan(question.position))

    follower = Follower(game, game.deal(deal), search)
    list(follower.follow())
    return follower


def outcome_of(follower: Follower) -> Outcome:
    """A loss costs less the fewer cards it leaves unseen and in play, which gives the trainer
    something to go by where wins are rare."""
    game, cards = follower.game, [card for pile in follower.seen.piles for card in pile]
    unseen = sum(card.rank == UNSEEN for card in cards) / len(cards)
    in_play = 1 - game.cards_home(follower.position) / game.cards_to_win(follower.position)
    cost = 0 if follower.won else 50 + 25 * in_play + 50 * unseen
    return Outcome(
        cost, follower.won, False, follower.positions_searched, len(follower.history) - 1
    )


@dataclass(frozen=True)
class Hinting:
    game: Game
    limit: int | None = None  # positions for one plan, where the planner takes that

    def plan(self, seen: Position, **given: object) -> Search[Plans]:
        limit = {"positions": self.limit} if self.limit else {}
        search: Search[Plans] = planner_for(self.game).plan(self.game, seen, **given, **limit)
        return search

    def outcome(self, weights: Weights, deal: int) -> Outcome:
        return outcome_of(followed(self.game, deal, partial(self.plan, weights=weights)))
