"""A return visit: the board, the first move on it, and Python."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.benchmark.app.probing import probe, settle
from tools.benchmark.figures import show
from tools.browser.player import Player
from tools.site import python

DEAL = "?deal=1"
WARM_UPS = 2
FIRST_MOVES = 5
FIRST_MOVE_AFTER_MS = 150  # Python's start is then under way, and competes for the processor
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


class Start(NamedTuple):
    """In milliseconds from the start of navigation."""

    board: float
    shown: float
    ready: float


def write_stock_site(folder: Path) -> Path:
    """Pyodide and micropip as they ship, installing our wheel as source."""
    shutil.copytree(python.PYODIDE, folder)
    shutil.copytree(python.locked_wheels("browser"), folder, dirs_exist_ok=True)
    micropip, wheel = next(folder.glob("micropip-*.whl")), python.build_bare_wheel(folder)
    worker = STOCK_WORKER.replace("MICROPIP", micropip.name).replace("WHEEL", wheel.name)
    (folder / "worker.js").write_text(worker)
    (folder / "index.html").write_text("<title>Stock</title>")
    return folder


def leave(player: Player) -> None:
    """Lets the browser clear the last page away."""
    player.page.goto("about:blank")
    player.page.wait_for_timeout(1500)


def rest(player: Player) -> None:
    """After a visit the browser goes on compiling, and storing what it has compiled."""
    player.page.wait_for_timeout(4000)
    leave(player)


def stock_start(player: Player, stock_url: str) -> float:
    rest(player)
    player.page.goto(stock_url)
    return float(player.page.evaluate(STOCK_START))


def our_start(player: Player) -> Start:
    rest(player)
    player.go(DEAL, ready=False)
    ready = player.page.evaluate("() => probe.whenReady")  # polling would compete with the start
    settle(player)  # a solver that is left while it starts would run on into the next visit
    return Start(probe(player, "board"), player.page.evaluate(FIRST_PAINT), ready)


def warm_up(player: Player, stock_url: str) -> None:
    for _ in range(WARM_UPS):
        stock_start(player, stock_url)
        our_start(player)


def show_starts(starts: Sequence[Start], stock_starts: Sequence[float] | None = None) -> None:
    """The targets are for starts that have stock Pyodide's beside them."""
    board, shown, ready = map(median, zip(*starts, strict=True))
    at_most = 200 if stock_starts else None
    show("board drawn, median", board, "ms", at_most=at_most)
    show("board on the screen, median", shown, "ms", at_most=at_most)
    show("Python takes moves, median", ready, "ms")
    if stock_starts:
        show("the same, stock Pyodide", median(stock_starts), "ms")
        show("ratio", ready / median(stock_starts), digits=2, at_most=0.25)


def first_moves(player: Player, slowdown: int = 1) -> None:
    times = []
    for _ in range(FIRST_MOVES):
        leave(player)
        player.go(DEAL, ready=False)
        player.page.wait_for_timeout(FIRST_MOVE_AFTER_MS * slowdown)
        player.keys("1", "c")
        player.has_moved(1)
        times.append(probe(player, "firstMove"))
        player.keys("u")
        player.has_moved(0)
        settle(player)
    show("first move before Python, median", median(times), "ms", digits=1)
    show("first move before Python, worst", max(times), "ms", digits=1)
