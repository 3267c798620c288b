"""Things go wrong, and the player keeps their game."""

import contextlib
import json
import re

from playwright.sync_api import Error, expect

from e2e.input.test_slow_answers import hold_replies
from tools.browser.player import PHONE, steps, winning_route
from tools.fixtures.saved_data import exported, stored


def moved_once(player):
    player.click("1")
    player.has_moved(1)
    return player


def kill(worker):
    with contextlib.suppress(Error):  # it may be gone before it can answer
        worker.evaluate("() => self.close()")


def test_the_tables_worker_dies_and_then_the_tab_is_killed_right_after_a_move(visit):
    player = moved_once(visit())
    kill(player.page.workers[0])
    player.click("2")
    player.has_moved(2)
    player.keys("u", "u")
    player.has_moved(0)

    moved_once(player)
    # A crash runs none of the page's handlers for closing.
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")
    visit("", context=player.page.context).has_moved(1)


def test_a_long_search_gets_a_worker_of_its_own_which_is_started_again_if_it_fails(visit):
    player = visit("notices.html", ready=False, solver=True)
    # Both workers run the same file, so the host cannot fail just one.
    player.page.add_init_script("""
      window.solverIsMissing = true;
      window.Worker = class extends Worker {
        constructor(url, options) {
          super(options.name === "solver" && solverIsMissing ? "missing.js" : url, options);
        }
      };
    """)
    expect(player.go("?deal=1").stat("solvable")).to_have_text("yes")
    expect(player.choose("11982").stat("solvable")).to_have_text("not found yet")
    player.page.evaluate("() => { solverIsMissing = false }")
    with player.page.expect_worker(lambda worker: "worker-" in worker.url) as solver:
        player.button("Hint").click()
    # A death is noticed by the lock that it frees, and each worker holds one.
    player.page.evaluate("async () => { while ((await navigator.locks.query()).held.length < 2); }")
    kill(solver.value)
    expect(player.stat("solvable")).to_have_text("no solution found")


def test_a_page_that_is_kept_for_the_back_button_keeps_no_python(visit):
    player = moved_once(visit())
    event = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    with player.page.workers[0].expect_event("close"):
        player.page.evaluate(event, "pagehide")
    player.page.evaluate(event, "pageshow")
    player.click("2")
    player.has_moved(2)


def test_each_bad_file_is_named_and_retry_works(visit, host):
    host.faults = {
        "main-": "missing",
        "worker-": "mistyped",
        "pyodide.asm.js": "mistyped",
        "pyodide.asm.wasm": "missing",
        "python_stdlib.zip": "cut",
        "demilune-": "missing",
    }
    player = visit(ready=False, first_start=True, service_workers="allow")
    alert = player.page.get_by_role("alert")
    # Files load side by side, so they may be named in any order.
    while host.faults:
        a_bad_file = re.compile("|".join(map(re.escape, host.faults)))
        expect(alert).to_contain_text(a_bad_file)
        player.until("failed")
        named = a_bad_file.search(alert.inner_text())[0]
        host.faults = {file: fault for file, fault in host.faults.items() if file != named}
        player.button("Retry").click()
    moved_once(player.until("ready"))


def test_a_wrongly_typed_wasm_file_does_no_harm(visit, host):
    host.faults[".wasm"] = "mistyped"
    moved_once(visit(first_start=True, service_workers="allow"))


def test_no_webassembly(visit):
    player = visit("notices.html", ready=False)
    player.page.add_init_script("delete window.WebAssembly")
    player.go("", ready=False).until("failed")
    expect(player.page.get_by_role("alert")).to_contain_text("no WebAssembly")
    expect(player.button("Retry")).to_be_visible()


def test_storage_is_full_and_then_has_room_again(visit):
    player = visit().fill_storage()
    warning = player.page.get_by_text("not being saved")
    moved_once(player)
    expect(warning).to_be_visible()
    player.page.evaluate("() => localStorage.removeItem('filler')")
    player.keys("2", "c")
    expect(warning).to_be_hidden()
    player.fill_storage().keys("3", "c")
    expect(warning).to_be_visible()
    # Room that is made with no move to follow, as by another tab.
    player.page.evaluate("() => localStorage.removeItem('filler')")
    player.reload().has_moved(3)


def test_a_win_outlasts_a_reload_with_storage_full(visit):
    route = winning_route("hanoi", 3)
    player = visit("notices.html", ready=False).resume("hanoi", 3, route[:-2]).fill_storage()
    player.play(list(steps("hanoi", 3, route))[-2:]).reload()
    expect(player.status).to_contain_text("You won")
    expect(player.page.get_by_text("not being saved")).to_be_visible()
    player.from_menu("Progress")
    expect(player.page.locator("#figures")).to_contain_text("Played1Won1")


