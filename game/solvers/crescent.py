"""The Crescent solver: which phase to search next, and where to reshuffle.

Phases take turns. After its turn a phase hands its best unused exit to a new phase, and queues
again further back. No phase or exit is dropped until it is spent, so an empty queue proves a loss.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from game.games.crescent import REDEALS, RESHUFFLE, Crescent
from game.rules import Game, Move, Position
from game.solvers.crescent_packed import CARDS, HOME, State, Step, moves_home, pack, reshuffled
from game.solvers.crescent_phase import Phase, cards_left
from game.solvers.crescent_tidy import tidy
from game.solvers.search import BestFirst, Search, Verdict

# Each phase of a route: where it starts, and its steps.
Plan = list[tuple[State, list[Step]]]

TURN = 300  # positions
POSITION_LIMIT = 40_000
# A phase's place in the queue is counted in cards left.
RESHUFFLE_USED = 8
TURN_TAKEN = 12


class Attempt:
    """A phase, with the plan that leads to it and its search so far."""

    def __init__(self, earlier: Plan, start: State, redeals: int, classic: bool) -> None:
        self.earlier = earlier
        self.redeals = redeals
        self.phase = Phase(can_reshuffle=redeals < REDEALS, classic=classic)
        self.tree = BestFirst(self.phase, start)
        self.search: Search[list[Step] | None] | None = self.tree.run()

    def plan(self, steps: list[Step]) -> Plan:
        return [*self.earlier, (self.tree.start, steps)]


def find_plan(game: Crescent, position: Position) -> Search[Plan | Verdict]:
    order = count()
    queue = [(0, 0, Attempt([], pack(position), position.redeals, game.classic))]
    started = set()
    positions = 0
    while queue:
        if positions >= POSITION_LIMIT:
            return Verdict("unknown")
        place, _, attempt = heappop(queue)
        if attempt.search:
            try:
                for _ in range(TURN):
                    yield next(attempt.search)
                    positions += 1
            except StopIteration as end:
                if end.value is not None:
                    return attempt.plan(end.value)
                attempt.search = None
        leaving = attempt.phase.take_exit()
        if leaving:
            yield
            positions += 1
            start = reshuffled(game, leaving, position.deal, attempt.redeals)
            redeals = attempt.redeals + 1
            if (start, redeals) not in started:
                started.add((start, redeals))
                plan = attempt.plan(attempt.tree.route_to(leaving))
                child = Attempt(plan, start, redeals, game.classic)
                heappush(
                    queue, (cards_left(start) + RESHUFFLE_USED * redeals, next(order) + 1, child)
                )
        if attempt.search or leaving:
            place = max(place, cards_left(attempt.tree.start) + RESHUFFLE_USED * attempt.redeals)
            heappush(queue, (place + TURN_TAKEN, next(order) + 1, attempt))
    return Verdict("unsolvable")


def _cards_home(plan: Plan) -> Iterator[int]:
    for start, steps in plan:
        piles = [list(pile) for pile in start[0]]
        for source, target in steps:
            card = piles[source].pop()
            if target == HOME:
                yield card
            else:
                piles[target].append(card)


def real_moves(game: Game, position: Position, plan: Plan) -> Search[tuple[Move, ...]]:
    later = [CARDS[card] for card in _cards_home(plan)]
    route: list[Move] = []
    for number, (_, steps) in enumerate(plan):
        yield
        if number:
            route.append(RESHUFFLE)
            position = game.apply(position, RESHUFFLE)
        for source, target in steps:
            moves = [Move(source, target)]
            if target == HOME:
                del later[0]
                moves = moves_home(position, source, later)
            for move in moves:
                position = position.after(move)
            route += moves
    return tuple(route)


def solve(game: Game, position: Position) -> Search[Verdict]:
    assert isinstance(game, Crescent)
    plan = yield from find_plan(game, position)
    if isinstance(plan, Verdict):
        return plan
    for number, (start, steps) in enumerate(plan):
        keep_tableau = game.classic and number + 1 < len(plan)
        plan[number] = start, (yield from tidy(start, steps, keep_tableau=keep_tableau))
    return Verdict("solved", (yield from real_moves(game, position, plan)))
