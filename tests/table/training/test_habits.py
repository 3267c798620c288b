"""Habits. `build.py benchmark habits` has ten players for each, and slower games."""

import pytest

from game.storage.training import Studied
from game.table.training.habits import habit_views
from tests.support import FREECELL, TODAY
from tests.table.training.training import Days, later
from tools.benchmark.coach.planted import PLANTED, played, told

QUICK = [planted for planted in PLANTED if planted.game in ("freecell", "tripeaks")]


@pytest.mark.parametrize("planted", QUICK, ids=lambda planted: planted.game)
def test_a_planted_habit_is_named_first_after_twenty_games(planted):
    assert told(played(planted, player=1))[0] == planted.habit


def test_a_player_who_follows_hint_loses_games_and_is_told_of_no_habit():
    table = played(QUICK[1]._replace(chance=0), player=1)
    assert told(table) == []
    notes = table.data.training.notes(Studied)
    assert len(notes) >= 3 and not any(note.habit for note in notes)


def noted(*habits):
    """A table whose player has lost a game for each, and made no mistake where it is empty."""
    tab = Days()
    mistakes = (
        Studied(FREECELL, at, TODAY, 1, f"attempt{at}", habit, "1a", "2b", "3b")
        for at, habit in enumerate(habits)
    )
    tab.engine._table.data.training.add(mistakes)
    return tab


def habits(tab):
    return [(row["name"], row["count"]) for row in tab.send("statistics")["statistics"]["habits"]]


def test_nothing_is_said_until_one_kind_has_cost_three_games():
    assert habits(noted(*["last_cell", "builds", "sends_home"] * 2)) == []
    too_early = "In 3 games. It is too early to see a trend."
    assert habits(noted(*["last_cell"] * 3, "builds")) == [("You fill the last cell", too_early)]


def test_a_mistake_that_is_not_proved_is_shown_but_never_set():
    tab = noted("last_cell")
    tab.day = later(5)
    [note] = tab.engine._table.data.training.notes(Studied)
    assert not tab.todays()["mistakes"]
    assert not tab.send("open_puzzle", name=note.name)["view"]["grabs"]


def test_the_three_commonest_are_told_each_with_its_trend():
    early, late = ["last_cell"] * 6 + ["fills_space"] * 2, ["builds"] * 5 + ["fills_space"] * 2
    assert habits(noted("sends_home", *early, "sends_home", "sends_home", *late, "")) == [
        ("You fill the last cell", "In 6 games. It is getting rarer."),
        ("You build too soon, or in the wrong place", "In 5 games. It is getting more common."),
        ("You fill an empty column too soon", "In 4 games. It is about as common as before."),
    ]


def test_wins_make_a_habit_rarer():
    table = played(QUICK[0]._replace(chance=0), player=2, games=8)
    mistakes = (
        Studied(FREECELL, at, TODAY, 1, str(at), "builds", "1a", "2b", "3b") for at in range(4)
    )
    table.data.training.add(mistakes)
    assert [str(row["count"]) for row in habit_views(table.data)] == [
        "In 4 games. It is getting rarer."
    ]


def test_a_habit_opens_one_of_the_players_own_positions_with_both_moves():
    tab = noted(*["last_cell"] * 3)
    [row] = tab.send("statistics")["statistics"]["habits"]
    view = tab.send("show_habit", game=row["game"], position=row["position"])["view"]
    assert (row["where"], tab.piles) == ("FreeCell #1", Days().play("1a").piles)
    assert [arrow["kind"] for arrow in view["arrows"]] == ["played", "better"]
    assert view["status"].startswith("Better: ") and not view["grabs"]
