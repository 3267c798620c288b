"""What becomes of an attempt: each rule of docs/playing.md."""

import pytest

from game.games import GAMES
from game.solvers import solve
from tests.storage.test_records import ROUTE, win
from tests.support import FREECELL, Tab
from tests.table.coaching.test_coach import CARELESS, DAILY, asked


def lose(tab):
    """Leave the game on the table for a new deal, and move there."""
    tab.send("new_game")
    return tab.play("1a")


WAYS_BACK = {
    "link": lambda tab: Tab(f"?deal={DAILY}", tab.storage),
    "choose deal": lambda tab: asked(tab, "choose", text=DAILY),
    "calendar": lambda tab: asked(tab, "play_daily", day="2027-01-01"),
    "statistics": lambda tab: asked(tab, "replay", deal=int(DAILY)),
    "my games": lambda tab: asked(tab, "resume_saved", key=tab.listed(DAILY)),
    "back": lambda tab: asked(tab, "go_back"),
}


@pytest.mark.parametrize("way", WAYS_BACK)
def test_every_way_to_a_lost_deal_resumes_it_and_lifts_the_loss(way):
    tab = Tab(f"?deal={DAILY}").play("1a 2b")
    tab.wait(7000)
    board = tab.piles
    assert lose(tab).results() == [(int(DAILY), False)]
    tab = WAYS_BACK[way](tab)
    assert (tab.piles, tab.view["clock"]["ms"], tab.results()) == (board, 7000, [])


def test_hanois_new_game_comes_round_to_a_part_played_tower():
    tab = Tab("?game=hanoi&deal=3").play("a-b")
    for _ in GAMES["hanoi"].deal_sequence:
        tab.send("new_game")
    assert (tab.view["deal"], tab.view["moves"], tab.results()) == ("3", 1, [])


def test_a_first_new_game_of_hanoi_is_the_smallest_tower():
    assert Tab("?family=hanoi&new").view["deal"] == "3"


def test_leaving_costs_nothing_until_a_move_in_the_deal_chosen():
    tab = Tab().play("1a")
    tab.send("new_game")
    tab.send("new_game")
    tab = tab.reloaded()
    back = tab.control("back")
    assert (back["label"], back["offered"], tab.results()) == ("Back to deal #1", True, [])
    assert tab.play("1a").results() == [(1, False)]


def test_a_mis_tap_that_is_taken_back_keeps_the_streak():
    tab = win(Tab())
    tab.send("choose", text="2")
    before = tab.play("1a").send("statistics")["statistics"]
    lose(tab).use("back")
    assert tab.play("2b").send("statistics")["statistics"] == before


def test_a_move_that_is_undone_does_not_put_a_deal_at_stake():
    tab = Tab().play("1a")
    tab.send("undo")
    assert lose(tab).results() == []


def test_a_game_with_no_move_left_is_lost_until_that_is_undone():
    tab = Tab().play(CARELESS)
    assert tab.results() == [(1, False)]
    tab.send("undo")
    assert tab.results() == Tab("?deal=2", tab.storage).play("1a").results() == []
    tab.send("discard", keys=[tab.listed("#1:")])
    assert tab.results() == []


def test_a_look_at_a_lost_game_does_not_move_its_loss():
    tab = lose(Tab("?deal=2").play("1a"))
    tab.send("resume", game="freecell", deal=1)
    assert win(tab).results() == [(2, False), (1, True)]
    tab.send("replay", deal=2)
    tab.use("back")
    assert tab.results() == [(2, False), (1, True)]


def test_a_loss_returns_if_its_game_is_left_again():
    tab = lose(Tab().play("1a"))
    tab.use("back")
    tab.play("2b").use("back")
    assert tab.results() == []
    assert tab.play("2b").results() == [(1, False)]


def test_a_lost_deal_that_is_replayed_and_won_is_one_win():
    tab = lose(Tab().play(ROUTE[:1]))
    tab.send("replay", deal=1)
    assert [result for result in tab.play(ROUTE[1:]).results() if result[0] == 1] == [(1, True)]


def test_a_game_that_another_tab_plays_on_is_not_given_up():
    first = Tab().play("1a")
    second = first.reloaded()
    second.send("new_game")
    first.play("2b")
    assert second.play("1a").results() == []


