import random

import pytest

from game.coach.searches import POSITION_LIMIT
from game.core.cards import SUITS
from game.core.position import DRAW
from game.games import GAMES
from game.games.lessons import up_to
from game.solvers import SlicedSearch, solve
from game.solvers.search import Verdict
from game.solvers.tuned import klondike
from game.solvers.tuned.klondike.packed import COLUMNS, FOUNDATIONS, STOCK, WASTE, Packed, bit, each
from tests.support import finished, position_of
from tools.fixtures.moves import random_walk

DRAW_ONE, DRAW_THREE = GAMES["klondike"], GAMES["klondike-3"]
both_draws = pytest.mark.parametrize("game", [DRAW_ONE, DRAW_THREE], ids=lambda game: game.id)


def outcome(search, limit=3000):
    return finished(search, limit) or Verdict("unknown")


def along(game, position, moves):
    """Each position of a route, with every move checked against the rules."""
    positions = [position]
    for move in moves:
        assert move in game.legal_moves(positions[-1])
        positions.append(game.apply(positions[-1], move))
    return positions


def checked(game, position, limit=3000):
    verdict = outcome(klondike.solve(game, position), limit)
    if verdict.status == "solved":
        positions = along(game, position, verdict.moves)
        assert game.is_won(positions[-1])
        assert len(set(positions)) == len(positions)
    return verdict


@both_draws
def test_most_deals_are_won(game):
    statuses = [checked(game, game.deal(deal)).status for deal in range(100001, 100013)]
    assert statuses.count("solved") >= 8


@both_draws
def test_a_win_is_found_again_from_along_its_route(game):
    start = game.deal(100001)
    for position in along(game, start, checked(game, start).moves)[::-13]:
        assert checked(game, position).status == "solved"


@both_draws
def test_routes_win_after_careless_play(game):
    rng, statuses = random.Random(1), []
    for deal in range(1, 13):
        *_, position = random_walk(game, game.deal(deal), rng, 60)
        statuses.append(checked(game, position, 1500).status)
    assert statuses.count("solved") >= 5


@both_draws
def test_routes_do_not_idle_through_the_stock(game):
    for deal in range(100004, 100010):
        moves = checked(game, game.deal(deal)).moves
        assert moves.count(DRAW) <= 100


def test_the_search_is_repeatable():
    first, second = (
        SlicedSearch(DRAW_THREE, DRAW_THREE.deal(100001)).advance(60) for _ in range(2)
    )
    assert first == second


@both_draws
def test_packed_steps_are_the_moves_of_the_rules(game):
    """The rules may need draws, or one shift of a run, before they allow a step."""

    def steps_in(position):
        for move in game.legal_moves(position):
            if move != DRAW:
                card = bit(position.moved_card(move))
                yield (card if move.target in FOUNDATIONS else -card), move

    rng = random.Random(2)
    for deal in range(1, 5):
        route = along(game, game.deal(deal), checked(game, game.deal(deal), 500).moves)
        for position in [p for start in route[::20] for p in random_walk(game, start, rng, 6)]:
            packed, expected, drawn = Packed(position, game.rules.draw), set(), position
            for step, move in steps_in(position):
                after = game.apply(position, move)
                if move.source in COLUMNS and step < 0 and not -step & packed.start[2]:
                    assert Packed(after, game.rules.draw).start == packed.start
                    bared = position.piles[move.source][-move.cards - 1 : -move.cards]
                    expected |= {s for s, _ in steps_in(after) if s in map(bit, bared)}
                else:
                    assert Packed(after, game.rules.draw).start == packed.after(packed.start, step)
                    expected.add(step)
            for _ in range(
                2 * len(position.piles[STOCK] + position.piles[WASTE]) // game.rules.draw + 4
            ):
                drawn = game.apply(drawn, DRAW)
                expected |= {step for step, move in steps_in(drawn) if move.source == WASTE}
            up, down = packed.legal(packed.start)
            assert {*each(up), *(-card for card in each(down))} == expected


@both_draws
def test_a_card_comes_back_from_its_foundation_when_it_must(game):
    piles = {"hS": up_to("KS"), "hC": up_to("KC"), "hD": up_to("KD"), "hH": up_to("TH")}
    position = position_of(game, piles | {"t1": "JH KH QH"})
    moves = checked(game, position).moves
    assert any(move.source in FOUNDATIONS for move in moves)


@both_draws
def test_a_won_position_needs_no_moves(game):
    position = position_of(game, {f"h{suit}": up_to(f"K{suit}") for suit in SUITS})
    assert checked(game, position) == Verdict("solved")


def test_a_route_ends_at_the_win():
    """This deal's plan has a card come down from home after the last has gone up."""
    game = GAMES["klondike"]
    route = solve(game, game.deal(2)).moves
    assert not any(game.is_won(game.replay(game.deal(2), route[:-n])) for n in range(1, 5))


def test_a_hard_deal_of_draw_three_is_won():
    columns = [
        "4C",
        "3d 8S",
        "5c qh 9C",
        "3c 3s 9s KH",
        "kc 9h qc 5h 4D",
        "jd 8d 7s kd as TC",
        "js 5d 2s 7d 6c 6h 7C",
    ]
    stock = "8c ad 9d jh 4h 2h 6d 7h td 5s th ac qs ah 2d 3h ts ks 4s 6s jc 2c qd 8h"
    piles = {f"t{n}": cards for n, cards in enumerate(columns, 1)} | {"stock": stock}
    position = position_of(DRAW_THREE, piles)
    assert checked(DRAW_THREE, position, POSITION_LIMIT).status == "solved"