def test_full_storage_is_freed_from_inside_the_app(visit, tmp_path):
    """It starts from what the first release stored."""
    player = visit("notices.html", ready=False, **PHONE).store(stored("1-varied"))
    page, warning = player.page, player.page.get_by_text("not being saved")
    player.go("?deal=2").fill_storage()
    moved_once(player).from_menu("Progress")
    expect(warning).to_be_visible()
    player.touch("Reset statistics")
    player.touch("Erase them")
    expect(warning).to_be_hidden()
    player.keys("Escape", "2", "c")
    player.has_moved(2)

    player.reload().fill_storage().keys("3", "c")
    player.touch("Free space")
    player.touch("Discard Crescent #1")
    player.touch(page.locator("#confirm-discard"))
    expect(warning).to_be_hidden()
    player.reload().has_moved(3)

    # An import that does not fit is dropped whole, and does not hold up the next move.
    player.from_menu("Settings")
    with page.expect_file_chooser() as chooser:
        player.touch("Import")
    unreadable = {"unreadable/0/large": "x" * 100_000}
    large = json.loads(exported("1")) | {"aside": unreadable}
    (tmp_path / "large.json").write_text(json.dumps(large))
    chooser.value.set_files(tmp_path / "large.json")
    expect(page.get_by_role("dialog")).to_contain_text("no room")
    expect(player.root).to_have_attribute("data-theme", "dark")
    player.keys("Escape", "u")
    player.has_moved(2)
    expect(warning).to_be_hidden()
    player.reload().has_moved(2)


def test_storage_is_blocked(visit):
    player = visit("notices.html", ready=False)
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    )
    moved_once(player.go("?deal=1"))
    expect(player.page.get_by_text("not being saved")).to_be_visible()


def test_saves_that_cannot_be_read_are_explained_and_kept(visit):
    saves = {"saved/freecell/1": '{"format":1,"ga', "saved/freecell/2": '{"format":99}'}
    player = visit("notices.html", ready=False).store(saves).go("?deal=1")
    moved_once(moved_once(player).choose("2"))
    for cause in ("cut short", "newer version"):
        expect(player.page.locator(".note", has_text=cause)).to_be_visible()
    assert set(saves.values()) <= set(player.page.evaluate("() => Object.values(localStorage)"))


def test_two_tabs(visit):
    first = moved_once(visit())
    second = visit(context=first.page.context)
    second.click("2")
    first.has_moved(2)
    second.button("New game").click()
    second.has_moved(0)
    moved_once(second)
    first.click("3")
    first.has_moved(3)
    second.reload().has_moved(1)
    first.reload().has_moved(3)


def test_two_tabs_win_in_the_same_instant(visit):
    players, tables = [visit("notices.html", ready=False)], []
    players.append(visit("notices.html", ready=False, context=players[0].page.context))
    routes = {deal: winning_route("hanoi", deal) for deal in (3, 4)}
    for player, (deal, route) in zip(players, routes.items(), strict=True):
        player.resume("hanoi", deal, route[:-1])
    # Python answers in both tabs before either page has stored anything.
    for player, (deal, route) in zip(players, routes.items(), strict=True):
        tables.append(hold_replies(player))
        player.drag(*list(steps("hanoi", deal, route))[-1])
        tables[-1].evaluate("() => oneIsHeld()")
    for table in tables:
        table.evaluate("() => releaseAll()")
    for player in players:
        expect(player.status).to_contain_text("You won")
    players[0].reload().from_menu("Progress")
    expect(players[0].page.locator("#figures")).to_contain_text("Played2Won2")


def test_export_and_import_on_another_device(visit, tmp_path):
    here = moved_once(visit())
    here.from_menu("Settings")
    with here.page.expect_download() as download:
        here.button("Export").click()
    text = json.dumps(json.loads(download.value.path().read_bytes()), indent=2)
    (tmp_path / "right.json").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "wrong.json").write_text("<h1>Shopping</h1>")
    (tmp_path / "huge.json").write_bytes(b" " * 33_000_000)

    there = moved_once(visit("?deal=2"))
    board = there.piles()
    there.from_menu("Settings")
    for name, said in (("wrong", "not an export"), ("huge", "32 MB"), ("right", "1 saved game")):
        with there.page.expect_file_chooser() as chooser:
            there.button("Import").click()
        chooser.value.set_files(tmp_path / f"{name}.json")
        expect(there.page.get_by_role("dialog")).to_contain_text(said)
        assert there.piles() == board
    there.keys("Escape")
    assert there.choose("1").piles() == here.piles()
