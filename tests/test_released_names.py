"""The Python that the manual shows keeps working."""

import pytest

from game.errors import InputError
from game.games import find_game
from game.solvers import solve


def test_the_example_in_the_manual():
    game = find_game("freecell")
    start = game.replay(game.deal(617), ["1a"])
    report = solve(game, start, seconds=600)
    assert game.is_won(game.replay(start, report.moves))
    assert (report.status, report.positions > 0) == ("solved", True)


def test_bad_input_raises_an_error_that_reads_as_text():
    with pytest.raises(InputError, match=r"^There is no game called “poker”"):
        find_game("poker")
