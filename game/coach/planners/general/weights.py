"""The general planner's weights, for the same kinds of record as the solver's."""

from game.rules.game import Game
from game.solvers.general.judge import Weights
from game.solvers.general.weights import kind_of

# Yukon's outlook has the rest. If a card home did not outweigh a step, plans would cover it.
HEAPS = Weights(in_column=10, face_down=200, step=5)
HEAPS_IN_SUIT = Weights(
    in_column=4,
    pile_in_use=6,
    face_down=100,
    face_down_depth=20,
    over_lower=3,
    over_own_suit=6,
    loose=14,
    loose_over_parent=10,
    step=6,
    draw=200,
    same_loose=20,
)
RUNS = Weights(
    in_column=10,
    in_stock=4,
    in_reserve=100,
    pile_in_use=20,
    face_down=100,
    over_lower=4,
    over_own_suit=10,
    loose=20,
    loose_over_parent=10,
    takes_unseen=2,
    step=6,
)
RUNS_IN_ROWS = Weights(
    in_column=30,
    pile_in_use=60,
    face_down=179,
    face_down_depth=18,
    over_lower=-4,
    over_own_suit=3,
    per_own_suit=-2,
    loose=40,
    loose_over_parent=14,
    loose_king=3,
    takes_unseen=-2,
    step=15,
    draw=100,
    same_loose=6,
    as_many_loose=3,
)
RUNS_IN_PASSES = Weights(
    in_column=10,
    in_stock=10,
    drawn=25,
    pile_in_use=10,
    face_down=120,
    face_down_depth=15,
    over_lower=4,
    over_own_suit=10,
    loose=20,
    loose_over_parent=10,
    step=2,
)
RUNS_IN_SUIT = Weights(
    in_column=8,
    pile_in_use=100,
    face_down=60,
    loose=85,
    loose_over_parent=9,
    loose_king=44,
    out_of_suit=70,
    step=3,
    draw=100,
    same_loose=40,
)
CARDS = Weights(
    in_column=15,
    in_stock=20,
    drawn=10,
    pile_in_use=60,
    over_own_suit=10,
    per_own_suit=10,
    buries_in_waste=3,
    loose=15,
    step=1,
)
_BY_KIND = {
    "heaps": HEAPS,
    "heaps_in_suit": HEAPS_IN_SUIT,
    "runs": RUNS,
    "runs_in_rows": RUNS_IN_ROWS,
    "runs_in_passes": RUNS_IN_PASSES,
    "runs_in_suit": RUNS_IN_SUIT,
    "cards": CARDS,
    "cards_in_passes": CARDS,
}


def weights_for(game: Game) -> Weights:
    return _BY_KIND[kind_of(game.rules)]
