import shutil
import subprocess

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from game.formats.boards import read_board
from game.games import GAMES
from tests.support import FREECELLS, legal, position_of
from tools.benchmark.solvers.fc_solve import PRESETS, fc_solve

EIGHT_OFF, SEAHAVEN = GAMES["eight-off"], GAMES["seahaven"]
IN_PYSOL = {"bakers": "bakers_game", "eight-off": "eight_off", "seahaven": "seahaven"}
each_game = pytest.mark.parametrize("game", FREECELLS[1:], ids=lambda game: game.id)


@each_game
def test_deals_are_those_of_pysol_cards(game):
    for deal in [*range(1, 32001, 997), 2**31, 2**33 - 1]:
        theirs = PysolGame(IN_PYSOL.get(game.id, "freecell"), deal, RandomBase.DEALS_MS)
        board = read_board(game, theirs.calc_layout_string(CardRenderer(True)))
        assert game.diagram(game.deal(deal)) == game.diagram(board), deal


def test_the_cards_that_start_in_cells():
    assert EIGHT_OFF.diagram(EIGHT_OFF.deal(1)).splitlines()[1] == "Freecells: 6S - 9C - 2H - 6H -"
    assert SEAHAVEN.diagram(SEAHAVEN.deal(1)).splitlines()[1] == "Freecells: - 2H 6H -"


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve on PATH")
@each_game
def test_fc_solves_solutions_replay_as_it_prints_them(game):
    deals = {"freecell-0": [25904], "freecell-1": range(1, 41)}.get(game.id, range(1, 16))
    found = {deal: fc_solve(game.deal(deal), game=game, limit=20_000)["moves"] for deal in deals}
    assert any(found.values())
    for deal, moves in found.items():
        assert not moves or game.is_won(game.replay(game.deal(deal), moves, idle_steps=True)), deal


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve on PATH")
@pytest.mark.parametrize("game", [GAMES["bakers"], EIGHT_OFF, SEAHAVEN], ids=lambda game: game.id)
def test_fc_solves_own_drawings_are_read_as_its_boards_are(game):
    def printed(*options):
        command = ["fc-solve", *PRESETS[game.id], *options, "-"]
        text = subprocess.check_output(command, input=game.diagram(game.deal(2)) + "\n", text=True)
        return [read_board(game, board) for board in text.split("=" * 20)[:30]]

    for drawn, listed in zip(printed(), printed("-p", "-t"), strict=True):
        assert game.diagram(drawn).splitlines()[2:] == game.diagram(listed).splitlines()[2:]
        assert game.cards_home(drawn) == game.cards_home(listed)


def test_the_tenth_column_and_the_eighth_cell_are_named_as_fc_solve_names_them():
    position = position_of(SEAHAVEN, {"1": "2H 9S", "2": "AD 7S", "10": "KC 8S"})
    assert {"101", "210", "10a"} <= legal(SEAHAVEN, position)
    assert SEAHAVEN.parse_move(position, "101").source == SEAHAVEN.pile_index["10"]
    assert "1k" in legal(EIGHT_OFF, EIGHT_OFF.deal(1))


def test_an_empty_column_lengthens_no_run_where_only_a_king_may_fill_it():
    cells = dict(zip("abc", ["2H", "3H", "4H"], strict=True))
    position = position_of(SEAHAVEN, cells | {"1": "AH 8S 7S 6S", "2": "9S", "3": "AC KD QD"})
    assert "12" not in legal(SEAHAVEN, position)
    assert {move for move in legal(SEAHAVEN, position) if move[1] == "4"} == {"34v2"}
    bakers = GAMES["bakers"]
    assert "12" in legal(bakers, position._replace(piles=position.piles[:-2]))
