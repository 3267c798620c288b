"""Hosts with habits of their own, and browsers that cannot run the game."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.conftest import LEAN_CONTEXT
from e2e.site.test_nothing_lost import moved_once
from e2e.site.test_offline import cached
from tools.browser.player import Player
from tools.files import ROOT, WEB, files_in
from tools.node import node

TOO_OLD = re.compile(r"too old.* 112.* 121.* 16\.4")
# To an old browser, new syntax looks as this does to a new one.
UNREADABLE = {"body": "class { static # }", "content_type": "text/javascript"}


@pytest.fixture
def player(new_context, host):
    """Unlike a visit, this one may have uncaught errors."""
    return Player(new_context(**LEAN_CONTEXT).new_page(), host.url)


def fails_with(player, cause):
    player.go("", ready=False).until("failed")
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("scripts", ["{early,main}-*", "main-*"])
def test_an_old_browser_that_cannot_parse_a_script_is_told_that_it_is_too_old(player, scripts):
    player.page.add_init_script("delete window.DecompressionStream")
    player.page.route(f"**/{scripts}.js", lambda route: route.fulfill(**UNREADABLE))
    fails_with(player, TOO_OLD)


def test_so_is_one_that_cannot_parse_an_interpreter_that_is_whole(player):
    def when_run(route):
        is_checked = route.request.resource_type == "fetch"
        route.continue_() if is_checked else route.fulfill(**UNREADABLE)

    player.page.route("**/pyodide.asm.js", when_run)
    fails_with(player, TOO_OLD)


@pytest.mark.parametrize("script", ["main-*", "worker-*", "pyodide.asm"])
def test_a_recent_browser_is_told_that_the_script_is_damaged(player, script):
    player.page.route(f"**/{script}.js", lambda route: route.fulfill(**UNREADABLE))
    fails_with(player, re.compile(f"{script[:4]}.* arrived (damaged|incomplete)"))


@pytest.mark.parametrize("file", ["main-", "style-"])
def test_a_script_or_a_style_sheet_that_never_comes_is_given_up(player, host, file):
    host.faults[file] = Event()
    player.page.add_init_script("window.setTimeout = (action) => { window.giveUp ??= action }")
    with player.page.expect_request(f"**/{file}*"):
        player.page.goto(host.url, wait_until="commit")
    player.page.evaluate("() => giveUp()")
    expect(player.page.get_by_role("alert")).to_contain_text("stalled")


def test_so_is_one_that_lacks_what_the_page_uses(player):
    player.page.add_init_script("delete Element.prototype.toggleAttribute; delete window.CSS")
    fails_with(player, TOO_OLD)


def test_so_is_one_whose_workers_cannot_be_modules(player):
    player.page.add_init_script("""window.Worker = class extends Worker {
      constructor(url, { name }) { super(url, { name }) }
    }""")
    player.page.route("**/worker-*.js", lambda route: route.fulfill(**UNREADABLE))
    fails_with(player, TOO_OLD)


def test_the_script_that_says_so_needs_nothing_newer_than_es5():
    def minified(target):
        options = f"{{ target: '{target}', minifyWhitespace: true }}"
        source = "require('fs').readFileSync(process.argv[1])"
        script = f"console.log(require('esbuild').transformSync({source}, {options}).code)"
        return node("--eval", script, WEB / "scripts" / "first.js")

    assert minified("es5") == minified("esnext")


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("WebAssembly.compile = (real => () => real(new Uint8Array(8)))(WebAssembly.compile)",
         TOO_OLD),
        ("WebAssembly.instantiate = (real => (module, imports) => real(module, imports && {}))"
         "(WebAssembly.instantiate)", "could not start Python: TypeError"),
    ],
    ids=["compiling", "instantiating"],
)  # fmt: skip
def test_an_interpreter_that_cannot_be_run_is_reported_with_its_cause(player, sabotage, cause):
    def sabotaged(route):
        route.fulfill(body=f"{sabotage};{route.fetch().text()}", content_type="text/javascript")

    player.page.route("**/worker-*.js", sabotaged)
    fails_with(player, cause)


def test_a_host_whose_policy_forbids_webassembly(player):
    policy = {"Content-Security-Policy": "script-src 'self'", "Content-Type": "text/javascript"}
    player.page.route(
        "**/worker-*.js", lambda route: route.fulfill(response=route.fetch(), headers=policy)
    )
    fails_with(player, "WebAssembly is forbidden")


def test_too_little_memory(browser_type, browser_type_launch_args, host):
    options = {**browser_type_launch_args, "args": ["--js-flags=--wasm-max-mem-pages=100"]}
    with browser_type.launch(**options) as browser:
        fails_with(Player(browser.new_page(**LEAN_CONTEXT), host.url), "out of memory")


def test_a_host_that_serves_the_folder_without_its_slash(visit, host):
    host.slash = "optional"
    player = visit("notices.html", ready=False, first_start=True, service_workers="allow")
    player.page.goto(f"{host.url[:-1]}?deal=1#moves=1a", wait_until="commit")
    expect(cached(player).card("6S")).to_be_visible()
    expect(player.button("Take over")).to_be_visible()
    assert player.page.url.startswith(host.url)
    host.stop()
    moved_once(player.go("index.html?deal=2"))
    player.page.get_by_role("link", name="Guide").first.click()
    expect(player.page.locator("figure").first).to_be_visible()


def test_a_host_that_takes_the_slash_off_again(visit, host):
    host.slash = "removed"
    player = moved_once(visit("?deal=2"))
    expect(player.stat("deal")).to_have_text("2")


def test_a_missing_extra_does_not_cost_offline_play(visit, host):
    host.faults = dict.fromkeys([".webmanifest", ".png", ".svg", ".woff2", ".txt"], "missing")
    player = cached(visit(ready=False, first_start=True, service_workers="allow"))
    host.stop()
    moved_once(player.reload())


def test_the_docs_list_every_type_of_file(site):
    docs = (ROOT / "docs" / "deploying.md").read_text("utf-8")
    rows = " ".join(line for line in docs.splitlines() if line.startswith("|"))
    assert {file.suffix for file in files_in(site)} <= set(re.findall(r"`(\.\w+)`", rows))
