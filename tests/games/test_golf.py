import pytest

from game.games import GAMES
from tests.support import legal, position_of

GOLF = GAMES["golf"]


def test_the_deal_has_sixteen_cards_in_the_stock_and_one_on_the_waste():
    assert list(map(len, GOLF.deal(1).piles)) == [16, 1, *[5] * 7]


@pytest.mark.parametrize(
    ("waste", "moves"), [("KS", {"t1-waste"}), ("AS", {"t3-waste"}), ("2C", {"t2-waste"})]
)
def test_a_queen_goes_on_a_king_but_ranks_do_not_wrap(waste, moves):
    piles = {"waste": waste, "t1": "QH", "t2": "AH", "t3": "QD 2S", "t4": "3C KD"}
    assert legal(GOLF, position_of(GOLF, piles)) == moves


def test_it_is_won_with_cards_left_in_the_stock_which_has_one_pass():
    start = position_of(GOLF, {"stock": "9c 5d", "waste": "KS", "t1": "7H 6H"})
    assert GOLF.is_won(GOLF.replay(start, ["draw", "t1-waste", "t1-waste"]))
    assert GOLF.is_stuck(GOLF.replay(start, ["draw", "draw"]))


@pytest.mark.parametrize(
    ("card", "why"), [("7H", "still covered"), ("6H", "above or below"), ("KS", "from the columns")]
)
def test_a_refusal_says_why(dealt, card, why):
    tab = dealt(GOLF, {"stock": "9c 5d", "waste": "KS", "t1": "7H 6H"})
    assert why in tab.send("tap", card=tab.card(card))["refusal"]


def test_a_hint_takes_the_longer_chain_and_gives_its_reason(dealt):
    tab = dealt(GOLF, {"stock": "9c 9d", "waste": "5S", "t1": "KH 4H", "t2": "KD 8H 7H 6H"})
    assert tab.hint()["move"] == "t2-waste"
    assert tab.view["status"] == "Play the 6 of hearts. It uncovers the 7 of hearts."


@pytest.mark.parametrize(("column", "why"), [("KH 4H", "frees the king"), ("4H", "empties a")])
def test_a_card_that_nothing_follows_has_a_reason_too(dealt, column, why):
    tab = dealt(GOLF, {"stock": "9c 9d", "waste": "5S", "t1": column, "t2": "QD JC"})
    assert tab.hint()["move"] == "t1-waste" and why in tab.view["status"]
