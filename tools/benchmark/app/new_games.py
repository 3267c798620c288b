"""From a tap on New game to the cards, ten times running, with no setting touched."""

from collections.abc import Sequence
from statistics import quantiles

from game.games import LISTED
from tools.benchmark.app.probing import probe, probed_player
from tools.benchmark.app.slowdown import slowed
from tools.benchmark.figures import heading, show
from tools.browser.player import Player

TAPS = 10
# Any sooner, and the second tap is taken for a bounce of the first.
PACE_MS = 600
SLOWDOWN = 4


def new_game_times(player: Player, game_id: str) -> list[float]:
    player.go(f"?game={game_id}")
    for tapped in range(1, TAPS + 1):
        player.button("New game").tap()
        player.page.wait_for_function("count => probe.moves.length === count", arg=tapped)
        player.page.wait_for_timeout(PACE_MS)
    return list(probe(player, "moves"))


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def measure() -> None:
    with probed_player(has_touch=True) as player:
        heading("From a tap on New game to the cards, p95 of ten running")
        for game_id in LISTED:
            show(game_id, p95(new_game_times(player, game_id)), "ms", at_most=150)
        heading(f"The same, with the processor slowed {SLOWDOWN} times")
        with slowed(player.page, SLOWDOWN):
            for game_id in ("klondike", "spider-4"):
                show(game_id, p95(new_game_times(player, game_id)), "ms")
