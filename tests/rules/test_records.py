"""Some of a record's choices need others."""

import pytest

from game.games import GAMES
from tests.records import UNLISTED

CARD_GAMES = [game for game in (*GAMES.values(), *UNLISTED.values()) if game.tableau]


@pytest.mark.parametrize("game", CARD_GAMES, ids=lambda game: game.id)
def test_its_choices_fit_together(game):
    rules = game.rules
    dealt = game.tableau_size + len(rules.dealt_to_cells) + len(rules.starts_home.split())
    dealt += rules.reserve + rules.deals_base
    dealt += rules.home == "waste" and not rules.starts_home
    assert dealt <= 52 * rules.decks, "it deals more cards than there are"
    assert (dealt == 52 * rules.decks) == (rules.stock == "none"), "what is left is the stock"
    assert rules.suits == 4 or not game.foundation_piles, "foundations need all four suits"
    assert not (rules.either_way and rules.builds == "alternate_colours"), "no refusal says that"
    assert not rules.deals_base or (rules.home, rules.starts_home) == ("foundations", "")
    assert not rules.reserve or rules.spaces == "any", "it fills a space with any card"
    if rules.home == "both_ways":
        assert rules.starts_home == "AS AH AC AD KS KH KC KD"
    if rules.home == "waste":
        assert rules.passes == 1, "turning the waste over would leave no card to play on"
    if rules.clears_tableau and rules.columns:
        assert (rules.lifts, rules.spaces) == ("card", "nothing")
