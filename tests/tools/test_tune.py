import pytest

from game.games import GAMES
from game.solvers import solver_for
from game.solvers.tuned import pyramid
from tools import tune


def test_tuning_improves_bad_weights_on_deals_that_it_has_not_seen():
    task = tune.Task(GAMES["pyramid"], limit=100)
    bad = pyramid.WEIGHTS._replace(partner_kept=16)
    *_, (tuned, _) = tune.tune(task, bad, generations=3, deals_each=3)
    held_out = range(200_001, 200_021)
    assert task.outcome(tuned, held_out).cost < task.outcome(bad, held_out).cost


@pytest.mark.parametrize(
    "game_id", ["freecell", "crescent", "crescent-classic", "klondike-3", "spider", "tripeaks"]
)
def test_the_search_follows_the_weights_that_it_is_given(game_id):
    game = GAMES[game_id]
    present = solver_for(game).weights_for(game, "win")
    assert tune.with_numbers(present, iter(tune.numbers_in(present))) == present
    task, deals = tune.Task(game, limit=1000), [100_001, 100_002]
    assert task.outcome(tune.spoiled(present, seed=3), deals) != task.outcome(present, deals)
