"""Sharing a win, and playing against one."""

import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deals.winnable import winnable_deals
from game.games import FAMILIES, GAMES
from game.solvers import solve
from game.storage.session import Session
from game.table.challenge import write_challenge
from tests.storage.every_request import BOARD
from tests.storage.test_records import ROUTE, win
from tests.support import FREECELL, Tab

SHARED = win(Tab(), 222_000).view["share"]
LINK, TO_BEAT = SHARED["address"], f"To beat: 3:42 and {len(ROUTE)} moves."
GREETING = f"A friend challenges you. {TO_BEAT}"


def compared(tab):
    rows = tab.view["challenge"]["rows"]
    return {row["label"]: (row["ours"], row["theirs"], row["better"]) for row in rows}


def forged(turns):
    session = Session(FREECELL, 1)
    session.turns, session.cursor = turns, len(turns)
    return f"?deal=1#{write_challenge(session, clean=True)}"


def test_a_win_is_shared_as_one_line_and_a_link_that_shows_no_move():
    assert SHARED["text"] == (
        f"I won FreeCell #1 in 3:42 and {len(ROUTE)} moves. No undo, no hint. Can you beat that?"
    )
    query, fragment = LINK.split("#")
    assert query == "?game=freecell&deal=1"
    assert re.fullmatch(rf"time=222000&turns={len(ROUTE)}&clean=1&route=[\w-]+&check=\w+", fragment)


def test_only_the_players_own_win_is_a_challenge():
    assert Tab().play(ROUTE[:-1]).view["share"]["text"] == ""
    tab = Tab(f"?deal=1#moves={'+'.join(ROUTE[:1])}")
    tab.send("tick")
    tab.send("take_over")
    assert tab.play(ROUTE[1:]).view["share"]["text"] == ""


def test_the_friend_sees_what_to_beat_plays_compares_and_watches():
    tab = Tab(LINK)
    assert (tab.view["status"], tab.view["moves"]) == (GREETING, 0)
    assert not tab.control("watch_challenge") and compared(tab)["Time"] == ("–", "3:42", "neither")
    tab.play("1a").send("undo")
    win(tab, 100_000)
    assert compared(tab) == {
        "Time": ("1:40", "3:42", "ours"),
        "Moves": (str(len(ROUTE)), str(len(ROUTE)), "neither"),
        "No undo or hint": ("No", "Yes", "theirs"),
    }
    assert tab.view["challenge"]["verdict"] == "You were faster."
    assert "1:40" in tab.view["share"]["text"] and "No undo" not in tab.view["share"]["text"]
    tab = tab.reloaded()
    tab.use("watch_challenge")
    tab.send("tick")
    assert tab.piles == Tab().play(ROUTE[:1]).piles and not tab.control("take_over")
    assert tab.send("stop_watching")["view"]["status"].startswith("You won")
    assert tab.results() == [(1, True)]


@pytest.mark.parametrize("game", FAMILIES)
def test_every_games_win_comes_through_with_its_auto_moves_and_score(game):
    deal = next((deal for deal in winnable_deals(GAMES[game]) if deal >= 5), 5)
    sender = Tab(f"?game={game}&deal={deal}")
    for move in solve(GAMES[game], GAMES[game].deal(deal)).moves:
        if sender.control("finish"):
            sender.use("finish")
            break
        sender.play([move])
    theirs = {
        label: row[1] for label, row in compared(Tab(sender.view["share"]["address"])).items()
    }
    assert theirs["Moves"] == str(sender.view["moves"])
    assert theirs.get("Score") == (str(score) if (score := sender.counters.get("score")) else None)


def test_an_entered_position_and_a_daily_deal_can_be_challenges():
    sender = Tab()
    sender.send("enter", text=BOARD)
    sender.use("finish")
    assert Tab(sender.view["share"]["address"]).view["status"].endswith("0:00 and 1 move.")
    route = solve(FREECELL, FREECELL.deal(30198)).moves
    shared = Tab("?daily=2027-01-01").play(route).view["share"]
    assert "daily FreeCell for 2027-01-01" in shared["text"]
    friend = Tab(shared["address"]).play(route)
    assert friend.view["challenge"]["verdict"] == "A dead heat."
    assert friend.send("calendar", today="2027-01-01")["calendar"]["streak"] == 1


def test_a_challenge_outlasts_a_restart_an_absence_and_a_move_to_another_device():
    tab = Tab(LINK).play("1a")
    tab.send("restart")
    tab.play("2a").send("new_game")
    elsewhere = Tab("?game=hanoi")
    elsewhere.import_file(tab.send("export")["file"])
    for device in (tab, elsewhere):
        back = Tab("?deal=1", device.storage)
        assert (back.view["status"], back.view["address"], back.view["moves"]) == (TO_BEAT, LINK, 1)


