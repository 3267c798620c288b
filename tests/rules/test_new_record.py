"""A record and an entry in the registry are all that a game needs."""

import pytest

from game.core.messages import verbatim
from game.games import GAMES, VARIANTS
from game.games.lessons import up_to
from game.games.variant import OPEN, Family, Variant
from game.rules.advice import Advice
from game.rules.game import Game
from game.rules.record import Rules, face_up
from game.rules.refusals import refusal
from game.solvers import solve
from tests.records import UNLISTED
from tests.rules import test_contract as contract
from tests.support import PILE_SETTINGS, Tab, legal, position_of

TWO_DECKS = GAMES["forty-thieves"]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for game in UNLISTED.values():
        title = verbatim(game.id)
        variant = Variant(Family(game.id, title, OPEN, title), game, title)
        monkeypatch.setitem(VARIANTS, game.id, variant)
        monkeypatch.setitem(GAMES, game.id, game)


@pytest.mark.parametrize("game", UNLISTED.values(), ids=list(UNLISTED))
def test_it_keeps_the_contract(game):
    contract.test_random_play(game)
    for settings in PILE_SETTINGS:
        contract.test_layouts_place_every_pile_apart(game, settings)


@pytest.mark.parametrize("game", ["five-cells", "whole-runs", "wide"])
def test_its_boards_are_read_by_its_own_rules(game):
    dealt = Tab(f"?game={game}&deal=1")
    entered = Tab(f"?game={game}")
    entered.send("enter", text=GAMES[game].diagram(GAMES[game].deal(1)))
    assert (entered.view["deal"], entered.piles) == ("1", dealt.piles)


@pytest.mark.parametrize("game", ["rows", "heaps-and-rows"])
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


def test_with_two_decks_a_card_is_not_safe_while_its_twin_may_be_needed_first():
    game = TWO_DECKS.with_rules(builds="alternate_colours", lifts="card", spaces="nothing")
    homes = {f"h{suit}{deck}": up_to(f"K{suit}") for suit in "SCD" for deck in ("", "2")}
    piles = {"hH": up_to("JH"), "hH2": up_to("TH"), "t1": "QH", "t2": "KH KH JH QH"}
    assert solve(game, position_of(game, homes | piles)).status == "solved"


def test_a_card_in_a_cell_counts_in_a_game_that_is_played_onto_the_waste():
    game = GAMES["golf"].with_rules(cells=1)
    position = position_of(game, {"a": "6S", "t1": "7S", "waste": "5S"})
    assert solve(game, position).moves == ["a-waste", "t1-waste"]


def test_finish_gives_up_on_moves_that_go_in_a_circle():
    game = Game(Rules(columns=face_up(4) * 13, suits=1, home="runs", lifts="card", builds="suit"))
    assert Advice(game).finish(game.deal(1)) == []


def test_a_pair_turns_up_the_cards_under_both_of_its_own():
    game = Game(Rules(columns=((1, 1),) * 2, home="pairs", lifts="card", stock="waste"))
    assert not game.replay(position_of(game, {"t1": "ks 6H", "t2": "kd 7H"}), ["t1-t2"]).face_down()


def test_a_refusal_asks_for_a_suit_only_where_the_rules_do():
    game = Game(Rules(columns=face_up(1) * 2, builds="any_suit", either_way=True))
    why = refusal(game, position_of(game, {"t1": "2H", "t2": "9S"}), 4, 1, 5)
    assert str(why) == "You need a card one rank above or below the 9 of spades."
