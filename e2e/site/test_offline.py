"""Starting, installing, working offline and updating."""

import shutil
from collections import Counter
from functools import partial
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.site.test_nothing_lost import moved_once
from e2e.site.test_quick_start import LIST_KEPT
from e2e.tables import FIRST
from tools.browser.browsers import chromium_on_path
from tools.browser.host import SUB_PATH
from tools.browser.player import Player
from tools.files import files_in, gzipped_size
from tools.site.offline import language_of


@pytest.fixture
def visit(visit):
    return partial(visit, first_start=True, service_workers="allow")


def cached(player):
    expect(player.root).to_have_attribute("data-offline", "ready")
    return player


def downloaded(host):
    """The bytes of every file that was asked for, as a host that compresses would send them."""
    paths = {
        path.removeprefix(SUB_PATH).partition("?")[0] or "index.html" for path in host.requests
    }
    return sum(gzipped_size(host.site / path) for path in paths)


def test_a_first_visit_shows_progress_and_fetches_each_file_once(visit, host, site):
    host.faults["python_stdlib"] = gate = Event()
    player = visit(ready=False, solver=True)
    # The bar goes by what is on the line, where the library has twice its share of bytes unpacked.
    engine = [*site.glob("runtime/*/*"), *site.glob("wheel/*/*"), *site.glob("assets/worker-*")]
    sizes = {file.name: gzipped_size(file) for file in engine}
    here = 1 - sizes["python_stdlib.zip.xz"] / sum(sizes.values())
    player.page.wait_for_function(f"() => document.querySelector('progress').value > {here - 0.06}")
    assert player.page.get_by_role("progressbar").evaluate("bar => bar.value") <= here + 1e-6
    gate.set()
    expect(cached(player).stat("solvable")).to_have_text("yes")
    player.from_menu("Settings")
    expect(player.page.get_by_text("Ready to play offline")).to_be_visible()
    # The browser asks after sw.js whenever it likes: that is how it finds updates.
    fetched = Counter(path for path in host.requests if not path.endswith("sw.js"))
    assert [path for path, times in fetched.items() if times > 1] == []
    assert downloaded(host) <= 5_600_000
    assert not [path for path in fetched if language_of(path.removeprefix(SUB_PATH))]


def test_everything_works_with_the_server_gone(visit, host):
    player = cached(visit(ready=False, solver=True))
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.go("?game=hanoi&deal=5")
    for game in [*FIRST, "yukon"]:
        player.pick(game).choose("3")
        expect(player.stat("solvable")).to_have_text("yes")
    for game in [*FIRST, "yukon"]:
        player.go(f"guides/{game}.html", ready=False)
        expect(player.page.locator("figure").first).to_be_visible()


SPOIL = """async (how) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) {
      const held = await cache.match(key), bytes = new Uint8Array(await held.arrayBuffer());
      const spoilt = { halved: bytes.slice(0, bytes.length >> 1), zeroed: bytes.fill(0) }[how];
      await (spoilt ? cache.put(key, new Response(spoilt, held)) : cache.delete(key));
    }
  }
}"""


def spoil_the_caches(player, how):
    player.go("notices.html", ready=False).page.evaluate(SPOIL, how)
    player.devtools.send("Network.clearBrowserCache")
    return player


def test_cached_files_that_are_damaged_or_gone_are_fetched_again(visit, host, tmp_path):
    player = moved_once(cached(visit()))
    for how in ("halved", "zeroed"):
        cached(spoil_the_caches(player, how).go("?deal=1")).has_moved(1)

    host.faults[""] = "unreachable"
    player.reload().has_moved(1)
    spoil_the_caches(player, "evicted").go("?deal=1", ready=False).until("failed")
    expect(player.page.get_by_role("alert")).to_contain_text("offline")
    host.faults.clear()
    player.button("Retry").click()
    cached(player.until("ready")).has_moved(1)

    # The host has moved on to a version whose script has another name.
    spoil_the_caches(player, "evicted")
    host.site = shutil.copytree(host.site, tmp_path / "next")
    (script,) = host.site.glob("assets/main-*")
    script.rename(script.with_name("main-next.js"))
    for listing in (host.site / "index.html", host.site / "sw.js"):
        listing.write_text(listing.read_text("utf-8").replace(script.name, "main-next.js"), "utf-8")
    cached(player.go("?deal=1")).has_moved(1)


