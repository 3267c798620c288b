"""What the view says of the board, beyond its cards."""

import pytest

from game.games import VARIANTS
from game.table import board
from tests.support import Tab, position_of


def pile(tab, name):
    return next(pile for pile in tab.view["piles"] if pile["name"] == name)


def test_the_free_cell_key_says_when_the_cells_are_full():
    tab = Tab().play("1a 2b 3c")
    assert "only one card" in tab.send("drop", card=tab.card("6H"), pile="a")["refusal"]
    tab.play("4d")
    assert tab.send("shortcut", card=tab.card("6C"), key="c")["refusal"] == (
        "The free cells are full."
    )


def test_picking_up_a_card_clears_a_refusal_but_not_a_hint():
    tab = Tab()
    tab.send("drop", card=tab.card("9C"), pile="3")
    assert tab.view["refusing"]
    tab.send("pick_up")
    assert (tab.view["status"], tab.view["refusing"]) == ("", False)
    tab.hint()
    hint = tab.view["status"]
    assert hint and tab.send("pick_up")["view"]["status"] == hint


def test_the_turn_over_arrow_goes_with_the_last_pass():
    tab = Tab("?game=pyramid&deal=1")
    marks = {}
    while tab.control("draw")["enabled"]:
        tab.use("draw")
        marks.setdefault(tab.counters["pass"], set()).add(pile(tab, "stock")["mark"])
    assert marks == {1: {"redeal"}, 2: {"redeal"}, 3: {""}}
    tab.send("go_to", turn=0)
    assert pile(tab, "stock")["mark"] == "redeal"


def test_the_turn_over_arrow_goes_when_nothing_is_left_to_turn():
    variant = VARIANTS["klondike"]
    for waste, mark in (("QS", "redeal"), ("", "")):
        position = position_of(variant.game, {"waste": waste, "t1": "KS"})
        assert board.piles(variant, position)[0]["mark"] == mark


@pytest.mark.parametrize(
    ("game", "column", "dimmed"),
    [("spider-2", "9S 8H 7S 6S", 2), ("spider-2", "8S 7S 6S", 0), ("klondike", "9S 3H", 0)],
)
def test_spider_dims_the_cards_that_cannot_move(game, column, dimmed):
    variant = VARIANTS[game]
    shown = board.piles(variant, position_of(variant.game, {"t1": column}))
    assert next(pile for pile in shown if pile["name"] == "t1")["dimmed"] == dimmed