def test_a_challenge_joins_a_game_in_progress_but_not_one_that_is_won():
    assert Tab(LINK, Tab().play("1a").storage).view["moves"] == 1
    again = Tab(LINK, win(Tab()).storage)
    assert (again.view["status"], again.results()) == (GREETING, [(1, True)])


def test_a_friend_who_has_won_the_deal_already_can_compare_and_watch_at_once():
    earlier = win(Tab(), 100_000)
    earlier.send("new_game")
    tab = Tab(LINK, earlier.storage)
    assert compared(tab)["Time"] == ("1:40", "3:42", "ours")
    assert tab.view["challenge"]["verdict"] == "You have won this deal before. You were faster."
    assert tab.control("watch_challenge")["label"] == "Watch their route"
    assert compared(win(tab, 300_000))["Time"] == ("5:00", "3:42", "theirs")


@pytest.mark.parametrize("further_here", [False, True])
def test_merging_two_copies_of_a_game_keeps_its_challenge_and_its_hint(further_here):
    behind = Tab().play(ROUTE[:2])
    ahead = Tab("?deal=1", dict(behind.storage)).play(ROUTE[2:4])
    behind = Tab(LINK, behind.storage)
    behind.hint()
    here, there = (ahead, behind) if further_here else (behind, ahead)
    here.import_file(there.send("export")["file"])
    assert compared(here.reloaded().play(ROUTE[4:]))["No undo or hint"] == ("No", "Yes", "theirs")


@pytest.mark.parametrize(
    "link",
    [
        LINK + ").",
        LINK.replace("#", "%23"),
        LINK.replace("&", "&amp;"),
        LINK.replace("#", "?utm_source=chat#"),
        LINK[: LINK.index("#")] + quote(LINK[LINK.index("#") :], safe="#"),
        LINK[: LINK.index("#")] + quote(LINK[LINK.index("#") :]),
    ],
    ids=range(6),
)
def test_a_link_that_an_app_has_reworded_reads_the_same(link):
    assert Tab(link).view["address"] == LINK


def test_the_whole_shared_message_can_be_pasted():
    text = f"{SHARED['text']} https://example.org/{LINK}."
    assert Tab("?game=hanoi").send("choose", text=text)["view"]["status"] == GREETING


def test_giving_in_to_watch_spoils_a_clean_win():
    tab = Tab(LINK).play(ROUTE[:1])
    assert tab.control("watch_challenge")["label"].startswith("Give in")
    tab.use("watch_challenge")
    tab.send("stop_watching")
    assert compared(tab.play(ROUTE[1:]))["No undo or hint"][0] == "No"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-30], "cut short or damaged"),
        (LINK.partition("&route")[0], "cut short or damaged"),
        (LINK.replace("222000", "22000"), "cut short or damaged"),
        (LINK.replace("route=", "route=" + "A" * 300_000), "cut short or damaged"),
        (forged(ROUTE[:-1]), "do not win this deal"),
        (forged(["1a", "2a"]), "do not win this deal"),
        (forged([" ".join(ROUTE)]), "do not win this deal"),
        (forged([]), "cut short or damaged"),
    ],
    ids=["cut", "no route", "time", "huge", "unfinished", "illegal", "one turn", "empty"],
)
def test_a_damaged_or_false_challenge_still_opens_the_deal(link, cause):
    tab = Tab(link)
    assert cause in tab.view["status"] and tab.view["challenge"] is None
    assert tab.play("1a").view["address"] == "?game=freecell&deal=1"


def test_a_challenge_does_not_fit_another_deal():
    tab = Tab(LINK.replace("deal=1", "deal=2"))
    assert tab.view["deal"] == "2" and "do not win this deal" in tab.view["status"]


@given(st.integers(LINK.index("#") + 1, len(LINK)), st.integers(0, 400), st.text(max_size=3))
def test_no_damage_gives_another_challenge(start, cut, inserted):
    tab = Tab(LINK[:start] + inserted + LINK[start + cut :])
    assert tab.view["deal"] == "1"
    assert tab.view["challenge"] in (None, Tab(LINK).view["challenge"])


@pytest.mark.parametrize("entered", [False, True])
def test_ones_own_challenge_is_known(entered):
    tab = Tab()
    if entered:
        tab.send("enter", text=BOARD)
    tab.play(ROUTE[-4 * entered : -1]).wait(61_234)
    link = tab.play(ROUTE[-1:]).view["share"]["address"]
    tab.send("new_game")
    for view in (Tab(link, dict(tab.storage)).view, tab.send("choose", text=link)["view"]):
        assert (view["challenge"], "your own challenge" in view["status"]) == (None, True)


def test_during_a_friends_challenge_the_deal_is_shared():
    tab = Tab(forged(list(ROUTE))).play("1a")
    for share in (tab.view["share"], tab.send("watch_challenge")["view"]["share"]):
        assert (share["text"], share["address"]) == ("", "?game=freecell&deal=1")
