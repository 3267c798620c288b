"""Easy, medium and hard."""

from itertools import count
from random import Random

import pytest

from game import difficulty as released
from game.coach.difficulty import LEVELS, answer, is_of_level, level_question, scale_for
from game.games import GAMES, VARIANTS
from game.games.pyramid import PYRAMID, Pyramid
from game.games.variant import Variant
from game.messages import verbatim
from game.players import player_for
from game.solvers import solve
from tests.support import Tab, finished

FIRST = 100_001
TRIPEAKS = GAMES["tripeaks"]
CARD_GAMES = [game for game in GAMES.values() if scale_for(game)]


@pytest.fixture(autouse=True)
def deals_in_order(monkeypatch):
    numbers = count(FIRST)
    monkeypatch.setattr("game.table.dealer.random_deal", lambda last: next(numbers))


def has_level(game, deal, level):
    return finished(is_of_level(game, game.deal(deal), scale_for(game), level))


def new_game(tab, **arguments):
    tab.send("new_game", **arguments)
    tab.think()
    return int(tab.view["deal"].replace(",", ""))


def level_jobs(tab):
    return [job for job in tab.reply["jobs"] if job["goal"] == "level"]


@pytest.mark.parametrize("game", CARD_GAMES, ids=lambda game: game.id)
def test_the_levels_lie_apart_and_in_order(game):
    scale = scale_for(game)
    assert scale.hard_up_to < scale.medium[0] <= scale.medium[1] < scale.easy_from


def test_the_released_card_games_are_all_rated():
    unrated = {name for name, game in GAMES.items() if not scale_for(game)}
    assert {name for name in unrated if released.THRESHOLDS[name]} == {"hanoi"}


def test_stopping_early_changes_no_level():
    scale, play, met = scale_for(TRIPEAKS), player_for(TRIPEAKS), set()
    for deal in range(FIRST, FIRST + 25):
        opening, random = TRIPEAKS.deal(deal), Random(deal).random
        wins = sum(play(TRIPEAKS, opening, random).won for _ in range(scale.tries))
        levels = [lv for lv in LEVELS if scale.band(lv)[0] <= wins <= scale.band(lv)[1]]
        assert [level for level in LEVELS if has_level(TRIPEAKS, deal, level)] == levels
        met.update(levels)
    assert met == set(LEVELS)


@pytest.mark.parametrize("game", ["freecell", "klondike-3-vegas", "spider-4", "pyramid"])
def test_a_deal_comes_with_a_route_that_wins(game):
    game = GAMES[game]
    found = finished(answer(game, level_question(game.deal(1), "easy", range(FIRST, FIRST + 99))))
    (deal,), (route,) = found.counts, found.lines
    assert has_level(game, deal, "easy") and game.is_won(game.replay(game.deal(deal), route))


def test_a_deal_that_cannot_be_won_is_not_hard():
    game = GAMES["pyramid"]
    lost = next(n for n in count(FIRST) if solve(game, game.deal(n)).status == "unsolvable")
    assert has_level(game, lost, "hard")
    assert finished(answer(game, level_question(game.deal(1), "hard", [lost]))).status == "unknown"


@pytest.mark.parametrize(
    ("level", "said"),
    [("easy", "An easy deal."), ("medium", "A medium deal."), ("hard", "A hard deal.")],
)
def test_new_game_deals_a_level_and_keeps_to_it(level, said):
    tab = Tab("?game=tripeaks&deal=1")
    first = new_game(tab, level=level)
    assert has_level(TRIPEAKS, first, level) and tab.view["status"] == said
    tab = tab.reloaded()
    second = new_game(tab)
    assert second != first and has_level(TRIPEAKS, second, level)
    linked = Tab("?game=tripeaks&new", tab.storage)
    linked.think()
    assert linked.view["status"] == said


def test_any_deal_comes_at_once_and_ends_the_level():
    tab = Tab("?game=tripeaks&deal=1")
    new_game(tab, level="hard")
    for arguments in {"level": "any"}, {}:
        before = tab.view["deal"]
        tab.send("new_game", **arguments)
        assert tab.view["deal"] != before and not level_jobs(tab)


def test_an_unknown_level_is_refused():
    tab = Tab()
    assert "not a choice" in tab.send("new_game", level="brutal")["refusal"]
    assert tab.view["deal"] == "1" and new_game(tab) == FIRST


def test_hanoi_goes_by_its_sequence_whatever_the_level():
    assert new_game(Tab("?game=hanoi&deal=3"), level="hard") == 4


def test_a_dead_worker_ends_the_search():
    tab = Tab()
    tab.send("new_game", level="easy")
    (job,) = level_jobs(tab)
    tab.send("searched", finding={"key": job["key"], "status": "unknown"})
    assert tab.view["deal"] == "1" and "could not find" in tab.view["status"]
    assert not level_jobs(tab)


def test_candidates_with_no_such_deal_are_followed_by_others(monkeypatch):
    monkeypatch.setattr("game.table.requests.deals.CANDIDATES_PER_QUESTION", 1)
    level = next(level for level in LEVELS if not has_level(TRIPEAKS, FIRST, level))
    deal = new_game(Tab("?game=tripeaks&deal=1"), level=level)
    assert deal > FIRST and has_level(TRIPEAKS, deal, level)


def test_a_variant_with_no_scale_gets_a_winnable_deal(monkeypatch):
    game, title = Pyramid(id="four-passes", passes=4), verbatim("Four passes")
    monkeypatch.setitem(VARIANTS, game.id, Variant(PYRAMID, game, title, title))
    monkeypatch.setitem(GAMES, game.id, game)
    monkeypatch.setattr("game.coach.jobs.POSITION_LIMIT", 500)
    tab = Tab(f"?game={game.id}&deal=1")
    deal = new_game(tab, level="hard")
    assert solve(game, game.deal(deal)).status == "solved"
    assert tab.view["status"] == "A winnable deal."


def test_the_released_level_still_goes_by_positions():
    game = GAMES["freecell"]
    assert released.THRESHOLDS["freecell"] == (48, 69)
    assert [released.level(game, positions) for positions in (48, 49, 70)] == list(LEVELS)
    assert released.level(Pyramid(id="unlisted"), 10) is None
