"""Deal numbers are permanent: a link that was shared must always give the same piles."""

import json

import pytest

from game.games import GAMES
from tests.rules.golden_deals import PINS, written

PINNED = json.loads(PINS.read_bytes())


def test_every_variant_is_pinned():
    assert PINNED.keys() == GAMES.keys(), "for a new variant: python3 build.py generate"


@pytest.mark.parametrize("game", PINNED)
def test_deals_never_change(game):
    assert {deal: written(GAMES[game], int(deal)) for deal in PINNED[game]} == PINNED[game]
