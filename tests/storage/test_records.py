import pytest

from game.solvers import solve
from game.storage.records.record_entries import plain_text
from game.storage.records.results import Result
from tests.support import FREECELL, Tab

ROUTE = solve(FREECELL, FREECELL.deal(1)).moves


def win(tab, ms=60_000):
    tab.play(ROUTE[:1]).wait(ms)
    return tab.play(ROUTE[1:])


def test_winning_again_after_undo_or_reload_is_one_win():
    tab = win(Tab())
    tab.send("undo")
    tab = tab.reloaded().play(ROUTE[-1:]).reloaded()
    tab.send("new_game")
    assert tab.results() == [(1, True)]


def test_best_is_the_fastest_win():
    tab = Tab()
    assert tab.view["best_ms"] is None
    for ms in (60_000, 40_000, 50_000):
        win(tab, ms).send("restart")
    assert (tab.view["best_ms"], len(tab.results())) == (40_000, 3)


def test_new_game_without_a_move_changes_no_record():
    tab = Tab()
    tab.send("new_game")
    tab.send("new_game")
    assert tab.results() == []
    assert len(tab.storage) == 1


def test_leaving_a_started_game_loses_it_until_it_is_won():
    tab = Tab().play(ROUTE[:1])
    tab.send("choose", text="2")
    assert tab.play("1a").results() == [(1, False)]
    tab.use("back")
    assert tab.play(ROUTE[1:]).results() == [(1, True)]


def test_restarting_is_not_a_loss():
    tab = Tab().play("1a")
    tab.send("restart")
    assert win(tab).results() == [(1, True)]


def test_streaks_and_new_bests():
    tab, bests = Tab(), []
    for ms in (50_000, 40_000, None, 60_000):
        if ms:
            bests.append(win(tab, ms).reply["bests"])
        else:
            tab.send("choose", text="2")
            tab.play("1a")
        tab.send("replay", deal=1)
    assert bests == [["Your first win"], ["New best time", "Longest streak yet"], []]
    figures = tab.send("statistics")["statistics"]
    assert [game["won"] for game in figures.pop("recent")] == [True, True, False, True]
    [wins] = figures["kinds"]
    assert (wins["best_ms"], wins["fewest_moves"]) == (40_000, len(ROUTE))
    assert (
        figures.items()
        >= {
            "played": 4,
            "won": 3,
            "win_rate": 75,
            "streak": 1,
            "longest_streak": 2,
            "most_home": 52,
        }.items()
    )


@pytest.mark.parametrize(("wins", "rate"), [(0, 0), (1, 1), (500, 50), (999, 99), (1000, 100)])
def test_a_win_rate_is_never_rounded_to_all_or_none(wins, rate):
    results = [Result(f"{n}", 1, n < wins, 1000, 90, 0, n, "") for n in range(1000)]
    tab = Tab("?deal=1", {"results/freecell/0": plain_text(results)})
    assert tab.send("statistics")["statistics"]["win_rate"] == rate


def test_a_best_time_that_the_clock_cannot_tell_from_the_old_is_no_news():
    tab = win(Tab(), 15_900)
    tab.send("replay", deal=1)
    assert "New best time" not in win(tab, 15_100).reply["bests"]
