"""Playing FreeCell's 32,000 in order, their map, and what Choose deal knows."""

import pytest

from game.storage.records.record_entries import plain_text
from game.storage.records.results import Result
from tests.storage.test_records import ROUTE, win
from tests.support import Tab
from tests.table.test_challenges import LINK


def having(won=(), lost=(), query="?deal=1"):
    outcomes = [*((deal, False) for deal in lost), *((deal, True) for deal in won)]
    results = [Result(f"{n}", *row, 61_000, 90, 52, n, "") for n, row in enumerate(outcomes)]
    return Tab(query, {"results/freecell/0": plain_text(results)})


def after(tab, request, **arguments):
    return int(tab.send(request, **arguments)["view"]["deal"])


def test_after_deal_1_comes_deal_2_and_the_order_is_kept():
    tab = win(Tab())
    assert tab.control("in_order")["label"] == "Play in order: #2"
    assert tab.use("in_order")["view"]["deal"] == "2"
    assert [after(tab, "new_game"), after(tab.reloaded(), "new_game")] == [3, 4]


def test_new_game_is_random_until_the_player_asks_for_order_and_after_a_level(monkeypatch):
    monkeypatch.setattr("game.table.dealer.random_deal", lambda last: 13222)
    tab = Tab()
    assert after(tab, "new_game") == 13222
    assert after(tab, "play_in_order", from_start=True) == 1
    assert after(tab, "new_game", level="any") == 13222
    assert not tab.view["settings"]["in_order"]


def test_the_order_passes_over_wins_and_the_impossible_deal_and_comes_round():
    tab = having(won=[1, 11981, 11983], lost=[2], query="?deal=11980")
    assert after(tab, "play_in_order") == 11984
    tab.send("choose", text="31999")
    assert [after(tab, "play_in_order"), after(tab, "new_game")] == [32000, 2]


@pytest.mark.parametrize(
    ("detour", "arguments"),
    [
        ("play_daily", {"day": "2027-01-01"}),
        ("choose", {"text": "?deal=25000"}),
        ("replay", {"deal": 11982}),
    ],
)
def test_after_a_detour_the_order_goes_on_where_it_was(detour, arguments):
    tab = Tab("?deal=500")
    tab.send("play_in_order")
    tab.send(detour, **arguments)
    tab = tab.reloaded()
    assert [after(tab, "new_game") for _ in range(2)] == [501, 502]


def test_a_challenge_on_the_way_does_not_hold_the_order_up():
    tab = Tab(LINK)
    tab.send("play_in_order", from_start=True)
    assert [after(tab, "new_game") for _ in range(2)] == [2, 3]


def test_the_switch_alone_starts_from_the_first_unsolved():
    tab = having(won=[1], query="?deal=13222")
    tab.send("configure", name="in_order", value=True)
    assert after(tab, "new_game") == 2


def test_other_games_keep_dealing_at_random():
    tab = Tab()
    tab.send("play_in_order")
    tab.send("resume", game="tripeaks", deal=1)
    assert after(tab, "new_game") != 2


def test_the_map_leads_to_freecell_from_any_game_and_gives_nothing_up():
    tab = having(won=[1], lost=[], query="?game=tripeaks&deal=1").play("draw")
    assert tab.send("deal_map")["deal_map"]["first_unsolved"] == 2
    tab.send("play_in_order", from_start=True, game="freecell")
    assert (tab.view["game"], tab.view["deal"], after(tab, "new_game")) == ("freecell", "2", 3)
    assert tab.play("1a").send("statistics", game="tripeaks")["statistics"]["played"] == 0


def test_the_map_shows_each_deals_best_outcome():
    tab = having(won=[1, 2, 32000, 40000], lost=[2, 3], query="?deal=5").play("1a")
    found = tab.send("deal_map")["deal_map"]
    assert found == {"marks": "wwl.b" + "." * 31994 + "w", "first_unsolved": 3}


def test_when_all_are_won_there_is_no_first_unsolved():
    tab = having(won=set(range(1, 32001)) - {11982})
    assert tab.send("deal_map")["deal_map"]["first_unsolved"] is None
    assert "every deal" in tab.send("play_in_order")["refusal"]
    tab.send("configure", name="in_order", value=True)
    assert "refusal" not in tab.send("new_game")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("#617", "FreeCell #617: 2 wins, 1 loss. Best time: 1:01. Fewest moves: 90."),
        ("freecell #617", "FreeCell #617: 2 wins, 1 loss. Best time: 1:01. Fewest moves: 90."),
        ("5", "FreeCell #5: no result yet. Left after 1 move."),
        ("", "FreeCell #1: no result yet. In play now."),
        ("https://example.org/?game=spider&deal=617", "Spider #617: no result yet."),
        ("99999", ""),
        ("?deal=x", ""),
    ],
)
def test_choose_deal_tells_the_players_past_with_a_deal(text, said):
    storage = having(won=[617, 617], lost=[617], query="?deal=5").play("1a").storage
    reply = Tab("?deal=1", storage).play(ROUTE[:2]).send("deal_history", text=text)
    assert reply["deal_history"] == said and "refusal" not in reply


def test_the_famous_deals_are_freecells():
    assert Tab().view["deal_field"]["has_series"]
    assert not Tab("?game=spider").view["deal_field"]["has_series"]


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/cards/?game=crescent&deal=7",
        " example.org/index.html?utm_source=x&game=crescent&deal=7\n",
        "?game=crescent&deal=7",
        "Seen #7? (https://example.org/?game=crescent&deal=7). Hard!",
        "<https://example.org/?game=crescent&deal=7>",
        "Can you?https://example.org/?game=crescent&deal=7",
        "From https://example.com/chat: https://example.org/?game=crescent&deal=7",
    ],
)
def test_a_pasted_link_opens_its_deal_and_gives_nothing_up(text):
    tab = Tab().play("1a")
    assert tab.send("choose", text=text)["view"]["address"] == "?game=crescent&deal=7"
    tab.send("choose", text="https://example.org/?deal=2")
    assert tab.play("1a").results() == []


@pytest.mark.parametrize(
    "address",
    ["?game=freecell&deal=2#moves=1a+2b", "?game=freecell&deal=30198&daily=2027-01-01"],
)
def test_a_pasted_link_does_all_that_an_opened_one_does(address):
    pasted = Tab("?game=hanoi").send("choose", text=f"https://example.org/{address}")["view"]
    assert (pasted["address"], pasted["status"]) == (address, Tab(address).view["status"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.org/", "names no game or deal"),
        ("https://example.org/?game=poker&deal=1", "no game called “poker”"),
        ("https://example.org/?deal=0", "not a FreeCell deal"),
    ],
)
def test_a_wrong_link_is_refused_by_cause(text, cause):
    reply = Tab().send("choose", text=text)
    assert cause in reply["refusal"] and reply["view"]["deal"] == "1"
