"""Nothing is lost: damage, other tabs, files, and what earlier releases stored."""

import base64
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.session import MAX_TURNS
from game.table.backup import MAX_BYTES
from tests.support import Tab
from tests.table.test_records import ROUTE, win

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE = "game/freecell/2"


def played():
    """A win, a game in progress of each of two games, and a setting."""
    tab = win(Tab())
    tab.send("configure", name="theme", value="light")
    tab.send("resume", game="crescent", deal=1)
    tab.play("t9-dD reshuffle")
    tab.send("resume", game="freecell", deal=2)
    return tab.play("1a 2b")


PLAYED = played().storage
EXPORT = Tab("", dict(PLAYED)).send("export")["file"]


def imported(tab, data):
    data = data.encode() if isinstance(data, str) else data
    return tab.send("import_file", data=base64.b64encode(data).decode())


def edited(text, **fields):
    return json.dumps(json.loads(text) | fields)


def assert_holds_what_was_played(storage):
    tab = Tab("?deal=2", storage)
    assert (tab.piles["a"], tab.view["moves"], tab.view["best_ms"]) == (["AS"], 2, 60_000)
    assert tab.view["settings"]["theme"] == "light"
    assert tab.send("resume", game="crescent")["view"]["moves"] == 2
    assert (tab.control("reshuffle")["badge"], tab.opened["warnings"]) == ("2", [])


def test_what_format_1_stored_still_opens():
    assert_holds_what_was_played(json.loads((SAMPLES / "storage-1.json").read_bytes()))


def test_what_format_1_exported_still_imports():
    tab = Tab("?deal=9")
    imported(tab, (SAMPLES / "export-1.json").read_bytes())
    assert_holds_what_was_played(tab.storage)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAYED[SAVE][:40], "cut short"),
        (edited(PLAYED[SAVE], turns="1a,1a"), "move 2"),
        (edited(PLAYED[SAVE], cursor=3), "past the end"),
        (edited(PLAYED[SAVE], format=2), "newer version"),
        (edited(PLAYED[SAVE], turns="," * MAX_TURNS), "more than 20,000 moves"),
    ],
    ids=["cut", "illegal", "cursor", "newer", "long"],
)
def test_a_save_that_cannot_be_read_is_kept_aside(text, cause):
    tab = Tab("?deal=2", PLAYED | {SAVE: text})
    (warning,) = tab.opened["warnings"]
    assert cause in warning
    tab = tab.play("3a").reloaded()
    assert text in tab.storage.values() and tab.opened["warnings"] == []
    assert tab.view["best_ms"] == 60_000
    assert tab.storage["game/crescent/1"] == PLAYED["game/crescent/1"]
    assert text in json.loads(tab.send("export")["file"])["aside"].values()


def test_what_an_older_version_kept_aside_comes_back():
    storage = {f"aside/0/{key}": text for key, text in PLAYED.items()}
    assert_holds_what_was_played(storage)
    assert not [key for key in storage if key.startswith("aside/")]


def test_tabs_on_one_deal_share_its_moves():
    first = Tab().play("1a")
    second = first.reloaded().play("2b")
    first.send("tap", card=first.card("2H"))
    assert second.send("sync")["view"]["moves"] == 3


def test_tabs_on_different_deals_keep_their_own_moves_and_results():
    first = Tab().play(ROUTE[:1])
    second = Tab("?deal=2", first.storage).play("1a")
    first.play(ROUTE[1:])
    second.play("2b").send("new_game")
    assert first.results() == [(1, True), (2, False)]
    assert Tab("?deal=2", first.storage).view["moves"] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_again_by_an_editor_imports(encoding):
    text = json.dumps(json.loads(EXPORT), indent=4, sort_keys=True).replace("\n", "\r\n")
    tab = Tab("?deal=9")
    assert "2 saved games" in imported(tab, text.encode(encoding))["imported"]
    assert_holds_what_was_played(tab.storage)


def test_importing_keeps_what_is_here_and_can_be_repeated():
    tab = win(Tab(), 30_000)
    tab.send("configure", name="theme", value="contrast")
    tab.send("choose", text="2")
    board = tab.play("3c").piles
    for _ in range(2):
        assert "Kept aside: 1 game" in imported(tab, EXPORT)["imported"]
        assert (tab.piles, tab.view["settings"]["theme"]) == (board, "contrast")
        assert tab.results() == [(1, True), (1, True)]


def test_importing_brings_a_game_that_went_further_elsewhere():
    here, there = Tab("", dict(PLAYED)), Tab("", dict(PLAYED)).play("3c")
    assert imported(here, there.send("export")["file"])["view"]["moves"] == 3
    assert imported(here, EXPORT)["view"]["moves"] == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not an export"),
        (EXPORT[:-30], "cut short"),
        (edited(EXPORT, format=2), "newer version"),
        (EXPORT.replace("1a,2b", "1a,2a"), "game/freecell/2”, its move 2"),
        (EXPORT.replace("1a,2b", "," * 100_001), "100,000 moves"),
        (b" " * (MAX_BYTES + 1), "10 MB"),
    ],
    ids=["empty", "picture", "cut", "newer", "illegal", "long", "large"],
)
def test_a_wrong_file_changes_nothing(data, cause):
    reply = imported(Tab().play("1a"), data)
    assert cause in reply["refusal"] and reply["writes"] == {}


def test_a_long_game_loads_whole():
    tab = Tab("?game=crescent&deal=3")
    key = "game/crescent/3"
    turns = ",".join(["t5-t1", "t1-t5"] * 2500)
    tab.storage[key] = edited(tab.storage[key], turns=turns, cursor=5000)
    assert tab.reloaded().view["moves"] == 5000


def test_a_link_that_is_too_long_is_refused():
    assert "too long" in Tab("?deal=1&x=" + "x" * 2000).view["status"]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=5,
)


@st.composite
def damaged(draw, text):
    """The text with one field replaced, or with a stretch cut out or written over."""
    if draw(st.booleans()):
        return edited(text, **{draw(st.sampled_from(list(json.loads(text)))): draw(json_values)})
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 5)) :]


@given(st.sampled_from(sorted(PLAYED)).flatmap(lambda k: st.tuples(st.just(k), damaged(PLAYED[k]))))
def test_any_stored_text_opens_or_is_kept_aside(entry):
    key, text = entry
    tab = Tab("?game=crescent" if "crescent" in key else "?deal=2", PLAYED | {key: text})
    assert sum(map(len, tab.piles.values())) in (52, 104)
    assert not tab.opened["warnings"] or text in tab.storage.values()
    assert tab.reloaded().opened["warnings"] == []


@given(damaged(EXPORT) | st.binary())
def test_any_file_imports_or_changes_nothing(data):
    tab = Tab("?deal=9")
    reply = imported(tab, data)
    assert "imported" in reply or (reply["refusal"] and not reply["writes"])
    assert tab.reloaded().opened["warnings"] == []


@given(st.lists(st.sampled_from(["game=", "deal=", "&", "crescent", "7", "%", "new"]) | st.text()))
def test_any_link_opens_a_game(parts):
    tab = Tab("?" + "".join(parts))
    assert tab.reloaded().piles == tab.piles
