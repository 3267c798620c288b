"""A puzzle on the table."""

import random
import re
from datetime import date

import pytest

from game.deals import puzzles
from game.games import GAMES
from tests.storage.every_request import (
    LOOKING,
    MOVING,
    REQUESTS,
    RETRACING,
    TRAINING,
    WATCHING,
    send,
)
from tests.storage.test_records import ROUTE
from tests.support import TODAY, fumble
from tests.table.coaching.test_coach import in_the_bar
from tests.table.training.training import Days, good_and_bad, later

WITH_NO_ARGUMENTS = TRAINING - {"open_puzzle", "show_habit"}


def opened(query=f"?game=freecell&puzzle={TODAY}", storage=None):
    tab = Days(query, storage)
    tab.think()
    return tab


def played_out(tab):
    tab.think()
    while tab.view["tick_ms"]:
        tab.send("tick")
    return tab.reply


def but_training(storage):
    return {key: text for key, text in storage.items() if not key.startswith("tried/")}


def test_today_leads_to_the_same_puzzle_whatever_is_on_the_table():
    tabs = [Days("?game=spider&deal=1"), Days("?game=crescent&deal=7"), Days(f"?puzzle={TODAY}")]
    for tab in tabs[:2]:
        assert tab.todays()["title"] == "FreeCell puzzle"
        tab.send("open_puzzle", name=TODAY)
    assert {tab.view["address"] for tab in tabs} == {f"?game=freecell&puzzle={TODAY}"}
    assert tabs[0].piles == tabs[1].piles == tabs[2].piles


@pytest.mark.parametrize("game", puzzles.ROUNDS)
def test_every_move_is_judged_with_no_search_and_a_wrong_one_is_played_out(game):
    tab = Days(f"?game={game}&puzzle={TODAY}")
    start, (good, bad) = tab.piles, good_and_bad(tab)
    assert set(tab.offered()) == {*good, *bad}
    for move in bad[:3]:
        assert tab.play([move]).view["status"] == "That move loses."
        marked = played_out(tab)["hint"]["marked"]
        assert marked or game == "black-hole"  # where they may all have gone
        assert not tab.view["grabs"] and tab.control("puzzle_again")["main"]
        assert re.fullmatch(r"That move loses\. (Now no|The cards|No way) .*", tab.view["status"])
        tab.use("puzzle_again")
        assert tab.piles == start
    assert tab.play(good[:1]).view["status"].endswith("Solved in 4 tries.")
    tab.think()
    tab.use("puzzle_idea")
    assert tab.piles == start
    assert re.fullmatch(r"The idea: move (\d+) of \1\.", played_out(tab)["view"]["status"])
    assert tab.use("stop_watching")["view"]["status"].endswith("Solved in 4 tries.")


def test_a_puzzle_leaves_the_players_game_and_records_as_they_were():
    tab = Days("?game=klondike&deal=1").play("t6-hH")
    own, stored, rng = tab.view, dict(tab.storage), random.Random(1)
    tab.send("open_puzzle", name=later(1))
    assert (tab.view["game"], tab.view["clock"]["ticking"]) == ("crescent", False)
    for name in ["hint", "undo", "review", "watch", "rewind", "redo", "finish", "show_answer"] * 3:
        fumble(tab, rng)
        tab.send(name)
        tab.think()
        assert len(in_the_bar(tab)) <= 4
    tab.send("drop", card=0, pile="t1", dealing=own["dealing"])
    tab.use("puzzle_close")
    assert but_training(tab.storage) == stored
    assert all(tab.view[part] == own[part] for part in ("piles", "dealing", "address", "controls"))


@pytest.mark.parametrize("own", ["freecell&deal=1", "hanoi&deal=3", "klondike-3&deal=1"])
def test_any_request_may_come_in_any_state_of_a_puzzle(own):
    rng, kept = random.Random(own), set()
    for name, arguments in (REQUESTS | dict.fromkeys(sorted(WITH_NO_ARGUMENTS))).items():
        tab = Days(f"?game={own}")
        tab.play([next(iter(tab.offered()))]).send("open_puzzle", name=later(rng.randrange(7)))
        key = tab.listed("1 move")
        for step in rng.choice([[], ["good"], ["bad"], ["show_answer"], ["good", "watch_idea"]]):
            moves = dict(zip(("good", "bad"), good_and_bad(tab), strict=True)).get(step)
            tab.play(moves[:1]) if moves else tab.send(step)
            tab.think()
        if name != "shortcut" or tab.view["shortcuts"]:
            send(tab, name, **(arguments(tab, rng.randrange(10)) if arguments else {}))
        assert tab.piles.keys() == {pile.name for pile in GAMES[tab.view["game"]].piles}, name
        if "puzzle=" in tab.view["address"]:
            assert key in tab.storage, name
            kept.add(name)
    assert kept >= {*MOVING, *RETRACING, *LOOKING, *WATCHING}


