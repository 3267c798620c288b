"""The app in Chromium over time: at rest, and after many games."""

from pathlib import Path

from tools.benchmark.app.probing import Process, probed_player, processes, settle
from tools.benchmark.figures import heading, show
from tools.browser.player import Player, browser_of


def renderers(player: Player) -> list[Process]:
    return [p for p in processes(browser_of(player.page)) if p["type"] == "renderer"]


def megabytes(player: Player) -> float:
    """The resident size of the largest renderer, which holds the page and both workers."""
    player.devtools.send("HeapProfiler.collectGarbage")
    pages = (Path(f"/proc/{p['id']}/statm").read_text().split()[1] for p in renderers(player))
    return max(map(int, pages)) * 4096 / 1e6


def rest_and_memory(player: Player) -> None:
    settle(player.go("?deal=2"))
    player.page.wait_for_timeout(75_000)  # until the solver has gone and the browser has tidied up
    before = sum(process["cpuTime"] for process in renderers(player))
    player.page.wait_for_timeout(5000)
    spent = sum(process["cpuTime"] for process in renderers(player)) - before
    show("CPU of an idle table", spent / 5 * 100, "%", digits=1)
    for game in range(1, 201):
        deal = player.stat("deal").inner_text()
        player.keys("1", "c", "n")
        player.page.wait_for_function(
            "deal => document.querySelector('[data-stat=deal]').textContent !== deal", arg=deal
        )
        if game in (20, 100, 200):
            settle(player)
            player.page.wait_for_timeout(2000)
            show(f"memory after {game} games", megabytes(player), "MB", at_most=290)
    player.keys("g")
    player.page.get_by_label("Deal number").fill("11982")
    with player.page.expect_worker() as solver:
        player.keys("Enter")
    with solver.value.expect_event("close"):
        player.page.wait_for_timeout(1500)
        show("memory while 11982 is searched", megabytes(player), "MB")
    player.page.wait_for_timeout(4000)
    show("memory after deal 11982", megabytes(player), "MB")


def guide_and_back(player: Player) -> None:
    for visit in range(1, 21):
        player.page.get_by_role("link", name="Guide").click()
        player.page.get_by_role("link", name="Back to your game").click()
        settle(player.until("ready"))
        if visit in (2, 10, 20):
            player.page.wait_for_timeout(4000)
            show(f"memory after {visit} visits to a guide", megabytes(player), "MB")


def measure() -> None:
    with probed_player() as player:
        heading(f"Rest and memory (Chromium {browser_of(player.page).version}, headless)")
        settle(player.go("?deal=1"))  # so that the visit that is measured downloads nothing
        rest_and_memory(player)
        guide_and_back(player.choose("1"))
