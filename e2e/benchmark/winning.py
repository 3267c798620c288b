"""How many of a game's deals its solver wins. CPU time is counted, so a busy machine will do."""

import argparse
import time
from statistics import median

from e2e.benchmark.figures import heading, show
from game.difficulty import THRESHOLDS
from game.games import GAMES
from game.solvers import Run

DEALS = range(1, 201)
CPU_SECONDS = 5
SLICE_SECONDS = 0.02


def attempt(game, deal, seconds=CPU_SECONDS):
    """The report on one deal, and the CPU time that it took."""
    start = time.process_time()
    run, report = Run(game, game.deal(deal)), None
    while report is None and time.process_time() - start < seconds:
        report = run.advance(SLICE_SECONDS)
    return report or run.give_up(), time.process_time() - start


def wins(game_id, deals=DEALS, at_least=None):
    """Print the verdicts on these deals. `at_least` is a target for the percentage won."""
    game = GAMES[game_id]
    heading(f"{game.title}, deals {deals[0]} to {deals[-1]}, {CPU_SECONDS} CPU-seconds each")
    results = [attempt(game, deal) for deal in deals]
    statuses = [report.status for report, _ in results]
    show("won", statuses.count("solved"))
    show("proved lost", statuses.count("unsolvable"))
    show("undecided", statuses.count("unknown"))
    show("share won", 100 * statuses.count("solved") / len(deals), "%", digits=1, at_least=at_least)
    won = [(report, seconds) for report, seconds in results if report.status == "solved"]
    if not won:
        return
    positions = sorted(report.positions for report, _ in won)
    show("won deals: CPU time, median", 1000 * median(seconds for _, seconds in won), "ms")
    show("won deals: moves, median", median(len(report.moves) for report, _ in won))
    show("won deals: positions, median", median(positions))
    show("won deals: positions, first cut", positions[len(positions) // 3])
    show("won deals: positions, second cut", positions[2 * len(positions) // 3])


def run():
    targets = {"klondike": 85, "klondike-3": 75, "spider": 95, "pyramid": 63}
    # Hanoi's first deals are its plain towers, and lost classic Crescents take all their time.
    other_deals = {"hanoi": range(11, 211), "crescent-classic": range(1, 61)}
    for game_id in THRESHOLDS:
        wins(game_id, other_deals.get(game_id, DEALS), targets.get(game_id))
    # Fewer of Pyramid's first 200 deals can be won than its target asks for.
    wins("pyramid", range(1, 1001), targets["pyramid"])


def main():
    parser = argparse.ArgumentParser(usage="%(prog)s GAME [FIRST LAST]", description=__doc__)
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("first", type=int, nargs="?", default=1, metavar="FIRST")
    parser.add_argument("last", type=int, nargs="?", default=200, metavar="LAST")
    arguments = parser.parse_args()
    if not 1 <= arguments.first <= arguments.last:
        parser.error("FIRST must be from 1 to LAST")
    wins(arguments.game, range(arguments.first, arguments.last + 1))


if __name__ == "__main__":
    main()
