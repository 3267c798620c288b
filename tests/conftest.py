import pytest
from hypothesis import settings

from tests.support import Tab, position_of

# Seeded and quick: the same examples on every run, and no verdict that depends on speed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def dealt(monkeypatch):
    """Opens a game on a position of the test's own making."""

    def open_with(game, piles, **counters):
        position = position_of(game, piles, **counters)
        monkeypatch.setattr(type(game), "deal", lambda game, number: position)
        return Tab(f"?game={game.id}&deal=1")

    return open_with
