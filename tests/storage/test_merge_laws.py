"""The laws of docs/saved-data.md, on what devices export while they play and swap backups."""

import json
import random
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games import GAMES
from game.games.hanoi import shortest_route
from game.storage.contents import MOVES_CHECKED
from game.storage.player_data import PlayerData
from tests.storage.every_request import BOARD, DAY, drop, keys_listed, pick
from tests.storage.model import Line
from tests.storage.test_backup import hanoi
from tests.storage.test_records import ROUTE
from tests.storage.test_storage import edited
from tests.support import Tab

HANOI = GAMES["hanoi"]
ELSEWHERE = "?game=pyramid&deal=1"  # no history plays this


def win(tab):
    position = Line.on(tab).position
    for move in shortest_route(position):
        tab.play([HANOI.notation(position, move)])


def move(tab, number):
    tab.send("drop", **drop(tab, number))


def give_up(tab, number):
    tab.send("choose", text=str(3 + number % 2))
    move(tab, number)


def take_over(tab, number):
    tab = Tab("?game=hanoi&deal=3#moves=a-b", tab.storage)
    tab.send("tick")
    tab.send("take_over")
    return tab


ACTIONS = {
    "move": move,
    "move on": move,
    "undo": lambda tab, n: tab.send("undo"),
    "restart": lambda tab, n: tab.send("restart"),
    "win": lambda tab, n: win(tab),
    "give up": give_up,
    "give up again": give_up,
    "take over": take_over,
    "daily": lambda tab, n: tab.send("play_daily", day=DAY),
    "look": lambda tab, n: tab.send("resume_saved", key=pick(keys_listed(tab), n, "")),
    "discard": lambda tab, n: tab.send("discard", keys=keys_listed(tab)[n % 3 :][:1]),
    "choose": lambda tab, n: tab.send("configure", name="back", value=("sun", "waves")[n % 2]),
    "swap": None,
    "swap again": None,
}
histories = st.lists(
    st.tuples(st.integers(0, 1), st.sampled_from(list(ACTIONS)), st.integers(0, 9)),
    min_size=8,
    max_size=16,
)


@contextmanager
def one_clock():
    clock = count(1_800_000_000_000_000_000, 1_000_000)
    with patch("os.urandom", random.Random(0).randbytes), patch("time.time_ns", clock.__next__):
        yield


class Play:
    """Two devices, the second of which begins with the first one's game."""

    def __init__(self, history):
        tabs = [Tab("?game=hanoi&deal=3").play("a-b"), Tab("?game=hanoi&deal=3")]
        self.files, self.storages = [], []
        self.won = set()
        self.lost = set()  # and not played in since, on either device
        for device, name, number in [(1, "swap", 0), (1, "look", 0), *history]:
            tab = tabs[device]
            if name == "win" and int(tab.view["deal"]) > 4:
                continue
            before = self.rows(tab, won=False), tab.view["dealing"], tab.view["moves"]
            if not ACTIONS[name]:
                tab.import_file(tabs[1 - device].send("export")["file"])
            elif isinstance(other := ACTIONS[name](tab, number), Tab):
                tabs[device] = tab = other
            if tab.view["status"].startswith("You won"):
                self.won.add(tab.view["attempt"])
            if name.startswith("give up"):
                self.lost |= self.rows(tab, won=False) - before[0]
            if (tab.view["dealing"], tab.view["moves"]) != before[1:] or "give up" in name:
                self.lost.discard(tab.view["attempt"])
            self.files.append(tab.send("export")["file"])
            self.storages.append(dict(tab.storage))

    @staticmethod
    def rows(tab, won):
        rows = tab.send("statistics")["statistics"]["recent"]
        return {row["attempt"] for row in rows if row["won"] is won}


def importing(files):
    tab = Tab(ELSEWHERE)
    for file in files:
        assert "imported" in tab.import_file(file)
    return tab


def saves_in(storage):
    data = PlayerData()
    data.absorb(storage)
    return [save._replace(key="", instead_of=()) for save in data.saves.recent(HANOI)]


def holdings(tab):
    saves, viewer = saves_in(tab.storage), Tab("?game=hanoi&deal=99", dict(tab.storage))
    calendar = viewer.send("calendar")["calendar"]
    return saves, viewer.my_games(), viewer.send("statistics")["statistics"], calendar


@settings(max_examples=40)
@given(histories, st.randoms(use_true_random=True))
def test_any_order_any_number_of_times_and_tabs_alike(history, rng):
    with one_clock():
        play = Play(history)
        chosen = sorted(rng.sample(range(len(play.files)), 3))
        a, b, c = (play.files[index] for index in chosen)
        whole = importing([a, b, c])
        regrouped = importing([c, a]).send("export")["file"]
        for files in ([c, b, a], [b, a, c, a, b], [b, regrouped]):
            other = importing(files)
            assert holdings(other) == holdings(whole)
            assert other.view["settings"] == whole.view["settings"]

        tab = Tab(ELSEWHERE)
        for index in rng.sample(chosen, 3):
            tab.storage.update(play.storages[index])
            tab.send("sync")
        assert holdings(tab) == holdings(whole)


