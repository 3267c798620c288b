"""The Crescent solver, on deals that played no part in tuning it."""

from collections import Counter
from statistics import mean

from e2e.benchmark.figures import heading, show, show_spread
from e2e.benchmark.solving import CLOCK, solve_in_pyodide
from game.games import GAMES
from game.solvers.crescent import Planner


def planned_steps(game, deal):
    """The length of the route as the search finds it, without crossings and reshuffles."""
    search = Planner(game, game.deal(deal)).run()
    try:
        while True:
            next(search)
    except StopIteration as end:
        return sum(len(steps) for _, steps in end.value)


def show_routes(game, won):
    def per_route(counted):
        return mean(sum(map(counted, result["moves"])) for result in won)

    reshuffles = per_route(lambda move: move == "reshuffle")
    crossings = per_route(lambda move: move.startswith(("u", "d")))
    planned = mean(planned_steps(game, result["deal"]) for result in won)
    show("moves before trimming, mean", planned + crossings + reshuffles, digits=1)
    show("moves after trimming, mean", per_route(bool), digits=1)
    show("  of which crossings", crossings, digits=1)
    show("  of which reshuffles", reshuffles, digits=1)


def measure(game, deals, *, wins=None, **time_targets):
    heading(f"{game.title}, deals {deals[0]}-{deals[-1]} ({CLOCK})")
    results = solve_in_pyodide(game.id, deals)
    statuses = Counter(result["status"] for result in results)
    show("solved", statuses["solved"], at_least=wins)
    show("unsolvable", statuses["unsolvable"])
    show("unknown", statuses["unknown"])
    show_spread("time", [result["ms"] for result in results], "ms", **time_targets)
    show_spread("positions", [result["positions"] for result in results])
    show_spread("a deal's longest slice", [result["longest_slice_ms"] for result in results], "ms")
    show_routes(game, [result for result in results if result["status"] == "solved"])


def run():
    measure(GAMES["crescent"], range(1, 501), wins=495, median=500, p99=2000)
    measure(GAMES["crescent-classic"], range(1, 41))
