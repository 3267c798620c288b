"""Each way in which the Klondike solver cuts its search short, against a search that does not.

An unpruned search of a Klondike win never ends, as the whole deck can come back down. So these
start from a position that the solver calls lost, make every legal move for some way, and ask it
again. If a rule had cut off a win, they would get past the cut, and it would find the rest.
"""

import math
import random
from collections import Counter
from itertools import islice

import pytest

from game.core.cards import RANKS, SUITS
from game.games import GAMES
from game.games.lessons import up_to
from game.solvers import SlicedSearch, general, solve
from game.solvers.tuned.klondike import pruning
from game.solvers.tuned.klondike.packed import DECK, Packed, each
from game.solvers.tuned.klondike.relaxed import Relaxed
from tests.solvers.endgames import klondike_endgame
from tests.support import finished, position_of

pytestmark = pytest.mark.parametrize(
    "game", [GAMES["klondike"], GAMES["klondike-3"]], ids=lambda game: game.id
)


def endgames(count):
    """In turn: few cards in few columns, and many cards with a longer talon."""
    rng = random.Random(1)
    for low, high, columns, talon in [(6, 12, 1, 3), (2, 9, 3, 8)] * (count // 2):
        homes = [rng.randint(low, high) for _ in SUITS]
        yield klondike_endgame(rng, homes, rng.randint(columns, 7), rng.randint(0, talon))


def unpruned(packed, state):
    up, down = packed.legal(state)
    return [packed.after(state, step) for step in (*each(up), *(-card for card in each(down)))]


def nearest(packed, count):
    """The states that the fewest legal steps lead to."""
    states = [packed.start]
    for state in states:
        yield state
        if len(states) < count:
            states += [child for child in unpruned(packed, state) if child not in states]


def pruned_status(packed, start, lost):
    """By the pruned steps alone. `lost` gathers the states that they find no win from."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < 150:
        _, _, bases, talon, _ = state = waiting.pop()
        if not (talon or bases & ~packed.floor):
            return "solved"  # all that is left is in order
        children = {child for _, child in pruning.successors(packed, state)} - seen - lost
        seen |= children
        waiting += sorted(children)
    if waiting:
        return "unknown"
    lost |= seen
    return "unsolvable"


def second_opinions(game, count):
    """Of the endgames that are lost by the pruned steps, how many have a win nearby."""
    has_win = Counter()
    for position in endgames(count):
        packed, lost = Packed(position, game.rules.draw), set()
        if pruned_status(packed, packed.start, lost) == "unsolvable":
            has_win["solved" in (pruned_status(packed, s, lost) for s in nearest(packed, 60))] += 1
    return has_win


def test_safe_and_waiting_moves_lose_no_win(game):
    has_win = second_opinions(game, 3000)
    assert has_win[False] > 500 and not has_win[True]


def test_a_rule_that_did_lose_wins_would_be_caught(game, monkeypatch):
    safe_cards = pruning.safe_cards
    monkeypatch.setattr(pruning, "safe_cards", lambda home: safe_cards(home) << 1 & DECK | home)
    assert second_opinions(game, 600)[True]


def test_the_plain_search_finds_no_win_in_a_proved_loss(game):
    """On the real rules, with their draws, and with each card on one twin or the other."""

    def status(position, limit, search=None):
        return SlicedSearch(game, position, limit=limit, search=search).advance(math.inf).status

    lost = (position for position in endgames(600) if status(position, 30) == "unsolvable")
    found = Counter(status(p, 100, general.solve(game, p)) for p in islice(lost, 80))
    assert found["unsolvable"] >= 30 and not found["solved"]


def test_a_twin_is_fetched_to_take_the_run_off_a_card_that_must_go_home(game):
    homes = {"S": "2", "H": "4", "C": "4", "D": "3"}
    piles = {"t2": "6S 5H 4S", "t3": "6C", "stock": "5d"}
    placed = ["6H", *" ".join(piles.values()).upper().split()]
    rest = [r + s for r in RANKS[::-1] for s in SUITS if RANKS.index(r) > RANKS.index(homes[s])]
    piles["t1"] = " ".join(face.lower() for face in rest if face not in placed) + " 6H"
    piles |= {f"h{suit}": up_to(rank + suit) for suit, rank in homes.items()}
    assert solve(game, position_of(game, piles)).status == "solved"


def test_the_easier_games_refuse_only_lost_states(game):
    refused = Counter()
    for position in endgames(600):
        packed, relaxed, lost = Packed(position, game.rules.draw), None, set()
        for tracked in (0, 3, 8):
            relaxed = Relaxed(packed, tracked, relaxed)
            for state in nearest(packed, 4):
                if finished(relaxed.may_win(state), 100) is False:
                    assert pruned_status(packed, state, lost) != "solved"
                    refused[tracked] += 1
    assert 300 < refused[0] < refused[8]


@pytest.mark.parametrize("tracked", [0, 9, 15])
def test_each_step_of_a_whole_deal_is_allowed_in_the_easier_game(game, tracked):
    rng, compared = random.Random(tracked), 0
    for deal in range(1, 61):
        packed = Packed(game.deal(deal), game.rules.draw)
        relaxed, state = Relaxed(packed, tracked), packed.start
        for _ in range(120):
            if not (children := unpruned(packed, state)):
                break
            outline = relaxed.outline(*state[2:])
            allowed = set(relaxed.successors(outline))
            for child in children:
                if (after := relaxed.outline(*child[2:]))[:2] == outline[:2]:
                    assert not packed.reachable(*after[1:]) & ~packed.reachable(*outline[1:])
                else:
                    assert after in allowed
                    compared += 1
            state = rng.choice(children)
    assert compared > 1000
