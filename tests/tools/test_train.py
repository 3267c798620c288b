import math
import random

import numpy as np
import pytest

from game.coach.planners.general import outlook
from game.games import GAMES
from tools import train
from tools.train import Played


def test_a_target_blends_what_followed_in_its_own_game():
    games = [Played([[], []], True, 1), Played([[]], False, 0)]
    first = train.CARRIED + (1 - train.CARRIED) * 0.5
    assert train.targets(games, np.array([0.1, 0.5, 0.9])).tolist() == pytest.approx([first, 1, 0])


def test_the_fit_finds_the_odds_of_the_fact_that_decides():
    rng, games = random.Random(1), []
    for _ in range(20_000):
        is_bad = rng.random() < 0.5
        won = rng.random() < (0.25 if is_bad else 0.5)
        games.append(Played([[("bad",)] * is_bad + [("idle",)] * rng.randrange(3)], won, won))
    costs = train.fitted(games, {})
    assert costs["bad",] == pytest.approx(train.UNIT * math.log(3), rel=0.1)
    assert abs(costs.get(("idle",), 0)) < 50


def test_the_same_deals_give_the_same_costs_and_the_planner_reads_them(tmp_path, monkeypatch):
    game, table = GAMES["scorpion"], tmp_path / "outlooks.json"
    rounds = list(train.train(game, rounds=2, deals_each=3))
    assert rounds == list(train.train(game, rounds=2, deals_each=3))
    (first, _), (costs, _) = rounds
    assert first and costs != first

    table.write_text("{}")
    monkeypatch.setattr(outlook, "TABLE", table)
    monkeypatch.setattr(outlook.pkgutil, "get_data", lambda *_: table.read_bytes())
    train.write(game, costs, "a command")
    assert outlook.costs_for.__wrapped__(game) == costs
