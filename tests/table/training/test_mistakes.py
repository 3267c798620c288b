"""The player's own mistakes: finding them, setting them again, and keeping them."""

import json
import random
from itertools import permutations

import pytest

from game.solvers import solve
from game.storage import training
from game.table.training import study
from tests.support import FREECELL, IGNORED_ACE, TODAY
from tests.table.training.training import DEALS, LOSING, Days, later, winning_move
from tools.fixtures.saved_data import exported


def with_a_mistake(deal=DEALS[0]):
    tab = Days().lose(deal)
    tab.idle()
    return tab


def due_days(tab, days, solves=lambda go: True):
    """The days on which a mistake was offered, to a player who looks every day."""
    offered = []
    for day in range(days):
        tab.day = later(day)
        if tab.todays()["mistakes"]:
            tab.send("retry_mistakes")
            tab.play([winning_move(tab)]).think() if solves(len(offered)) else tab.use(
                "puzzle_answer"
            )
            offered.append(day)
            assert not tab.todays()["mistakes"]
    return offered


def test_a_lost_game_is_studied_only_while_idle_and_only_once():
    tab = Days().lose(DEALS[0])
    before, results = dict(tab.storage), tab.results()
    assert not any(tab.work(idle=False).values())
    assert tab.idle() > 0
    [note] = tab.keys("studied/")
    assert tab.storage == before | {note: tab.storage[note]} and tab.results() == results
    assert Days("", tab.storage).idle() == 0


def test_play_between_slices_changes_neither_the_play_nor_the_finding():
    def found(tab):
        note = json.loads(tab.storage[tab.keys("studied/")[0]])
        return [note[field] for field in ("turns", "played", "better", "proved")]

    tab = Days().lose(DEALS[0])
    while not tab.keys("studied/"):
        tab.work(idle=True)
        assert (tab.send("undo")["view"]["moves"], tab.send("redo")["view"]["moves"]) == (0, 1)
    assert found(tab) == found(with_a_mistake())


def test_a_game_that_outlasts_the_budget_is_let_go(monkeypatch):
    monkeypatch.setattr(study, "POSITIONS_A_GAME", 3)
    tab = with_a_mistake()
    tab.day = later(1)
    assert (len(tab.keys("studied/")), tab.todays()["mistakes"], tab.idle()) == (1, "", 0)


def test_a_study_that_fails_is_not_begun_again(monkeypatch):
    monkeypatch.setattr(study, "search_for", None)
    tab = Days().lose(DEALS[0])
    with pytest.raises(TypeError):
        tab.idle()
    tab.send("sync")
    assert (len(tab.keys("studied/")), tab.idle()) == (1, 0)


def test_a_mistake_too_long_to_keep_leaves_its_game_studied(monkeypatch):
    monkeypatch.setattr(training, "LONGEST_NOTE", 190)
    tab = Days().lose(DEALS[0])
    assert not all(tab.work(idle=True)["busy"] for _ in range(100))
    tab.send("sync")
    assert [json.loads(tab.storage[key])["habit"] for key in tab.keys("studied/")] == [""]


def test_only_the_latest_losses_are_studied(monkeypatch):
    monkeypatch.setattr(study, "LATEST_LOSSES", 1)
    tab = Days().lose(DEALS[0]).lose(DEALS[1])
    tab.idle()
    assert [json.loads(tab.storage[key])["deal"] for key in tab.keys("studied/")] == [DEALS[1]]


def test_a_mistake_comes_back_next_day_and_then_later_until_it_is_solved_twice():
    assert due_days(with_a_mistake(), 30) == [1, 4]
    assert due_days(with_a_mistake(), 90, solves=lambda go: go in (1, 4)) == [1, 4, 11, 25, 55]