def test_links_lose_nothing_and_every_deal_stays_listed():
    storage = {}
    for deal in range(1, 41):
        tab = Tab(f"?deal={deal}", storage).play("1a")
    assert (len(tab.my_games()["In progress"]), tab.results()) == (40, [])


@pytest.mark.parametrize("way", ["back", "undo"])
@pytest.mark.parametrize("restarts", [1, 2])
def test_a_restart_can_be_taken_back(way, restarts):
    tab = Tab().play("1a 2b")
    tab.wait(5000)
    board = tab.piles
    for _ in range(restarts):
        tab.send("restart")
    tab = tab.reloaded()
    assert tab.control(way)["enabled"] and tab.control("back")["offered"]
    tab.use(way)
    assert (tab.piles, tab.view["clock"]["ms"]) == (board, 5000)
    assert tab.my_games() == {"In progress": ["FreeCell #1: 2 moves, On the table"]}


def test_the_moves_before_a_restart_are_kept_until_the_deal_is_won():
    tab = Tab().play("1a 2b")
    tab.send("restart")
    assert tab.play(ROUTE[:1]).my_games()["Kept aside"] == [
        "FreeCell #1: 2 moves, Before a restart"
    ]
    assert (tab.play(ROUTE[1:]).my_games(), tab.control("back")) == ({}, None)


def test_restarting_a_won_game_can_be_taken_back():
    tab = win(Tab())
    tab.send("restart")
    tab.send("restart")
    tab.use("undo")
    assert tab.view["status"].startswith("You won") and tab.results() == [(1, True)]


def test_taking_over_a_replay_keeps_both_games():
    own = Tab().play("1a 2b")
    tab = Tab("?deal=1#moves=8a", own.storage)
    tab.send("tick")
    tab.send("take_over")
    assert tab.control("back")["label"] == "Back to your own game"
    assert (tab.reloaded().piles["a"], len(tab.my_games()["In progress"])) == (["TC"], 2)
    assert own.send("sync")["view"]["moves"] == 2
    assert Tab("?deal=1", tab.storage).piles == own.piles


def test_taking_over_a_solution_leaves_the_own_game_able_to_set_a_record():
    tab = asked(Tab().play(ROUTE[:1]), "watch")
    tab.send("tick")
    tab.send("take_over")
    tab.use("back")
    assert tab.play(ROUTE[1:]).results() == [(1, True)]


def test_a_replay_keeps_its_address_until_it_is_stopped():
    tab = Tab("?deal=1#moves=8a,7b")
    assert tab.send("tick")["view"]["address"] == "?game=freecell&deal=1#moves=8a+7b"
    assert tab.reloaded().view["status"] == "Replay: move 0 of 2."
    assert tab.send("stop_watching")["view"]["address"] == "?game=freecell&deal=1"


def test_play_and_the_picker_use_the_variant_last_played():
    tab = Tab("?game=klondike&deal=1").play("draw")
    tab.send("resume", game="klondike-3", deal=2)
    tab = Tab("?family=klondike&new", tab.play("draw").storage)
    assert (tab.view["game"], tab.view["moves"]) == ("klondike-3", 0)
    tab.use("back")
    assert (tab.view["deal"], tab.view["moves"], tab.results()) == ("2", 1, [])
    tab.send("resume", game="freecell")
    assert tab.send("resume", game="klondike", any_variant=True)["view"]["game"] == "klondike-3"
    assert (tab.send("resume", game="klondike")["view"]["moves"], tab.results()) == (1, [])


def test_play_in_another_games_guide_offers_the_way_back_and_loses_nothing():
    tab = Tab().play("1a")
    tab.send("resume", game="crescent", deal=1)
    tab = Tab("?family=freecell&new", tab.play("t9-dD").storage)
    back = tab.control("back")
    assert (back["label"], back["offered"]) == ("Back to Crescent", True)
    assert tab.play("1a").results() == []


def test_the_way_back_to_a_deal_that_was_only_looked_at_waits_in_choose_deal():
    tab = Tab("?game=freecell&new", Tab("?deal=617").storage)
    assert (tab.control("back")["place"], tab.control("back")["offered"]) == ("choose", False)
    assert tab.use("back")["view"]["deal"] == "617"


