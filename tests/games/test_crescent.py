import random
from collections import Counter

import pytest

from game.core.cards import RANKS, SUITS
from game.games import GAMES
from game.games.lessons import down_to, up_to
from tests.support import legal, position_of
from tools.fixtures.moves import random_walk

CRESCENT, CLASSIC = GAMES["crescent"], GAMES["crescent-classic"]
STARTERS = {way + s: rank + s for way, rank in ("uA", "dK") for s in SUITS}


def board(piles, redeals=3):
    return position_of(CRESCENT, STARTERS | piles, redeals=redeals)


def faces(piles):
    return [" ".join(card.face for card in pile) for pile in piles]


def test_the_deal():
    piles = CRESCENT.deal(7).piles
    assert [len(pile) for pile in piles] == [6] * 16 + [1] * 8
    assert faces(piles[16:]) == ["AS", "AH", "AC", "AD", "KS", "KH", "KC", "KD"]
    counts = Counter(card.face for pile in piles for card in pile)
    assert counts == {rank + suit: 2 for rank in RANKS for suit in SUITS}
    assert CRESCENT.rules.last_deal >= 10**9


@pytest.mark.parametrize(
    ("deal", "moves", "first_pile"),
    [
        (1, [], "5D 4D 7C 2C AS 7H"),
        (7, [], "2D 3H QC 2S 9C 8C"),
        (1000000000, [], "9H 3H 4H 9S 2C 2D"),
        (1, ["reshuffle"], "6C KH 7H 6S 8S 9D"),
        (1, ["reshuffle", "reshuffle"], "2C JS 2D 4S 6C TS"),
    ],
)
def test_deal_numbers_never_change(deal, moves, first_pile):
    assert faces(CRESCENT.replay(CRESCENT.deal(deal), moves).piles)[0] == first_pile


def test_piles_build_in_suit_one_rank_either_way():
    position = board({"t1": "7H", "t2": "6H", "t3": "8H", "t4": "8D", "t5": "9H", "t6": "7H"})
    assert {m for m in legal(CRESCENT, position) if m.startswith("t1-")} == {"t1-t2", "t1-t3"}


def test_ace_and_king_are_neighbours_on_the_tableau_only():
    position = board({"t1": "AS", "t2": "KS", "uS": up_to("KS")})
    assert {m for m in legal(CRESCENT, position) if m[0] == "t"} == {"t1-t2", "t2-t1"}


def test_only_top_cards_move_and_empty_piles_take_none():
    assert legal(CRESCENT, board({"t1": "8H 7H", "t2": "9H"})) == set()


def test_foundations_build_up_and_down_in_suit():
    assert legal(CRESCENT, board({"t1": "2S", "t2": "QH", "t3": "3C"})) == {"t1-uS", "t2-dH"}


def test_a_foundation_card_crosses_but_never_returns_to_the_tableau():
    position = board({"uH": up_to("6H"), "dH": down_to("7H"), "t1": "5H"})
    assert legal(CRESCENT, position) == {"uH-dH", "dH-uH"}


def test_a_starting_card_never_crosses():
    assert legal(CRESCENT, board({"dH": down_to("2H"), "t1": "9C"})) == {"dH-uH"}


def test_a_reshuffle_deals_the_whole_tableau_round_all_sixteen_piles():
    before = board({"t3": up_to("KS"), "t9": up_to("7H"), "uC": "AC 2C"}, redeals=0)
    after = CRESCENT.replay(before, ["reshuffle"])
    assert [len(pile) for pile in after.piles[:16]] == [2] * 4 + [1] * 12
    assert after.piles[16:] == before.piles[16:]


def test_there_are_three_reshuffles_and_each_differs():
    positions = [CRESCENT.replay(CRESCENT.deal(1), ["reshuffle"] * n) for n in range(4)]
    assert len({position.piles for position in positions}) == 4
    assert ["reshuffle" in legal(CRESCENT, p) for p in positions] == [True, True, True, False]


def test_a_reshuffle_depends_on_which_cards_are_left_and_not_on_where():
    results = {}
    for position in random_walk(CRESCENT, CRESCENT.deal(3), random.Random(3), 40):
        position = position._replace(redeals=0)
        left = tuple(sorted(card.face for pile in position.piles[:16] for card in pile))
        dealt = faces(CRESCENT.replay(position, ["reshuffle"]).piles[:16])
        assert results.setdefault(left, dealt) == dealt
    assert 1 < len(results) < 40


def test_the_classic_redeal_moves_each_bottom_card_to_the_top():
    after = CLASSIC.replay(board({"t1": "3S 9H 5C", "t2": "8D"}, redeals=0), ["reshuffle"])
    assert faces(after.piles[:3]) == ["9H 5C 3S", "8D", ""]
