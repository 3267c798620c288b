"""How a second player fares in the deals of each level."""

import argparse
import math
from dataclasses import replace
from statistics import mean, stdev
from typing import NamedTuple

from game.deals.winnable import LEVELS, winnable_deals
from game.games import GAMES
from game.players.levels import SCALES
from tools.benchmark.coach.following import followed
from tools.benchmark.coach.second_player import SecondPlayer
from tools.benchmark.figures import heading, show


class Sample(NamedTuple):
    deals: int  # of each level
    games: int  # of each deal
    # Allowances, for games that the second player next to never wins without one.
    tries: int = 1  # at the play before each row, of which it keeps the best
    reshuffles: int | None = None
    by_hints: bool = False  # whether to follow Hint too, where even that wins nothing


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


def results(game, deal, sample):
    """Over the games of one deal: the percentage won, and the mean of cards home or turned up."""
    rules = replace(game, reshuffles=sample.reshuffles) if sample.reshuffles else game
    opening = rules.deal(deal)
    seeds = range(deal * sample.games, (deal + 1) * sample.games)
    ends = [SecondPlayer(rules, seed).play(opening, sample.tries) for seed in seeds]
    return 100 * mean(map(rules.is_won, ends)), mean(progress(rules, opening, end) for end in ends)


def progress(game, opening, end):
    """Cards home, and those turned up outside the stock."""
    stock = opening.piles[game.pile_index["stock"]] if "stock" in game.pile_index else ()
    turned = opening.face_down() - end.face_down() - {card.id for card in stock}
    return game.cards_home(end) + len(turned)


def show_mean(label, values, unit=""):
    """With its standard error over deals, since the games of one deal are not independent."""
    show(label, mean(values), f"{unit} ± {stdev(values) / math.sqrt(len(values)):.1f}", digits=1)


def levels(game_id):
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
        if SCALES[game.without_id()].by_progress:
            show_mean(f"{level}: progress", far)
    show(
        "levels in order of wins (1 is yes)", won["easy"] > won["medium"] > won["hard"], at_least=1
    )
    if won["hard"]:
        show("easy wins for each hard one", won["easy"] / won["hard"], digits=1, at_least=2)


def measure():
    for game_id in SAMPLES:
        levels(game_id)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SAMPLES, metavar="GAME", help=", ".join(SAMPLES))
    levels(parser.parse_args().game)


if __name__ == "__main__":
    main()