def test_discarding_changes_no_record():
    tab = lose(Tab().play("1a"))
    tab.send("restart")
    deal = tab.play("2a").view["deal"]
    assert list(tab.my_games()) == ["In progress", "Counted as lost", "Kept aside"]
    for words in ("Before a restart", "#1:", "On the table"):
        tab.send("discard", keys=[tab.listed(words)])
        assert tab.results() == [(1, False)]
    assert (tab.my_games(), tab.control("back")) == ({}, None)
    assert (tab.view["deal"], tab.view["moves"]) == (deal, 0)


def test_a_game_that_has_moved_on_in_another_tab_is_not_discarded():
    first = Tab().play("1a")
    second = Tab("?deal=2", first.storage)
    key = second.listed("#1:")
    first.play("2b")
    assert "another tab" in second.send("discard", keys=[key])["refusal"]
    assert first.reloaded().view["moves"] == 2


def won_daily(day):
    tab = asked(Tab(), "play_daily", day=day)
    return tab.play(solve(FREECELL, FREECELL.deal(int(tab.view["deal"]))).moves)


def test_reset_erases_results_for_good_and_keeps_the_daily_streak():
    tab = won_daily("2027-01-01")
    tab.send("reset_statistics")
    tab.send("undo")
    tab.send("redo")
    tab = lose(tab.reloaded())
    assert (tab.results(), tab.view["best_ms"]) == ([], None)
    elsewhere = Tab()
    elsewhere.import_file(tab.send("export")["file"])
    for device in (tab, elsewhere):
        calendar = device.send("calendar", today="2027-01-01")["calendar"]
        assert (calendar["won"], calendar["streak"]) == (["2027-01-01"], 1)


def test_an_erased_loss_does_not_come_back():
    tab = Tab().play(CARELESS)
    tab.send("reset_statistics")
    assert lose(tab).results() == []


def test_the_daily_streak_survives_a_journey_west():
    assert won_daily("2027-01-01").send("calendar", today="2026-12-31")["calendar"]["streak"] == 1


def taken_over(tab):
    asked(tab, "watch").send("tick")
    tab.send("take_over")
    return tab


def test_winning_a_game_that_was_taken_over_spares_one_restarted_from_it():
    tab = taken_over(Tab())
    tab.send("restart")
    tab.play("1a 2b 3c").send("resume_saved", key=tab.listed("Taken over"))
    assert tab.play(ROUTE[1:]).my_games() == {"In progress": ["FreeCell #1: 3 moves"]}


def test_taking_over_a_replay_at_its_start_is_no_restart():
    own = Tab().play("1a 2b")
    tab = Tab("?deal=1#moves=8a", own.storage)
    tab.send("take_over")
    assert tab.play(ROUTE).my_games() == {"In progress": ["FreeCell #1: 2 moves"]}
    assert own.send("sync")["view"]["moves"] == 2


def test_a_guide_leads_on_from_its_own_tabs_game():
    first = Tab().play("1a")
    Tab("?deal=2", first.storage).play("1a")
    assert Tab("", dict(first.storage), came_from=first.view["attempt"]).piles == first.piles
    tab = Tab("?family=freecell&new", first.storage, came_from=first.view["attempt"])
    assert tab.control("back")["label"] == "Back to deal #1"
    assert tab.play("1a").results() == [(1, False)]


def test_a_game_that_was_only_passed_through_is_not_given_up():
    tab = Tab("?deal=1", Tab("?deal=2").play("1a").storage).play("1a")
    for deal in "21":
        tab.send("choose", text=deal)
    assert tab.play("2b").results() == []


@pytest.mark.parametrize("mishap", ["link", "discard"])
def test_an_unplayed_daily_deal_stays_the_daily_deal(mishap):
    tab = asked(Tab(), "play_daily", day="2027-01-01")
    if mishap == "link":
        Tab("?deal=2", tab.storage)
    else:
        tab.play("1a").send("discard", keys=[tab.listed("On the table")])
    tab = tab.reloaded().play(solve(FREECELL, FREECELL.deal(int(DAILY))).moves)
    assert tab.send("calendar", today="2027-01-01")["calendar"]["streak"] == 1


