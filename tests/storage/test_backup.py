"""Export and import."""

import base64
import cProfile
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.backup import MAX_BYTES
from game.storage.contents import MOVES_CHECKED
from game.storage.session import Session
from tests.storage.every_request import keys_listed
from tests.storage.test_formats import assert_holds_what_was_played
from tests.storage.test_records import win
from tests.storage.test_storage import PLAYED, SAVE, damaged, edited
from tests.support import Tab
from tools.fixtures.saved_data import exported, stored

EXPORT = Tab("", dict(PLAYED)).send("export")["file"]
OLD_EXPORT = exported("1").decode()


def hanoi(deal, moves, **fields):
    """A save in which the smallest disc goes to and fro."""
    turns = ",".join(["a-b", "b-a"] * (moves // 2))
    fields = {"game": "hanoi", "deal": deal, "turns": turns, "cursor": moves} | fields
    return edited(PLAYED[SAVE], **fields)


def with_aside(games, moves):
    aside = {f"aside/{n}/game/hanoi/3": hanoi(3, moves, format=1) for n in range(games)}
    return edited(OLD_EXPORT, aside=aside)


@pytest.fixture
def replayed(monkeypatch):
    """Every turn that is replayed from a save."""
    turns, play = [], Session.play_written
    monkeypatch.setattr(Session, "play_written", lambda s, t: turns.append(t) or play(s, t))
    return turns


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_file_saved_again_by_an_editor_imports(encoding):
    text = json.dumps(json.loads(EXPORT), indent=4, sort_keys=True).replace("\n", "\r\n")
    tab = Tab("?deal=9")
    assert "2 saved games" in tab.import_file(text.encode(encoding))["imported"]
    assert_holds_what_was_played(tab.storage)


def test_importing_keeps_what_is_here_and_can_be_repeated():
    tab = win(Tab(), 30_000)
    tab.send("configure", name="theme", value="contrast")
    tab.send("choose", text="2")
    board = tab.play("3c").piles
    for _ in range(2):
        assert "Kept aside in My games: FreeCell #2." in tab.import_file(EXPORT)["imported"]
        assert (tab.piles, tab.view["settings"]["theme"]) == (board, "contrast")
        assert tab.results() == [(1, True), (1, True)]
        assert tab.my_games()["Kept aside"] == ["FreeCell #2: 2 moves"]
        assert Tab("?deal=2", tab.storage).piles == board
    assert tab.send("resume_saved", key=tab.listed("#2: 2 moves"))["view"]["moves"] == 2
    assert tab.my_games()["Kept aside"] == ["FreeCell #2: 1 move"]


@pytest.mark.parametrize("deal", [2, 9])
def test_importing_leaves_an_unplayed_deal_on_the_table(deal):
    tab = Tab(f"?deal={deal}")
    board = tab.piles
    assert ("FreeCell #2" in tab.import_file(EXPORT)["imported"]) == (deal == 2)
    assert tab.piles == tab.reloaded().piles == Tab("", tab.storage).piles == board
    assert tab.send("choose", text="2")["view"]["moves"] == 2


def test_importing_brings_a_game_that_went_further_elsewhere():
    here, there = Tab("", dict(PLAYED)), Tab("", dict(PLAYED)).play("3c")
    assert here.import_file(there.send("export")["file"])["view"]["moves"] == 3
    assert here.import_file(EXPORT)["view"]["moves"] == 3
    assert "Kept aside" not in here.my_games()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ('{"format": 2, "entries": {}, "aside": {}}', "not an export"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not an export"),
        (EXPORT[:-30], "cut short"),
        (edited(EXPORT, format=99), "newer version"),
        (EXPORT.replace("1a,2b", "1a,2a"), "Its move 2"),
        (EXPORT.replace("1a,2b", "," * 100_001), "20,000 moves"),
        (EXPORT.replace('",1,true', '",0,true'), "a result for deal 0"),
        (OLD_EXPORT.replace('", 1, true', '", 0, true'), "a result for deal 0"),
        (with_aside(45, 20_000), "keeps aside have more than 300,000 moves"),
        (with_aside(1, 900_000), "keeps aside have more than 300,000 moves"),
    ],
    ids=[
        "empty",
        "other JSON",
        "picture",
        "cut",
        "newer",
        "illegal",
        "long",
        "0",
        "old 0",
        "aside",
        "one aside",
    ],
)
def test_a_wrong_file_changes_nothing(data, cause):
    reply = Tab().play("1a").import_file(data)
    assert cause in reply["refusal"] and reply["writes"] == {}


def test_a_file_larger_than_any_export_is_refused():
    assert "32 MB" in Tab().import_file(b" " * (MAX_BYTES + 1))["refusal"]


def test_very_long_games_export_and_import():
    storage = {f"saved/hanoi/{n}": hanoi(n, 17_000, attempt=str(n)) for n in range(3, 9)}
    tab = Tab()
    assert (
        "6 saved games"
        in tab.import_file(Tab("?deal=1", storage).send("export")["file"])["imported"]
    )
    assert tab.send("resume", game="hanoi", deal=8)["view"]["moves"] == 17_000


def test_a_game_that_is_damaged_unnoticed_does_not_spoil_an_export():
    text = edited(PLAYED[SAVE], turns="1a,1a")
    tab = Tab("?deal=9")
    tab.import_file(Tab("?game=crescent", PLAYED | {SAVE: text}).send("export")["file"])
    assert text in tab.storage.values() and tab.view["best_ms"] == 60_000


def test_neither_an_import_nor_the_next_start_replays_every_game(replayed):
    broken = ",".join(["a-b", "b-a"] * 2500 + ["b-a"])
    entries = {
        f"saved/hanoi/{n}": json.loads(hanoi(3, 0, attempt=str(n), turns=f"a-c,c-a,{broken}"))
        for n in range(180)
    }
    entries["saved/hanoi/sound"] = json.loads(hanoi(3, 5000, touched=0))
    tab = Tab()
    assert "181 saved games" in tab.import_file(edited(EXPORT, entries=entries))["imported"]
    assert 0 < len(replayed) <= MOVES_CHECKED
    replayed.clear()
    assert "not legal" in Tab("?game=hanoi", tab.storage).opened["warnings"][0]
    assert len(replayed) <= MOVES_CHECKED + 10


@pytest.mark.parametrize("shared", [(), ("deal",), ("deal", "attempt")])
def test_importing_and_discarding_take_steps_in_proportion_to_the_games(shared):
    def steps(games):
        saves = (
            hanoi(
                3 if "deal" in shared else 11 + n,
                0,
                attempt="" if "attempt" in shared else str(n),
                restarts=1 + n,
            )
            for n in range(games)
        )
        entries = {f"saved/hanoi/{n}": json.loads(save) for n, save in enumerate(saves)}
        tab, profile = Tab(), cProfile.Profile()
        with profile:
            assert f"{games} saved" in tab.import_file(edited(EXPORT, entries=entries))["imported"]
            tab.send("discard", keys=keys_listed(tab))
        assert tab.my_games() == {}
        return sum(entry.callcount for entry in profile.getstats())

    assert steps(400) <= 2.1 * steps(200)


LATER = {
    "saved/gaps/1": {"format": 2, "game": "gaps", "deal": 1, "turns": "t1-t2"},
    "results/gaps/2": {"format": 2, "results": [["a", 1, True, 9, 9, 52, 9, ""]], "days": []},
    "puzzles/3": {"format": 3},
    "setting/back": {"format": 2, "value": "tartan", "chosen": 5},
}


def test_what_only_a_later_release_knows_passes_through_whole():
    tab = Tab("?deal=9")
    said = tab.import_file(edited(EXPORT, entries=json.loads(EXPORT)["entries"] | LATER))[
        "imported"
    ]
    assert said.startswith("Imported: 2 saved games, 1 result.") and "newer version" in said
    assert_holds_what_was_played(tab.storage)
    again = json.loads(tab.reloaded().send("export")["file"])
    assert LATER.items() <= again["entries"].items() and again["aside"] == {}


def test_a_later_releases_packed_results_are_exported_as_rows():
    packed = {
        k.replace("tripeaks", "clock"): v for k, v in stored("2-scored").items() if "res" in k
    }
    entries = json.loads(Tab(storage=dict(packed)).send("export")["file"])["entries"]
    assert sum(len(entries[key]["results"]) for key in packed) == 401


@given(damaged(EXPORT) | damaged(OLD_EXPORT) | st.binary())
def test_any_file_imports_or_changes_nothing(data):
    tab = Tab("?deal=9")
    reply = tab.import_file(data)
    assert "imported" in reply or (reply["refusal"] and not reply["writes"])
    assert tab.reloaded().opened["warnings"] == []


def test_pasted_games_go_on_with_the_one_last_played():
    tab = Tab("?deal=9")
    tab.send("resume", game="klondike")
    data = base64.b64encode(EXPORT.encode()).decode()
    view = tab.send("import_file", data=data, go_on=True)["view"]
    assert (view["address"], view["moves"]) == ("?game=freecell&deal=2", 2)
