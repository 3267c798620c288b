import json

import pytest

from game.games import GAMES
from tests.rules.walks import PINS, checksums


@pytest.mark.parametrize("game_id", GAMES)
def test_moves_scores_and_taps_are_as_pinned(game_id):
    assert checksums(game_id) == json.loads(PINS.read_bytes())[game_id]
