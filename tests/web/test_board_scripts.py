"""The page's spacing and motion, run in Node on seeded columns and on turns of real games."""

import json
from functools import reduce
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game.deals.winnable import winnable_deals
from game.games import BEST_KNOWN, GAMES
from game.solvers import solve
from game.table.views.motion import motion
from tools.node import node


def run(job, cases, folder):
    (folder / "cases.json").write_text(json.dumps(cases))
    script = Path(__file__).with_name("lay_out.js")
    return json.loads(node(script, job, folder / "cases.json"))


def column(rng):
    width, backs, faces = rng.randint(32, 170), rng.randint(0, 6), rng.randint(1, 36)
    geometry = {"width": width, "height": 1.4 * width, "strip": 0.5 * width, "step": 0.6 * width}
    area = {"x": 0, "y": 0, "height": width * rng.uniform(2.5, 9), "size": 1, "shown": 1, "tilt": 0}
    cards = [{"face": "??"}] * backs + [{"face": "5H"}] * faces
    implied = [n for n in range(backs + 1, len(cards) - 1) if rng.random() < 0.5]
    return {"geometry": geometry, "area": area, "pile": {"cards": cards, "implied": implied}}


def test_a_column_keeps_to_its_room_and_gives_way_in_order(tmp_path):
    cases = [column(Random(seed)) for seed in range(400)]
    for case, spots in zip(cases, run("spread", cases, tmp_path), strict=True):
        geometry, (cards, implied) = case["geometry"], case["pile"].values()
        steps = [b["y"] - a["y"] for a, b in pairwise(spots)]
        spare = case["area"]["height"] - spots[-1]["y"] - spots[-1]["height"]
        assert spare > -1e-6 and all(step > 0 for step in steps)
        folded = {n for n, spot in enumerate(spots) if spot.get("folded")}
        assert folded <= set(implied) or folded >= set(implied)
        read = [
            step for n, step in enumerate(steps) if cards[n]["face"] != "??" and n not in folded
        ]
        assert all(step == pytest.approx(read[0]) and step >= 10 - 1e-6 for step in read)
        if spare > 1 and not folded:
            assert read == pytest.approx([geometry["step"]] * len(read))


def stops(game, position):
    """By id, each pile in a column of its own."""
    found = {
        card.id: {"x": 50 * n, "y": 10 * depth, "width": 40, "height": 56, "tilt": 0}
        | {"pile": pile.name, "home": pile.home, "layer": depth, "card": {"face": card.face}}
        for n, (pile, cards) in enumerate(zip(game.piles, position.piles, strict=True))
        for depth, card in enumerate(cards)
    }
    return [found[card] for card in range(len(found))]


# With those in which a card moves by itself.
MOVING = [*(family.id for family in BEST_KNOWN), "canfield", "scorpion"]


@pytest.mark.parametrize("game", [GAMES[name] for name in MOVING], ids=MOVING)
def test_every_card_that_differs_gets_there_in_time_and_comes_back(game, tmp_path):
    """The turns are of one move, or of many as in a Finish."""
    deal = next(iter(winnable_deals(game)), 5)
    rng, position, cases = Random(1), game.deal(deal), []
    route = list(game.parse_moves(position, solve(game, position).moves))
    while turn := route[: rng.choice((1, 1, 1, 20))]:
        after = reduce(game.apply, turn, position)
        ends = {"before": stops(game, position), "after": stops(game, after)}
        cases.append(ends | {"steps": motion(game, position, turn)["steps"]})
        position, route = after, route[len(turn) :]
    for case, (forwards, back) in zip(cases, run("plan", cases, tmp_path), strict=True):
        for card, ends in enumerate(zip(case["before"], case["after"], strict=True)):
            for tracks, (start, end) in ((forwards, ends), (back, ends[::-1])):
                track = tracks.get(str(card), {"from": start, "legs": []})
                legs = track["legs"]
                assert (track["from"], legs[-1]["to"] if legs else start) == (start, end)
                assert all(a["start"] + a["ms"] <= b["start"] + 1e-6 for a, b in pairwise(legs))
                assert all(-1e-6 <= leg["start"] < 2600 for leg in legs)
