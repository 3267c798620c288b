import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from game.games import GAMES
from game.games.lessons import up_to
from tests.support import Tab, legal, position_of

KLONDIKE, DRAW_3 = GAMES["klondike"], GAMES["klondike-3"]


def test_deals_equal_pysols_in_microsoft_mode():
    def written(card):
        face = card._replace(face_up=True).face
        return face if card.face_up else f"<{face}>"

    for deal in [*range(1, 501), 32001, 10**9]:
        theirs = PysolGame("klondike", deal, RandomBase.DEALS_MS)
        talon, *columns = theirs.calc_layout_string(CardRenderer(True)).splitlines()
        piles = KLONDIKE.deal(deal).piles
        assert [written(card)[1:3] for card in piles[0][::-1]] == talon.split()[1:]
        assert [" ".join(map(written, pile)) for pile in piles[6:]] == columns


def test_partial_runs_move_and_only_kings_fill_spaces():
    position = position_of(KLONDIKE, {"t1": "2c 9D 8S 7H", "t2": "8C", "t3": "3c KH"})
    assert legal(KLONDIKE, position) == {"t1-t2", "t3-t4", "t3-t5", "t3-t6", "t3-t7"}
    assert KLONDIKE.replay(position, ["t3-t4"]).piles[8][-1].face == "3C"


def test_drawing_three_and_passing_again_and_again():
    start = position_of(DRAW_3, {"stock": "2c 3c 4c 5c"})
    assert [card.face for card in DRAW_3.replay(start, ["draw"]).piles[1]] == ["5C", "4C", "3C"]
    assert DRAW_3.replay(start, ["draw"] * 30) == start


def test_a_card_taken_back_stays_down_with_auto_move_on(dealt):
    homes = {f"h{suit}": up_to("2" + suit) for suit in "SHCD"}
    tab = dealt(KLONDIKE, homes | {"t1": "3S", "stock": "9c", "t2": "9H"})
    tab.send("configure", name="auto_move", value=True)
    tab.play("t1-hS")
    tab.send("undo")
    assert tab.play("hH-t1 draw").reloaded().play("draw").piles["t1"] == ["3S", "2H"]


def test_standard_scoring(dealt):
    tab = dealt(KLONDIKE, {"waste": "9C 2H", "t1": "kd 3S", "t2": "4D", "hH": "AH"})
    scores = []
    for move in ["waste-t1", "t1-t2", "t2-hH", "hH-t2", "draw"]:
        scores.append(tab.play([move]).counters["score"])
    assert scores == [5, 10, 20, 5, 0]
    tab.send("undo")
    assert tab.counters["score"] == 5


@pytest.mark.parametrize("game", ["klondike", "klondike-vegas"])
def test_shuttling_gains_no_points(dealt, game):
    tab = dealt(GAMES[game], {"t1": "4D 3S", "t2": "4H", "hH": "AH 2H"})
    before = tab.counters["score"]
    assert before == (-52 if "vegas" in game else 0)
    assert tab.play("t1-t2 t2-t1 hH-t1 t1-hH " * 3).counters["score"] <= before


def test_the_hint_does_not_depend_on_face_down_cards(dealt):
    hints = set()
    for under in ("as", "kd"):
        other = "kd" if under == "as" else "as"
        tab = dealt(KLONDIKE, {"t1": f"{under} 7H", "t2": f"{other} 7D", "t3": "8S"})
        hints.add(tab.hint()["move"])
    assert len(hints) == 1


def test_the_solvers_hint_says_that_it_sees_more():
    tab = Tab("?game=klondike&deal=2")
    tab.send("peek")
    assert tab.think() and tab.view["status"].endswith("The solver sees face-down cards.")
