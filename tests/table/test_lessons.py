"""Guided first games."""

from collections import Counter

import pytest

from game.games import VARIANTS
from game.games.lessons import laid_out
from game.rules.unknown import deck
from tests.support import Tab

TAUGHT = [game_id for game_id, variant in VARIANTS.items() if variant.lesson]


def learning(game_id="freecell", played=()):
    tab = Tab(f"?game={game_id}&deal=1").play(played)
    tab.use("lesson")
    return tab


def take_step(tab):
    """As the lesson invites: by a tap wherever a tap makes a move."""
    if tab.control("finish"):
        return tab.use("finish")
    lit = tab.reply["hint"]
    if lit["cards"] and tab.view["grabs"][str(lit["cards"][0])]["tap"] == "send":
        return tab.send("tap", card=lit["cards"][0])
    return tab.play([lit["move"]]).reply


def test_every_variant_of_the_four_games_has_a_lesson_if_the_words_fit():
    families = {"freecell", "crescent", "klondike", "spider"}
    untaught = {id for id, v in VARIANTS.items() if v.family.id in families} - set(TAUGHT)
    assert {VARIANTS[id].family.id for id in TAUGHT} == families
    assert untaught == {id for id in VARIANTS if id.endswith("-deal-anyway")}


@pytest.mark.parametrize("auto_move", [False, True])
@pytest.mark.parametrize("game_id", TAUGHT)
def test_a_lesson_is_a_whole_deck_won_step_by_step_and_stores_nothing(game_id, auto_move):
    game, lesson = VARIANTS[game_id].game, VARIANTS[game_id].lesson
    cards = (card for pile in laid_out(game, lesson.piles).piles for card in pile)
    assert Counter((card.rank, card.suit) for card in cards) == deck(game)
    tab = Tab(f"?game={game_id}&deal=1")
    tab.send("configure", name="auto_move", value=auto_move)
    own, stored = tab.piles, dict(tab.storage)
    tab.use("lesson")
    for step in lesson.steps:
        assert tab.view["status"] == str(step.text)
        assert len(tab.reply.get("hint", {"cards": []})["cards"]) <= 1
        assert (tab.control("end_lesson")["label"] == "Skip") == (step is not lesson.steps[-1])
        assert "refusal" not in take_step(tab)
    assert tab.view["status"].startswith("You won") and "bests" not in tab.reply
    tab.use("real_game")
    assert (tab.piles, tab.storage) == (own, stored)


def test_a_wrong_move_is_turned_down_and_the_step_is_lit_again():
    tab = learning()
    lit, board = tab.reply["hint"], tab.piles
    for pile, cause in (("a", "allowed"), ("hH", "needs the ace of hearts")):
        reply = tab.send("drop", card=tab.card("2S"), pile=pile)
        assert cause in reply["refusal"] and (reply["hint"], tab.piles) == (lit, board)
        assert reply["refusal"].endswith("Tap the ace of spades.")
    assert tab.use("show_step")["view"]["status"].startswith("You win by")


def moves_of_lesson(game_id):
    """Each move that a lesson has made, with the positions before and after it."""
    tab, game = learning(game_id), VARIANTS[game_id].game
    while not tab.control("finish") and "hint" in tab.reply:
        before, written = tab.engine._table.position, tab.reply["hint"]["move"]
        take_step(tab)
        yield before, game.parse_move(before, written), tab.engine._table.position


@pytest.mark.parametrize("game_id", ["crescent", "crescent-classic"])
def test_crescents_lesson_has_a_pile_emptied_a_card_crossed_and_a_reshuffle_made(game_id):
    game, made = VARIANTS[game_id].game, list(moves_of_lesson(game_id))
    (stuck,) = (before for before, move, _ in made if move.action)
    assert not any(game.moves_home(stuck))
    assert any(not after.piles[move.source] for _, move, after in made if not move.action)
    assert any(game.piles[move.source].home for _, move, _ in made if not move.action)


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3", "vegas-3"])
def test_klondikes_lesson_has_the_stock_started_over(game_id):
    assert any(move.action and not before.piles[0] for before, move, _ in moves_of_lesson(game_id))


def test_spiders_lesson_has_one_suit_stacked_on_another():
    made = [(before, move) for before, move, _ in moves_of_lesson("spider-2") if not move.action]
    pairs = ((p.moved_card(move), under) for p, move in made for under in p.piles[move.target][-1:])
    assert any(card.suit != under.suit for card, under in pairs)


def test_any_free_cell_will_do():
    tab = learning().play("1h 2h 34 3h 5c 5h 86 8h")
    assert tab.reply["hint"]["move"] == "c8"


def test_skipping_or_reloading_leads_back_to_the_players_own_game():
    tab = learning(played="1a").play("1h")
    own, dealing = Tab().play("1a").piles, tab.view["dealing"]
    assert tab.reloaded().piles == own
    tab.use("end_lesson")
    tab.send("tap", card=tab.card("6S"), dealing=dealing)
    assert (tab.piles, tab.view["moves"]) == (own, 1)


@pytest.mark.parametrize("kind", ["undo", "redo", "hint", "send_safe", "rewind", "review"])
def test_no_request_reaches_the_players_own_game(kind):
    tab = learning(played="6a 6b")
    stored, board = dict(tab.storage), tab.piles
    tab.send(kind)
    assert (tab.piles, tab.storage) == (board, stored)


def test_choosing_any_game_ends_the_lesson():
    for request, arguments in (("resume", {"game": "freecell"}), ("new_game", {})):
        tab = learning()
        assert tab.send(request, **arguments)["view"]["deal"] != "Lesson"
