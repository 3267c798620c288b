import re

import pytest

from game.coach import searches
from game.solvers import solve
from tests.storage.test_records import ROUTE
from tests.support import FREECELL, IGNORED_ACE, Tab

DAILY = "30198"  # for 2027-01-01, and never to change
CARELESS = ["1a", "2b", "3c", "4d"]


def first_losing_move():
    verdicts = (solve(FREECELL, FREECELL.replay(FREECELL.deal(1), CARELESS[:n])) for n in range(5))
    return [report.status for report in verdicts].index("unsolvable")


def in_the_bar(tab):
    return [control["id"] for control in tab.view["controls"] if control["place"] == "bar"]


def offers(tab):
    return [control["id"] for control in tab.view["controls"] if control["offered"]]


def asked(tab, request, **arguments):
    tab.send(request, **arguments)
    tab.think()
    return tab


def test_still_winnable_is_off_at_first_and_reuses_the_route():
    tab = Tab()
    assert tab.view["winnable"] is None
    assert asked(tab, "configure", name="show_winnable", value=True).view["winnable"] == "yes"
    for move in ROUTE[:10]:
        assert (tab.play([move]).view["winnable"], tab.reply["jobs"]) == ("yes", [])
    tab.send("restart")
    assert tab.play(CARELESS[:2]).view["winnable"] == "checking…"
    assert tab.play(CARELESS[2:]).view["winnable"] == "no"


def test_back_to_the_last_winnable_position():
    tab = Tab().play(CARELESS)
    assert asked(tab, "rewind").view["moves"] == first_losing_move() - 1
    assert "could not decide" not in tab.view["status"]
    assert tab.control("redo")["enabled"]


def test_going_back_says_where_the_search_could_not_decide(monkeypatch):
    tab = asked(Tab(), "sync").play(CARELESS)
    monkeypatch.setattr(searches, "POSITION_LIMIT", 0)
    assert asked(tab, "rewind").view["moves"] < 4
    assert "could not decide" in tab.view["status"]


def test_watching_leaves_the_game_alone_until_it_is_taken_over():
    tab = Tab().play("1a")
    board = tab.piles
    assert asked(tab, "watch").view["tick_ms"] and not tab.view["grabs"]
    for request, moves in (("tick", 2), ("step_on", 3), ("tick", 3), ("step_back", 2)):
        assert tab.send(request)["view"]["moves"] == moves
    assert "watching" in tab.send("undo")["refusal"]
    assert tab.reloaded().piles == board
    tab.send("stop_watching")
    assert tab.piles == board


def test_a_game_that_the_solver_played_sets_no_record():
    tab = asked(Tab(), "watch")
    while tab.view["tick_ms"]:
        tab.send("tick")
    tab.send("step_back")
    tab.send("take_over")
    tab = tab.reloaded()
    assert tab.use("finish")["bests"] == ["No record is set"]
    tab.send("new_game")
    assert tab.results() == []


def test_a_replay_that_has_been_won_cannot_be_taken_over():
    tab = Tab(f"?game=freecell&deal=1#moves={'+'.join(ROUTE)}")
    while tab.view["tick_ms"]:
        tab.send("tick")
    assert not tab.control("take_over")
    assert "bests" not in tab.send("take_over") and tab.view["status"].startswith("Replay")
    tab.send("step_back")
    tab.use("take_over")
    assert "not your own" in tab.play(ROUTE[-1:]).view["status"]
    assert tab.reply["heading"] == "Game finished"


@pytest.mark.parametrize(
    ("game", "deal", "moves"),
    [
        ("freecell", 1, CARELESS),
        ("klondike-3", 13, IGNORED_ACE),
        ("tripeaks", 6, ["draw"] * 23),
    ],
)
def test_a_loss_offers_the_review_and_the_solution_from_the_deal(game, deal, moves):
    tab = Tab(f"?game={game}&deal={deal}")
    assert not {"review", "watch"} & set(offers(tab.play(moves[:1])))
    tab.play(moves[1:])
    while hint := tab.hint():
        tab.play([hint["move"]])
    assert tab.view["lost"] and offers(tab) == ["watch"]
    assert in_the_bar(tab) == ["new_game", "review", "undo"]
    assert tab.view["status"].endswith("The deal itself could be won.")
    lost = tab.piles
    assert asked(tab, "watch").view["status"].startswith("Solution from the deal: move 0")
    while tab.view["tick_ms"]:
        tab.send("tick")
    assert not tab.control("take_over")
    tab.use("stop_watching")
    assert tab.piles == lost


