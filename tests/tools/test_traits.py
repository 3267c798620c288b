from game.games import LISTED
from tools.site.traits import measured, traits_of


def test_every_listed_game_has_been_measured():
    assert measured().keys() == LISTED.keys(), "python3 build.py measure GAME"


def test_a_game_with_nothing_hidden_is_one_of_skill():
    lucky = {name for name, variant in LISTED.items() if str(traits_of(variant).luck) != "Skill"}
    assert "golf" in lucky
    assert all(LISTED[name].game.hides_cards or LISTED[name].game.blind_shuffles for name in lucky)
