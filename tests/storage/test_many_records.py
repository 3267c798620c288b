"""Long lists of results are stored packed, and behave as short ones do."""

import cProfile
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.documents import LARGEST
from game.storage.records import all_records
from game.storage.records.all_records import ROWS_PER_PACK, AllRecords
from game.storage.records.packing import PackedFields, packed
from game.storage.records.record_entries import plain_text
from game.storage.records.results import Result
from game.storage.store import Store
from tests.storage.test_records import win
from tests.storage.test_storage import at_once, damaged, edited
from tests.support import FREECELL, Tab
from tests.table.coaching.test_coach import CARELESS

RESULTS = [Result(f"{n}", n, n % 3 > 0, 90_000 + n, 100, n % 53, n, "") for n in range(1, 1001)]
PLAIN = {"results/freecell/0": plain_text(RESULTS, ["2027-01-01"])}
PACKED = Tab("?deal=1", dict(PLAIN)).storage
PACKS = [key for key, text in PACKED.items() if '"packed"' in text]


def figures(tab):
    return tab.send("statistics")["statistics"]


def test_a_long_list_is_packed_once_and_reads_the_same():
    assert len(PACKS) == len(RESULTS) // ROWS_PER_PACK
    tab = Tab("?deal=1", dict(PACKED))
    assert not [key for key in tab.opened["writes"] if key.startswith("results/")]
    assert figures(tab) == figures(Tab("?deal=1", dict(PLAIN)))
    assert (figures(tab)["played"], figures(tab)["won"]) == (1000, 667)
    assert tab.send("calendar", today="2027-01-01")["calendar"]["streak"] == 1


def test_tabs_that_pack_in_the_same_instant_leave_one_copy():
    first, second = Tab(), Tab()
    first.storage = second.storage = dict(PLAIN)
    at_once((first, "open", {"query": "?deal=1"}), (second, "open", {"query": "?deal=1"}))
    assert sorted(key for key, text in first.storage.items() if '"packed"' in text) == sorted(PACKS)
    assert figures(first)["played"] == 1000


def test_a_start_a_loss_and_a_win_neither_check_nor_rewrite_packed_rows(monkeypatch):
    checked, read = [], Result.read
    monkeypatch.setattr(Result, "read", lambda game, row: checked.append(row[0]) or read(game, row))
    tab = Tab("?deal=1", dict(PACKED)).play(CARELESS)
    tab.send("undo")
    tab.play(CARELESS[-1:]).send("restart")
    assert figures(win(tab))["played"] == 1001
    assert "1" not in checked and tab.storage.keys() >= set(PACKS)


@pytest.mark.parametrize("game_id", ["freecell", "klondike-vegas", "hanoi"])
def test_a_move_makes_the_same_calls_with_many_records_as_with_one(game_id):
    def calls(results):
        stored = {f"results/{game_id}/0": plain_text([r._replace(deal=1) for r in results])}
        tab = Tab(f"?game={game_id}&deal=1", stored)
        tab.play([min(tab.offered())]).send("undo")
        with cProfile.Profile() as profile:
            reply = tab.engine.handle('{"type": "redo", "stored": {}}')
        assert json.loads(reply)["writes"]
        return sum(function.callcount for function in profile.getstats())

    calls(RESULTS[:1])  # fills the caches
    assert calls(RESULTS) == calls(RESULTS[:1])


def test_an_export_has_plain_rows_and_an_import_may_have_no_others():
    file = Tab("?deal=1", dict(PACKED)).send("export")["file"]
    entries = json.loads(file)["entries"]
    assert sum(len(entry.get("results", ())) for entry in entries.values()) == 1000
    tab = Tab()
    for _ in range(2):
        tab.import_file(file)
        assert figures(tab)["played"] == 1000
    with_pack = edited(file, entries={PACKS[0]: json.loads(PACKED[PACKS[0]])})
    assert "“results” is missing" in Tab().import_file(with_pack)["refusal"]


@given(damaged(PACKED[PACKS[0]]))
def test_a_damaged_pack_is_kept_as_unreadable_and_never_misread(text):
    tab = Tab("?deal=1", PACKED | {PACKS[0]: text})
    if tab.opened["warnings"]:
        assert figures(tab)["played"] == 1000 - ROWS_PER_PACK and text in tab.storage.values()
    else:
        assert figures(tab) == figures(Tab("?deal=1", dict(PACKED)))


numbers = st.integers(-LARGEST, LARGEST) | st.integers(-130, 130)


@given(
    st.one_of(
        st.lists(values, min_size=1)
        for values in (numbers, numbers | st.none(), st.booleans() | st.none(), st.text())
    )
)
def test_the_values_of_any_field_come_back_from_a_pack(values):
    read = PackedFields([json.loads(json.dumps(packed(values)))])[0]
    assert list(map(repr, read)) == list(map(repr, values))


attempts = st.sampled_from("abcdefghijkl")
results = st.builds(
    lambda attempt, won, home, ended: Result(attempt, 1, won, ended, 1, home, ended, ""),
    *(attempts, st.booleans(), st.integers(0, 52), st.integers(0, 99)),
)


@given(st.lists(st.lists(results, max_size=5) | attempts, max_size=20))
def test_packing_and_withdrawing_keep_the_results_that_a_plain_list_would(changes):
    store, expected = Store(), {}
    records = AllRecords(store)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(all_records, "ROWS_PER_PACK", 3)
        patch.setattr(all_records, "MOST_PLAIN_ENTRIES", 2)
        for change in changes:
            if isinstance(change, str):
                records.withdraw(FREECELL, [change])
                expected = {a: r for a, r in expected.items() if r.won or a != change}
                continue
            records.add(FREECELL, change)
            for result in change:
                expected[result.attempt] = result.joined(expected.get(result.attempt, result))
            records.bests(FREECELL, 1)
        for kept in (records, AllRecords(store)):
            assert sorted(kept.of(FREECELL).history()) == sorted(expected.values())
            assert kept.of(FREECELL).cards_home == sum(r.home for r in expected.values())
            wins = (r.elapsed_ms for r in expected.values() if r.won)
            assert kept.bests(FREECELL, 1).ms == min(wins, default=None)
