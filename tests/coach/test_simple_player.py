from random import Random

import pytest

from game.coach.simple_player import ease, play
from game.deals.winnable import levels_in, winnable_deals
from game.games import GAMES
from game.rules.seen import as_seen
from game.rules.unknown import unseen_faces, with_faces
from game.solvers import written_out
from tests.records import UNLISTED

RATED = [game for game in GAMES.values() if "easy" in levels_in(game) and "vegas" not in game.id]
EVERY = [*RATED, *UNLISTED.values()]
DEALS = range(100_001, 100_005)


def name(game):
    return game.id


def moves_of(game, opening, seed=0):
    return [move for move, _ in play(game, opening, Random(seed))]


@pytest.mark.parametrize("game", EVERY, ids=name)
def test_its_moves_are_legal_and_the_seed_decides_them(game):
    opening = game.deal(DEALS[0])
    moves = moves_of(game, opening)
    assert len(written_out(game, opening, moves)[0]) == len(moves) > 0
    assert moves == moves_of(game, opening)


@pytest.mark.parametrize("game", RATED, ids=name)
def test_it_gets_further_in_easy_deals_than_in_hard_ones(game):
    easy, hard = (
        sum(ease(game, deal, 1) for deal in winnable_deals(game, level)[:8])
        for level in ("easy", "hard")
    )
    assert easy > hard


@pytest.mark.parametrize("game", [game for game in EVERY if game.hides_cards], ids=name)
@pytest.mark.parametrize("count", [0, 8])
def test_cards_that_it_has_not_seen_do_not_change_its_next_move(game, count):
    for deal in DEALS[:2]:
        opening = game.deal(deal)
        played = list(play(game, opening, Random(0)))
        so_far = [opening, *(position for _, position in played[:count])]
        shown = {c.id for now in so_far for pile in now.piles for c in pile if c.face_up}
        seen = as_seen(opening, frozenset(shown))
        other = with_faces(seen, unseen_faces(game, seen))
        assert other.piles != opening.piles
        assert moves_of(game, other)[: count + 1] == [move for move, _ in played[: count + 1]]
