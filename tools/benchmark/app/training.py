"""Training in Chromium: how soon a puzzle opens, and what studying lost games costs the player."""

from statistics import median

from playwright.sync_api import expect

from game.storage.saves import saved_games
from tools.benchmark.app.memory import megabytes, renderers
from tools.benchmark.app.moves import show_moves
from tools.benchmark.app.probing import probe, probed_player, settle
from tools.benchmark.coach.planted import PLANTED, played
from tools.benchmark.figures import heading, show
from tools.browser.player import Player

QUIET_MS = 3500  # a little more than the page waits for
STUDIED = "() => Object.keys(localStorage).filter((key) => key.includes('/studied/')).length"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def cpu_seconds(player: Player) -> float:
    return sum(process["cpuTime"] for process in renderers(player))


def show_cpu(label: str, player: Player) -> None:
    player.page.wait_for_timeout(QUIET_MS)
    before = cpu_seconds(player)
    player.page.wait_for_timeout(5000)
    show(label, (cpu_seconds(player) - before) / 5 * 100, "%", digits=1)


def moves_after_pauses(player: Player) -> list[float]:
    player.page.evaluate("() => { probe.moves = [] }")
    for key in "uy" * 5:
        player.page.wait_for_timeout(QUIET_MS)
        player.keys(key)
    player.has_moved(1)
    return list(probe(player, "moves"))


def opening(player: Player) -> None:
    for game in ("freecell", "crescent"):
        player.go(f"?game={game}&puzzle=1").page.evaluate("() => { probe.moves = [] }")
        times = []
        for _ in range(10):
            player.keys("l")
            expect(player.button("Next puzzle")).to_be_visible()
            player.keys("n")
            expect(player.button("See the answer")).to_be_visible()
            times.append(probe(player, "moves")[-1])
        show(f"key to a puzzle of {game}, median", median(times), "ms")


def studying(player: Player) -> None:
    tables = (played(planted, player=301, games=4) for planted in PLANTED)
    saves = [s for table in tables for s in table.data.saves.recent() if s.outcome == "lost"]
    settle(player.go("?deal=1"))
    player.keys("1", "c")
    show_moves("move after a pause, no backlog", moves_after_pauses(player))
    show("memory before", megabytes(player), "MB")
    player.page.evaluate(SET_HIDDEN, True)
    player.store({f"{saved_games.PREFIX}{s.game.id}/{s.attempt}": s.text() for s in saves})
    settle(player.reload())
    player.page.evaluate(SET_HIDDEN, True)
    show_cpu("CPU while hidden", player)
    show("games studied while hidden", player.page.evaluate(STUDIED), at_most=0)
    show("memory with the backlog unread", megabytes(player), "MB")
    before = cpu_seconds(player)
    player.page.evaluate(SET_HIDDEN, False)
    show_moves("move after a pause, studying", moves_after_pauses(player))
    show("games studied by then", player.page.evaluate(STUDIED))
    player.page.wait_for_function(f"() => ({STUDIED})() === {len(saves)}", polling=500, timeout=0)
    show(
        f"CPU for each of {len(saves)} lost games",
        (cpu_seconds(player) - before) / len(saves),
        "s",
        digits=1,
    )
    show("memory after", megabytes(player), "MB")
    show("workers", len(player.page.workers), at_most=1)
    show_cpu("CPU once all are studied", player)


def measure() -> None:
    with probed_player() as player:
        heading("Training")
        opening(player)
        studying(player)
