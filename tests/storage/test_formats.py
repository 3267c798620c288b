"""What each release stored or exported opens whole, and an old tab does no harm."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.test_storage import at_once, damaged, edited
from tests.support import Tab
from tools.fixtures.saved_data import exported, stored

VARIED = ["1-varied", "2"]


def imported(sample):
    tab = Tab("?game=pyramid")
    tab.import_file(exported(sample))
    return tab.storage


def assert_holds_what_was_played(storage):
    tab = Tab("?deal=2", storage)
    assert (tab.piles["a"], tab.view["moves"], tab.view["best_ms"]) == (["AS"], 2, 60_000)
    assert tab.view["settings"]["theme"] == "light"
    assert tab.send("resume", game="crescent")["view"]["moves"] == 2
    assert (tab.control("reshuffle")["badge"], tab.opened["warnings"]) == ("2", [])


@pytest.mark.parametrize("read", [stored, imported])
def test_format_1_opens(read):
    assert_holds_what_was_played(read("1"))


@pytest.mark.parametrize("read", [stored, imported])
@pytest.mark.parametrize("sample", VARIED)
def test_every_kind_of_entry_opens_whole(sample, read):
    tab = Tab("?deal=7", read(sample)).reloaded()
    assert (tab.view["moves"], tab.view["clock"]["ms"]) == (2, 12_000)
    assert tab.control("redo")["enabled"] and tab.view["settings"]["four_colour"]
    assert tab.my_games() == {
        "In progress": [
            "FreeCell #7: 2 moves, On the table",
            "Klondike, Draw 3 #2: 3 moves",
            "Crescent #1: 1 move",
            "FreeCell, your position: 1 move",
            "FreeCell #1: 1 move, Taken over",
        ],
        "Counted as lost": ["FreeCell #5: 2 moves"],
        "Kept aside": ["FreeCell #5: 1 move", "A saved Spider game: Could not be opened"],
    }
    assert (tab.results(), tab.view["best_ms"]) == ([(30198, True), (5, False)], 90_000)
    assert tab.send("calendar", today="2027-01-01")["calendar"]["streak"] == 1
    assert tab.send("resume", game="hanoi")["view"]["status"] == "You won in 7 moves!"
    assert tab.results() == [(3, True)]
    tab.send("resume", game="crescent")
    assert tab.control("hint")["badge"] == "4"


@pytest.mark.parametrize("read", [stored, imported])
def test_scores_packed_results_and_a_challenge_open_whole(read):
    tab = Tab("?game=tripeaks&deal=5", read("2-scored"))
    figures = tab.send("statistics")["statistics"]
    assert (figures["played"], figures["best_score"], figures["clean_wins"]) == (401, 399, 201)
    assert tab.view["status"].startswith("To beat: 1:30") and tab.view["moves"] == 1
    assert tab.opened["warnings"] == []


@pytest.mark.parametrize("sample", VARIED)
def test_the_game_last_played_is_still_the_last(sample):
    assert Tab("", stored(sample)).view["address"] == "?game=klondike-3&deal=2"


def test_tabs_that_migrate_in_the_same_instant_double_nothing():
    once = Tab("?deal=7", stored("1-varied"))
    first, second = Tab(), Tab()
    first.storage = second.storage = stored("1-varied")
    at_once((first, "open", {"query": "?deal=7"}), (second, "open", {"query": "?deal=7"}))
    assert (first.my_games(), first.results()) == (once.my_games(), once.results())


def test_what_format_1_kept_aside_comes_back():
    storage = {f"aside/0/{key}": text for key, text in stored("1").items()}
    assert_holds_what_was_played(storage)
    assert not [key for key in storage if key.startswith("aside/")]


def test_a_wrong_row_that_format_1_let_in_does_not_cost_the_others():
    old = stored("1")
    rows = json.loads(old["records/freecell"])["results"]
    text = edited(old["records/freecell"], results=[["x", 0, True, 1, 1, 52, 1, ""], *rows])
    tab = Tab("?deal=2", old | {"records/freecell": text})
    assert "deal 0" in tab.opened["warnings"][0] and text in tab.storage.values()
    assert tab.results() == [(1, True)]


@pytest.mark.parametrize(
    ("turns", "moves", "aside"), [("1a", 3, 0), ("1a,2b,3c,8d", 4, 0), ("1a,2b,4c", 3, 1)]
)
def test_an_old_tab_can_only_add(turns, moves, aside):
    old = stored("1")
    tab = Tab("?deal=2", dict(old)).play("3c")
    assert tab.storage.keys().isdisjoint(old)
    save = {"turns": turns, "cursor": turns.count(",") + 1, "touched": 2**52}
    tab.storage["game/freecell/2"] = edited(old["game/freecell/2"], **save)
    win = ["another", 9, True, 70_000, 90, 52, 2**52, ""]
    tab.storage["records/freecell"] = edited(old["records/freecell"], results=[win])
    tab.storage["settings"] = edited(old["settings"], chosen={"theme": "dark"})
    assert len(tab.my_games().get("Kept aside", [])) == aside
    assert (tab.view["moves"], tab.view["settings"]["theme"]) == (moves, "light")
    assert tab.reloaded().results() == [(1, True), (9, True)]


@given(st.data(), st.sampled_from(VARIED))
def test_any_stored_text_opens_or_is_kept_as_unreadable_and_exports(data, sample):
    storage = stored(sample)
    key = data.draw(st.sampled_from([key for key, text in storage.items() if text.endswith("}")]))
    text = data.draw(damaged(storage[key]))
    tab = Tab("?deal=7", storage | {key: text})
    assert sum(map(len, tab.piles.values())) == 52
    assert not tab.opened["warnings"] or text in tab.storage.values()
    assert tab.reloaded().opened["warnings"] == []
    assert "imported" in Tab().import_file(tab.send("export")["file"])
