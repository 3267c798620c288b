"""The tables of puzzles, and the command that finds them."""

import shutil
import zlib
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.deals import puzzles
from game.games import GAMES
from game.rules.seen import as_seen, leaves_to_chance
from game.solvers import written_out
from tests.support import FREECELL
from tools.benchmark.solvers.puzzles import disagreements
from tools.puzzles.__main__ import puzzle_in
from tools.puzzles.judge import good_moves, most_tempting, slips

WITH_PUZZLES = pytest.mark.parametrize(
    "game", [GAMES[n] for n in puzzles.ROUNDS], ids=puzzles.ROUNDS
)
YEAR = [date(2027, 1, 1) + timedelta(n) for n in range(366)]


def of_day(day):
    return (game := puzzles.game_of_day(day)), puzzles.index_of_day(game, day)


def test_no_days_puzzle_ever_changes():
    """The files, the days that lead to their rows, and the moves that a row stands for."""
    files = "".join(row.text() for name in puzzles.ROUNDS for row in puzzles.rows(GAMES[name]))
    days = [(game.id, index) for game, index in map(of_day, YEAR)]
    first = [(GAMES[name], puzzles.puzzle(GAMES[name], 0)) for name in puzzles.ROUNDS]
    moves = [written_out(game, game.deal(p.deal), [*p.moves, p.good[0]]) for game, p in first]
    checksums = [zlib.crc32(str(part).encode()) for part in (files, days, moves)]
    assert checksums == [1519309714, 2020776913, 1718874877]


def test_a_year_has_no_puzzle_twice_and_every_game_has_its_day():
    assert len(set(map(of_day, YEAR))) == len(YEAR)
    assert {puzzles.game_of_day(day).id for day in YEAR} >= {"freecell", "crescent", "bakers"}
    assert {file.stem for file in Path(puzzles.FOLDER).glob("*.csv")} == set(puzzles.ROUNDS)


@WITH_PUZZLES
def test_few_of_many_moves_are_good_and_the_most_tempting_is_not(game):
    assert len(puzzles.rows(game)) == puzzles.count(game)
    for index in range(0, puzzles.count(game), 3):
        _deal, _moves, position, good = puzzles.puzzle(game, index)
        legal = list(game.legal_moves(position))
        assert len(legal) >= 5 and 0 < len(good) <= 0.4 * len(legal)
        assert set(most_tempting(game, position, legal)).isdisjoint(good)
        assert not leaves_to_chance(game, as_seen(position))


@WITH_PUZZLES
def test_the_solver_proves_every_move_again(game, monkeypatch):
    monkeypatch.setattr("tools.puzzles.judge.POSITIONS", 50_000)  # its weights may have changed
    for index in range(1, puzzles.count(game), 40):
        found = puzzles.puzzle(game, index)
        assert good_moves(game, found.position) == found.good
        assert slips(game, found.position, found.good) == puzzles.rows(game)[index].slips


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve on PATH")
def test_fc_solve_agrees_on_every_move_of_100_puzzles():
    assert [index for index in range(100) if disagreements(FREECELL, index)] == []


def test_a_harder_level_trips_the_simple_player_more():
    by_level = [[], [], []]
    for level, row in zip(puzzles.levels(FREECELL), puzzles.rows(FREECELL), strict=True):
        by_level[level].append(row.slips)
    easy, medium, hard = by_level
    assert max(easy) < min(medium) <= max(medium) < min(hard)
    assert min(map(len, by_level)) > 80


@pytest.mark.parametrize("name", ["freecell", "crescent"])
def test_the_command_finds_puzzles_in_both_of_its_ways(name):
    game = GAMES[name]
    assert any(puzzle_in(game, row.deal) for row in puzzles.rows(game)[:20])
