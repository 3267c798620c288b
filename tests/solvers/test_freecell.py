import random
from heapq import heappop, heappush

import pytest

from game.cards import RANKS, SUITS
from game.solvers import solve
from game.solvers.freecell import PackedFreeCell, pack
from tests.support import FREECELL, position_of, random_walk, up_to


def test_routes_replay_to_wins():
    for deal in range(1, 41):
        start = FREECELL.deal(deal)
        assert FREECELL.is_won(FREECELL.replay(start, solve(FREECELL, start).moves))


def test_deal_11982_is_exhausted():
    assert solve(FREECELL, FREECELL.deal(11982), seconds=600) == ("unsolvable", [], 61_643)


def test_running_out_of_time_proves_nothing():
    assert solve(FREECELL, FREECELL.deal(11982), seconds=0).status == "unknown"


def test_the_short_pass_shortens():
    start = FREECELL.deal(5)
    short = solve(FREECELL, start, short=True).moves
    assert len(short) < len(solve(FREECELL, start).moves)
    assert FREECELL.is_won(FREECELL.replay(start, short))


@pytest.mark.parametrize("deal", range(1, 9))
def test_packed_successors_are_the_rules_own(deal):
    compared = 0
    for position in random_walk(FREECELL, FREECELL.deal(deal), random.Random(deal), 60):
        state = pack(position)
        if sum(map(len, state[0])) + len(state[1]) + FREECELL.cards_home(position) < 52:
            continue  # packing sent a card home, so this is no longer the same position
        real = {pack(FREECELL.apply(position, move)) for move in FREECELL.legal_moves(position)}
        packed = {child for _, child in PackedFreeCell().successors(state)}
        assert packed - {state} == real - {state}
        compared += 1
    assert compared


def winnable_by_plain_search(start):
    seen, frontier = set(), [(0, 0, start)]
    while frontier:
        *_, position = heappop(frontier)
        if FREECELL.finish(position):
            return True
        for move in FREECELL.legal_moves(position):
            child = FREECELL.apply(position, move)
            if (key := (frozenset(child.piles[:4]), frozenset(child.piles[8:]))) not in seen:
                seen.add(key)
                heappush(frontier, (-FREECELL.cards_home(child), len(seen), child))
    return False


def test_pruning_changes_no_verdict_in_cramped_endgames():
    rng, verdicts = random.Random(1), []
    for _ in range(12):
        cards = [rank + suit for rank in RANKS[3:] for suit in SUITS]
        # Low cards tend to lie deep, or nearly every such endgame could be won.
        cards.sort(key=lambda face: RANKS.index(face[0]) + rng.uniform(0, 7))
        piles = {f"h{suit}": up_to("3" + suit) for suit in SUITS}
        piles |= {cell: cards.pop() for cell in "abcd"}
        piles |= {str(n + 1): " ".join(cards[n::8]) for n in range(8)}
        position = position_of(FREECELL, piles)
        verdicts.append(solve(FREECELL, position).status)
        assert verdicts[-1] == ("solved" if winnable_by_plain_search(position) else "unsolvable")
    assert set(verdicts) == {"solved", "unsolvable"}
