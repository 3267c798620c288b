"""The thresholds in game/difficulty.py: the effort that cuts winnable deals into thirds."""

import time
from statistics import quantiles

from e2e.benchmark.figures import heading
from game.difficulty import THRESHOLDS
from game.games import GAMES
from game.solvers import solve

SAMPLE = range(200_001, 200_301)
SECONDS_A_GAME = 10


def run():
    heading(f"Difficulty: positions expanded on won deals from {SAMPLE[0]} on (CPython)")
    for game_id, in_use in THRESHOLDS.items():
        game, efforts, deadline = GAMES[game_id], [], time.process_time() + SECONDS_A_GAME
        for deal in SAMPLE:
            report = solve(game, game.deal(deal), seconds=2)
            efforts += [report.positions] * (report.status == "solved")
            if time.process_time() > deadline and len(efforts) >= 6:
                break
        thirds = tuple(round(cut) for cut in quantiles(efforts, n=3))
        print(f"  {game_id:<18}{len(efforts):>4} deals: {thirds}; in use {in_use}", flush=True)
