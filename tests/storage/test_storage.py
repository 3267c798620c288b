"""Nothing is lost to damage or to other tabs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.records import all_records
from game.storage.session import MAX_TURNS
from tests.storage.test_records import ROUTE, win
from tests.support import Tab


def played():
    """A win, a game in progress of each of two games, and a setting."""
    tab = win(Tab())
    tab.send("configure", name="theme", value="light")
    tab.send("resume", game="crescent", deal=1)
    tab.play("t9-dD reshuffle")
    tab.send("resume", game="freecell", deal=2)
    return tab.play("1a 2b")


def key_of(storage, prefix):
    (key,) = (key for key in storage if key.startswith(prefix))
    return key


def edited(text, **fields):
    return json.dumps(json.loads(text) | fields)


def at_once(*requests):
    """Each tab answers before it has heard of the others' writes."""
    for tab, kind, arguments in requests:
        tab.ask(kind, **arguments)
    for tab, _, _ in requests:
        tab.store()


def dropping(tab, move):
    card, pile = tab.offered()[move]
    return tab, "drop", {"card": card, "pile": pile}


PLAYED = played().storage
SAVE = key_of(PLAYED, "saved/freecell/")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAYED[SAVE][:40], "cut short"),
        (edited(PLAYED[SAVE], turns="1a,1a"), "move 2"),
        (edited(PLAYED[SAVE], cursor=3), "past the end"),
        (edited(PLAYED[SAVE], format=99), "newer version"),
        (edited(PLAYED[SAVE], turns="," * MAX_TURNS), "more than 20,000 moves"),
        (edited(PLAYED[SAVE], turns=" " * MAX_TURNS), "more than 20,000 moves"),
    ],
    ids=["cut", "illegal", "cursor", "newer", "long", "long turn"],
)
def test_a_save_that_cannot_be_read_is_kept_as_unreadable(text, cause):
    tab = Tab("?deal=2", PLAYED | {SAVE: text})
    (warning,) = tab.opened["warnings"]
    assert cause in warning
    tab = tab.play("3a").reloaded()
    assert text in tab.storage.values() and tab.opened["warnings"] == []
    assert tab.view["best_ms"] == 60_000
    assert tab.my_games()["In progress"][1] == "Crescent #1: 2 moves"
    assert text in json.loads(tab.send("export")["file"])["aside"].values()
    tab.send("discard", keys=[tab.listed("A saved FreeCell game: Could not be opened")])
    assert text not in tab.storage.values()


def test_what_only_a_later_release_knows_is_left_alone():
    later = {
        "saved/bakers/1": edited(PLAYED[SAVE], game="bakers"),
        "setting/theme": '{"format":2,"value":"felt"}',
        "medals/1": '{"format":3}',
    }
    tab = win(Tab("?deal=1", PLAYED | later))
    assert later.items() <= tab.storage.items() and tab.opened["warnings"] == []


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
    assert second.play("1a").results() == first.results() == [(1, True), (2, False)]
    assert Tab("?deal=2", first.storage).view["moves"] == 2


def test_tabs_that_win_in_the_same_instant_both_count(monkeypatch):
    monkeypatch.setattr(all_records, "MOST_PLAIN_ENTRIES", 2)
    first = Tab("?game=hanoi&deal=3")
    second, route = Tab("?game=hanoi&deal=4", first.storage), "a-c a-b c-b a-c b-a b-c"
    longer = "a-b a-c b-c a-b c-a c-b a-b a-c b-c b-a c-a b-c a-b a-c"
    for wins in range(2, 12, 2):
        at_once(dropping(first.play(route), "a-c"), dropping(second.play(longer), "b-c"))
        assert len(first.results()) == len(second.results()) == wins
        at_once((first, "restart", {}), (second, "restart", {}))
    assert sum(key.startswith("results/") for key in first.storage) <= 4


def test_different_moves_in_the_same_instant_are_both_kept():
    first = Tab().play("1a")
    second = first.reloaded()
    at_once(dropping(first, "2b"), dropping(second, "3b"))
    assert first.my_games() == second.my_games() and first.piles == second.piles
    first.send("resume_saved", key=first.send("my_games")["my_games"][1]["games"][0]["key"])
    assert {first.piles["b"][0], second.piles["b"][0]} == {"9C", "2H"}


def test_a_reload_in_the_instant_of_a_move_leaves_one_game():
    first = Tab().play("1a")
    second = first.reloaded()
    at_once(dropping(first, "2b"), (second, "open", {"query": "?deal=1"}))
    assert second.my_games() == {"In progress": ["FreeCell #1: 2 moves, On the table"]}
    assert len(second.play("3c").storage) == 1


def test_settings_changed_in_the_same_instant_both_hold():
    first = Tab()
    second = first.reloaded()
    at_once(
        (first, "configure", {"name": "theme", "value": "light"}),
        (second, "configure", {"name": "sound", "value": False}),
    )
    settings = first.reloaded().view["settings"]
    assert (settings["theme"], settings["sound"]) == ("light", False)


def test_a_long_game_loads_whole():
    tab = Tab("?game=crescent&deal=3")
    key = key_of(tab.storage, "saved/")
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


@given(st.lists(st.sampled_from(["game=", "deal=", "&", "crescent", "7", "%", "new"]) | st.text()))
def test_any_link_opens_a_game(parts):
    tab = Tab("?" + "".join(parts))
    assert tab.reloaded().piles == tab.piles


@pytest.mark.parametrize("length", [200_000, 2_000_000])
def test_a_long_paste_is_refused_without_a_search_through_it(length):
    """A search that began again at every character would take minutes."""
    assert Tab().send("choose", text="?" * length)["refusal"]
