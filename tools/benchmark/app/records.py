"""What 50,000 records add to a start, a move and a win, in Chromium."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from game.games import GAMES
from game.rules.game import Game
from game.storage.records.all_records import AllRecords
from game.storage.records.results import Result
from game.storage.store import Store
from tools.benchmark.figures import heading, show
from tools.browser.browsers import chromium_on_path
from tools.browser.host import Host
from tools.browser.player import PHONE_SIZE, Player, browser_of, steps, winning_route
from tools.files import ROOT

RECORDS = 50_000
ROUNDS = 30
MOVES = 20
# Each game with the deal that is won. Vegas has a bankroll, and Hanoi has kinds of deal.
DEALS = {"freecell": 1, "klondike-vegas": 2, "hanoi": 3}
# From a request leaving the page until the page has drawn the reply. Loading Python is most of a
# start, and of its noise, though it comes before any record is read.
TIMER = """
window.took = {};
let loading;
window.Worker = class extends Worker {
  postMessage(message) {
    const began = performance.now();
    if (message.start)
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.ready) loading = timeStamp - began;
      });
    const heard = ({ data }) => {
      if (!data.reply) return;
      this.removeEventListener("message", heard);
      document.body.getBoundingClientRect();
      const type = message.request.match(/"type":"(\\w+)"/)[1];
      (window.took[type] ??= []).push(performance.now() - began);
      const now = performance.now();
      if (type === "open") Object.assign(took, { ready: [now], rest: [now - loading] });
    };
    if (message.request) this.addEventListener("message", heard);
    super.postMessage(message);
  }
};"""


# Each visit starts with no game saved, and with none of the results that visits have added.
KEEP_ONLY_PACKS = """() => {
  for (const [key, text] of Object.entries(localStorage))
    if (!text.includes('"packed"')) localStorage.removeItem(key);
}"""


def entries(game: Game, count: int) -> dict[str, str]:
    """As the app stores them. Four games in five are wins, which go through the deals in order."""
    rng, store, results = random.Random(0), Store(), []
    for n in range(count):
        won = n % 5 > 0
        deal = (n * 4 // 5) % game.rules.last_deal + 1
        result = Result(
            attempt=rng.randbytes(6).hex(),
            deal=deal if game.rules.last_deal < count else rng.randint(1, game.rules.last_deal),
            won=won,
            elapsed_ms=rng.randrange(60_000, 600_000),
            moves=rng.randrange(60, 200),
            home=52 if won else rng.randrange(30),
            ended=1_700_000_000_000 + n * 900_000 + rng.randrange(300_000),
            daily="",
            score=None if game.opening_score is None else rng.randrange(-52, 208),
            clean=rng.random() < 0.5,
        )
        results.append(result)
    AllRecords(store).add(game, results)
    return store.entries()


def one_visit(player: Player, game_id: str) -> dict[str, float]:
    """Open a game that is one move from its win, go back and forth, and win it."""
    deal, page = DEALS[game_id], player.page
    route = winning_route(game_id, deal)
    player.go("notices.html", ready=False)
    page.evaluate(KEEP_ONLY_PACKS)
    player.resume(game_id, deal, route[:-1])
    for _ in range(MOVES // 2):
        for key, moves in (("u", len(route) - 2), ("y", len(route) - 1)):
            player.keys(key)
            player.has_moved(moves)
    player.play(list(steps(game_id, deal, route))[-1:])
    expect(page.locator("#win")).to_be_visible()
    player.keys("Escape")
    if game_id == "freecell":
        player.from_menu("Progress", "The 32,000")
        expect(page.locator("#map-tiles button")).to_have_count(32)
    took = page.evaluate("took")
    took["move"] = took.pop("undo") + took.pop("redo")
    return {name: median(times) for name, times in took.items()}


def compare(players: dict[int, Player], game_id: str) -> None:
    heading(f"{game_id}, with no records and with {RECORDS:,}")
    for count, player in players.items():
        player.go("notices.html", ready=False).page.evaluate("localStorage.clear()")
        one_visit(player.store(entries(GAMES[game_id], count)), game_id)
    times = defaultdict(list)
    for turn in range(ROUNDS):
        for count, player in sorted(players.items(), reverse=turn % 2 == 1):
            for name, ms in one_visit(player, game_id).items():
                times[name, count].append(ms)
    parts = {
        "ready": ("start", 200),
        "rest": ("start less loading", 200),
        "open": ("opening the table", 200),
        "move": ("move", None),
        "drop": ("win", 200),
        "statistics": ("Progress", None),
        "deal_map": ("map of the deals", None),
    }
    for name, (label, most) in parts.items():
        if times[name, 0]:
            none, many = (median(times[name, count]) for count in players)
            show(f"{label}, with none", none, "ms", digits=1)
            show(f"{label}, added", many - none, "ms", digits=1, at_most=most)


def measure() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Host(ROOT / "dist") as empty,
        Host(ROOT / "dist") as full,
    ):
        width, height = PHONE_SIZE
        context = playwright.chromium.launch_persistent_context(
            Path(scratch),
            executable_path=chromium_on_path(),
            viewport={"width": width, "height": height},
            reduced_motion="reduce",
        )
        with context:
            page = context.pages[0]
            heading(f"Records (Chromium {browser_of(page).version}, headless)")
            context.add_init_script(TIMER)
            # Two origins, so that the records are not written again just before each start.
            players = {0: Player(page, empty.url), RECORDS: Player(page, full.url)}
            for player in [*players.values()] * 3:  # warms the caches
                player.without_solver().go("?deal=1")
                expect(player.root).to_have_attribute("data-offline", "ready")
            for game_id in DEALS:
                compare(players, game_id)
