"""Published solutions, which differ in how many cards go into an empty column."""

import random
from functools import cache, reduce
from pathlib import Path

import pytest

from game.core.position import Move
from game.formats import published
from game.formats.published import MOST_RETRIES, published_moves
from game.formats.solutions import Opening, read_solution, write_solution
from game.rules.game import UnplayableMove
from game.solvers import solve
from tests.support import FREECELL

INPUTS = Path(__file__).with_name("inputs")
ON_TABLE = Opening(FREECELL, 1)
LENGTHS = {
    "longest": lambda longest, cells, rng: longest,
    "by the cells": lambda longest, cells, rng: min(longest, cells + 1),
    "one": lambda longest, cells, rng: 1,
    "mixed": lambda longest, cells, rng: rng.randint(1, longest),
}


def test_a_run_into_an_empty_column_is_as_long_as_the_list_needs():
    solution = read_solution(ON_TABLE, (INPUTS / "freecell-run-into-empty-column.txt").read_text())
    right = (INPUTS / "freecell-run-into-empty-column.right.txt").read_text()
    assert write_solution(solution.opening, solution.written).split() == right.split()


def test_a_list_with_no_spaces_wins():
    solution = read_solution(ON_TABLE, (INPUTS / "freecell-packed.txt").read_text())
    assert (solution.opening.deal, solution.wins) == (11, True)


@cache
def played_by(reading, deal):
    """A win as a program with this reading would publish it, and whether the reading mattered."""
    rng, position, written, mattered, route = (
        random.Random(deal),
        FREECELL.deal(deal),
        [],
        False,
        [],
    )
    while not FREECELL.is_won(position) and len(written) < 150:
        route = route or solve(FREECELL, position, 5).moves
        if not route:
            return [], False
        move = meant = FREECELL.parse_move(position, route.pop(0))
        if move.target in FREECELL.column_piles and not position.piles[move.target]:
            lengths = [
                m.cards for m in FREECELL.moves_from(position, move.source) if m[1] == move[1]
            ]
            cells = sum(not position.piles[cell] for cell in FREECELL.cell_piles)
            move = Move(move.source, move.target, LENGTHS[reading](max(lengths), cells, rng))
            if move.cards not in lengths:
                return [], False
            mattered |= len(lengths) > 1
        notation = FREECELL.notation(position, move)
        exact = notation + "v1" * (move.cards == 1)
        moves = published_moves(FREECELL, position, [exact])
        written.append(notation[:2])
        position = reduce(FREECELL.apply, moves, position)
        route = route if moves == [meant] else []
    return written, mattered and FREECELL.is_won(position)


@pytest.mark.parametrize("reading", LENGTHS)
@pytest.mark.parametrize("between", [" ", ""])
def test_a_win_replays_under_each_reading(reading, between):
    lists = {deal: played_by(reading, deal) for deal in range(1, 17)}
    telling = {deal: written for deal, (written, mattered) in lists.items() if mattered}
    assert len(telling) >= 3
    for deal, written in telling.items():
        assert read_solution(ON_TABLE, f"{deal}: {between.join(written)}").wins, deal


def test_a_list_that_cannot_be_played_costs_no_more_than_its_length_allows(monkeypatch):
    written, tries, meanings = played_by("mixed", 1)[0][:-5], [], published._meanings
    monkeypatch.setattr(
        published, "_meanings", lambda *a, **k: tries.append(1) or meanings(*a, **k)
    )
    with pytest.raises(UnplayableMove, match=f"Move {len(written) + 1} "):
        published_moves(FREECELL, FREECELL.deal(1), [*written, "11"])
    assert len(tries) <= 4 * (len(written) + 1) + MOST_RETRIES
