"""The general solver's weights, by what moves together and where new cards come from."""

from game.rules.game import Game
from game.rules.record import Rules
from game.solvers.general.judge import Weights
from game.solvers.search import Goal

HEAPS = Weights(
    in_column=25,
    in_stock=10,
    pile_in_use=29,
    face_down=3,
    over_lower=8,
    over_own_suit=17,
    loose=22,
    loose_over_parent=12,
    step=10,
    same_loose=89,
    as_many_loose=12,
    stay=60,
)
RUNS = Weights(
    in_column=25,
    in_stock=35,
    in_reserve=40,
    draw=1,
    pile_in_use=29,
    face_down=3,
    over_lower=8,
    over_own_suit=17,
    loose=22,
    loose_over_parent=12,
    step=10,
    same_loose=89,
    as_many_loose=12,
    stay=60,
)
RUNS_IN_PASSES = Weights(
    in_column=10,
    in_stock=20,
    drawn=30,
    pile_in_use=29,
    face_down=40,
    over_lower=8,
    over_own_suit=17,
    buries_in_waste=5,
    loose=22,
    loose_over_parent=12,
    step=2,
    same_loose=89,
    as_many_loose=12,
    stay=60,
)
RUNS_IN_SUIT = Weights(
    in_column=8,
    in_stock=10,
    pile_in_use=125,
    face_down=20,
    loose=66,
    loose_over_parent=4,
    loose_king=44,
    out_of_suit=100,
    step=11,
    same_loose=60,
    as_many_loose=12,
    stay=60,
)
CARDS = Weights(
    in_column=25,
    pile_in_use=29,
    over_lower=8,
    over_own_suit=17,
    loose=22,
    loose_over_parent=12,
    step=10,
    same_loose=89,
    as_many_loose=12,
    stay=60,
)
CARDS_IN_PASSES = Weights(
    in_stock=33,
    drawn=12,
    pile_in_use=11,
    over_lower=4,
    per_own_suit=12,
    buries_in_waste=4,
    loose=9,
    loose_depth=2,
    draw=8,
    same_loose=33,
    as_many_loose=16,
    stay=95,
)
_BY_KIND = {
    "heaps": HEAPS,
    "heaps_in_suit": HEAPS,
    "runs": RUNS,
    "runs_in_rows": RUNS,
    "runs_in_passes": RUNS_IN_PASSES,
    "runs_in_suit": RUNS_IN_SUIT,
    "cards": CARDS,
    "cards_in_passes": CARDS_IN_PASSES,
}


def kind_of(rules: Rules) -> str:
    kind = {"face_up": "heaps", "run": "runs", "run_in_suit": "runs_in_suit"}.get(
        rules.lifts, "cards"
    )
    runs_out = rules.stock == "waste" and rules.passes is not None
    if kind == "heaps" and rules.builds == "suit":
        return "heaps_in_suit"
    if kind == "runs" and rules.deals_rows:
        return "runs_in_rows"
    return f"{kind}_in_passes" if runs_out and kind in ("runs", "cards") else kind


def weights_for(game: Game, goal: Goal) -> Weights:
    return _BY_KIND[kind_of(game.rules)]
