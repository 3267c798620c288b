"""The best-first loop that all solvers share, and the shape of what they report."""

import time
from collections import defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar

from game.core.position import Move, Position
from game.solvers import leftovers

Node = TypeVar("Node")
State = TypeVar("State", bound=Hashable)
Step = TypeVar("Step")
Step_co = TypeVar("Step_co", covariant=True)
Result = TypeVar("Result")

# A search is a generator, and each yield is a chance to stop it. It yields EXPANDED for each
# position whose children it generates, and PAUSE during other long work. Its caller adds them up.
Search = Generator[int, None, Result]
EXPANDED: Final = 1
PAUSE: Final = 0
# It holds as much as a phone has room for. A caller that has set a limit gives it up.
FULL: Final = -1

Status = Literal["solved", "unsolvable", "unknown"]
Goal = Literal["win", "short", "progress"]


class Verdict(NamedTuple):
    status: Status
    moves: tuple[Move, ...] = ()


# Each solver takes its own family's class of rules.
Goals = Mapping[Goal, Callable[[Any, Position], Search[Verdict]]]


def at_most(positions: int, search: Search[Result], given_up: Result) -> Search[Result]:
    """One search as part of another, with a limit of its own."""
    try:
        while positions > 0:
            yield (expanded := next(search))
            positions -= expanded
    except StopIteration as end:
        result: Result = end.value
        return result
    return given_up


class Sliced(Generic[Result]):
    """A search, advanced a slice of time at a go so that it can be dropped at any moment.

    After `limit` positions it is given up, and its result is `given_up`.
    """

    def __init__(self, search: Search[Result], given_up: Result, limit: int | None = None) -> None:
        self._search = search
        self._given_up = given_up
        self._limit = limit
        self.positions = 0

    def advance(self, seconds: float) -> Result | None:
        """Search for this long. Returns the result if the search has ended."""
        deadline = time.perf_counter() + seconds
        try:
            while self._limit is None or self.positions < self._limit:
                if (work := next(self._search)) != FULL:
                    self.positions += work
                elif self._limit is not None:
                    break
                if leftovers.waiting:
                    leftovers.free_some()
                if time.perf_counter() >= deadline:
                    return None
        except StopIteration as end:
            result: Result = end.value
            return result
        return self.give_up()

    def give_up(self) -> Result:
        self._search.close()
        return self._given_up


class Crowding(NamedTuple, Generic[Node]):
    """A charge on a node for the others of its region that have been expanded already.

    A region holds positions that differ in ways that make no progress. Without the charge, a
    search would expand all of a good-looking region before it tried anything else.
    """

    region: Callable[[Node], Hashable]
    cost: int  # for each doubling of the count
    unit: int = 1  # the count is in units of this many nodes, rounded down


class Frontier(Generic[Node]):
    """The nodes that wait to be expanded. Iterate over it, and `push` each node's children.

    The lowest sum of priority and crowding comes first, and the newest among equals. Crowding
    only delays a node, so an iteration that ends has been through them all. Priorities are
    integers, since floats could make different runtimes search differently.

    `prepare` is applied to a node whenever it reaches the front. It may finish building the
    node, or return None for one that is out of date.
    """

    def __init__(
        self, *crowding: Crowding[Node], prepare: Callable[[Node], Node | None] | None = None
    ) -> None:
        self._crowds = [(*rule, defaultdict[Hashable, int](int)) for rule in crowding]
        self._prepare = prepare
        self._order = 0
        # Priority with crowding, order, the crowding charged so far, and the node.
        self._heap: list[tuple[int, int, int, Node]] = []
        leftovers.free_after(self, self._heap)

    def sibling(self) -> "Frontier[Node]":
        """An empty one. What either of the two expands crowds the nodes of both."""
        other = Frontier(prepare=self._prepare)
        other._crowds = self._crowds
        return other

    def __len__(self) -> int:
        return len(self._heap)

    def push(self, priority: int, node: Node) -> None:
        self._order = order = self._order - 1
        heappush(self._heap, (priority, order, 0, node))

    def __iter__(self) -> Iterator[Node]:
        heap, prepare, crowds = self._heap, self._prepare, self._crowds
        while heap:
            priority, order, charged, node = heappop(heap)
            if prepare:
                if (prepared := prepare(node)) is None:
                    continue
                node = prepared
            # Charging a node only when it reaches the front saves updating all of its region.
            charge = 0
            for region, cost, unit, expanded in crowds:
                charge += cost * (expanded[region(node)] // unit).bit_length()
            if charge > charged:
                heappush(heap, (priority + charge - charged, order, charge, node))
                continue
            for region, _, _, expanded in crowds:
                expanded[region(node)] += 1
            yield node


class Problem(Protocol[State, Step_co]):
    """A game in a solver's own form, for `GraphSearch`."""

    step_cost: int
    crowding_cost: int

    def successors(self, state: State) -> Iterable[tuple[Step_co, State]]: ...

    def is_goal(self, state: State) -> bool: ...

    def estimate(self, state: State) -> int:
        """A guess at the work left; lower is nearer to the goal."""

    def region(self, state: State) -> Hashable:
        """See `Crowding`."""


class GraphSearch(Generic[State, Step]):
    """Best-first search that builds each state as soon as it is seen, and keeps them all."""

    def __init__(self, problem: Problem[State, Step], start: State) -> None:
        self.problem = problem
        self.start = start
        self.came_from: dict[State, tuple[State, Step] | None] = {start: None}
        leftovers.free_after(self, self.came_from)

    def find_route(
        self, may_win: Callable[[State], Search[bool]] | None = None
    ) -> Search[list[Step] | None]:
        """The steps to a goal. None proves that there are none.

        `may_win` is asked before a state is expanded, and must refuse none that leads to a goal.
        """
        problem, came_from = self.problem, self.came_from
        if problem.is_goal(self.start):
            return []
        region, step_cost = problem.region, problem.step_cost
        frontier: Frontier[tuple[State, int]]  # a state, and the cost of the steps to it
        frontier = Frontier(Crowding(lambda node: region(node[0]), problem.crowding_cost))
        frontier.push(0, (self.start, 0))
        for state, spent in frontier:
            if may_win and not (yield from may_win(state)):
                continue
            yield EXPANDED
            spent += step_cost
            for step, child in problem.successors(state):
                if child not in came_from:
                    came_from[child] = state, step
                    if problem.is_goal(child):
                        return self.route_to(child)
                    frontier.push(problem.estimate(child) + spent, (child, spent))
        return None

    def find_verdict(self, most_states: int) -> Search[tuple[Status, list[Step]]]:
        """Like `find_route`, but gives up once it holds this many states."""
        search = self.find_route()
        try:
            while len(self.came_from) < most_states:
                yield next(search)
        except StopIteration as end:
            return ("unsolvable", []) if end.value is None else ("solved", end.value)
        return "unknown", []

    def route_to(self, state: State) -> list[Step]:
        steps = []
        while link := self.came_from[state]:
            state, step = link
            steps.append(step)
        return steps[::-1]
