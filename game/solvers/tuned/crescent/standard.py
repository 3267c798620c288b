"""The search for standard Crescent: which phase to search next, and where to reshuffle.

Phases are searched a batch of positions at a time. After a batch, a phase's best unused exit starts
a new phase, and it queues again further back. A phase leaves the queue only when it has no position
and no exit left, so an empty queue proves a loss.
"""

from heapq import heappop, heappush
from itertools import count

from game.core.position import Position
from game.games.crescent import RESHUFFLE, Crescent
from game.solvers.search import EXPANDED, GraphSearch, Search, Status
from game.solvers.tuned.crescent.packed import Plan, State, Step, cards_left, pack, reshuffled
from game.solvers.tuned.crescent.phase import Phase
from game.solvers.tuned.crescent.weights import Weights

BATCH = 300  # positions; few, as a fresh shuffle helps more than a longer search
POSITION_LIMIT = 40_000  # in all phases together; then the verdict is "unknown"


class _PhaseSearch:
    """A phase, with the plan that leads to it and its search so far."""

    def __init__(
        self, reshuffles: int, weights: Weights, earlier: Plan, start: State, redeals: int
    ) -> None:
        self.earlier = earlier
        self.redeals = redeals
        self.priority = cards_left(start) + weights.reshuffle_used * redeals
        self.phase = Phase(weights, can_reshuffle=redeals < reshuffles)
        self.graph = GraphSearch(self.phase, start)
        self.search = self.graph.find_route()
        self.exhausted = False

    def plan(self, steps: list[Step]) -> Plan:
        return [*self.earlier, (self.graph.start, steps)]


class _Scheduler:
    """Looks for a plan that wins. If it finds none, `queue` holds what it left unsearched."""

    def __init__(self, game: Crescent, position: Position, weights: Weights) -> None:
        self._game = game
        self._weights = weights
        self._deal = position.deal
        # With no deal number, what a reshuffle would bring is not known.
        self._reshuffles = game.rules.reshuffles if position.deal else position.redeals
        self._positions = 0
        self._order = count()
        self._started: set[tuple[State, int]] = set()
        self.queue: list[tuple[int, int, _PhaseSearch]] = []
        self._enqueue(_PhaseSearch(self._reshuffles, weights, [], pack(position), position.redeals))

    def find_plan(self) -> Search[Plan | None]:
        while self.queue and self._positions < POSITION_LIMIT:
            _, _, current = heappop(self.queue)
            if plan := (yield from self._search_batch(current)):
                return plan
            if leaving := current.phase.take_exit():
                yield EXPANDED  # its one child is the position after the reshuffle
                self._reshuffle(current, leaving)
            if leaving or not current.exhausted:
                current.priority += self._weights.batch_searched
                self._enqueue(current)
        return None

    def _enqueue(self, waiting: _PhaseSearch) -> None:
        heappush(self.queue, (waiting.priority, next(self._order), waiting))

    def _search_batch(self, current: _PhaseSearch) -> Search[Plan | None]:
        try:
            for _ in range(BATCH):
                yield next(current.search)
                self._positions += 1
        except StopIteration as end:
            if end.value is not None:
                return current.plan(end.value)
            current.exhausted = True
        return None

    def _reshuffle(self, current: _PhaseSearch, leaving: State) -> None:
        self._positions += 1
        start = reshuffled(self._game, leaving, self._deal, current.redeals)
        redeals = current.redeals + 1
        if (start, redeals) not in self._started:
            self._started.add((start, redeals))
            plan = current.plan(current.graph.route_to(leaving))
            self._enqueue(_PhaseSearch(self._reshuffles, self._weights, plan, start, redeals))


def find_plan(game: Crescent, position: Position, weights: Weights) -> Search[tuple[Status, Plan]]:
    scheduler = _Scheduler(game, position, weights)
    plan = yield from scheduler.find_plan()
    unsearched = scheduler.queue or game.needs_unknown_shuffle(position, RESHUFFLE)
    status: Status = "solved" if plan else "unknown" if unsearched else "unsolvable"
    return status, plan or []