def test_a_damaged_copy_in_the_browsers_own_cache_is_fetched_again(new_context, host):
    player = Player(new_context(service_workers="block").new_page(), host.url).without_solver()
    host.faults = dict.fromkeys(["/main-", "/worker-", "pyodide.asm.js"], "halved")
    scripts = [file.relative_to(host.site).as_posix() for file in host.site.rglob("*.js")]
    player.go("notices.html", ready=False).page.evaluate(
        "(all) => Promise.all(all.map(async (url) => (await fetch(url)).text()))",
        [script for script in scripts if any(part in script for part in host.faults)],
    )
    host.faults.clear()
    moved_once(player.go("?deal=1"))


def test_no_request_leaves_the_origin_or_carries_game_data(visit, host, site):
    player = visit("notices.html", ready=False, solver=True)
    requests = []
    player.page.context.on("request", lambda request: requests.append(request))
    cached(player.go("")).keys("1", "c", "h", "n", "1", "c")
    expect(player.stat("solvable")).to_have_text("yes")
    files = {host.url + file.relative_to(site).as_posix() for file in files_in(site)} | {host.url}
    assert {request.url for request in requests} <= files
    assert not [r.url for r in requests if r.method != "GET" or "?" in r.headers.get("referer", "")]
    # The same test server under another name, which makes it another origin.
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "elsewhere"
    player.page.evaluate("url => fetch(url, { mode: 'no-cors' }).catch(() => {})", elsewhere)
    assert not [path for path in host.requests if "elsewhere" in path]


def test_chromium_finds_the_app_installable(playwright, host, tmp_path):
    # Test contexts are private windows, from which nothing can be installed.
    with playwright.chromium.launch_persistent_context(
        tmp_path,
        executable_path=chromium_on_path(),
        channel=None if chromium_on_path() else "chromium",
    ) as context:
        player = cached(Player(context.new_page(), host.url).without_solver().go("", ready=False))
        assert player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert player.devtools.send("Page.getAppManifest")["errors"] == []


def test_without_an_invitation_install_explains_how(table):
    player = table
    player.from_menu("Settings", "Install")
    expect(player.page.locator("#how-to-install")).to_contain_text("Add to Home Screen")
    expect(player.page.locator("#how-to-install")).to_be_visible()


CHECK_FOR_UPDATE = """async () => {
  const worker = (await (await navigator.serviceWorker.ready).update()).installing;
  while (worker.state === "installing") await new Promise(done => worker.onstatechange = done);
  return worker.state;
}"""


def test_an_update_is_offered_never_forced_and_fetches_only_what_changed(visit, host, release):
    player = cached(visit())
    page, next_version = player.page, player.page.locator("[data-next]")
    page.evaluate("() => caches.open('a neighbour').then(() => localStorage.neighbour = 'kept')")
    player.click("1")
    release()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(player.button("Update")).to_be_visible()
    player.keys("2", "c")
    player.has_moved(2)
    assert {path.rsplit("/", 1)[1] for path in host.requests} == {"sw.js", "added.txt"}

    host.stop()
    player.reload().has_moved(2)
    player.fill_storage().keys("3", "c")
    player.has_moved(3)
    player.button("Update").click()
    expect(page.get_by_text("has to wait")).to_be_visible()
    expect(next_version).to_have_count(0)
    page.evaluate("() => localStorage.removeItem('filler')")
    player.button("Update").click()
    expect(next_version).to_have_count(1)
    player.until("ready").has_moved(3)
    assert page.evaluate("async () => await caches.has('a neighbour') && localStorage.neighbour")


def test_an_update_cut_halfway_leaves_the_old_version_working(visit, host, release):
    player = cached(visit(ready=False))
    release()
    host.faults["added.txt"] = "cut"
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.stop()
    player.reload().click("1")
    player.has_moved(1)
    expect(player.page.locator("[data-next]").or_(player.button("Update"))).to_have_count(0)


def test_kept_copies_give_way_to_an_update_and_a_full_cache_stops_no_start(visit, host, release):
    player = cached(visit())
    assert player.page.evaluate(LIST_KEPT) == ["installed", "library"]
    origin = player.page.evaluate("() => location.origin")

    def leave_no_room():
        used = player.devtools.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
        player.devtools.send(
            "Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used}
        )

    leave_no_room()
    release()
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert player.page.evaluate(LIST_KEPT) == []
    leave_no_room()
    moved_once(player.reload())
    assert player.page.evaluate(LIST_KEPT) == []
