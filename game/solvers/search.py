"""The search that solvers share, and the shape of what they report."""

from collections.abc import Callable, Generator, Hashable, Iterable, Mapping
from heapq import heappop, heappush
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from game.rules import Game, Move, Position

Status = Literal["solved", "unsolvable", "unknown"]
State = TypeVar("State", bound=Hashable)
Step = TypeVar("Step")
Step_co = TypeVar("Step_co", covariant=True)
Result = TypeVar("Result")

# A search is a generator that yields once for each position it expands. Whoever runs it does
# the counting, and decides when to pause or give up.
Search = Generator[None, None, Result]


class Verdict(NamedTuple):
    status: Status
    moves: tuple[Move, ...] = ()


Goal = Literal["win", "short", "progress"]
Goals = Mapping[Goal, Callable[[Game, Position], Search[Verdict]]]


class Problem(Protocol[State, Step_co]):
    """A game in a solver's own packed form. Scores are integers, since floats would make
    different runtimes search differently."""

    step_cost: int
    crowding_cost: int

    def successors(self, state: State) -> Iterable[tuple[Step_co, State]]: ...

    def is_goal(self, state: State) -> bool: ...

    def distance(self, state: State) -> int:
        """A guess at the work left; lower is nearer to the goal."""

    def region(self, state: State) -> Hashable:
        """Equal for states that differ only in ways that make no progress."""


class BestFirst(Generic[State, Step]):
    """Best-first search that grows tired of a region the longer it stays there.

    Nothing is ever discarded, so a search that ends without a route has proved there is none.
    """

    def __init__(self, problem: Problem[State, Step], start: State) -> None:
        self.problem = problem
        self.start = start
        self.came_from: dict[State, tuple[State, Step] | None] = {start: None}

    def run(self) -> Search[list[Step] | None]:
        problem, came_from = self.problem, self.came_from
        if problem.is_goal(self.start):
            return []
        visits: dict[Hashable, int] = {}
        # Entries: priority, newest first among equals, crowding already charged, depth, state.
        frontier = [(0, 0, 0, 0, self.start)]
        while frontier:
            priority, order, charged, depth, state = heappop(frontier)
            region = problem.region(state)
            crowd = visits.get(region, 0)
            crowding = problem.crowding_cost * crowd.bit_length()
            if crowding > charged:
                heappush(frontier, (priority + crowding - charged, order, crowding, depth, state))
                continue
            visits[region] = crowd + 1
            yield
            depth += 1
            for step, child in problem.successors(state):
                if child not in came_from:
                    came_from[child] = state, step
                    if problem.is_goal(child):
                        return self.route_to(child)
                    priority = problem.distance(child) + depth * problem.step_cost
                    heappush(frontier, (priority, -len(came_from), 0, depth, child))
        return None

    def route_to(self, state: State) -> list[Step]:
        steps = []
        while link := self.came_from[state]:
            state, step = link
            steps.append(step)
        return steps[::-1]
