"""The app in Chromium: starting, moving, resting and remembering."""

import gzip
import json
import shutil
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from e2e.benchmark.figures import heading, show
from e2e.benchmark.own_work import own_work_ms
from e2e.browsers import chromium_on_path
from e2e.host import Host
from e2e.player import Player
from web.builder import python
from web.builder.files import ROOT, files_in

SIZES = [(1280, 800), (390, 844)]
WARM_UPS = 2
STARTS = 7
PACE_MS = 250  # a quick player
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("MICROPIP", location).href);
await pyodide.runPythonAsync(`
import micropip
await micropip.install("${new URL("WHEEL", location)}", deps=False)
from game.api import Engine
Engine().handle('{"type": "open", "query": "?deal=1"}')`);
postMessage("ready");
"""
STOCK_START = """() => new Promise((done, fail) => {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = () => done(performance.now());
  worker.onerror = ({ message }) => fail(new Error(message));
})"""
# The page paints nothing until its script has run, so its first paint has the board in it.
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0].startTime"
# Heard after the worker's own listener, so by then the old search has had its last slice.
NOTE_AGENDAS = """() => {
  self.agendas = [];
  addEventListener("message", ({ data }) => {
    if (data.request) agendas.push(performance.timeOrigin + performance.now());
  });
}"""


def write_stock_site(folder):
    """Pyodide and micropip as they ship, installing our wheel as source."""
    shutil.copytree(python.PYODIDE, folder)
    shutil.copytree(python.locked_wheels("browser"), folder, dirs_exist_ok=True)
    micropip, wheel = next(folder.glob("micropip-*.whl")), python.build_bare_wheel(folder)
    worker = STOCK_WORKER.replace("MICROPIP", micropip.name).replace("WHEEL", wheel.name)
    (folder / "worker.js").write_text(worker)
    (folder / "index.html").write_text("<title>Stock</title>")
    return folder


def probe(player, name):
    player.page.wait_for_function(f"() => probe.{name}")
    return player.page.evaluate(f"() => probe.{name}")


def settle(player):
    expect(player.stat("solvable")).not_to_have_text("checking…")


def rest(player):
    """Lets the browser store the code that it has compiled, and clear the last page away."""
    player.page.wait_for_timeout(4000)
    player.page.goto("about:blank")
    player.page.wait_for_timeout(1500)


def starts(player, stock_url):
    boards, shown, ours, stock = [], [], [], []
    for _ in range(WARM_UPS + STARTS):
        rest(player)
        player.page.goto(stock_url)
        stock.append(player.page.evaluate(STOCK_START))
        rest(player)
        player.go("?deal=1", ready=False)
        player.page.wait_for_timeout(3000)  # polling the page would compete with its start
        boards.append(probe(player, "board"))
        shown.append(player.page.evaluate(FIRST_PAINT))
        ours.append(probe(player, "ready"))
        settle(player)
    boards, shown, ours, stock = (median(ms[WARM_UPS:]) for ms in (boards, shown, ours, stock))
    show("board drawn, median", boards, "ms", at_most=200)
    show("board on the screen, median", shown, "ms", at_most=200)
    show("Python takes moves, median", ours, "ms")
    show("the same, stock Pyodide", stock, "ms")
    show("ratio", ours / stock, digits=2, at_most=0.4)


def shuttle(player, times, keys):
    player.page.evaluate("() => { probe.moves = []; probe.presses = [] }")
    for _ in range(times):
        for key in keys:
            player.keys(key)
            player.page.wait_for_timeout(PACE_MS)
    return probe(player, "moves")


def show_moves(label, times, at_most=None):
    show(f"{label}, median", median(times), "ms", digits=1)
    show(f"{label}, p95", quantiles(times, n=20)[-1], "ms", digits=1, at_most=at_most)


def configure(player, label, on):
    player.from_menu("Settings")
    player.page.get_by_label(label).set_checked(on)
    player.keys("Escape")


def moves_while_searching(player):
    configure(player, "Still winnable?", True)
    player.go("?deal=11982")
    player.from_menu("Restart deal")
    player.keys("1", "c", "2")
    player.page.wait_for_timeout(2500)
    solver = player.page.workers[-1]
    solver.evaluate(NOTE_AGENDAS)
    # Each move starts a search of an impossible deal, which the next move cancels.
    own_work = own_work_ms(player.page.context.browser, lambda: shuttle(player, 50, "cu"))
    show_moves("our own work on a move", own_work, at_most=16)
    show_moves("key to drawn move", shuttle(player, 50, "cu"), at_most=16)
    presses = probe(player, "presses")
    agendas = solver.evaluate("() => agendas")
    waits = [
        min(times) - press
        for press, following in pairwise(presses)
        if (times := [time for time in agendas if press < time < following])
    ]
    show("key to search cancelled, median", median(waits), "ms")
    show("key to search cancelled, worst", max(waits), "ms", at_most=50)
    expect(player.stat("solvable")).to_have_text("checking…")
    configure(player, "Still winnable?", False)
    player.keys("n")
    show("frames a second while dealing", player.page.evaluate("() => watchFrames(600)"))


def long_game(player):
    settle(player.go("?game=crescent&deal=3"))
    player.play([("t5", "t1", 1)])
    show_moves("Crescent undo, 1 move", shuttle(player, 30, "uy"))
    usual = probe(player.reload(), "ready")
    keys = player.page.evaluate("() => Object.keys(localStorage)")
    key = next(key for key in keys if key.startswith("demilune:data/saved/crescent/"))
    save = json.loads(player.page.evaluate("key => localStorage[key]", key))
    save |= {"turns": ",".join(["t5-t1", "t1-t5"] * 2500), "cursor": 5000}
    player.page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(save)])
    player.reload().has_moved(5000)
    show("5,000 moves add to the start", probe(player, "ready") - usual, "ms", at_most=1000)
    settle(player)
    show_moves("Crescent undo, 5,000 moves", shuttle(player, 30, "uy"))


def renderers(player):
    session = player.page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return [process for process in processes if process["type"] == "renderer"]


def megabytes(player):
    """The resident size of the largest renderer, which holds the page and both workers."""
    player.devtools.send("HeapProfiler.collectGarbage")
    pages = (Path(f"/proc/{p['id']}/statm").read_text().split()[1] for p in renderers(player))
    return max(map(int, pages)) * 4096 / 1e6


def rest_and_memory(player):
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
            show(f"memory after {game} games", megabytes(player), "MB")
    player.keys("g")
    player.page.get_by_label("Deal number").fill("11982")
    with player.page.workers[1].expect_event("close"):
        player.keys("Enter")
    player.page.wait_for_timeout(4000)
    show("memory after deal 11982", megabytes(player), "MB")


def measure():
    site = ROOT / "dist"
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock_site = write_stock_site(Path(scratch) / "stock")
        # A profile on disk, as a player has: a private window cannot cache files this large.
        context = playwright.chromium.launch_persistent_context(
            Path(scratch) / "profile", executable_path=chromium_on_path()
        )
        with context, Host(site) as host, Host(stock_site) as stock:
            heading(f"The app (Chromium {context.browser.version}, headless)")
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files_in(site))
            show("whole site, gzipped", size / 1e6, "MB", digits=2, at_most=8.5)
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            player = Player(context.pages[0], host.url)
            for width, height in SIZES:
                heading(f"In a window of {width} x {height}")
                player.page.set_viewport_size({"width": width, "height": height})
                starts(player, stock.url)
                moves_while_searching(player)
            long_game(player)
            rest_and_memory(player)
