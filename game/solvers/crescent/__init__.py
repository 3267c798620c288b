"""The Crescent solver: which phase to search next, and where to reshuffle.

Phases take turns. After its turn a phase hands its best unused exit to a new phase, and queues
again further back. No phase or exit is dropped until it is spent, so an empty queue proves a loss.
"""

from heapq import heappop, heappush
from itertools import count

from game.games.crescent import REDEALS, Crescent
from game.rules import Game, Position
from game.solvers.crescent.packed import Plan, State, Step, cards_left, pack, reshuffled
from game.solvers.crescent.phase import Phase
from game.solvers.crescent.route import real_moves
from game.solvers.progress import find_progress
from game.solvers.search import EXPANDED, PAUSE, Goals, GraphSearch, Search, Status, Verdict

TURN = 300  # positions; few, as a fresh shuffle helps more than a longer search
POSITION_LIMIT = 40_000  # in all phases together; then the verdict is "unknown"
RELEASED_AT_ONCE = 2_000
# A place in the queue is counted in cards left; the lowest goes first.
RESHUFFLE_USED = 14  # about what a phase should bring home
TURN_TAKEN = 12  # so that a stubborn phase gives way to earlier ones


class Attempt:
    """A phase, with the plan that leads to it and its search so far."""

    def __init__(self, game: Crescent, earlier: Plan, start: State, redeals: int) -> None:
        self.earlier = earlier
        self.redeals = redeals
        self.place = cards_left(start) + RESHUFFLE_USED * redeals
        self.phase = Phase(can_reshuffle=redeals < REDEALS, classic=game.classic)
        self.tree = GraphSearch(self.phase, start)
        self.search = self.tree.find_route()
        self.exhausted = False

    def plan(self, steps: list[Step]) -> Plan:
        return [*self.earlier, (self.tree.start, steps)]

    def release(self) -> Search[None]:
        """Free the positions a few at a time. All at once would hold up a cancellation."""
        self.search.close()
        seen = self.tree.came_from
        while seen:
            yield PAUSE
            for _ in range(min(len(seen), RELEASED_AT_ONCE)):
                seen.popitem()


class Planner:
    """Looks for a plan that wins. If it finds none, `queue` holds what it left unsearched."""

    def __init__(self, game: Crescent, position: Position) -> None:
        self._game = game
        self._deal = position.deal
        self._positions = 0
        self._order = count()
        self._started: set[tuple[State, int]] = set()
        self.queue: list[tuple[int, int, Attempt]] = []
        self._enqueue(Attempt(game, [], pack(position), position.redeals))

    def run(self) -> Search[Plan | None]:
        while self.queue and self._positions < POSITION_LIMIT:
            attempt = heappop(self.queue)[-1]
            if plan := (yield from self._take_turn(attempt)):
                yield from attempt.release()
                return plan
            if leaving := attempt.phase.take_exit():
                yield EXPANDED
                self._reshuffle(attempt, leaving)
            if leaving or not attempt.exhausted:
                attempt.place += TURN_TAKEN
                self._enqueue(attempt)
            else:
                yield from attempt.release()
        return None

    def _enqueue(self, attempt: Attempt) -> None:
        heappush(self.queue, (attempt.place, next(self._order), attempt))

    def _take_turn(self, attempt: Attempt) -> Search[Plan | None]:
        try:
            for _ in range(TURN):
                yield next(attempt.search)
                self._positions += 1
        except StopIteration as end:
            if end.value is not None:
                return attempt.plan(end.value)
            attempt.exhausted = True
        return None

    def _reshuffle(self, attempt: Attempt, leaving: State) -> None:
        self._positions += 1
        start = reshuffled(self._game, leaving, self._deal, attempt.redeals)
        redeals = attempt.redeals + 1
        if (start, redeals) not in self._started:
            self._started.add((start, redeals))
            plan = attempt.plan(attempt.tree.route_to(leaving))
            self._enqueue(Attempt(self._game, plan, start, redeals))


def solve(game: Game, position: Position) -> Search[Verdict]:
    assert isinstance(game, Crescent)
    planner = Planner(game, position)
    plan = yield from planner.run()
    status: Status = "unknown" if planner.queue else "unsolvable"
    while planner.queue:
        yield from planner.queue.pop()[-1].release()
    if plan is None:
        return Verdict(status)
    return Verdict("solved", (yield from real_moves(game, position, plan)))


GOALS: Goals = {"win": solve, "progress": find_progress}