def test_the_calendar_says_when_its_game_cannot_count():
    tab = taken_over(asked(Tab(), "play_daily", day="2027-01-01"))
    assert "sets no record" in asked(tab, "play_daily", day="2027-01-01").view["status"]


def test_a_loss_that_was_undone_does_not_date_a_later_one():
    tab = Tab().play(CARELESS)
    tab.send("undo")
    tab.send("resume", game="freecell", deal=2)
    tab.play(solve(FREECELL, FREECELL.deal(2)).moves).send("resume", game="freecell", deal=1)
    assert lose(tab).results() == [(2, True), (1, False)]


def test_an_older_backup_does_not_take_a_loss_away():
    tab = Tab().play("1a")
    backup = tab.send("export")["file"]
    lose(tab.play("2b")).send("discard", keys=[tab.listed("#1:")])
    tab.import_file(backup)
    assert tab.results() == [(1, False)]


def test_a_clock_that_was_once_ahead_does_not_date_later_results(monkeypatch):
    right = 1_800_000_000_000
    monkeypatch.setattr("time.time_ns", lambda: (right + 10 * 365 * 86_400_000) * 10**6)
    tab = Tab().play(ROUTE[:1])
    monkeypatch.setattr("time.time_ns", lambda: right * 10**6)
    (row,) = tab.reloaded().play(ROUTE[1:]).send("statistics")["statistics"]["recent"]
    assert row["ended"] == pytest.approx(right, abs=1000)


def test_a_loss_dated_ahead_is_lifted_by_a_move_all_the_same(monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr("time.time_ns", lambda: 4 * 10**18)
        there = lose(Tab().play("1a"))
    here = Tab("?game=hanoi")
    here.import_file(there.send("export")["file"])
    assert Tab("?deal=2", Tab("?deal=1", here.storage).play("2b").storage).results() == []


def test_the_daily_deal_gives_no_game_up():
    tab = asked(Tab().play("1a"), "play_daily", day="2027-01-01").play("1a")
    assert tab.results() == [] and "FreeCell #1: 1 move" in tab.my_games()["In progress"]


@pytest.mark.parametrize(("won_on", "counts"), [("2026-12-31", False), ("2027-01-01", True)])
def test_a_day_is_not_won_before_it_has_begun(won_on, counts):
    tab = Tab("?daily=2027-01-01", today="2026-12-31")
    assert "ordinary deal" in tab.view["status"]
    *route, last = solve(FREECELL, FREECELL.deal(int(DAILY))).moves
    card, pile = tab.play(route).offered()[last]
    tab.send("drop", card=card, pile=pile, today=won_on)
    assert tab.results() == [(int(DAILY), True)]
    assert tab.send("calendar")["calendar"]["won"] == ["2027-01-01"] * counts


def test_statistics_say_which_deals_would_resume():
    tab = win(Tab())
    tab.send("choose", text="2")
    rows = lose(tab.play("1a")).send("statistics")["statistics"]["recent"]
    assert [(row["deal"], row["resumes"]) for row in rows] == [(1, False), (2, True)]


def test_discarding_a_vegas_game_spends_its_stake():
    tab = Tab("?game=klondike-vegas&deal=1").play("t6-hH")
    (listed,) = tab.send("my_games")["my_games"][0]["games"]
    assert "stays spent" in listed["discard_cost"]
    tab.send("discard", keys=[listed["key"]])
    assert tab.counters["bank"] == tab.reloaded().counters["bank"] == -47


@pytest.mark.parametrize(("switched_off_after", "clean"), [(0, True), (1, False), (99, False)])
def test_still_winnable_is_help_once_it_has_spoken_of_a_move(switched_off_after, clean):
    tab = Tab()
    tab.send("configure", name="show_winnable", value=True)
    tab.play(ROUTE[:switched_off_after]).send("configure", name="show_winnable", value=False)
    (row,) = tab.play(ROUTE[switched_off_after:]).send("statistics")["statistics"]["recent"]
    assert row["clean"] is clean


def test_a_restart_in_another_tab_is_announced_with_the_way_back():
    first = Tab().play("1a 2b")
    first.reloaded().send("restart")
    assert first.send("sync")["view"]["status"] == "This deal was restarted in another tab."
    assert (first.control("back")["offered"], first.use("back")["view"]["moves"]) == (True, 2)
