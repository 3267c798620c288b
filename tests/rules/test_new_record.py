"""A record and an entry in the registry are all that a game needs."""

import pytest

from game.core.messages import verbatim
from game.games import GAMES, VARIANTS
from game.games.lessons import up_to
from game.games.variant import OPEN, Family, Variant
from game.rules.game import Game
from game.rules.record import Rules, face_up
from tests.records import TWO_DECKS, UNLISTED
from tests.rules import test_contract as contract
from tests.support import PILE_SETTINGS, Tab, legal, position_of

NEW = {**UNLISTED, TWO_DECKS.id: TWO_DECKS}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for game in NEW.values():
        title = verbatim(game.id)
        variant = Variant(Family(game.id, title, OPEN, title), game, title, "easy")
        monkeypatch.setitem(VARIANTS, game.id, variant)
        monkeypatch.setitem(GAMES, game.id, game)


@pytest.mark.parametrize("game", NEW.values(), ids=list(NEW))
def test_it_keeps_the_contract(game):
    contract.test_random_play(game, seed=0)
    for settings in PILE_SETTINGS:
        contract.test_layouts_place_every_pile_apart(game, settings)


@pytest.mark.parametrize("game", ["five-cells", "whole-runs", "wide"])
def test_its_boards_are_read_by_its_own_rules(game):
    dealt = Tab(f"?game={game}&deal=1")
    entered = Tab(f"?game={game}")
    entered.send("enter", text=GAMES[game].diagram(GAMES[game].deal(1)))
    assert (entered.view["deal"], entered.piles) == ("Entered", dealt.piles)


@pytest.mark.parametrize("game", ["aces-home", "in-suit"])
def test_its_hints_win_and_the_win_is_recorded(dealt, game):
    homes = {f"h{suit}": up_to("J" + suit) for suit in "SHCD"}
    tab = dealt(GAMES[game], homes | {"t1": "QS KH QH KS", "t2": "QC KD QD KC"})
    while hint := tab.hint():
        tab.play([hint["move"]])
    assert tab.results() == [(1, True)]


def test_the_record_decides_what_builds_what_lifts_and_what_fills_a_space():
    piles = {"t1": "2C 7H", "t2": "8H", "t3": "8S", "t4": "7D KS"}

    def moves(**rules):
        game = Game(Rules(columns=face_up(1) * 5, **rules))
        return legal(game, position_of(game, piles))

    assert moves(spaces="nothing") == {"t1-t3"}
    assert moves(spaces="nothing", builds="suit") == {"t1-t2"}
    assert moves(spaces="nothing", builds="any_suit") == {"t1-t2", "t1-t3"}
    assert moves(spaces="nothing", builds="suit", either_way=True) == {"t1-t2", "t2-t1"}
    assert moves(spaces="nothing", lifts="face_up") == {"t1-t3", "t4-t3x2"}
    assert moves(spaces="kings") == {"t1-t3", "t4-t5"}
    assert moves() == {"t1-t3", "t1-t5", "t2-t5", "t3-t5", "t4-t5"}


def test_the_record_limits_the_passes(dealt):
    tab = dealt(GAMES["two-passes"], {"stock": "5c 9c", "t1": "2H"}).play("draw draw draw")
    assert tab.send("act", name="draw")["refusal"] == "That was the last pass."


def test_a_second_deck_has_foundations_of_its_own():
    position = position_of(TWO_DECKS, {"t1": "AS", "t2": "KH 2H", "hH2": "AH"})
    assert {"t1-hS", "t1-hS2", "t2-hH2"} == {m for m in legal(TWO_DECKS, position) if "-h" in m}
