import random
from functools import cache

import pytest

from game.games import GAMES
from game.solvers.search import Verdict
from game.solvers.tuned import spider
from game.solvers.tuned.spider.board import (
    DEAL,
    STOCK,
    Columns,
    is_legal,
    legal_steps,
    pack,
    unpack,
)
from game.solvers.tuned.spider.route import without_detours
from tests.solvers.endgames import spider_position
from tests.support import finished
from tools.fixtures.moves import random_walk

ONE, TWO, FOUR = VARIANTS = [GAMES[name] for name in ("spider", "spider-2", "spider-4")]
each_variant = pytest.mark.parametrize("game", VARIANTS, ids=lambda game: game.id)


def winning_line(game, position, verdict):
    """The positions along a route, which must be legal and must win."""
    assert verdict.status == "solved"
    line = [position]
    for move in verdict.moves:
        assert move in game.legal_moves(line[-1])
        line.append(game.apply(line[-1], move))
    assert game.is_won(line[-1])
    return line


@cache
def whole_game(game):
    start = game.deal(100009)
    return winning_line(game, start, finished(spider.solve(game, start)))


def columns_of(*columns, stock=""):
    return spider_position(FOUR, *columns, stock=stock)


@each_variant
@pytest.mark.parametrize("deal", [100002, 100005])
def test_routes_win_without_idle_moves(game, deal):
    verdict = finished(spider.solve(game, game.deal(deal)))
    line = winning_line(game, game.deal(deal), verdict)
    assert len(set(line)) == len(line)
    for position, move in zip(line, verdict.moves, strict=False):
        assert position.piles[STOCK] or not game.only_changes_column(position, move)


@each_variant
def test_wins_from_every_stage_of_a_game(game):
    line = whole_game(game)
    for position in [*line[20::30], line[-2], line[-1]]:
        winning_line(game, position, finished(spider.solve(game, position)))


@pytest.mark.parametrize("game", [ONE, TWO], ids=lambda game: game.id)
def test_wins_after_careless_play(game):
    for deal in range(100002, 100005):
        *_, position = random_walk(game, game.deal(deal), random.Random(deal), 10)
        winning_line(game, position, finished(spider.solve(game, position)))


def test_the_same_position_gets_the_same_route():
    first, second = (finished(spider.solve(TWO, TWO.deal(100001))) for _ in range(2))
    assert first == second


@each_variant
def test_packed_moves_match_the_rules(game):
    rng = random.Random(1)
    # Careless play alone would never empty a column or finish a run.
    for branch in whole_game(game)[::8]:
        for position in random_walk(game, branch, rng, 3):
            columns = Columns()
            board, rows = pack(columns, position)
            packed = dict(spider.EveryMove(columns, rows).successors((board, 0)))
            assert set(map(unpack, packed)) == {
                move
                for move in game.legal_moves(position)
                if rows or not game.only_changes_column(position, move)
            }
            for step, (child, row) in packed.items():
                assert pack(columns, game.apply(position, unpack(step))) == (child, rows[row:])
            tried = ((a, b, count) for a in range(10) for b in range(10) for count in range(1, 13))
            assert {step for step in tried if is_legal(board, step)} == set(legal_steps(board))


def test_a_win_that_the_staged_searches_miss_is_not_called_a_loss(monkeypatch):
    monkeypatch.setattr("game.solvers.tuned.spider.stages.useful_steps", lambda board: [])
    position = columns_of("KS QS JS TS 9S", "4S 3S 2S AS 8S 7S", "6S 5S")
    winning_line(FOUR, position, finished(spider.solve(FOUR, position)))


def test_a_proof_that_is_cut_short_is_unknown(monkeypatch):
    position = columns_of("2S 5S", "6H", "6C", *(f"q{suit} K{suit.upper()}" for suit in "shcdshc"))
    assert finished(spider.solve(FOUR, position)) == Verdict("unsolvable")
    monkeypatch.setattr(spider, "PROOF_BOARDS", 2)
    assert finished(spider.solve(FOUR, position)) == Verdict("unknown")


def test_running_out_of_staged_searches_is_unknown(monkeypatch):
    monkeypatch.setattr(spider, "WIDEST", 50)
    assert finished(spider.solve(FOUR, FOUR.deal(100004))) == Verdict("unknown")


def test_a_row_is_dealt_onto_empty_columns_when_cards_are_too_few_to_fill_them():
    position = columns_of("KS QS JS", stock="as 2s 3s 4s 5s 6s 7s 8s 9s ts")
    winning_line(FOUR, position, finished(spider.solve(FOUR, position)))


@pytest.mark.parametrize(
    ("route", "straight"),
    [
        ([(0, 1, 1), (1, 2, 1)], [(0, 2, 1)]),
        ([(0, 1, 1), (3, 4, 1), (1, 0, 1)], [(3, 4, 1)]),
        # The five steps aside to let the nine out, so both of its moves are needed.
        ([(5, 1, 1), (5, 4, 1), (1, 5, 1)], None),
        ([(0, 1, 1), DEAL], None),
    ],
)
def test_detours_are_cut(route, straight):
    position = columns_of("6S 5S", "6H", "6C", "9S", "TS", "6D 9H 5D", stock="ks")
    board, rows = pack(Columns(), position)
    assert finished(without_detours(board, rows, route)) == (straight or route)
