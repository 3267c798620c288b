"""What one start keeps for the next, and starting all the same when that is of no use."""

from playwright.sync_api import expect

from e2e.kept_copies import CACHE
from e2e.site.test_nothing_lost import moved_once

# Stands in for Pyodide's loader, to see what the last Python that it loaded came with.
WATCHED_LOADER = """
import * as real from "./pyodide.js?real";
export async function loadPyodide(options) {
  const { set } = Int8Array.prototype;
  self.wroteEveryPage = false;
  Int8Array.prototype.set = function (source, ...rest) {
    wroteEveryPage ||= source.length === this.length;
    return set.call(this, source, ...rest);
  };
  const pyodide = await real.loadPyodide(options);
  self.has = (module) => pyodide.runPython(`"${module}" in __import__("sys").modules`);
  self.restored = has("game.api");
  CHANGE;
  return pyodide;
}"""
ALL_KEPT = ("installed", "library", "snapshot")
HOW_IT_STARTED = '() => restored ? "restored" : has("micropip") ? "installed" : "imported"'
KEPT = f"(await caches.open({CACHE!r}))"
LIST_KEPT = f"""async () => (await {KEPT}.keys())
  .map(({{ url }}) => new URL(url).pathname.split("/").pop()).sort()"""
REWRITE = f"""async (name) => {{
  const cache = {KEPT};
  const [key] = await cache.keys(name, {{ ignoreSearch: true }});
  const held = await cache.match(key), headers = new Headers(held.headers);
  const bytes = new Uint8Array(await held.arrayBuffer());
  CHANGE;
  await cache.put(key, new Response(bytes, {{ headers }}));
}}"""
DAMAGE = REWRITE.replace("CHANGE", "bytes[bytes.length >> 1] ^= 1")
# Pyodide cannot load a snapshot that was taken after its memory had grown.
GROW = REWRITE.replace(
    "CHANGE",
    """const lengths = new DataView(bytes.buffer);
    lengths.setUint32(0, lengths.getUint32(0) + 16);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    headers.set("X-SHA-256", [...digest].map((n) => n.toString(16).padStart(2, "0")).join(""))""",
)
SNAPSHOT_SIZE = f"""async () =>
  (await (await {KEPT}.match("snapshot", {{ ignoreSearch: true }})).blob()).size"""


def watched(visit, change="", first_start=True, **options):
    player = visit("notices.html", ready=False, first_start=first_start, **options)
    script = WATCHED_LOADER.replace("CHANGE", change)
    player.page.context.route(
        "**/pyodide.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    return player


def started(player, query="?deal=1"):
    return player.go(query).page.workers[0].evaluate(HOW_IT_STARTED)


def until_kept(player, *names):
    """A snapshot is stored after the start that took it."""
    player.page.evaluate(
        f"""async (names) => {{
          while (String(await ({LIST_KEPT})()) !== String(names))
            await new Promise(requestAnimationFrame);
        }}""",
        list(names),
    )


def test_the_wheel_is_installed_once_and_later_starts_go_on_from_a_snapshot(visit):
    player = watched(visit, solver=True)
    assert started(player) == "installed"
    expect(moved_once(player).stat("solvable")).to_have_text("yes")
    until_kept(player, *ALL_KEPT)

    # The solver and the daily deals are read from files, which a snapshot does not hold.
    assert started(player, "?game=pyramid&daily=2026-03-01") == "restored"
    expect(player.stat("solvable")).to_have_text("yes")
    assert player.page.workers[0].evaluate("() => wroteEveryPage") is False

    # Two tabs that start from the same memory must not share their luck.
    tabs = [visit("?game=freecell&new", context=player.page.context) for _ in range(2)]
    assert tabs[0].piles() != tabs[1].piles()

    for name in ALL_KEPT:
        player.page.evaluate(DAMAGE, name)
    assert started(player, "?deal=2") == "installed"
    expect(player.stat("solvable")).to_have_text("yes")


def test_the_copies_that_other_tests_borrow_are_used(visit):
    assert started(watched(visit, first_start=False)) == "restored"


def test_a_snapshot_that_cannot_be_loaded_is_given_up(visit):
    player = watched(visit)
    assert [started(player), started(player)] == ["installed", "imported"]
    until_kept(player, *ALL_KEPT)
    player.page.evaluate(GROW, "snapshot")
    assert started(player) == "imported"
    assert moved_once(player).page.evaluate(SNAPSHOT_SIZE) == 0


def test_a_pyodide_that_takes_no_snapshots_and_then_another_version(visit):
    player = watched(visit, change="delete pyodide.makeMemorySnapshot")
    assert [started(player), started(player)] == ["installed", "imported"]
    until_kept(player, *ALL_KEPT)
    assert started(player) == "imported"
    moved_once(player)

    def with_another_wheel(route):
        page = route.fetch().text().replace('"wheel/', '"./wheel/')
        route.fulfill(body=page, content_type="text/html")

    player.page.route("**/?deal=2", with_another_wheel)
    assert started(player, "?deal=2") == "installed"
    assert player.page.evaluate(LIST_KEPT) == ["installed", "library"]


def test_no_cache_storage(visit):
    player = visit("notices.html", ready=False, first_start=True, solver=True)

    def without_caches(route):
        script = route.fetch().text()
        route.fulfill(
            body=f"delete WorkerGlobalScope.prototype.caches;{script}",
            content_type="text/javascript",
        )

    player.page.route("**/worker-*.js", without_caches)
    expect(moved_once(player.go("?deal=1")).stat("solvable")).to_have_text("yes")
    assert player.page.evaluate("() => caches.keys()") == []
