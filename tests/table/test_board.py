"""What the view says of the board, beyond its cards."""

import pytest

from game.games import VARIANTS
from game.table.views import board
from tests.support import PILE_SETTINGS, Tab, position_of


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
    ("game", "column", "implied"),
    [
        ("spider-2", "9S 8H 7S 6S 5S 4S", [3, 4]),
        ("spider-2", "8s 7S 6S", []),
        ("crescent", "QH KH AH 2H AH", [1, 2]),
        ("klondike", "9S 8H 7S", []),
    ],
)
def test_only_the_inside_of_a_run_in_suit_is_implied(game, column, implied):
    variant = VARIANTS[game]
    homes = {pile.name: "AS" for pile in variant.game.piles if pile.home}
    shown = board.piles(variant, position_of(variant.game, homes | {"t1": column}))
    assert next(pile for pile in shown if pile["name"] == "t1")["implied"] == implied


@pytest.mark.parametrize(("game", "counts"), [("spider", [5, 4]), ("klondike-3", [24, 21])])
def test_a_stock_shows_what_is_left(game, counts):
    tab = Tab(f"?game={game}&deal=1")
    assert [pile(tab, "stock")["count"], pile(tab.play("draw"), "stock")["count"]] == counts


def upright_stock(tab):
    """How far across and down an upright phone's layout the stock is, each from 0 to 1."""
    layouts = tab.view["layouts"]
    layout = next((layout for layout in layouts if layout["screen"] == "upright"), layouts[0])
    place = layout["places"][tab.view["piles"].index(pile(tab, "stock"))]
    return (place["x"] + place["width"] / 2) / layout["width"], place["y"] / layout["height"]


@pytest.mark.parametrize("game", ["klondike", "klondike-3", "spider", "pyramid"])
def test_the_stock_lies_under_either_thumb_or_in_its_classic_place(game):
    tab = Tab(f"?game={game}&deal=1")
    across, down = upright_stock(tab)
    assert across > 0.9 and down > 0.7
    tab.send("configure", name="left_handed", value=True)
    assert upright_stock(tab) == pytest.approx((1 - across, down))
    tab.send("configure", name="left_handed", value=False)
    tab.send("configure", name="classic_stock", value=True)
    assert upright_stock(tab.reloaded()) == pytest.approx((0, 0), abs=0.1)


@pytest.mark.parametrize("settings", PILE_SETTINGS)
@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_klondikes_waste_is_nearer_the_stock_than_any_foundation(game, settings):
    def gap(a, b):
        across = max(a.x - b.x - b.width, b.x - a.x - a.width)
        return max(across, a.y - b.y - b.room, b.y - a.y - a.room)

    for layout in VARIANTS[game].presentation.layouts(settings):
        stock, waste, *homes = layout.places[:6]
        assert min(gap(waste, home) for home in homes) > gap(waste, stock) + 0.3


def test_solvable_is_explained_by_its_verdict():
    tab = Tab()
    assert "still searching" in tab.view["solvable_help"]
    tab.think()
    assert tab.view["solvable"] == "yes" and "found a win" in tab.view["solvable_help"]


@pytest.mark.parametrize(
    ("game", "cause"), [("tripeaks", "one rank above or below"), ("pyramid", "to make 13")]
)
def test_a_tap_on_a_card_that_can_go_nowhere_says_why(game, cause):
    tab = Tab(f"?game={game}&deal=6")
    card, grab = next((card, grab) for card, grab in tab.view["grabs"].items() if not grab["drops"])
    assert grab["tap"] == "send" and cause in tab.send("tap", card=int(card))["refusal"]


def test_a_game_with_no_home_counts_the_cards_cleared(dealt):
    tab = dealt(VARIANTS["tripeaks"].game, {"p19": "5H", "waste": "9C"})
    assert tab.view["status"] == "No legal moves left: 27 of 28 cards cleared."