def test_a_loss_has_its_panel_until_a_move_is_undone():
    tab = Tab().play(CARELESS)
    assert tab.reloaded().view["lost"]
    assert not tab.use("review")["view"]["lost"]
    assert tab.use("review_close")["view"]["lost"]
    assert not tab.use("undo")["view"]["lost"] and "redo" in in_the_bar(tab)


def test_a_hints_words_have_the_status_line_to_themselves():
    tab = Tab("?game=crescent&deal=1").play("reshuffle")
    tab.use("new_game")
    assert offers(tab) == ["back"]
    tab.hint()
    assert offers(tab) == []


def test_a_deal_that_cannot_be_won_offers_no_solution():
    tab = Tab("?game=pyramid&deal=1").play("draw")
    tab.hint()
    assert offers(tab) == ["review"]
    assert asked(tab, "watch").view["status"] == "This deal could never have been won."


def test_a_link_carries_a_replay_after_its_hash():
    sender = Tab().play(ROUTE[:5])
    link = sender.send("replay_link")["link"]
    assert link.startswith("?game=freecell&deal=1#moves=")
    tab = Tab(link)
    while tab.view["tick_ms"]:
        tab.send("tick")
    assert tab.piles == sender.piles


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("1a+1a", "at move 2"), ("1a+" * 20_001, "20,000 moves"), ("x" * 200_001, "too long")],
    ids=["illegal", "many", "long"],
)
def test_a_bad_replay_leaves_the_game_as_it_was(moves, cause):
    tab = Tab(f"?deal=1#moves={moves}", Tab("?deal=2").storage)
    assert cause in tab.view["status"] and tab.view["deal"] == "2"


def test_the_daily_deal_is_the_same_for_everyone_and_builds_a_streak():
    assert asked(Tab("?deal=9"), "play_daily", day="2027-01-01").view["deal"] == DAILY
    tab = Tab()
    for day in ("2026-12-29", "2026-12-31", "2027-01-01"):
        deal = int(asked(tab, "play_daily", day=day).view["deal"])
        tab.play(solve(FREECELL, FREECELL.deal(deal)).moves)
    streaks = [tab.send("calendar", today=f"2027-01-0{n}")["calendar"]["streak"] for n in (1, 2, 3)]
    assert (deal, streaks) == (int(DAILY), [2, 2, 0])


def fail_searches(tab):
    """As the page does when the solver's worker keeps dying."""
    for job in tab.reply["jobs"]:
        tab.send("searched", finding={"key": job["key"], "status": "unknown"})


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("hint", "Move the"),
        ("rewind", "You can still win"),
        ("watch", "Solution"),
    ],
)
def test_a_question_that_the_solver_died_on_can_be_asked_again(kind, answer):
    tab = Tab()
    tab.send(kind)
    fail_searches(tab)
    assert asked(tab, kind).view["status"].startswith(answer)
    assert tab.view["solvable"] == "yes"


def test_moves_alone_do_not_restart_a_dead_solver():
    tab = Tab()
    fail_searches(tab)
    assert not tab.play("1a").reply["jobs"]
    assert tab.view["solvable"] == "not found yet"


def test_an_entered_position_is_saved_linked_and_unrecorded():
    tab = Tab()
    text = FREECELL.diagram(FREECELL.replay(FREECELL.deal(1), ROUTE[:-3]))
    board = asked(tab, "enter", text=text).piles
    assert (tab.view["deal"], tab.view["solvable"]) == ("Entered", "yes")
    assert re.fullmatch(r"\?game=freecell#board=\S+", tab.view["address"])
    assert Tab(tab.view["address"]).piles == board
    tab = tab.play(ROUTE[-3:-2]).reloaded()
    assert tab.play(ROUTE[-2:]).view["status"] == "You won in 3 moves!"
    assert tab.results() == []
