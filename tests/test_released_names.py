"""The Python that the first release documented keeps working."""

import pytest

from game import difficulty
from game.errors import InputError
from game.games import GAMES, find_game
from game.games.klondike import Klondike
from game.rules.game import Game, Move, Position
from game.solvers import solve


def test_the_example_in_the_manual():
    game = find_game("freecell")
    start = game.replay(game.deal(617), ["1a"])
    report = solve(game, start, seconds=600)
    assert game.is_won(game.replay(start, report.moves))
    assert difficulty.level(game, report.positions) in difficulty.LEVELS


def test_games_are_listed_by_id_and_judge_moves():
    for game_id, game in GAMES.items():
        position = game.deal(25904 if game_id == "freecell-0" else 1)  # its deal 1 has no move
        assert isinstance(game, Game) and game.id == game_id and isinstance(position, Position)
        moves = [
            move for pile in range(len(game.piles)) for move in game.moves_from(position, pile)
        ]
        assert {type(move) for move in [*moves, *game.actions(position)]} == {Move}


def test_a_variant_is_a_constructor_argument():
    assert Klondike(3, vegas=True) == GAMES["klondike-3-vegas"].without_id()


def test_bad_input_raises_an_error_that_reads_as_text():
    with pytest.raises(InputError, match=r"^There is no game called “poker”"):
        find_game("poker")