@settings(max_examples=40)
@given(histories, st.randoms(use_true_random=True))
def test_a_win_stays_won_and_a_loss_goes_only_by_play(history, rng):
    with one_clock():
        play = Play(history)
        storage = importing(rng.sample(play.files, len(play.files))).storage
        assert not play.won & {save.attempt for save in saves_in(storage) if save.unfinished}
        viewer = Tab("?game=hanoi&deal=99", storage)
        assert play.lost - play.won <= Play.rows(viewer, won=False)
        assert not play.won & Play.rows(viewer, won=False)


@settings(max_examples=15)
@given(histories, st.booleans(), st.booleans())
def test_nothing_sound_gives_way_to_something_unchecked(history, comes_first, claims_a_win):
    """Each forgery carries a sound game further, and is too long for an import to replay."""
    with one_clock(), patch("game.storage.contents.MOVES_CHECKED", 0):
        file = Play(history).files[-1]
        sound = [save for save in saves_in(importing([file]).storage) if save.unfinished]
        forged = {
            f"saved/hanoi/{number}": json.loads(save.text())
            | {"turns": f"{save.turns},a-a".lstrip(","), "changed": 2**50, "finished": claims_a_win}
            for number, save in enumerate(sound)
        }
        files = [file, edited(file, entries=forged)]
        kept = saves_in(importing(files[::-1] if comes_first else files).storage)
        assert [save for save in kept if save in sound] == sound


def both_ways(*files):
    return [importing(files), importing(files[::-1])]


def test_a_loss_survives_the_export_from_before_it():
    tab = Tab("?deal=7").play("1a 2b")
    before = tab.send("export")["file"]
    tab.send("choose", text="8")
    for other in both_ways(before, tab.play("1a").send("export")["file"]):
        assert Tab("?deal=9", other.storage).results() == [(7, False)]


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize("leaves", [True, False])
def test_a_win_survives_the_export_from_before_it(counts, leaves):
    tab = Tab()
    if counts:
        tab.play(ROUTE[:-4])
    else:
        tab.send("enter", text=BOARD)
    before = tab.play(ROUTE[-4:-2]).send("export")["file"]
    tab.play(ROUTE[-2:])
    if leaves:
        tab.send("new_game")
    for other in both_ways(before, tab.send("export")["file"]):
        other = Tab("?deal=9", other.storage)
        assert (other.my_games(), other.results()) == ({}, [(1, True)] * counts)


def test_a_game_on_the_table_that_was_won_elsewhere_is_dealt_afresh():
    here = Tab().play(ROUTE[:3])
    there = Tab("", dict(here.storage)).play(ROUTE[3:])
    there.send("new_game")
    view = here.import_file(there.send("export")["file"])["view"]
    assert (view["moves"], "won this game elsewhere" in view["status"]) == (0, True)
    assert here.play(ROUTE).results() == [(1, True), (1, True)]


def test_a_very_long_save_with_an_illegal_move_does_not_replace_a_sound_one():
    tab = Tab("?game=hanoi&deal=3").play("a-b b-a")
    turns = ",".join(["a-b", "b-a"] * MOVES_CHECKED)[:-4]
    long = hanoi(3, 2, attempt=tab.view["attempt"], turns=f"{turns},c-a", changed=2**50)
    file = edited(tab.send("export")["file"], entries={"saved/hanoi/1": json.loads(long)})
    assert "not legal" in tab.import_file(file)["warnings"][0]
    assert tab.reloaded().my_games()["In progress"] == ["Tower of Hanoi #3: 2 moves, On the table"]


def test_a_win_ends_its_attempts_other_lines_in_the_tab_that_won():
    tab = Tab().play(ROUTE[:1])
    other = Tab("", dict(tab.storage)).play("8d")
    tab.play(ROUTE[1:2]).import_file(other.send("export")["file"])
    assert "Kept aside" in tab.my_games()
    assert tab.play(ROUTE[2:]).my_games() == {}


def test_a_discarded_loss_survives_an_older_export_though_the_clock_was_once_ahead(monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr("time.time_ns", lambda: 4 * 10**18)
        storage = Tab("?game=hanoi&deal=3").play("a-b").storage
    tab = Tab("?deal=7", storage).play("1a 2b")
    before = tab.send("export")["file"]
    tab.send("choose", text="8")
    tab.play("1a").send("discard", keys=[tab.listed("#7:")])
    for other in both_ways(before, tab.send("export")["file"]):
        assert Tab("?deal=9", dict(other.storage)).results() == [(7, False)]
        assert Tab("?deal=9", Tab("?deal=7", other.storage).play("3c").storage).results() == []
