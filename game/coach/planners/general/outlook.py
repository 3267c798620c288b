"""A judge that has learnt, from games played, how each fact of a table bears on winning it.

A fact's cost is in thousandths of the log odds against a win. `build.py train` writes them.
"""

import json
import pkgutil
from collections import defaultdict
from functools import cache
from pathlib import Path

from game.coach.planners.general.facts import Fact, Facts
from game.rules.game import Game
from game.solvers.general.cards import Memo
from game.solvers.general.judge import Judge
from game.solvers.general.packed import State

TABLE = Path(__file__).with_name("outlooks.json")
Costs = dict[Fact, int]


@cache
def costs_for(game: Game) -> Costs | None:
    """None, for a game that has not been trained."""
    # In a browser the package is a zip, which has no files to open.
    table = json.loads(pkgutil.get_data("game.coach.planners.general", TABLE.name) or b"")
    if game.id not in table:
        return None
    rows = ((*fact.split(), cost) for fact, cost in table[game.id]["costs"].items())
    return {(name, *map(int, numbers)): cost for name, *numbers, cost in rows}


class Outlook(Judge):
    def __init__(self, judge: Judge, costs: Costs) -> None:
        super().__init__(judge.packed, judge.weights, judge.unseen)
        self._facts = facts = Facts(judge.packed, judge.unseen)
        self._cost_of = cost_of = defaultdict(int, costs).__getitem__
        self._in_column = Memo[bytes, int](
            lambda pile: sum(map(cost_of, facts.columns[pile].facts))
        )

    def cost(self, state: State) -> int:
        in_columns = sum(map(self._in_column.__getitem__, state[self.packed.columns.start :]))
        return super().cost(state) + in_columns + sum(map(self._cost_of, self._facts.across(state)))
