import hashlib
import shutil
import subprocess

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from game.errors import InputError
from game.games import VARIANTS
from game.games.lessons import up_to
from game.rules import refusals
from tests.support import FREECELL, legal, position_of

VARIANT = VARIANTS["freecell"]
RUN = "9S 8H 7S 6H 5S 4H 3S 2H"
FULL_CELLS = dict(zip("abcd", ["KS", "KH", "KC", "KD"], strict=True))


def board(piles, empty_columns=0, free_cells=4):
    """Columns that are not given hold a king, on which no test builds, or nothing."""
    filler = {str(n): "QD KD" for n in range(1, 9 - empty_columns)}
    cells = dict(list(FULL_CELLS.items())[free_cells:])
    return position_of(FREECELL, filler | cells | piles)


def refusal(position, source, cards, target=None):
    index = FREECELL.pile_index
    return str(refusals.refusal(FREECELL, position, index[source], cards, index.get(target)))


def tap(position, source, cards=1):
    moves = FREECELL.moves_from(position, FREECELL.pile_index[source])
    move = VARIANT.advice.tap(position, [move for move in moves if move.cards == cards])
    return move and FREECELL.notation(position, move)


def columns(deal):
    return [" ".join(card.face for card in pile) for pile in FREECELL.deal(deal).piles[8:]]


def test_deals_equal_microsofts():
    edges = [32001, 10**6, 2**31 - 1, 2**31, 3 * 10**9, 2**32 - 1, 2**32, 6 * 10**9, 2**33 - 1]
    for deal in [*range(1, 32001, 64), *edges]:
        theirs = PysolGame("freecell", deal, RandomBase.DEALS_MS)
        assert columns(deal) == theirs.calc_layout_string(CardRenderer(True)).splitlines(), deal


def test_all_32000_deals_equal_microsofts():
    """The digest is of the same text from pysol-cards, which is slow to deal them all."""
    text = "\n".join(column for deal in range(1, 32001) for column in columns(deal))
    digest = "95c7735596f483bb25a56f1fe888be13d64d40b81e64ee7e80d0216bda0eb2ed"
    assert hashlib.sha256(text.encode()).hexdigest() == digest


def test_deal_one():
    assert columns(1)[0] == "JD KD 2S 4C 3S 6D 6S"
    assert [len(column.split()) for column in columns(1)] == [7] * 4 + [6] * 4


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve on PATH")
def test_fc_solves_solutions_replay_to_wins():
    for deal in range(1, 101):
        start = FREECELL.deal(deal)
        command = ["fc-solve", "-l", "lg", "-m", "-snx", "-"]
        printed = subprocess.check_output(command, input=FREECELL.diagram(start) + "\n", text=True)
        moves = printed.split("This game is solveable")[0].split()[1:]
        assert FREECELL.is_won(FREECELL.replay(start, moves, idle_steps=True)), deal


@pytest.mark.parametrize(
    ("cells", "empty", "onto_a_card", "into_a_column"),
    [(4, 0, 5, 0), (2, 1, 6, 3), (0, 2, 4, 2), (3, 2, 8, 8), (0, 0, 1, 0)],
)
def test_run_limit(cells, empty, onto_a_card, into_a_column):
    parents = ["3C", "4D", "5C", "6D", "7C", "8D", "9C", "TD"]
    for cards, parent in enumerate(parents, 1):
        position = board({"1": "AC " + RUN, "2": parent}, empty, cells)
        moves = legal(FREECELL, position)
        assert ("12" in moves) == (cards <= onto_a_card)
        assert (("18" if cards == 1 else f"18v{cards}") in moves) == (cards <= into_a_column)


def test_a_run_that_is_too_long_is_told_the_limit():
    position = board({"1": RUN, "2": "TD"}, empty_columns=1, free_cells=2)
    assert refusal(position, "1", 8, "2") == "You can move at most 6 cards at once."
    assert refusal(position, "1", 8, "8") == "You can move at most 3 cards at once."
    assert refusal(position, "1", 8) == "You can move at most 6 cards at once."


def test_a_long_run_into_a_column_is_counted_in_hex():
    assert "18va" in legal(FREECELL, board({"1": "AC JS TH " + RUN}, empty_columns=3))


def test_columns_build_down_in_alternating_colours():
    position = board({"1": "7H", "2": "8S", "3": "8D", "4": "6C", "5": "9C"}, free_cells=0)
    assert {move for move in legal(FREECELL, position) if move[0] == "1"} == {"12"}


def test_only_a_run_moves_as_a_group():
    position = board({"1": "9S 8S 7H", "2": "TD"})
    assert "12" not in legal(FREECELL, position)
    assert "Only a run" in refusal(position, "1", 3, "2")


def test_no_move_from_cell_to_cell_or_out_of_a_foundation():
    position = board({"a": "5H", "hS": up_to("2S"), "1": "3H"}, empty_columns=1)
    assert {move for move in legal(FREECELL, position) if move[0] in "ah"} == {"a8"}
    assert "one free cell to another" in refusal(position, "a", 1, "b")
    assert "final" in refusal(position, "hS", 1, "1")


def test_foundations_build_up_by_suit_in_screen_order():
    moves = legal(FREECELL, board({"hS": "AS", "1": "2S", "2": "2C", "3": "3S", "4": "AH"}))
    assert {move for move in moves if move[1] == "h"} == {"1h", "4h"}
    assert [pile.name for pile in FREECELL.piles if pile.home] == ["hS", "hH", "hC", "hD"]


def test_a_lone_card_into_an_empty_column_is_no_move():
    assert "18" not in legal(FREECELL, board({"1": "5H"}, empty_columns=1))
    with pytest.raises(InputError):
        FREECELL.replay(board({"1": "5H"}, empty_columns=1), ["18"], idle_steps=True)
    assert "18v2" in legal(FREECELL, board({"1": "6S 5H"}, empty_columns=1))


def test_stuck_only_with_no_move_at_all():
    assert FREECELL.is_stuck(board({}, free_cells=0))
    assert not FREECELL.is_stuck(board({}, free_cells=1))
    assert not FREECELL.is_stuck(board({"1": "5H", "2": "6S"}, free_cells=0))


@pytest.mark.parametrize(
    ("card", "homes", "safe"),
    [
        ("AS", [], True),
        ("2S", ["AS", "AH"], False),
        ("2S", ["AS", "AH", "AD"], True),
        ("5H", ["4H", "4S", "3C", "4D"], False),
        ("5H", ["4H", "4S", "4C"], True),
    ],
)
def test_auto_move_sends_only_safe_cards(card, homes, safe):
    position = board({"1": card} | {f"h{top[1]}": up_to(top) for top in homes})
    assert "1h" in legal(FREECELL, position)
    assert bool(VARIANT.advice.auto_moves(position)) == safe


def test_a_tap_prefers_home_then_a_card_then_a_cell_then_a_column():
    assert tap(board({"1": "9D 2H", "2": "3S", "hH": "AH"}, 1), "1") == "1h"
    assert tap(board({"1": "9D 2H", "2": "3S"}, 1), "1") == "12"
    assert tap(board({"1": "9D 2H"}, 1), "1") == "1a"
    assert tap(board({"1": "9D 2H"}, 1, free_cells=0), "1") == "18"
    assert tap(board({"1": "9D 3S 2H"}, 1), "1", cards=2) == "18v2"
    assert tap(board({"1": "3S 2H"}, 1), "1", cards=2) is None
