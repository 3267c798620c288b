"""Saved data in Chromium: importing, starting with much of it, and how much fits."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from game.games import GAMES
from game.storage.backup import APP
from game.storage.documents import FORMAT
from game.storage.records.all_records import ROWS_PER_PACK
from game.storage.saves.save import Save
from game.storage.session import Session
from tools.benchmark.app.records import entries as records
from tools.benchmark.figures import heading, show
from tools.browser.browsers import launch
from tools.browser.host import Host
from tools.browser.player import Player
from tools.files import ROOT

STARTS = 5
NOW = 1_800_000_000_000
# As many of the entries as the browser takes, beside what the app has stored already.
FILL = """(entries) => {
  let stored = 0;
  try {
    for (const key in entries) localStorage[`demilune:data/${key}`] = entries[key], stored++;
  } catch {}
  return stored;
}"""


def saves(count: int, moves: int) -> dict[str, str]:
    """Crescent games, each of another attempt, in which one card goes to and fro."""
    session = Session(GAMES["crescent"], 3)
    for turn in range(moves):
        session.play_written(("t5-t1", "t1-t5")[turn % 2])
    save = Save.of(session)._replace(elapsed_ms=200_000, touched=NOW, changed=NOW)
    return {
        f"saved/crescent/{n:012x}": save._replace(attempt=f"{n:012x}").text() for n in range(count)
    }


def import_seconds(player: Player, entries: dict[str, str], folder: Path) -> float:
    documents = {key: json.loads(text) for key, text in entries.items()}
    file = folder / "backup.json"
    file.write_text(json.dumps({"app": APP, "format": FORMAT, "entries": documents, "aside": {}}))
    player.from_menu("Settings")
    began = time.perf_counter()
    player.page.locator("#import-file").set_input_files(file)
    player.page.wait_for_function(
        "() => document.querySelector('#backup-outcome').textContent.startsWith('Imported')"
    )
    return time.perf_counter() - began


def start_seconds(player: Player) -> float:
    ready = "() => document.documentElement?.dataset.state === 'ready' && performance.now()"
    times: list[float] = []
    for _ in range(STARTS):
        player.page.reload(wait_until="commit")
        times.append(player.page.wait_for_function(ready).json_value() / 1000)
        expect(player.stat("solvable")).to_have_text("yes")
    return median(times)


def measure() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Host(ROOT / "dist") as host,
    ):
        browser = launch(playwright)
        heading(f"Saved data (Chromium {browser.version}, headless)")

        def visit() -> Player:
            for context in browser.contexts:
                context.close()
            player = Player(browser.new_page(), host.url).go("?deal=1")
            expect(player.stat("solvable")).to_have_text("yes")
            return player

        for count, moves in ((500, 1), (1000, 1), (2000, 1), (4000, 1), (8000, 1), (6, 17_000)):
            seconds = import_seconds(visit(), saves(count, moves), Path(scratch))
            show(f"import {count:,} games x {moves:,} moves", seconds, "s", digits=2)
        show("start with nothing stored", start_seconds(visit()), "s", digits=1)
        for name, entries, each in (
            ("records", records(GAMES["freecell"], 300_000), ROWS_PER_PACK),
            ("games of 100 moves", saves(7000, 100), 1),
        ):
            player = visit()
            show(f"{name} that fit", player.page.evaluate(FILL, entries) * each)
            show("start with storage full of them", start_seconds(player), "s", digits=1)
