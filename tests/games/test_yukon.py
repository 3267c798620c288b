import pytest

from game.games import GAMES
from game.games.lessons import up_to
from tests.support import legal, position_of

YUKON = GAMES["yukon"]


def test_the_deal_has_no_stock_and_five_cards_face_up_on_six_columns():
    columns = YUKON.deal(1).piles[4:]
    assert [len(column) for column in columns] == [1, 6, 7, 8, 9, 10, 11]
    assert [sum(card.face_up for card in column) for column in columns] == [1, 5, 5, 5, 5, 5, 5]


def test_any_face_up_card_moves_with_all_that_lies_on_it_and_gives_its_length():
    position = position_of(YUKON, {"t1": "7h 7D 2C 7H KS", "t2": "8S"})
    assert {m for m in legal(YUKON, position) if "t2" in m} == {"t1-t2x2", "t1-t2x4"}
    assert "t1-t3" in legal(YUKON, position) and "t2-t3" not in legal(YUKON, position)
    assert YUKON.replay(position, ["t1-t2x4"]).piles[4][0].face == "7H"


def test_a_card_cannot_go_on_its_own_column_and_may_come_back():
    position = position_of(YUKON, {"t1": "7D 8S", "t2": "4S", "hH": up_to("3H")})
    assert legal(YUKON, position) == {"hH-t2"}


@pytest.mark.parametrize(
    ("card", "pile", "why"),
    [("??", "t2", "face down"), ("7D", "t2", "alternating colours"), ("7D", "t3", "Only a king")],
)
def test_a_refusal_says_why(dealt, card, pile, why):
    tab = dealt(YUKON, {"t1": "as 7D 2C", "t2": "8H"})
    assert why in tab.send("drop", card=tab.card(card), pile=pile)["refusal"]


def test_a_hint_gives_its_reason(dealt):
    homes = {f"h{top[1]}": up_to(top) for top in ("6S", "KH", "KC", "5D")}
    rest = {"t3": "KS QS JS TS 9S", "t4": "KD QD JD TD 8D"}
    tab = dealt(YUKON, homes | rest | {"t1": "7s 6d 7D 9D", "t2": "8S"})
    assert tab.hint()["move"] == "t1-t2x2"
    assert tab.view["status"].endswith("onto the 8 of spades. It turns a card over.")


def test_moves_that_lead_nowhere_end_the_game(dealt):
    tab = dealt(YUKON, {"t1": "as 8S 7D", "t2": "2h 8C"})
    tab.think()
    assert "No move leads any further" in tab.view["status"]
