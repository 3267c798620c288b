"""Finish plays out a win that takes no thought, and no other."""

import random
from functools import reduce

import pytest

from game.coach.review.turns import counted_like, read_turns, used_auto_move
from game.games import GAMES, VARIANTS
from tests.support import ALL_FACE_UP, Tab, position_of
from tools.fixtures.moves import random_walk


def finish(game_id, piles):
    variant = VARIANTS[game_id]
    game, position, written = variant.game, position_of(variant.game, piles), []
    for move in variant.advice.finish(position):
        written.append(game.notation(position, move))
        position = game.apply(position, move)
    return " ".join(written)


def test_klondike_finishes_through_the_stock_once_every_column_is_face_up():
    tab = Tab("?game=klondike&deal=1").play(ALL_FACE_UP[:-1])
    assert not tab.control("finish")
    assert tab.play(ALL_FACE_UP[-1:]).piles["stock"]
    before = tab.piles
    assert tab.use("finish")["heading"] == "You won"
    assert tab.reloaded().view["status"] == f"You won in {len(ALL_FACE_UP) + 1} moves!"
    tab.use("undo")
    assert tab.piles == before


def test_a_finish_that_starts_with_a_draw_is_not_taken_for_auto_move():
    game, advice = GAMES["klondike"], VARIANTS["klondike"].advice
    start = position_of(game, {"stock": "as", "t1": "2S"})
    turns = read_turns(game, start, ["draw waste-hS t1-hS"])
    assert turns == [advice.finish(start)]
    assert not used_auto_move(game, start, turns)
    assert counted_like(game, start, turns, turns[0]) == turns


@pytest.mark.parametrize(
    ("game", "piles", "moves"),
    [
        (
            "klondike",
            {"t1": "3H", "stock": "ah 2h as 2s"},
            "draw waste-t1 draw waste-hS t1-hS draw draw waste-hH waste-hH t1-hH",
        ),
        ("spider", {"t1": "KS QS JS TS 9S", "t2": "8S 7S 6S 5S 4S 3S 2S AS"}, "t2-t1"),
        (
            "spider",
            {"t1": "AS KS QS JS TS 9S", "t2": "8S 7S 6S 5S 4S 3S 2S"},
            "t2-t1 t1-t2x12 t1-t2",
        ),
        ("spider", {"t1": "as KS QS JS TS 9S", "t2": "8S 7S 6S 5S 4S 3S 2S"}, ""),
        (
            "tripeaks",
            {"p1": "5H", "p2": "6H", "waste": "9C", "stock": "4d"},
            "draw p1-waste p2-waste",
        ),
        ("tripeaks", {"p1": "5H", "p2": "6H", "waste": "9C", "stock": "2d"}, ""),
        # The 5 first wins and the 3 first loses, so this is the player's to work out.
        ("tripeaks", {"p1": "5H", "p2": "3H", "p3": "4H", "p19": "2S", "waste": "4C"}, ""),
        ("pyramid", {"p1": "5H", "p2": "KD", "open": "2C", "stock": "8d"}, "p2-out draw p1-open"),
        ("pyramid", {"p1": "5H", "open": "2C", "stock": "7d"}, ""),
    ],
)
def test_only_what_takes_no_thought_is_finished(game, piles, moves):
    """Challenge links hold these very moves, and would be refused if they changed."""
    assert finish(game, piles) == moves


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_no_fresh_deal_is_finished_and_every_finish_is_a_legal_win(variant):
    game = variant.game
    assert not any(variant.advice.finish(game.deal(deal)) for deal in range(3, 23))
    for position in random_walk(game, game.deal(3), random.Random(1), 60):
        if moves := variant.advice.finish(position):
            assert game.is_won(reduce(game.apply, moves, position))
