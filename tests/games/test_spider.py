from collections import Counter

import pytest

from game.games import GAMES
from tests.support import legal, position_of

SPIDER = GAMES["spider-4"]
FULL = {f"t{n}": "KD" for n in range(1, 11)}
STOCK = {"stock": "2c " * 10}


@pytest.mark.parametrize(("game", "suits"), [("spider", 1), ("spider-2", 2), ("spider-4", 4)])
def test_the_deal(game, suits):
    piles = GAMES[game].deal(1).piles
    assert [len(pile) for pile in piles] == [50] + [0] * 8 + [6] * 4 + [5] * 6
    assert sum(card.face_up for pile in piles for card in pile) == 10
    assert set(Counter(card[:2] for pile in piles for card in pile).values()) == {8 // suits}


def test_any_suit_stacks_but_only_one_suit_moves_together():
    position = position_of(SPIDER, FULL | {"t1": "8S 7H 6H", "t2": "9S", "t3": "8C", "t4": "7D"})
    assert {move for move in legal(SPIDER, position) if move.startswith("t1-")} == {
        "t1-t3",
        "t1-t4",
    }


def test_a_finished_run_leaves_and_scores(dealt):
    tab = dealt(SPIDER, FULL | {"t1": "5c KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "t2": "9H 2S AS"})
    assert (tab.play("t2-t1").piles["t1"], len(tab.piles["h1"])) == (["5C"], 13)
    assert tab.counters["score"] == 599


def test_shuttling_only_costs_points(dealt):
    tab = dealt(SPIDER, FULL | {"t1": "8S 7S", "t2": "8H"})
    assert tab.play("t1-t2 t2-t1").counters["score"] == 498


def test_no_deal_over_an_empty_column_and_the_status_says_why(dealt):
    tab = dealt(SPIDER, FULL | STOCK | {"t1": "", "t2": "5H 4H"})
    tab.send("act", name="draw")
    assert tab.view["status"] == "Put a card in every empty column before you deal."
    assert tab.play("t2-t1 draw").piles["t1"] == ["4H", "2C"]


def test_with_too_few_cards_to_fill_the_columns_the_deal_goes_ahead():
    assert "draw" in legal(SPIDER, position_of(SPIDER, FULL | STOCK | {"t1": ""}))
