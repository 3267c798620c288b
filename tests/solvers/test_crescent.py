import random
from itertools import pairwise

import pytest

from game.cards import RANKS, SUITS
from game.errors import InputError
from game.games import GAMES
from game.games.crescent import FOUNDATIONS_OF, REDEALS, RESHUFFLE
from game.solvers import crescent, solve
from game.solvers.crescent.packed import pack, reshuffled, successors
from tests.support import position_of, random_walk

CRESCENT, CLASSIC = GAMES["crescent"], GAMES["crescent-classic"]
both_games = pytest.mark.parametrize("game", [CRESCENT, CLASSIC], ids=lambda game: game.id)
DEALS = {CRESCENT: range(1, 13), CLASSIC: (6, 5, 2)}


def wins(game, position, moves):
    try:
        return game.is_won(game.replay(position, moves))
    except InputError:
        return False


def is_crossing(move):
    return move.startswith(("u", "d"))


def goes_home(move):
    return move.startswith("t") and "-t" not in move


def foundations(suit, up, down):
    """A suit's foundations, holding this many cards each."""
    return {
        f"u{suit}": " ".join(rank + suit for rank in RANKS[:up]),
        f"d{suit}": " ".join(rank + suit for rank in RANKS[::-1][:down]),
    }


def endgame(game, rng, redeals):
    """One suit about where its foundations meet, and the last of another, in a few piles."""
    piles, cards = {}, []
    # A redeal multiplies the positions, so those endgames are smaller.
    nearly, widths = (11, (3, 5)) if redeals == REDEALS else (12, (2, 4))
    split = rng.randint(3, 10)
    counts = (split, 13 - split + rng.randint(-1, 1)), (nearly, nearly), (13, 13), (13, 13)
    for suit, (up, down) in zip(SUITS, counts, strict=True):
        piles |= foundations(suit, up, down)
        cards += [rank + suit for rank in (*RANKS[up:], *RANKS[::-1][down:])]
    rng.shuffle(cards)
    width = rng.randint(*widths)
    piles |= {f"t{n + 1}": " ".join(cards[n::width]) for n in range(width)}
    return position_of(game, piles, deal=1, redeals=redeals)


@pytest.fixture(scope="module")
def routes():
    return {
        game: [(game.deal(deal), solve(game, game.deal(deal)).moves) for deal in deals]
        for game, deals in DEALS.items()
    }


@both_games
def test_routes_replay_to_wins(game, routes):
    for start, moves in routes[game]:
        assert wins(game, start, moves)


@both_games
def test_it_wins_from_the_middle_of_a_game(game, routes):
    redeals = set()
    for start, moves in routes[game][:3]:
        for played in range(40, len(moves), 30):
            position = game.replay(start, moves[:played])
            assert wins(game, position, solve(game, position).moves)
            redeals.add(position.redeals)
    assert len(redeals) > 2


def test_it_wins_after_careless_play():
    for deal in range(1, 5):
        *_, position = random_walk(CRESCENT, CRESCENT.deal(deal), random.Random(deal), 8)
        position = position._replace(redeals=1)
        assert wins(CRESCENT, position, solve(CRESCENT, position).moves)


def test_a_won_game_needs_no_moves(routes):
    assert solve(CRESCENT, CRESCENT.replay(*routes[CRESCENT][0]))[:2] == ("solved", [])


def test_a_search_that_is_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(crescent, "POSITION_LIMIT", 1)
    assert solve(CRESCENT, CRESCENT.deal(1))[:2] == ("unknown", [])


def with_crossings(game, position):
    """The position, and all that crossings within one suit can make of it."""
    yield position
    for pair in FOUNDATIONS_OF.values():
        for source in pair:
            now = position
            while move := next(game.moves_from(now, source), None):
                now = game.apply(now, move)
                yield now


@both_games
@pytest.mark.parametrize("seed", range(6))
def test_packed_successors_are_the_rules_own(game, seed):
    rng = random.Random(seed)
    for start in (game.deal(seed + 1), endgame(game, rng, 0), endgame(game, rng, REDEALS)):
        for position in random_walk(game, start, rng, 40):
            state = pack(position)
            real = {
                pack(game.apply(crossed, move))
                for crossed in with_crossings(game, position)
                for move in game.legal_moves(crossed)
                if move != RESHUFFLE
            }
            assert {child for _, child in successors(state)} == real - {state}
            after = pack(game.apply(position, RESHUFFLE))
            assert reshuffled(game, state, position.deal, position.redeals) == after


def winnable_by_plain_search(game, start):
    seen, stack = set(), [start]
    while stack:
        position = stack.pop()
        if game.is_won(position):
            return True
        children = [game.apply(position, move) for move in game.legal_moves(position)]
        for child in sorted(children, key=game.cards_home):
            key = child.redeals, *(tuple(card[:2] for card in pile) for pile in child.piles)
            if key not in seen:
                seen.add(key)
                stack.append(child)
    return False


@pytest.mark.parametrize(("game", "redeals"), [(CRESCENT, REDEALS), (CLASSIC, REDEALS - 1)])
def test_verdicts_in_endgames_are_those_of_a_plain_search(game, redeals):
    rng, verdicts = random.Random(1), set()
    for _ in range(15):
        position = endgame(game, rng, redeals)
        expected = "solved" if winnable_by_plain_search(game, position) else "unsolvable"
        assert solve(game, position).status == expected
        verdicts.add(expected)
    assert verdicts == {"solved", "unsolvable"}


def test_the_move_before_a_reshuffle_brings_a_card_home(routes):
    for _, moves in routes[CRESCENT]:
        for move, following in pairwise(moves):
            assert following != "reshuffle" or move == "reshuffle" or goes_home(move)


@both_games
def test_cards_cross_only_to_make_room_for_the_next_one_home(game, routes):
    pairs = [pair for _, moves in routes[game] for pair in pairwise(moves) if is_crossing(pair[0])]
    assert pairs
    for move, following in pairs:
        same_place = move.partition("-")[2] == following.partition("-")[2]
        assert following == move or (goes_home(following) and same_place)
