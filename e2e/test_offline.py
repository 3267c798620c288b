"""Starting, installing, working offline and updating."""

import gzip
from collections import Counter
from functools import partial
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.browsers import chromium_on_path
from e2e.host import SUB_PATH
from e2e.player import Player
from e2e.test_nothing_lost import moved_once
from e2e.test_quick_start import LIST_KEPT
from game.games import FAMILIES
from web.builder.files import files_in
from web.builder.offline import language_of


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
    return sum(len(gzip.compress((host.site / path).read_bytes(), 6)) for path in paths)


def test_a_first_visit_shows_progress_and_fetches_each_file_once(visit, host, site):
    host.faults["python_stdlib"] = gate = Event()
    player = visit(ready=False, solver=True)
    expect(player.stat("deal")).to_be_visible()
    player.page.wait_for_function("() => document.querySelector('progress').value > 0.6")
    sizes = {file.name: file.stat().st_size for file in files_in(site)}
    held_back = sizes["python_stdlib.zip"] / sum(sizes.values())
    assert player.page.get_by_role("progressbar").evaluate("bar => bar.value") < 1 - held_back
    gate.set()
    expect(cached(player).stat("solvable")).to_have_text("yes")
    expect(player.page.get_by_text("Works offline")).to_be_visible()
    # A phone has no room for those words, and the links must not follow them out of their corner.
    player.resize(390, 720)
    links = player.page.locator(".masthead .links").bounding_box()
    assert links["x"] + links["width"] > 370
    # The browser asks after sw.js whenever it likes: that is how it finds updates.
    fetched = Counter(path for path in host.requests if not path.endswith("sw.js"))
    assert [path for path, times in fetched.items() if times > 1] == []
    assert downloaded(host) <= 6_500_000
    assert not [path for path in fetched if language_of(path.removeprefix(SUB_PATH))]


def test_everything_works_with_the_server_gone(visit, host):
    player = cached(visit(ready=False, solver=True))
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.go("?game=hanoi&deal=5")
    for game in FAMILIES:
        player.pick(game).choose("3")
        expect(player.stat("solvable")).to_have_text("yes")
    for game in FAMILIES:
        player.go(f"guides/{game}.html", ready=False)
        expect(player.page.locator("figure").first).to_be_visible()


def test_a_return_takes_the_interpreter_from_where_its_compiled_code_is_kept(visit):
    player = cached(visit(ready=False))
    with player.page.expect_response("**/pyodide.asm.wasm") as interpreter:
        player.page.reload(wait_until="commit")
    assert interpreter.value.from_service_worker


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
    player.from_menu("Install")
    expect(player.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")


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
    expect(next_version).to_have_count(0)
    player.button("Update").click()
    expect(next_version).to_have_count(1)
    player.until("ready").has_moved(2)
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
    assert player.page.evaluate(LIST_KEPT) == ["installed"]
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
