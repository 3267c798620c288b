"""How the simple player, and Hint, fare in the deals of each level."""

import argparse
import math
from collections.abc import Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.coach.simple_player import play, standing
from game.core.position import Position
from game.deals.winnable import LEVELS, winnable_deals
from game.games import GAMES
from game.rules.game import Game
from tools.benchmark.coach.following import followed
from tools.benchmark.figures import heading, show


class Sample(NamedTuple):
    deals: int  # of each level
    games: int  # of each deal
    # Allowances, for games that the simple player next to never wins without one.
    tries: int = 1  # at the play before each row, of which it keeps the best
    reshuffles: int | None = None
    by_hints: bool = False  # whether to follow Hint too, for a second opinion


# The Vegas variants have the same deals and rules as the others.
SAMPLES = {
    "freecell": Sample(50, 2),
    "freecell-3": Sample(50, 2),
    "freecell-2": Sample(50, 4),
    "bakers": Sample(50, 2),
    "eight-off": Sample(50, 2),
    "seahaven": Sample(50, 2),
    "crescent": Sample(150, 3),
    "crescent-classic": Sample(80, 4, reshuffles=8),
    "klondike": Sample(50, 2),
    "klondike-3": Sample(50, 3),
    "spider": Sample(40, 3),
    "spider-2": Sample(40, 3, tries=4),
    "spider-4": Sample(60, 1, tries=4, by_hints=True),
    "tripeaks": Sample(60, 3),
    "pyramid": Sample(60, 3),
}


def played_out(game: Game, position: Position, random: Random, tries: int) -> Position:
    def stretch(start: Position) -> tuple[Position, bool]:
        """As far as the next row, if there are several tries; and whether the game goes on."""
        end = start
        for move, end in play(game, start, random):
            if move.action and tries > 1:
                return end, True
        return end, False

    goes_on = True
    while goes_on:
        ends = [stretch(position) for _ in range(tries)]
        position, goes_on = max(ends, key=lambda end: standing(game, end[0]))
    return position


def results(game: Game, deal: int, sample: Sample) -> tuple[float, float]:
    """Over the games of one deal: the percentage won, and the mean of cards home or turned up."""
    game = game.with_rules(reshuffles=sample.reshuffles) if sample.reshuffles else game
    opening, random = game.deal(deal), Random(f"not the games that rated {deal}")
    ends = [played_out(game, opening, random, sample.tries) for _ in range(sample.games)]
    progress = mean(standing(game, end) - standing(game, opening) for end in ends)
    return 100 * mean(map(game.is_won, ends)), progress


def show_mean(label: str, values: Sequence[float], unit: str = "") -> None:
    """With its standard error over deals, since the games of one deal are not independent."""
    show(label, mean(values), f"{unit} ± {stdev(values) / math.sqrt(len(values)):.1f}", digits=1)


def levels(game_id: str) -> None:
    game, sample, won = GAMES[game_id], SAMPLES[game_id], {}
    heading(f"{game_id}, {sample}")
    for level in LEVELS:
        deals = winnable_deals(game, level)[: sample.deals]
        wins, far = zip(*(results(game, deal, sample) for deal in deals), strict=True)
        won[level] = mean(wins)
        show(f"{level}: deals in the table", len(winnable_deals(game, level)))
        show_mean(f"{level}: won", wins, "%")
        if sample.by_hints:
            ends = [followed(game_id, deal)["end"] for deal in deals]
            show_mean(f"{level}: won by following Hint", [100 * (e == "won") for e in ends], "%")
        show_mean(f"{level}: progress", far)
    in_order = won["easy"] > won["medium"] > won["hard"]
    show("levels in order of wins (1 is yes)", in_order, at_least=1)
    if won["hard"]:
        show("easy wins for each hard one", won["easy"] / won["hard"], digits=1, at_least=2)


def measure() -> None:
    for game_id in SAMPLES:
        levels(game_id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SAMPLES, metavar="GAME", help=", ".join(SAMPLES))
    levels(parser.parse_args().game)


if __name__ == "__main__":
    main()
