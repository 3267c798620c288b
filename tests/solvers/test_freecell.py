import random
import shutil

import pytest

from e2e.benchmark.fc_solve import careless_positions, second_opinion, single_card_steps
from game.cards import SUITS
from game.games.lesson import up_to
from game.solvers import SlicedSearch, solve
from game.solvers.freecell.cards import needed_cards
from game.solvers.freecell.packed import KEY, NEEDED, PackedFreeCell
from game.solvers.freecell.weights import ANY_WIN, SHORT_WIN
from tests.support import FREECELL, position_of, random_walk


def test_routes_replay_to_wins():
    for deal in range(1, 41):
        start = FREECELL.deal(deal)
        assert FREECELL.is_won(FREECELL.replay(start, solve(FREECELL, start).moves))


def test_deal_11982_is_exhausted():
    assert solve(FREECELL, FREECELL.deal(11982), seconds=600) == ("unsolvable", [], 61_643)


def test_running_out_of_time_proves_nothing():
    assert solve(FREECELL, FREECELL.deal(11982), seconds=0).status == "unknown"


def test_the_short_pass_shortens():
    start = FREECELL.deal(1)
    short = solve(FREECELL, start, short=True).moves
    assert len(short) < len(solve(FREECELL, start).moves)
    assert FREECELL.is_won(FREECELL.replay(start, short))
    assert single_card_steps(start, short) <= 90


@pytest.mark.parametrize("goal", ["win", "short"])
@pytest.mark.parametrize("last", ["", "KS QS"])
def test_a_position_with_only_safe_moves_left_needs_no_search(goal, last):
    piles = {f"h{suit}": up_to("K" + suit) for suit in SUITS}
    if last:
        piles |= {"hS": up_to("JS"), "1": last}
    report = SlicedSearch(FREECELL, position_of(FREECELL, piles), goal).advance(60)
    assert report == ("solved", ["1h"] * len(last.split()), 0)


def varied_positions(deal):
    """Careless play from points all along a win, so that empty columns and long runs occur."""
    start, rng = FREECELL.deal(deal), random.Random(deal)
    route = solve(FREECELL, start).moves
    for played in range(0, len(route), 4):
        yield from random_walk(FREECELL, FREECELL.replay(start, route[:played]), rng, 6)


@pytest.mark.parametrize("deal", range(1, 9))
def test_packed_children_are_the_rules_own(deal):
    packed, compared = PackedFreeCell(ANY_WIN.estimate), 0
    for position in varied_positions(deal):
        state = packed.pack(FREECELL, position)
        if state[NEEDED] != needed_cards(FREECELL, position):
            continue  # packing sent a card home, so this is no longer the same position
        moves = FREECELL.legal_moves(position)
        real = {packed.pack(FREECELL, FREECELL.apply(position, move))[KEY] for move in moves}
        assert {key for _, key, _ in packed.children(state, 0, ())} == real - {state[KEY]}
        compared += 1
    assert compared


@pytest.mark.parametrize("weights", [ANY_WIN.estimate, SHORT_WIN])
def test_differences_agree_with_working_from_scratch(weights):
    packed = PackedFreeCell(weights)
    for position in varied_positions(9):
        state = packed.pack(FREECELL, position)
        for estimate, key, step in packed.children(state, packed.estimate(state), ()):
            child = packed.after(state, step)
            assert (estimate, key) == (packed.estimate(child), child[KEY])


def test_keys_tell_positions_apart_but_for_the_order_of_piles():
    packed, keys = PackedFreeCell(ANY_WIN.estimate), {}
    for position in varied_positions(10):
        columns, cells, needed, key = packed.pack(FREECELL, position)
        assert keys.setdefault((frozenset(columns), cells, needed), key) == key
    assert len(set(keys.values())) == len(keys)


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve on PATH")
def test_verdicts_after_careless_play_are_fc_solves():
    verdicts = set()
    for position in careless_positions(range(1, 31)):
        verdict = solve(FREECELL, position).status
        theirs = second_opinion(position, verdict)
        if (verdict, theirs) != ("solved", "unknown"):
            assert verdict == theirs, FREECELL.diagram(position)
            verdicts.add(verdict)
    assert verdicts == {"solved", "unsolvable"}
