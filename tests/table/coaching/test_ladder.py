"""I'm stuck: its rungs, and whether each costs what it says."""

import pytest

from game.coach import searches
from tests.storage.test_records import ROUTE
from tests.support import IGNORED_ACE, Tab
from tests.table.coaching.test_coach import CARELESS

RUNGS = ["nudge", "outlook", "hint", "rewind", "review", "watch"]
SPOILS, IS_FREE = "A win counts, but not as clean.", "Costs your record nothing."


def rungs(tab):
    return {c["id"]: c for c in tab.view["controls"] if c["place"] == "stuck"}


def said(tab):
    tab.use("outlook")
    tab.think()
    return tab.view["status"]


def test_the_rungs_run_from_a_nudge_to_the_solution_and_each_explains_itself():
    assert list(rungs(Tab())) == RUNGS
    hidden = rungs(Tab("?game=klondike&deal=1"))
    assert list(hidden) == [*RUNGS[:3], "peek", *RUNGS[3:]]
    assert len({rung["note"] for rung in hidden.values()} - {""}) == len(hidden)
    assert "sets no record" in hidden["watch"]["cost"]
    assert rungs(Tab("?game=crescent&deal=1"))["hint"]["cost"] == f"{SPOILS} Uses a hint."


@pytest.mark.parametrize("name", RUNGS)
def test_a_rung_costs_what_it_says(name):
    tab = Tab().play(ROUTE[:3])
    assert rungs(tab)[name]["cost"].startswith(SPOILS)
    tab.use(name)
    tab.think()
    tab = tab.reloaded()
    assert rungs(tab)[name]["cost"].startswith(IS_FREE)
    assert not tab.play(ROUTE[3:]).reply["clean"]


def test_the_outlook_tells_a_lost_game_from_a_lost_deal_and_moves_nothing():
    tab = Tab().play(CARELESS[:1])
    piles = tab.piles
    assert (said(tab), tab.piles) == ("You can still win from here.", piles)
    assert "hint" not in tab.heard
    lost = said(Tab("?game=klondike-3&deal=13").play(IGNORED_ACE))
    assert lost.startswith("No win is left from here. The deal itself could be won.")
    assert said(Tab("?game=pyramid&deal=1")).startswith("This deal could never have been won.")


def test_going_back_with_no_move_made_costs_nothing():
    tab = Tab()
    tab.use("rewind")
    tab.think()
    assert rungs(tab)["rewind"]["cost"] == SPOILS


def test_an_outlook_that_is_undecided_costs_nothing(monkeypatch):
    monkeypatch.setattr(searches, "POSITION_LIMIT", 5)
    tab = Tab().play(ROUTE[:1])
    assert said(tab) == "The solver could not decide whether you can still win."
    assert rungs(tab)["outlook"]["cost"] == SPOILS


@pytest.mark.parametrize("activity", ["watch", "review", "lesson"])
def test_the_ladder_stays_while_looking_on_and_takes_none_of_its_keys(activity):
    tab = Tab().play(ROUTE[:3])
    tab.use(activity)
    tab.think()
    keys = [key for control in tab.view["controls"] for key in control["keys"]]
    assert list(rungs(tab)) == RUNGS and not rungs(tab)["nudge"]["enabled"]
    assert len(keys) == len(set(keys))
