"""Crescent at the table: taps, hints, reshuffles and the ways a game ends."""

import pytest

from game.core.cards import SUITS
from game.games.lessons import down_to, up_to
from game.solvers import solve
from tests.games.test_crescent import CRESCENT, board
from tests.support import Tab

LINK = "?game=crescent&deal=1"


@pytest.fixture
def dealt(monkeypatch):
    def open_with(piles, redeals=3):
        monkeypatch.setattr(type(CRESCENT), "deal", lambda game, number: board(piles, redeals))
        return Tab(LINK)

    return open_with


def test_a_tap_sends_a_card_home_or_else_picks_it_up(dealt):
    tab = dealt({"t1": "2S", "t2": "3S", "uH": up_to("6H"), "dH": down_to("7H")})
    grabs = {face: tab.view["grabs"][str(tab.card(face))] for face in ("2S", "3S", "6H")}
    assert [(g["tap"], g["press"]) for g in grabs.values()] == [
        ("send", "send"),
        ("lift", "lift"),
        ("lift", "lift"),
    ]
    tab.send("configure", name="auto_move", value=True)
    tab.send("tap", card=tab.card("2S"))
    assert (tab.piles["uS"], tab.piles["t2"]) == (["AS", "2S"], ["3S"])


def test_five_hints_which_undo_and_reload_do_not_give_back():
    tab = Tab(LINK)
    for left in "43210":
        move = tab.hint()["move"]
        tab.play([move]).send("undo")
        tab = tab.reloaded().play([move])
        assert tab.control("hint")["badge"] == left
    assert tab.hint() is None
    assert "all 5 hints" in tab.view["status"]


def test_a_hint_with_nothing_to_suggest_costs_none(dealt):
    tab = dealt({"t1": "9S 5H", "t2": "6H"})
    assert tab.hint() is None
    assert tab.control("hint")["badge"] == "5"


def test_when_locked_the_hint_points_at_reshuffle(dealt):
    tab = dealt({"t1": "2S 9H"}, redeals=0)
    assert tab.hint()["move"] == "reshuffle"
    assert "No legal moves" not in tab.view["status"]


def test_a_reshuffle_is_the_same_after_undo_reload_and_restart():
    tab = Tab(LINK)
    opening, shuffled = tab.piles, tab.play("reshuffle").piles
    tab.send("undo")
    assert (tab.piles, tab.control("reshuffle")["badge"]) == (opening, "3")
    tab = tab.reloaded()
    assert tab.play("reshuffle").piles == shuffled
    tab.send("restart")
    assert tab.play("reshuffle").piles == shuffled
    assert "no reshuffle left" in tab.play("reshuffle reshuffle").use("reshuffle")["refusal"]


def test_with_no_move_and_no_reshuffle_the_game_ends(dealt):
    tab = dealt({"t1": "9H 2S"}).play("t1-uS")
    assert tab.view["status"].startswith("No legal moves left: 9 of 10 cards got home")
    assert tab.control("undo")["enabled"] and not tab.view["clock"]["ticking"]
    assert tab.send("statistics")["statistics"]["most_home"] == 9


def test_a_win_on_the_last_possible_move_is_a_win(dealt):
    full = {f"u{s}": up_to("K" + s) for s in SUITS} | {f"d{s}": down_to("A" + s) for s in SUITS}
    tab = dealt(full | {"uS": up_to("QS"), "t1": "KS"}).play("t1-uS")
    assert tab.view["status"].startswith("You won")
    assert tab.results() == [(1, True)]


@pytest.mark.parametrize(
    ("under", "redeals", "said"),
    [("9S", 3, "no further card can get home"), ("9S", 2, "until you reshuffle"), ("2S", 3, "")],
)
def test_a_dead_end_is_told_only_when_proved(dealt, under, redeals, said):
    tab = dealt({"t1": f"{under} 5H", "t2": "6H"}, redeals)
    tab.think()
    assert said in tab.view["status"] and bool(said) == bool(tab.view["status"])


def test_each_game_keeps_its_place_and_its_own_records():
    tab = Tab("?deal=1").play("1a")
    freecell = tab.piles
    tab.send("resume", game="crescent", deal=1)
    tab.play(solve(CRESCENT, CRESCENT.deal(1)).moves)
    figures = tab.send("statistics")["statistics"]
    assert (figures["won"], figures["win_rate"], figures["most_home"]) == (1, 100, 104)
    tab.send("resume", game="freecell")
    assert (tab.piles, tab.results()) == (freecell, [])
