import pytest

from game.games import GAMES
from game.solvers import solve
from tests.support import Tab, legal

HANOI = GAMES["hanoi"]


@pytest.mark.parametrize("discs", range(3, 11))
def test_a_tower_takes_the_least_moves_shown(discs):
    tab = Tab(f"?game=hanoi&deal={discs}")
    assert len(tab.piles["a"]) == discs
    assert tab.counters["least"] == len(solve(HANOI, HANOI.deal(discs)).moves) == 2**discs - 1


def test_no_disc_goes_on_a_smaller_one():
    assert legal(HANOI, HANOI.replay(HANOI.deal(3), ["a-b"])) == {"a-c", "b-a", "b-c"}


def test_the_route_is_the_shortest_from_every_position():
    start = HANOI.deal(4)
    layer, seen, distance = {HANOI.replay(start, solve(HANOI, start).moves)}, set(), 0
    while layer:
        assert {len(solve(HANOI, position).moves) for position in layer} == {distance}
        seen |= layer
        layer = {HANOI.apply(p, move) for p in layer for move in HANOI.legal_moves(p)} - seen
        distance += 1
    assert len(seen) == 3**4


def test_new_game_adds_a_disc():
    tab = Tab("?game=hanoi")
    assert (tab.view["deal"], tab.send("new_game")["view"]["deal"]) == ("3", "4")
