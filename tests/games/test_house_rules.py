"""Every set of house rules is a variant, with an id, a title and records of its own."""

from math import prod

import pytest

from game.coach.planners import planner_for
from game.games import FAMILIES, GAMES, LISTED, VARIANTS
from game.solvers import solver_for
from tests.support import Tab, legal, position_of


@pytest.mark.parametrize("family", ["klondike", "spider", "pyramid", "golf"])
def test_each_set_of_choices_is_one_variant_and_the_usual_comes_first(family):
    own = [variant for variant in VARIANTS.values() if variant.family.id == family]
    sets = prod(len(rule.choices) for rule in FAMILIES[family].house_rules)
    assert len({tuple(variant.choices) for variant in own}) == len(own) == sets > 1
    assert not any(VARIANTS[family].choices)


def test_no_two_variants_share_a_title():
    titles = {str(variant.title) for variant in VARIANTS.values()}
    assert len(titles) == len(VARIANTS)
    assert str(VARIANTS["klondike-3-one-pass"].title) == "Klondike, Draw 3, One pass"


@pytest.mark.parametrize(("game", "draws"), [("vegas", 24), ("vegas-3", 8 + 9 + 9)])
def test_vegas_runs_out_of_passes(game, draws):
    tab = Tab(f"?game={game}&deal=1").play(["draw"] * draws)
    assert tab.send("act", name="draw")["refusal"] == "That was the last pass."


@pytest.mark.parametrize(("game", "draw"), [("klondike-vegas", 1), ("klondike-3-vegas", 3)])
def test_the_older_vegas_keeps_its_rules_and_levels_but_is_not_listed(game, draw):
    rules = GAMES[game].rules
    assert (rules.draw, rules.passes, rules.scoring) == (draw, None, "vegas")
    assert game not in LISTED and "easy" in Tab(f"?game={game}").view["deal_field"]["levels"]


def test_other_house_rules_have_no_levels():
    for game in VARIANTS.keys() - LISTED.keys() - {"klondike-vegas", "klondike-3-vegas"}:
        assert Tab(f"?game={game}").view["deal_field"]["levels"] == []


def test_scoring_never_decides_the_solver_or_the_planner():
    for game in GAMES.values():
        other = game.with_rules(scoring="none")
        assert (solver_for(game), planner_for(game)) == (solver_for(other), planner_for(other))


def test_spider_deals_over_a_space_only_by_its_house_rule():
    piles = {"stock": "as " * 10, "t1": "KS " * 8 + "5S 9S"}
    strict, loose = GAMES["spider"], GAMES["spider-deal-anyway"]
    assert legal(loose, position_of(loose, piles)) - legal(strict, position_of(strict, piles)) == {
        "draw"
    }


def test_golf_wraps_only_by_its_house_rule():
    piles = {"waste": "KS", "t1": "AH"}
    moves = [legal(GAMES[game], position_of(GAMES[game], piles)) for game in ("golf", "golf-wrap")]
    assert moves == [set(), {"t1-waste"}]
