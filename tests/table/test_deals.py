"""Links, Choose deal, New game and Restart deal."""

import pytest

from tests.support import Tab


@pytest.mark.parametrize("query", ["", "?deal=1", "?game=freecell", "?game=FreeCell&deal=%231"])
def test_a_reload_resumes_with_history_and_time(query):
    tab = Tab().play("1a 1b")
    tab.wait(7000)
    tab.send("undo")
    again = Tab(query, tab.storage)
    assert (again.piles, again.view["clock"]["ms"]) == (tab.piles, 7000)
    assert again.view["address"] == "?game=freecell&deal=1"
    assert again.control("undo")["enabled"] and again.control("redo")["enabled"]


def test_a_link_to_another_deal_offers_the_way_back():
    first = Tab().play("1a")
    second = Tab("?deal=2", first.storage)
    assert (second.view["deal"], second.control("back")["offered"]) == ("2", True)
    second.play("1a").reloaded().use("back")
    assert Tab("", first.storage).piles == first.piles
    assert first.results() == []


@pytest.mark.parametrize("query", ["?deal=0", "?deal=abc", "?deal=", "?deal=8589934592"])
def test_a_bad_link_leaves_the_game_as_it_was(query):
    tab = Tab().play("1a")
    again = Tab(query, tab.storage)
    assert again.piles == tab.piles
    assert "1 to 32000" in again.view["status"]


def test_the_extended_range_is_an_option_but_links_always_open():
    tab = Tab("?deal=8589934591")
    assert tab.view["deal"] == "8589934591"
    assert tab.view["deal_field"]["label"] == "Deal number (1–32000)"
    assert "1 to 32000" in tab.send("choose", text="32001")["refusal"]
    tab.send("configure", name="extended_deals", value=True)
    assert tab.send("choose", text="32001")["view"]["deal"] == "32001"


def test_restart_deals_the_same_cards_with_a_new_clock():
    tab = Tab()
    opening = tab.piles
    tab.play("1a").wait(5000)
    tab.send("restart")
    assert (tab.piles, tab.view["moves"], tab.view["clock"]["ms"]) == (opening, 0, 0)
