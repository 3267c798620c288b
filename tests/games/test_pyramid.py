import re

from game.games import GAMES
from tests.support import Tab, legal, position_of

PYRAMID = GAMES["pyramid"]


def test_free_pairs_make_13_and_kings_go_alone():
    piles = {"p16": "4C", "p22": "9S", "p25": "4H", "p26": "KD", "p27": "5D"}
    assert legal(PYRAMID, position_of(PYRAMID, piles)) == {"p22-p25", "p25-p22", "p26-out"}


def test_the_face_up_stock_card_pairs_with_the_waste():
    position = position_of(PYRAMID, {"p1": "AS", "stock": "2c", "open": "6S", "waste": "7H"})
    after = PYRAMID.replay(position, ["open-waste"])
    assert [[card.face for card in pile] for pile in after.piles[28:]] == [
        [],
        ["2C"],
        [],
        ["7H", "6S"],
    ]


def test_three_passes():
    position, seen = PYRAMID.deal(1), []
    while "draw" in legal(PYRAMID, position):
        seen += position.piles[29]
        position = PYRAMID.replay(position, ["draw"])
    assert seen == seen[:24] * 3


def test_won_when_the_pyramid_is_clear():
    position = position_of(PYRAMID, {"p1": "AS", "stock": "2c", "open": "QS"})
    assert PYRAMID.is_won(PYRAMID.replay(position, ["p1-open"]))


def test_the_solvers_hints_win_and_name_no_unseen_card():
    tab, said, showing = Tab("?game=pyramid&deal=5"), [], set()
    while tab.send("peek") and (hint := tab.think()):
        said.append(tab.view["status"])
        showing |= {card["name"] for pile in tab.view["piles"] for card in pile["cards"]}
        assert set(re.findall(r"\w+ of (?:spades|hearts|clubs|diamonds)", said[-1])) <= showing
        tab.play([hint["move"]])
    assert tab.view["status"].startswith("You won")
    assert any(". It frees the " in text for text in said)
