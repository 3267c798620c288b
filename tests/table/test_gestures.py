"""What the view tells the page about gestures and keys, and the requests that they make."""

import pytest

from game.games import GAMES
from tests.support import Tab
from tools.fixtures.moves import BEFORE_CROSSING

PAGE_KEYS = {"p", "=", "f10", "f1", "f", "?"}


def grab(tab, face):
    return tab.view["grabs"][str(tab.card(face))]


def test_a_card_names_the_only_foundation_that_takes_it():
    tab = Tab("?game=klondike&deal=1")
    assert (grab(tab, "AH")["home"], grab(tab, "TS")["home"]) == ("hH", "")


def test_a_second_click_sends_the_card_elsewhere_as_one_clean_move():
    tab = Tab("?deal=617")
    jack = tab.card("JC")
    tab.send("tap", card=jack)
    tab.send("redirect", card=jack, pile="c")
    assert (tab.view["moves"], tab.reloaded().piles["c"]) == (1, ["JC"])
    assert tab.engine._table.attempts.saved.clean
    before = tab.piles
    for card, pile in [(jack, "hC"), (tab.card("QH"), "a")]:
        tab.send("redirect", card=card, pile=pile)
        assert (tab.view["moves"], tab.piles) == (1, before)


@pytest.mark.parametrize("game", GAMES)
def test_a_double_click_has_a_place_for_a_card_that_taps_only_pick_up(game):
    tab = Tab(f"?game={game}&deal=5")
    tab.send("configure", name="tap", value="picks_up")
    for one in tab.view["grabs"].values():
        assert one["tap_to"] in (one["drops"] or [""])


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_reader_always_gets_to_choose_among_places(game):
    for deal in range(1, 6):
        for one in Tab(f"?game={game}&deal={deal}").view["grabs"].values():
            assert one["choose"] == "lift" or len(one["drops"]) <= 1


def test_only_a_stock_that_comes_round_again_counts_quick_taps():
    def repeats(game):
        return Tab(f"?game={game}&deal=1").control("draw")["repeats"]

    assert all(map(repeats, ["klondike", "klondike-3", "pyramid"]))
    assert not any(map(repeats, ["spider", "spider-2", "tripeaks"]))


def test_covered_cards_say_so():
    piles = Tab("?game=pyramid&deal=1").view["piles"]
    assert [pile["covered"] for pile in piles] == [True] * 21 + [False] * 11


def test_cards_that_go_home_by_themselves_are_named():
    tab = Tab().play("6a")
    tab.send("configure", name="auto_move", value=True)
    said = tab.play("6b").reply["announcement"]
    assert said.endswith("Went home: ace of clubs, ace of spades.")


@pytest.mark.parametrize("game", GAMES)
def test_every_key_has_one_meaning_and_is_listed(game):
    view = Tab(f"?game={game}&deal=5").view
    of_piles = {pile["key"] for pile in view["piles"]} - {""}
    keys = [key for control in view["controls"] for key in control["keys"]]
    keys += [*of_piles, *(shortcut["key"] for shortcut in view["shortcuts"]), *PAGE_KEYS]
    assert len(keys) == len(set(keys))
    assert {key for jump in view["jumps"] for key in jump["key"].split("–")} <= of_piles
    assert {key for key in of_piles if key.isalpha()} <= {jump["key"] for jump in view["jumps"]}


def test_the_list_of_keys_speaks_of_the_game_s_own_piles():
    assert Tab("?game=hanoi").view["jumps"] == [{"key": "1–3", "help": "Jump to a peg"}]
    assert [jump["key"] for jump in Tab().view["jumps"]] == ["x", "o", "1–8"]


def test_the_sound_key_says_what_it_did_and_leaves_a_lesson_its_step():
    tab = Tab()
    assert tab.use("sound")["view"]["status"] == "Sound is off."
    step = tab.use("lesson")["view"]["status"]
    assert tab.use("sound")["view"]["status"] == f"Sound is on. {step}"


def test_with_a_mouse_the_stock_is_at_the_top_left_unless_another_place_was_chosen():
    def stock(tab):
        place = tab.view["layouts"][0]["places"][0]
        return place["x"], place["y"]

    tab = Tab("?game=klondike", mouse=True)
    assert stock(tab) == (0, 0)
    assert stock(Tab("?game=klondike", tab.storage)) > (6, 0)
    tab.send("configure", name="classic_stock", value=False)
    assert stock(Tab("?game=klondike", tab.storage, mouse=True)) > (6, 0)


def test_a_deal_beyond_the_usual_range_says_how_to_open_it():
    refusal = Tab().send("choose", text="1000000")["refusal"]
    assert refusal.endswith("switch on the FreeCell Pro deals below.")


def test_a_crossing_can_be_repeated_and_each_card_is_a_move():
    tab = Tab("?game=crescent&deal=7").play(BEFORE_CROSSING)
    made = tab.view["moves"]
    assert not tab.control("again")
    tab.play("dD-uD")
    for _ in range(6):
        tab.use("again")
    assert (tab.view["moves"], tab.piles["uD"][-1]) == (made + 7, "JD")
    assert tab.use("undo")["view"]["moves"] == made + 6
    while tab.control("again"):
        tab.use("again")
    assert tab.piles["dD"] == ["KD"]