def test_playing_on_to_a_win_sets_no_record_and_gives_no_game_up():
    tab = Days("?deal=1").play(ROUTE[:2])
    tab.send("open_puzzle", name=TODAY)
    good, _bad = good_and_bad(tab)
    solved = tab.play(good[:1]).piles
    tab.use("puzzle_play_on")
    assert tab.reloaded().piles == solved
    while tab.view["in_progress"]:
        tab.play([tab.hint()["move"]])
    assert (tab.reply["bests"], tab.results()) == (["No record is set"], [])
    assert tab.listed("FreeCell #1:")


def test_a_second_tap_a_repeated_try_and_a_reload_cost_nothing_and_forget_nothing():
    tab = opened()
    good, bad = good_and_bad(tab)
    card, pile = tab.offered()[good[0]]
    tab.play(bad[:1]).send("drop", card=card, pile=pile)
    tab.send("undo")
    tab = tab.play(bad[:1]).reloaded()
    assert (tab.counters["tries"], tab.play(good[:1]).counters["tries"]) == (1, 2)
    again = opened(storage=tab.storage)
    assert again.play(bad[1:2]).counters["tries"] == 2
    assert (again.todays()["note"], again.todays()["solved"]) == ("Solved in 2 tries.", True)


def test_the_answer_is_drawn_and_a_move_after_it_solves_nothing():
    tab = opened()
    good, _bad = good_and_bad(tab)
    tab.use("puzzle_answer")
    [arrow] = tab.view["arrows"]
    assert (arrow["cards"][0], arrow["pile"]) == tab.offered()[good[0]]
    assert tab.play(good[:1]).todays()["note"] == "You saw the answer."


def test_what_is_shared_names_no_move_and_opens_the_puzzle_unsolved():
    tab = opened()
    start, (good, _bad) = tab.piles, good_and_bad(tab)
    share = tab.play(good[:1]).view["share"]
    words = f"The FreeCell puzzle for {TODAY}. Solved at the first try. Can you find the move?"
    assert (share["text"], share["address"]) == (words, f"?game=freecell&puzzle={TODAY}")
    friend = Days("?game=spider&deal=2")
    friend.send("choose", text=f"{share['text']} https://example.org/{share['address']}")
    assert (friend.piles, friend.counters["tries"]) == (start, 0)
    assert friend.reloaded().use("puzzle_close")["view"]["address"] == "?game=spider&deal=2"


def test_auto_move_waits_and_a_tap_chooses_no_place_for_a_card_with_several():
    tab = Days()
    tab.send("configure", name="auto_move", value=True)
    choices = 0
    for number in range(1, 25):
        tab.send("open_puzzle", name=str(number), game="freecell")
        for grab in tab.view["grabs"].values():
            choices += len(grab["drops"]) > 1
            assert (grab["tap"] == "lift") == (len(grab["drops"]) > 1)
        good, _bad = good_and_bad(tab)
        assert len(tab.play(good[:1]).reply["steps"]) == 1
    assert choices


def test_new_game_in_a_puzzle_deals_the_game_that_is_shown():
    tab = Days("?game=klondike&deal=1").play("t6-hH")
    tab.send("open_puzzle", name=later(1))
    assert tab.send("new_game")["view"]["address"].startswith("?game=crescent&deal=")
    tab.play([next(iter(tab.offered()))])
    assert tab.send("statistics", game="klondike")["statistics"]["played"] == 0


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?puzzle=2027-02-30", "is not a day"),
        ("?game=spider&puzzle=2027-02-01", "has no puzzles"),
        ("?puzzle=368", "There is no puzzle"),
        ("?puzzle=<b>", "There is no puzzle"),
        ("?puzzle=m0123abcd", "not on this device"),
    ],
)
def test_a_bad_link_names_its_fault_over_the_players_own_game(query, cause):
    tab = Days(query, Days("?deal=1").play("1a").storage)
    assert cause in tab.view["status"]
    assert (tab.view["address"], tab.view["moves"]) == ("?game=freecell&deal=1", 1)


def test_more_puzzles_follow_the_players_success_and_none_comes_twice():
    tab, levels, met = Days(), [], set()
    for succeeds in [True] * 6 + [False] * 6:
        tab.send("more_puzzles")
        levels.append(tab.view["level"])
        met.add(tab.view["address"])
        tab.play([next(good_and_bad(tab))[0]]) if succeeds else tab.use("puzzle_answer")
    assert "".join(level[0] for level in levels) == "EEMMHHHHMMEE"
    soon = {
        puzzles.index_of_day(GAMES["freecell"], date.fromisoformat(later(n))) for n in range(99)
    }
    assert len(met) == 12 and not {int(each.rpartition("=")[2]) - 1 for each in met} & soon


def test_more_puzzles_are_of_the_game_on_the_table_if_it_has_any():
    shown = [Days(f"?game={game}").send("more_puzzles")["view"] for game in ("crescent", "golf")]
    assert [view["game"] for view in shown] == ["crescent", "freecell"]
