"""TriPeaks and Pyramid, whose solvers share a search, against one that prunes nothing."""

import random

import pytest

from game.games import GAMES
from game.games.pyramid import PASSES
from game.solvers import solve
from game.solvers.plain import solve_on_the_rules
from tests.support import finished


def plain_status(game, position):
    search = solve_on_the_rules(game, position, lambda now: -game.cards_home(now))
    return finished(search, 1_000_000).status


@pytest.mark.parametrize(
    ("game", "deals"), [("tripeaks", range(1, 13)), ("pyramid", (5, 7, 8, 9, 10, 12, 13, 14))]
)
def test_verdicts_on_endgames_equal_a_plain_searchs(game, deals):
    game, rng, verdicts = GAMES[game], random.Random(1), set()
    for deal in deals:
        position = game.deal(deal)
        for written in solve(game, position).moves:
            if game.cards_home(position) < 19:
                position = game.replay(position, [written])
        if game.id == "pyramid" and deal % 2:
            position = position._replace(redeals=PASSES - 1)  # on the last pass, mistakes tell
        for _ in range(8):
            status = solve(game, position).status
            assert status == plain_status(game, position), deal
            verdicts.add(status)
            if game.is_won(position) or game.is_stuck(position):
                break
            position = game.apply(position, rng.choice(list(game.legal_moves(position))))
    assert verdicts == {"solved", "unsolvable"}
