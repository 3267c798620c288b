"""What every variant's solver owes: the verdicts of the real rules, and routes that replay."""

import math
import random
from collections import Counter
from itertools import islice

import pytest

from game.games import GAMES
from game.games.lessons import up_to
from game.rules.game import Game
from game.solvers import SlicedSearch, general, goals, plain, solve, solver_for
from tests.records import UNLISTED
from tests.solvers.endgames import endgames
from tests.solvers.exhaustive import plain_verdicts
from tests.support import position_of

SERVED = [
    GAMES["crescent"].with_rules(reshuffles=0),
    GAMES["crescent-classic"].with_rules(reshuffles=1),
    GAMES["pyramid"].with_rules(passes=2),
]
UNSERVED = [GAMES["crescent"].with_rules(reshuffles=9), GAMES["pyramid"].with_rules(passes=4)]
LIMIT = 100  # positions; an endgame that needs more is left out
ENOUGH = 4  # of each verdict


def name(game):
    return game.id if game == GAMES.get(game.id, game) else f"{game.id}, changed"


def general_report(game, position, limit=LIMIT):
    search = (general if general.serves(game) else plain).solve(game, position)
    return SlicedSearch(game, position, limit=limit, search=search).advance(math.inf)


# The general solver's games have a file of their own.
OTHERS = {
    g.unscored: g for g in (*GAMES.values(), *UNLISTED.values()) if solver_for(g) is not general
}


@pytest.mark.parametrize("game", [*OTHERS.values(), *SERVED], ids=name)
def test_pruned_searches_give_the_verdicts_of_a_plain_one(game):
    """The game's own solver and the general one, against a search that tries every move."""
    expected = {"solved"} if game.id == "hanoi" else {"solved", "unsolvable"}
    verdicts = Counter()
    for tried, position in enumerate(islice(endgames(game, random.Random(1)), 300)):
        if tried >= 25 and all(verdicts[status] >= ENOUGH for status in expected):
            break
        status, moves, _ = SlicedSearch(game, position, limit=LIMIT).advance(math.inf)
        if status == "solved":
            assert game.is_won(game.replay(position, moves))
        if status == "unknown" or (status == "solved" and verdicts[status] >= ENOUGH):
            continue  # the replay has proved a win, so only a few need the slow comparison
        assert general_report(game, position).status in (status, "unknown"), game.diagram(position)
        if status == "unsolvable":
            if not (truth := plain_verdicts(game, position, 2000)):
                continue
            assert not truth[position], game.diagram(position)
        if not (game.is_won(position) or game.is_stuck(position)):
            verdicts[status] += 1
    assert {status for status, count in verdicts.items() if count >= ENOUGH} == expected


def test_only_rules_that_a_tuned_solver_lists_are_given_to_it():
    renamed = Game(GAMES["freecell"].rules, "spider")
    assert not {general, plain} & set(map(solver_for, [*SERVED, renamed]))
    assert set(map(solver_for, [*UNSERVED, *UNLISTED.values()])) == {general, plain}
    assert plain not in map(solver_for, GAMES.values())
    assert solver_for(GAMES["klondike"].with_rules(scoring="none")) is not general


def test_a_win_that_needs_an_unlimited_run_is_found():
    standard, unlimited = GAMES["freecell"], UNLISTED["whole-runs"]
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


@pytest.mark.parametrize("game", [*GAMES.values(), *UNSERVED], ids=name)
def test_every_goal_of_the_coach_is_served(game):
    assert {"win", "progress" if game.can_go_in_circles else "win"} <= goals(game).keys()


@pytest.mark.parametrize("game", UNSERVED, ids=name)
def test_the_general_search_for_progress_stops_at_the_first_card_home(game):
    start = game.deal(1)
    status, moves, _ = SlicedSearch(game, start, "progress").advance(math.inf)
    assert status == "solved"
    before, after = (game.cards_home(game.replay(start, route)) for route in (moves[:-1], moves))
    assert game.cards_home(start) == before < after


def test_the_general_search_wins_a_whole_deal():
    game = UNLISTED["whole-runs"]
    assert general_report(game, game.deal(2), 2000).status == "solved"


@pytest.mark.parametrize(
    "game_id",
    ["crescent", "crescent-classic", "spider-4", "tripeaks", "golf", "golf-wrap", "black-hole"],
)
def test_verdicts_hold_at_positions_all_through_an_endgame(game_id):
    """FreeCell, Klondike and Pyramid prune more, and have such tests of their own."""
    game, rng, verdicts = GAMES[game_id], random.Random(2), Counter()

    for start in islice(endgames(game, rng), 60):
        truth = plain_verdicts(game, start, 250)
        for position in rng.sample(sorted(truth), min(4, len(truth))):
            status = solve(game, position).status
            assert status == ("solved" if truth[position] else "unsolvable"), game.diagram(position)
            verdicts[status] += 1
    assert verdicts["unsolvable"] >= 20
