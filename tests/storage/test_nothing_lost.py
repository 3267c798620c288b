"""A state machine plays every request in two tabs. After each step a third tab, on a copy of the
storage, must find all that the model says the player has."""

import random
from itertools import count
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.games import GAMES
from game.solvers import solve
from game.table.requests import REQUESTS as HANDLERS
from tests.storage.every_request import (
    CHOOSING,
    DEALS,
    LOOKING,
    MOVING,
    OTHERS,
    REQUESTS,
    RETRACING,
    RETURNING,
    REVIEWING,
    WATCHING,
    keys_listed,
    pick,
    send,
)
from tests.storage.model import Line, Model, Step
from tests.support import Tab

tabs, numbers = st.integers(0, 1), st.integers(0, 9)


def requests(*groups):
    names = st.sampled_from([name for group in groups for name in group])
    return st.tuples(st.just("request"), names, numbers)


QUERIES = [
    *(f"?game={game}&deal={deal}" for game, deal in DEALS),
    *("", "?game=hanoi", "?deal=0"),
]
MOVES = requests(["drop"]) | requests(MOVING)
LINKS = st.tuples(st.just("link"), st.sampled_from(QUERIES))
PLAYS = st.tuples(st.just("play"), st.sampled_from(["?game=freecell&new", "?family=klondike&new"]))
ENDS = st.tuples(st.sampled_from(["win", "get_stuck"]))
TAKE_OVERS = st.tuples(st.just("take_over"), st.booleans(), st.integers(0, 3))
DISCARDS = st.tuples(st.just("discard"), numbers)
RELOADS = st.tuples(st.just("reload"))
ANYTHING = MOVES | ENDS | RELOADS | LINKS | TAKE_OVERS | DISCARDS | requests(CHOOSING, RETURNING)


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        rng, clock = random.Random(0), count(1_800_000_000_000_000_000, 1_000_000)
        self.patches = [
            patch("os.urandom", rng.randbytes),
            patch("time.time_ns", lambda: next(clock)),
            patch("game.table.dealer.random_deal", lambda last: rng.randint(5, 60)),
            patch("game.table.requests.progress.GAMES_PER_PAGE", 1000),
            patch("game.coach.searches.POSITION_LIMIT", 200),
        ]
        for patched in self.patches:
            patched.start()
        self.storage, self.model, self.backup = {}, Model(), None
        self.tabs = [Tab("?deal=1", self.storage), Tab("?game=hanoi&deal=3", self.storage)]
        self.checked = None

    def teardown(self):
        for patched in self.patches:
            patched.stop()

    @rule(tab=tabs, action=MOVES)
    def move(self, tab, action):
        self.do({tab: action})

    @rule(
        tab=tabs,
        action=requests(CHOOSING) | requests(RETURNING) | LINKS | PLAYS,
        move=st.booleans(),
    )
    def leave(self, tab, action, move):
        self.do({tab: action})
        if move:
            self.everything_is_there()
            self.do({tab: ("request", "drop", 0)})

    @rule(tab=tabs, action=ENDS | requests(RETRACING))
    def end_or_go_back(self, tab, action):
        self.do({tab: action})

    @rule(tab=tabs, action=TAKE_OVERS | requests(WATCHING, REVIEWING, LOOKING))
    def watch_or_look(self, tab, action):
        self.do({tab: action})

    @rule(tab=tabs, action=RELOADS | DISCARDS)
    def reload_or_discard(self, tab, action):
        self.do({tab: action})

    @rule(first=ANYTHING, second=ANYTHING, same_deal=st.booleans())
    def both_in_the_same_instant(self, first, second, same_deal):
        if same_deal:
            self.do({1: ("link", self.tabs[0].view["address"])})
        self.do({0: first, 1: second})

    @precondition(lambda self: self.model.wins or self.model.losses)
    @rule(tab=tabs)
    def reset_statistics(self, tab):
        game, model = self.tabs[tab].send("reset_statistics")["view"]["game"], self.model
        model.wins = {win for win in model.wins if win[0] != game}
        model.losses = {loss for loss in model.losses if loss[0] != game}
        assert self.tabs[tab].results() == []

    @rule(tab=tabs)
    def export_or_import(self, tab):
        tab, model = self.tabs[tab], self.model
        if not self.backup:
            self.backup = tab.send("export")["file"], set(model.lines), set(model.wins)
            return
        (file, lines, wins), self.backup = self.backup, None
        before = Line.on(tab)
        assert "imported" in tab.import_file(file)
        assert Line.on(tab)[:3] == before[:3]
        model.lines |= {line for line in lines if line.attempt not in model.ever_won}
        model.wins |= wins

    def do(self, actions):
        """Each tab acts on its own copy of the storage, and then their changes meet."""
        start, steps = dict(self.storage), []
        for index, (method, *arguments) in actions.items():
            self.tabs[index].storage = dict(start)
            steps.append(self.act(index, getattr(self, f"do_{method}"), arguments))
        for index in actions:
            own, self.tabs[index].storage = self.tabs[index].storage, self.storage
            self.storage.update(own.items() - start.items())
            for key in start.keys() - own.keys():
                self.storage.pop(key, None)
        for step in steps:
            self.model.forget(step)
        for step in steps:
            self.model.remember(step)

    def act(self, index, method, arguments):
        if method == self.do_play:
            # Play is in a guide, and leaves the game that was last on the table in either tab.
            self.do_link(index, "")
        before = Line.on(self.tabs[index])
        whole = Line.whole(self.copy_of(self.tabs[index]))
        kind, discarded = method(index, *arguments), None
        if isinstance(kind, Line):
            kind, discarded = "discarded", kind
        tab = self.tabs[index]
        after = Line.on(tab)
        if kind == "moved" and after == before:
            kind = ""
        if kind in ("chose", "linked") and self.model.part_played(after.game, after.deal):
            assert after.attempt in self.model.seen, "a part-played deal was started afresh"
        replaced = whole if kind == "moved" and after.dealing == before.dealing else discarded
        return Step(kind, before, after, self.ending(tab), replaced)

    def copy_of(self, tab):
        address = tab.view["address"].partition("#moves")[0].partition("&moves")[0]
        return Tab(address, dict(tab.storage), attempt=tab.view["attempt"])

    def ending(self, tab):
        if not tab.control("undo"):
            tab = self.copy_of(tab)  # to see the game under a playback
        if not tab.control("watch")["enabled"]:
            return "won"
        return "stuck" if tab.view["status"].startswith("No legal moves") else ""

    def do_request(self, index, name, number):
        tab = self.tabs[index]
        if {"shortcut": "freecell", "act": "klondike"}.get(name, "") not in tab.view["game"]:
            return ""
        taken = (
            name == "take_over" and tab.control("step_back") and tab.control("step_back")["enabled"]
        )
        own = {tab.view["dealing"]} - self.model.assisted
        send(tab, name, **(REQUESTS[name](tab, number) if REQUESTS[name] else {}))
        if taken:
            assert tab.view["dealing"] not in own, "the player's own game was taken over"
            self.model.assisted.add(tab.view["dealing"])
        return "moved" if name in MOVING or taken else "chose" if name in CHOOSING else ""

    def do_link(self, index, query):
        self.tabs[index] = Tab(query, self.tabs[index].storage)
        return "linked"

    def do_play(self, index, query):
        self.tabs[index] = Tab(query, self.tabs[index].storage)
        return "chose"

    def do_reload(self, index):
        before = Line.on(self.tabs[index])
        stored = any(line[:3] == before[:3] for line in self.model.lines)
        self.tabs[index] = self.tabs[index].reloaded()
        assert Line.on(self.tabs[index]) == before or not stored
        return ""

    def do_win(self, index):
        tab = self.tabs[index]
        tab.send("stop_watching")
        tab.send("close_review")
        if tab.view["game"] != "hanoi" or int(tab.view["deal"]) > 4:
            return self.do_request(index, "finish", 0)
        tab.play(solve(GAMES["hanoi"], Line.on(tab).position).moves)
        return "moved"

    def do_get_stuck(self, index):
        tab = self.tabs[index]
        for move in ("1a", "2b", "3c", "4d"):
            if move in tab.offered():
                tab.play(move)
        return "moved"

    def do_take_over(self, index, by_link, shown):
        tab = self.tabs[index]
        if by_link and tab.view["deal"] != "Entered":
            game = GAMES[tab.view["game"]]
            start = game.deal(int(tab.view["deal"]))
            move = game.notation(start, list(game.legal_moves(start))[-1])
            address = f"?game={game.id}&deal={tab.view['deal']}#moves={move}"
            self.tabs[index] = tab = Tab(address, tab.storage)
        else:
            send(tab, "watch")
        for _ in range(shown):
            tab.send("tick")
        return self.do_request(index, "take_over", 0)

    def do_discard(self, index, number):
        tab = self.tabs[index]
        if not (key := pick(keys_listed(tab), number)):
            return ""
        line = dict(self.lines_listed(tab.storage))[key]
        tab.send("discard", keys=[key])
        return line

    def lines_listed(self, storage):
        for key in keys_listed(Tab("?game=pyramid", dict(storage))):
            tab = Tab("?game=pyramid&deal=1", dict(storage))
            tab.send("resume_saved", key=key)
            yield key, Line.whole(tab)

    @invariant()
    def everything_is_there(self):
        model = self.model
        if self.checked == (self.storage, model.lines):
            return
        self.checked = dict(self.storage), set(model.lines)
        found = [line for _, line in self.lines_listed(self.storage)]
        for line in model.lines:
            assert any(other.holds(line) for other in found), f"moves have gone: {line}"

        rows = []
        for game in {game for game, _ in DEALS}:
            figures = Tab(f"?game={game}&deal=99", dict(self.storage)).send("statistics")
            rows += [(game, row["attempt"], row["won"]) for row in figures["statistics"]["recent"]]
        wins, losses = ({row[:2] for row in rows if row[2] is won} for won in (True, False))
        assert len(rows) == len(wins | losses), "an attempt has two rows"
        assert wins == model.wins, "a win has gone, or come from nowhere"
        assert model.losses <= losses | wins, "a loss has gone"
        assert losses <= model.may_be_lost, "a game was lost without being given up"
        model.losses = losses

    @invariant()
    def a_game_in_play_is_not_lost(self):
        for tab in self.tabs:
            rows = tab.send("statistics")["statistics"]["recent"]
            lost = any(row["attempt"] == Line.on(tab).attempt and not row["won"] for row in rows)
            assert not lost or self.ending(tab) == "stuck", "the game in play counts as lost"


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=40, stateful_step_count=25)


def test_the_machine_knows_every_request():
    assert REQUESTS.keys() | OTHERS == HANDLERS.keys()


def test_each_request_in_turn_loses_nothing():
    """Chance alone may pass one over."""
    player = Player()
    try:
        for name in REQUESTS:
            player.do({0: ("link", "?game=klondike-3&deal=1" if name == "act" else "?deal=1")})
            player.do({0: ("request", "watch" if name in WATCHING else "drop", 0)})
            if name in REVIEWING:
                player.do({0: ("request", "review", 0)})
            player.do({0: ("request", name, 1)})
            player.everything_is_there()
    finally:
        player.teardown()
