"""Scores, clean wins, the bankroll, and what the win dialog says."""

import pytest

from game.games import GAMES
from game.solvers import solve
from game.storage.records.record_entries import plain_text
from game.storage.records.results import Result
from tests.storage.every_request import send
from tests.storage.test_records import ROUTE, win
from tests.storage.test_storage import edited
from tests.support import Tab
from tools.fixtures.saved_data import stored


def route(game, deal):
    return solve(GAMES[game], GAMES[game].deal(deal)).moves


def statistics(tab, **page):
    return tab.send("statistics", **page)["statistics"]


def shown(tab):
    return {f["label"]: (f["value"], f["note"]) for f in tab.reply["figures"]}


def having(game, *results):
    return {f"results/{game}/0": plain_text(results)}


@pytest.mark.parametrize(
    ("requests", "clean"),
    [
        ([], True),
        (["statistics", "start_lesson", "show_step", "end_lesson", "redo"], True),
        (["restart", "undo"], True),
        (["undo", "redo"], False),
        (["hint"], False),
        (["nudge"], False),
        (["watch", "stop_watching"], False),
        (["review", "close_review"], False),
    ],
    ids=str,
)
def test_a_win_is_clean_with_no_undo_and_no_help(requests, clean):
    tab = Tab().play(ROUTE[:1])
    for request in requests:
        send(tab, request)
    tab = tab.reloaded().play(ROUTE[1:])
    assert tab.reply["clean"] is statistics(tab)["recent"][0]["clean"] is clean
    assert statistics(tab)["clean_wins"] == clean


def test_no_way_round_makes_a_win_clean_again():
    restarted = Tab().play("1a")
    restarted.send("restart")
    assert not win(restarted).reply["clean"]

    hinted_after_a_restart = Tab().play(ROUTE[:1])
    for request in ("restart", "hint", "go_back"):
        send(hinted_after_a_restart, request)
    assert not hinted_after_a_restart.play(ROUTE[1:]).reply["clean"]

    tab = Tab().play(ROUTE[:1])
    Tab("?deal=1", tab.storage).hint()
    assert not tab.play(ROUTE[1:]).reply["clean"]

    hinted_then_left = Tab()
    hinted_then_left.hint()
    assert not win(hinted_then_left.reloaded()).reply["clean"]


def test_looking_back_at_a_win_leaves_it_clean_and_the_next_attempt_starts_clean():
    tab = win(Tab())
    for request in ("review", "close_review"):
        send(tab, request)
    assert "No undo" in tab.view["share"]["text"]
    for request in ("undo", "redo", "restart"):
        tab.send(request)
    assert statistics(win(tab))["clean_wins"] == 2


def test_old_records_and_games_count_with_the_new_facts_unknown():
    tab = Tab("?deal=7", stored("1-varied"))
    assert [(r["score"], r["clean"]) for r in statistics(tab)["recent"]] == [(None, None)] * 2
    assert (statistics(tab)["won"], statistics(tab)["clean_wins"]) == (1, 0)
    ((key, text),) = Tab().play(ROUTE[:1]).storage.items()
    old = Tab("?deal=1", {key: edited(text, clean=None)}).play(ROUTE[1:])
    assert statistics(old)["recent"][0]["clean"] is None


def test_wins_and_losses_keep_their_scores():
    tab = Tab("?game=spider&deal=1").play("draw")
    tab.send("choose", text="5")
    score = tab.play(route("spider", 5)).counters["score"]
    assert shown(tab)["Score"] == (f"{score:,}", "")
    elsewhere = Tab("?game=spider")
    elsewhere.import_file(tab.send("export")["file"])
    assert [row["score"] for row in statistics(elsewhere)["recent"]] == [499, score]
    assert statistics(elsewhere)["best_score"] == score


def test_the_win_dialog_says_what_was_beaten():
    earlier = Result("old", 9, True, 200_000, 10, 28, 1, "", score=3, clean=True)
    tab = Tab("?game=tripeaks&deal=5", having("tripeaks", earlier)).play(route("tripeaks", 5))
    assert tab.reply["bests"] == ["New best time", "New best score", "Longest streak yet"]
    assert shown(tab) == {
        "Time": ("0:00", "was 3:20"),
        "Moves": (str(tab.view["moves"]), ""),
        "Score": (str(tab.counters["score"]), "was 3"),
        "Win streak": ("2", "was 1"),
    }


def test_an_unknown_score_is_not_beaten():
    earlier = Result("old", 9, True, 0, 10, 28, 1, "")
    tab = Tab("?game=tripeaks&deal=5", having("tripeaks", earlier)).play(route("tripeaks", 5))
    assert tab.reply["bests"] == ["Longest streak yet"]


def test_the_bankroll_runs_from_game_to_game():
    old_loss = Result("old", 9, False, 0, 10, 4, 1, "")
    tab = Tab("?game=klondike-vegas&deal=1", having("klondike-vegas", old_loss))
    banks = [tab.counters["bank"], tab.play("draw").counters["bank"]]
    tab.send("choose", text="2")
    moves = route("klondike-vegas", 2)
    banks += [tab.counters["bank"], tab.play(moves[:1]).counters["bank"] - tab.counters["score"]]
    assert banks == [-32, -84, -84, -84]
    assert shown(tab.play(moves[1:]))["Bankroll"] == ("+124", "")
    tab.send("undo")
    assert tab.reloaded().counters["bank"] == 124
    tab.send("replay", deal=1)
    assert (tab.play("draw").counters["bank"], statistics(tab)["bankroll"]) == (124, "+124")
    assert "bank" not in Tab("?game=klondike").counters


def test_hanois_bests_go_by_the_number_of_discs():
    tab, said = Tab("?game=hanoi&deal=3"), []
    for deal, ms in ((3, 5000), (4, 20_000), (4, 9000), (21, 1000), (26, 2000)):
        tab.send("replay", deal=deal)
        first, *rest = route("hanoi", deal)
        tab.play([first]).wait(ms)
        said.append(tab.play(rest).reply["bests"][0])
    assert said[:4] == [
        "Your first win: 3 discs",
        "Your first win: 4 discs",
        "New best time",
        "Your first win: 4 discs, scattered",
    ]
    kinds = [(kind["name"], kind["best_ms"]) for kind in statistics(tab)["kinds"]]
    assert kinds == [("3 discs", 5000), ("4 discs", 9000), ("4 discs, scattered", 1000)]
    assert [tab.send("replay", deal=d)["view"]["best_ms"] for d in (4, 5)] == [9000, None]


def test_the_whole_history_can_be_paged_through():
    results = [Result(f"{n}", n, True, 1, 1, 52, n, "") for n in range(1, 121)]
    tab = Tab("", having("freecell", *results))
    pages = [statistics(tab, page=page) for page in (0, 1, 9)]
    assert [page["place"] for page in pages] == ["1–50 of 120", "51–100 of 120", "101–120 of 120"]
    assert [row["deal"] for page in pages[::-1] for row in page["recent"]] == [*range(1, 121)]


@pytest.mark.parametrize(
    "requests",
    [
        ["hint", "restart"],
        ["watch", "stop_watching", "new_game"],
        ["watch", "tick", "take_over", "restart"],
    ],
    ids=str,
)
def test_help_before_the_first_move_is_not_forgotten(requests):
    tab = Tab()
    for request in requests:
        send(tab, request)
    if tab.view["deal"] != "1":
        tab.send("choose", text="1")
    assert not win(tab.reloaded()).reply["clean"]