def test_a_review_that_the_player_opens_sets_its_mistake_too():
    tab = Days(f"?deal={DEALS[0]}").play(LOSING)
    for _ in range(2):
        tab.send("review")
        tab.think()
        point, piles = tab.view["moves"], tab.piles
        tab.use("review_close")
    assert len(tab.keys("studied/")) == 1
    tab.day = later(1)
    assert tab.todays()["mistakes"] == "Retry 1 mistake"
    tab.send("retry_mistakes")
    assert (tab.piles, tab.reloaded().piles) == (piles, piles)
    tab.play([LOSING[point]])
    assert tab.view["status"] == "That is the move that lost your game."


def test_any_move_that_keeps_the_win_solves_it_and_no_other():
    tab, deal = with_a_mistake(), DEALS[0]
    tab.day = later(1)
    tab.send("retry_mistakes")
    before = LOSING[: tab.view["moves"]]
    for move in tab.offered():
        tab.play([move]).think()
        wins = solve(FREECELL, FREECELL.replay(FREECELL.deal(deal), [*before, move])).moves
        assert bool(tab.control("puzzle_idea")) == bool(wins)
        tab.send("try_again")


def test_a_wrong_try_among_hidden_cards_is_not_played_out():
    tab = Days("?game=klondike-3&deal=13").play(IGNORED_ACE)
    tab.send("review")
    tab.think()
    [note] = (json.loads(tab.storage[key]) for key in tab.keys("studied/"))
    tab.day = later(1)
    tab.send("retry_mistakes")
    after = tab.play([note["played"]]).piles
    tab.think()
    assert (tab.view["status"], tab.piles) == ("That is the move that lost your game.", after)


def test_notes_merge_alike_in_any_order_and_any_number_of_times(monkeypatch):
    monkeypatch.setattr(training, "MOST_STUDIED", 2)
    monkeypatch.setattr(training, "MOST_NOTES", 5)
    files, rng = [], random.Random(1)
    for deal in DEALS[:3]:
        tab = with_a_mistake(deal)
        for _ in range(2):
            tab.send("more_puzzles")
            tab.play([rng.choice(list(tab.offered()))])
        files.append(tab.send("export")["file"])
    merged = set()
    for order in permutations(files):
        tab = Days()
        for file in (*order, order[0]):
            assert "imported" in tab.import_file(file)
        merged.add((*tab.keys("studied/"), *tab.keys("tried/")))
    [keys] = merged
    assert len(keys) == 5
    tab.idle()  # ends, though the notes of the oldest loss have no room


def test_two_devices_add_up_to_one_schedule():
    phone = with_a_mistake()
    desk = Days()
    desk.import_file(phone.send("export")["file"])
    assert due_days(phone, 2) == due_days(desk, 2) == [1]
    desk.import_file(phone.send("export")["file"])
    assert due_days(desk, 30) == [4]


def test_the_first_notes_ever_written_still_open():
    tab = Days()
    assert "imported" in tab.import_file(exported("2-training"))
    assert tab.todays()["mistakes"] == "Retry 4 mistakes"
    assert tab.send("open_puzzle", name=TODAY)["view"]["status"].startswith("Solved in 2 tries.")


@pytest.mark.parametrize(
    "damage", [{"day": "soon"}, {"deal": 0}, {"proved": 1}, {"turns": "1a," * 2000}]
)
def test_a_file_with_a_wrong_note_is_refused_whole(damage):
    tab = with_a_mistake()
    file = json.loads(tab.send("export")["file"])
    file["entries"][tab.keys("studied/")[0]] |= damage
    other = Days()
    before = other.keys("")
    assert "studied/" in other.import_file(json.dumps(file))["refusal"]
    assert other.keys("") == before


@pytest.mark.parametrize("damage", [{"turns": "1h,1h"}, {"better": ""}, {"day": 3}])
def test_a_damaged_note_is_kept_aside_and_offered_no_more(damage):
    tab = with_a_mistake()
    [key] = tab.keys("studied/")
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | damage)
    tab = Days("", tab.storage)
    tab.day = later(1)
    assert tab.send("retry_mistakes")["warnings"]
    assert len(tab.keys("unreadable/")) == 1 and not tab.todays()["mistakes"]
