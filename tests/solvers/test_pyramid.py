import math
import random
from collections import Counter

import pytest

from game.coach.searches import POSITION_LIMIT
from game.core.cards import SUITS
from game.games import GAMES
from game.solvers import SlicedSearch, solve
from tests.solvers.exhaustive import winnable
from tests.support import position_of

PYRAMID = GAMES["pyramid"]


def laid(game, pyramid, talon, drawn=0):
    piles = {f"p{n}": face for n, face in enumerate(pyramid, 1)}
    stock = " ".join(talon[:drawn:-1]).lower()
    return position_of(
        game, piles | {"waste": " ".join(talon[:drawn]), "open": talon[drawn], "stock": stock}
    )


def endgame(game, rng):
    """Few ranks, so that cards in the talon often lie beside a partner."""
    ranks = rng.choice(["AQ2JK", "AQ2J", "AQ2J3T"])
    faces = [rank + suit for rank in ranks for suit in SUITS]
    rng.shuffle(faces)
    slots, cards = rng.randint(3, 6), rng.randint(6, 10)
    return laid(game, faces[:slots], faces[slots:][:cards], rng.randrange(cards))


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_pruning_changes_no_verdict_anywhere_in_an_endgame(passes):
    game, rng, verdicts = PYRAMID.with_rules(passes=passes), random.Random(passes), Counter()

    def children(position):
        after = (game.apply(position, move) for move in game.legal_moves(position))
        return (child._replace(piles=(*child.piles[:-1], ())) for child in after)  # those out

    while min(verdicts[True], verdicts[False]) < 400:
        start = endgame(game, rng)
        truth = winnable([start], children, game.is_won, limit=500)
        for position in rng.sample(sorted(truth), min(25, len(truth))):
            won = solve(game, position).status == "solved"
            assert won == truth[position], game.diagram(position)
            verdicts[won] += 1


@pytest.mark.parametrize(("drawn", "status"), [(0, "solved"), (3, "solved"), (4, "unsolvable")])
def test_a_card_is_dug_out_of_the_waste_only_by_pairs_that_can_still_be_taken(drawn, status):
    """The ace is wanted after the 2, and by then the 3 and the 10 have passed over it."""
    game = PYRAMID.with_rules(passes=1)
    position = laid(game, ["QS", "JS"], ["5C", "AS", "3S", "TS", "2S"], drawn)
    assert solve(game, position).status == status


def test_two_cards_with_one_partner_between_them_need_no_search():
    position = laid(PYRAMID, ["5S", "5H", "2S"], ["8S", "JS"])
    assert solve(PYRAMID, position) == ("unsolvable", [], 0)


def test_a_deal_with_many_ways_to_lose_is_proved_lost():
    pyramid = "TH 2H 4D 3H QD 8H 9H 5D JC TD 7C 4C TS AC 9C 8D 5S 2S 7H 6S 7S 2C 9D QS 3D 5C 5H AD"
    stock = "8S JS 6C 9S 4H KH JD 4S 2D 6D KS QC 3S 3C KC 7D TC AH 6H QH KD 8C AS JH"
    position = laid(PYRAMID, pyramid.split(), stock.split())
    search = SlicedSearch(PYRAMID, position, limit=POSITION_LIMIT)
    assert search.advance(math.inf).status == "unsolvable"
