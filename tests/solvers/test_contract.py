"""What every variant's solver owes: the verdicts of the real rules, and routes that replay."""

import math
import random
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import pytest

from game.games import GAMES
from game.games.crescent.rules import Crescent
from game.games.freecell.rules import FreeCell
from game.games.hanoi.rules import Hanoi
from game.games.klondike.rules import Klondike
from game.games.lesson import up_to
from game.games.pyramid.rules import Pyramid
from game.solvers import SlicedSearch, goals, plain, solve, solver_for
from tests.solvers.endgames import endgames
from tests.solvers.exhaustive import can_reach_a_win, winnable
from tests.support import position_of


@dataclass(frozen=True)
class CellsAreFinal(FreeCell):
    """A card leaves a cell only to go home."""

    def moves_from(self, position, source):
        moves = super().moves_from(position, source)
        return (m for m in moves if source not in self.cell_piles or self.piles[m.target].home)


SUPPORTED = [Crescent(reshuffles=0), Crescent(classic=True, reshuffles=1), Pyramid(passes=1)]
UNSUPPORTED = [FreeCell(cells=5), FreeCell(spaces="kings"), Klondike(passes=1), CellsAreFinal()]
LIMIT = 100  # positions; an endgame that needs more is left out
ENOUGH = 4  # of each verdict


def name(game):
    return game.id or repr(game).replace("id='', ", "")


def plain_report(game, position, limit=LIMIT):
    search = plain.solve(game, position)
    return SlicedSearch(game, position, limit=limit, search=search).advance(math.inf)


@pytest.mark.parametrize("game", [*GAMES.values(), *SUPPORTED, *UNSUPPORTED], ids=name)
def test_verdicts_on_endgames_are_those_of_the_rules(game):
    expected = {"solved"} if isinstance(game, Hanoi) else {"solved", "unsolvable"}
    verdicts = Counter()
    for tried, position in enumerate(islice(endgames(game, random.Random(1)), 300)):
        if tried >= 25 and all(verdicts[status] >= ENOUGH for status in expected):
            break
        status, moves, _ = SlicedSearch(game, position, limit=LIMIT).advance(math.inf)
        if status == "solved":
            assert game.is_won(game.replay(position, moves))
        if status == "unknown" or (status == "solved" and verdicts[status] >= ENOUGH):
            continue  # the replay has proved a win, so only a few need the slow comparison
        if solver_for(game) is plain:
            assert status == "solved" or not can_reach_a_win(game, position)
        elif (reference := plain_report(game, position).status) != "unknown":
            assert status == reference, game.diagram(position)
        else:
            continue
        if not (game.is_won(position) or game.is_stuck(position)):
            verdicts[status] += 1
    assert {status for status, count in verdicts.items() if count >= ENOUGH} == expected


def test_only_rules_that_a_solver_lists_are_given_to_it():
    assert plain not in map(solver_for, [*SUPPORTED, FreeCell(id="spider")])
    assert {solver_for(game) for game in (*UNSUPPORTED, Pyramid(passes=4))} == {plain}


def test_a_win_that_needs_an_unlimited_run_is_found():
    standard, unlimited = FreeCell(), FreeCell(id="freecell-relaxed", unlimited_runs=True)
    columns = [
        "KC 7D TC 4H 6C 5H 4C",
        "2D JH QH AS TD 9S",
        "QC 9D TS JD 2S",
        "7H JS 5D 8D 3C",
        "6S QS 6H AC 9H 8C",
        "8H 8S KS 6D KD",
        "TH 9C 7C 3D 7S JC",
        "4D QD AD KH 3S",
    ]
    piles = dict(zip("abcd12345678", ["2C", "5S", "5C", "4S", *columns], strict=True))
    position = position_of(standard, piles | {"hH": up_to("3H")})
    assert solve(standard, position).status == "unsolvable"
    report = solve(unlimited, position)
    assert report.status == "solved"
    assert unlimited.is_won(unlimited.replay(position, report.moves))


@pytest.mark.parametrize("game", [*GAMES.values(), Crescent(reshuffles=9)], ids=name)
def test_every_goal_of_the_coach_is_served(game):
    assert {"win", "progress" if game.can_go_in_circles else "win"} <= goals(game).keys()


@pytest.mark.parametrize("game", [Crescent(reshuffles=9), Pyramid(passes=4)], ids=name)
def test_the_plain_search_for_progress_stops_at_the_first_card_home(game):
    start = game.deal(1)
    status, moves, _ = SlicedSearch(game, start, "progress").advance(math.inf)
    assert status == "solved"
    before, after = (game.cards_home(game.replay(start, route)) for route in (moves[:-1], moves))
    assert game.cards_home(start) == before < after


def test_the_plain_search_wins_a_whole_deal():
    game = FreeCell(unlimited_runs=True)
    assert plain_report(game, game.deal(2), 2000).status == "solved"


def test_the_plain_search_gives_up_when_it_holds_too_many_positions(monkeypatch):
    monkeypatch.setattr(plain, "MOST_POSITIONS", 100)
    game = FreeCell(cells=3, unlimited_runs=True)
    status, _, positions = solve(game, game.deal(11982))
    assert status == "unknown"
    assert 0 < positions < 100


@pytest.mark.parametrize("game_id", ["crescent", "crescent-classic", "spider-4", "tripeaks"])
def test_verdicts_hold_at_positions_all_through_an_endgame(game_id):
    """FreeCell, Klondike and Pyramid prune more, and have such tests of their own."""
    game, rng, verdicts = GAMES[game_id], random.Random(2), Counter()

    def children(position):
        return (game.apply(position, move) for move in game.legal_moves(position))

    for start in islice(endgames(game, rng), 60):
        truth = winnable([start], children, game.is_won, limit=250)
        for position in rng.sample(sorted(truth), min(4, len(truth))):
            status = solve(game, position).status
            assert status == ("solved" if truth[position] else "unsolvable"), game.diagram(position)
            verdicts[status] += 1
    assert verdicts["unsolvable"] >= 20
