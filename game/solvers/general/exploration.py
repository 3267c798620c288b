"""The states that follow from one, each met once, in an order that soon finds a win.

Two orders take turns. Best-first works on whatever looks nearest to a win. A sweep takes the best
state at each depth in turn, and so goes deep at once, and begins otherwise when it comes round.
Where the stock runs out, it goes by stages of the stock instead. Drawing makes the table worse, so
only states that have drawn alike can be compared.
"""

from collections.abc import Hashable, Iterator
from itertools import chain, islice
from operator import attrgetter

from game.core.position import Move
from game.solvers.general import deadlocks, talon
from game.solvers.general.judge import Judge
from game.solvers.general.packed import State, Step, moves_of
from game.solvers.leftovers import free_after
from game.solvers.search import Crowding, Frontier

TURN = 100  # states, for each order


class Node:
    __slots__ = (
        "is_open",
        "loose",
        "parent",
        "priority",
        "region",
        "spent",
        "state",
        "step",
        "steps",
    )
    region: Hashable
    loose: int

    def __init__(self, state: State, parent: "Node | None", step: Step, spent: int, cost: int):
        self.state, self.parent, self.step = state, parent, step
        self.steps: int = parent.steps + 1 if parent else 0
        self.spent, self.priority = spent, spent + cost
        self.is_open, self.region = True, None

    def route(self) -> tuple[Move, ...]:
        steps, node = [], self
        while node.parent:
            steps.append(node.step)
            node = node.parent
        return tuple(move for step in reversed(steps) for move in moves_of(step))


class Exploration:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._packed, self._weights = packed, weights = judge.packed, judge.weights
        has_deadlocks = deadlocks.applies(packed.game)
        self._deadlocks = deadlocks.Deadlocks(packed, judge.unseen) if has_deadlocks else None
        self.seen = dict([packed.key(packed.start)])  # with the earliest time of each
        free_after(self, self.seen)

        def if_open(node: Node) -> Node | None:
            if node.is_open and node.region is None:
                node.region, node.loose = judge.region(node.state)
            return node if node.is_open else None

        self.best_first = Frontier(
            Crowding(attrgetter("region"), weights.same_loose),
            Crowding(attrgetter("loose"), weights.as_many_loose),
            prepare=if_open,
        )
        self._first_stage = Frontier(
            Crowding(attrgetter("region"), weights.same_loose), prepare=if_open
        )
        self._stages: dict[int, Frontier[Node]] = {}
        self._by_stock = packed.has_stock and self._stock_stage(packed.start) < 0
        self.root = Node(packed.start, None, (), 0, judge.cost(packed.start))

    def is_deadlocked(self, node: Node) -> bool:
        return self._deadlocks is not None and self._deadlocks.has_one(node.state)

    def children(self, node: Node) -> Iterator[Node]:
        """Those that are new. Only those that are then kept are explored further."""
        seen, key_of, cost = self.seen, self._packed.key, self._judge.cost
        spent, per_draw = node.spent + self._weights.step, self._weights.draw
        for step, state in self._packed.children(node.state):
            key, time = key_of(state)
            if key not in seen or time < seen[key]:
                seen[key] = time
            elif len(step) > 1 or self._packed.rules.deals_rows:
                continue  # draws alone always reach a later time, and yet lead to other cards
            yield Node(state, node, step, spent + per_draw * step[0], cost(state))

    def keep(self, node: Node) -> None:
        self.best_first.push(node.priority, node)
        number = self._stock_stage(node.state) if self._by_stock else node.steps
        if (stage := self._stages.get(number)) is None:
            stage = self._stages[number] = self._first_stage.sibling()
        stage.push(node.priority, node)

    def _stock_stage(self, state: State) -> int:
        """It counts up to 0, by rows or by as many cards."""
        return -talon.to_be_drawn(self._packed.rules, state[0]) // len(self._packed.columns)

    def in_turns(self) -> Iterator[Node]:
        """Every node that is kept, from the root on."""
        self.keep(self.root)
        sweeps = self._sweeps()
        while self.best_first:
            for node in chain(islice(self.best_first, TURN), islice(sweeps, TURN)):
                node.is_open = False
                yield node

    def _sweeps(self) -> Iterator[Node]:
        stages, stay = self._stages, max(1, self._weights.stay) if self._by_stock else 1
        while stages:
            number: int | None = min(stages)
            while number is not None:
                yield from islice(stages[number], stay)
                if not stages[number]:
                    del stages[number]
                later = (other for other in stages if other > number)
                number = number + 1 if number + 1 in stages else min(later, default=None)
