"""The simple players keep their own copy of the rules, so their games are replayed on the real."""

from random import Random

import pytest

from game.games import GAMES
from game.players import player_for
from game.players.levels import SCALES
from game.rules.seen import as_seen, unseen_faces, with_faces
from game.solvers import written_out

RATED = [game for game in GAMES.values() if game.without_id() in SCALES and "vegas" not in game.id]
HIDING = [game for game in RATED if game.hides_cards]
DEALS = range(100_001, 100_005)


def played(game, opening, seed=0):
    return player_for(game)(game, opening, Random(seed).random)


def positions(game, position, moves):
    yield position
    for move in moves:
        yield (position := game.apply(position, move))


@pytest.mark.parametrize("game", RATED, ids=lambda game: game.id)
def test_its_moves_are_legal_and_its_result_is_true(game):
    for deal in DEALS:
        opening = game.deal(deal)
        moves, won, progress = played(game, opening, deal)
        assert written_out(game, opening, moves)[1] == won
        *_, end = positions(game, opening, moves)
        turned = 0
        if game.family == "spider":
            turned = 44 - (len(end.face_down()) - len(end.piles[0]))
        assert progress == game.cards_home(end) + turned


@pytest.mark.parametrize("game", RATED, ids=lambda game: game.id)
def test_the_seed_decides_its_game(game):
    opening = game.deal(DEALS[0])
    assert played(game, opening) == played(game, opening)
    assert len({tuple(played(game, opening, seed).moves) for seed in range(6)}) > 1


@pytest.mark.parametrize("game", HIDING, ids=lambda game: game.id)
@pytest.mark.parametrize("count", [0, 8, 20])
def test_cards_that_it_has_not_seen_do_not_change_its_next_move(game, count):
    for deal in DEALS:
        opening = game.deal(deal)
        moves = played(game, opening).moves
        so_far = positions(game, opening, moves[:count])
        shown = {c.id for now in so_far for pile in now.piles for c in pile if c.face_up}
        seen = as_seen(opening, frozenset(shown))
        other = with_faces(seen, unseen_faces(game, seen))
        assert other.piles != opening.piles
        assert played(game, other).moves[: count + 1] == moves[: count + 1]
