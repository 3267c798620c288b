"""The Crescent solver, on deals that played no part in tuning it."""

from collections import Counter
from collections.abc import Callable
from statistics import mean

from tools.benchmark.figures import heading, show, show_spread
from tools.benchmark.solvers.solving import CLOCK, Searched, solve_in_pyodide


def show_routes(won: list[Searched]) -> None:
    def per_route(counted: Callable[[str], bool]) -> float:
        return mean(sum(map(counted, result["moves"])) for result in won)

    reshuffles = per_route(lambda move: move == "reshuffle")
    crossings = per_route(lambda move: move.startswith(("u", "d")))
    show("moves, mean", per_route(bool), digits=1)
    show("  of which crossings", crossings, digits=1)
    show("  of which reshuffles", reshuffles, digits=1)


def measure_variant(
    game_id: str, deals: range, *, wins: int | None = None, **time_targets: float
) -> None:
    heading(f"{game_id}, deals {deals[0]}-{deals[-1]} ({CLOCK})")
    results = solve_in_pyodide(game_id, deals)
    statuses = Counter(result["status"] for result in results)
    show("solved", statuses["solved"], at_least=wins)
    show("unsolvable", statuses["unsolvable"])
    show("unknown", statuses["unknown"])
    show_spread("time", [result["ms"] for result in results], "ms", digits=0, **time_targets)
    show_spread("positions", [result["positions"] for result in results])
    show_spread("a deal's longest slice", [result["longest_slice_ms"] for result in results], "ms")
    show_routes([result for result in results if result["status"] == "solved"])


def measure() -> None:
    measure_variant("crescent", range(1, 501), wins=495, median=500, p99=2000)
    measure_variant("crescent-classic", range(1, 21))
