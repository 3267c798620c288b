"""Things go wrong, and the player keeps their game."""

import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

SAVE = "demilune:data/game/freecell/1"


def moved_once(player):
    player.click("1")
    player.has_moved(1)
    return player


def kill(worker):
    with contextlib.suppress(Error):  # it may be gone before it can answer
        worker.evaluate("() => self.close()")


def test_the_tab_is_killed_right_after_a_move(visit):
    player = moved_once(visit())
    # A crash runs none of the page's handlers for closing.
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")
    visit("", context=player.page.context).has_moved(1)


def test_the_tables_worker_dies(visit):
    player = moved_once(visit())
    kill(player.page.workers[0])
    player.click("2")
    player.has_moved(2)
    player.keys("u", "u")
    player.has_moved(0)


def test_the_solvers_worker_dies(visit):
    player = visit("notices.html", ready=False)
    with player.page.expect_worker(lambda _: len(player.page.workers) == 2) as solver:
        player.go("?deal=1")
    expect(player.stat("solvable")).to_have_text("yes")
    kill(solver.value)
    moved_once(player).keys("h")
    expect(player.page.locator(".hinted")).to_have_count(2)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("python_stdlib.zip", "cut"),
        ("pyodide.asm.js", "mistyped"),
        ("demilune-", "missing"),
        ("worker-", "mistyped"),
        ("main-", "missing"),
    ],
)
def test_a_bad_file_is_named_and_retry_works(visit, host, file, fault):
    host.faults[file] = fault
    player = visit(ready=False).until("failed")
    expect(player.page.get_by_role("alert")).to_contain_text(file)
    host.faults.clear()
    player.button("Retry").click()
    moved_once(player.until("ready"))


def test_a_wrongly_typed_wasm_file_does_no_harm(visit, host):
    host.faults[".wasm"] = "mistyped"
    moved_once(visit())


def test_no_webassembly(visit):
    player = visit("notices.html", ready=False)
    player.page.add_init_script("delete window.WebAssembly")
    player.go("", ready=False).until("failed")
    expect(player.page.get_by_role("alert")).to_contain_text("no WebAssembly")
    expect(player.button("Retry")).to_be_visible()


def test_storage_is_full_and_then_has_room_again(visit):
    player = visit()
    warning = player.page.get_by_text("not being saved")
    expect(player.stat("solvable")).to_have_text("yes")
    # The view is kept after it is painted, and this one is shorter, so it would make room.
    player.page.wait_for_function(
        "() => JSON.parse(localStorage['demilune:page/view'] ?? '{}').view?.solvable === 'yes'"
    )
    player.page.evaluate("""() => {
      for (let size = 1 << 23, filler = ""; size; size >>= 1)
        try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler }
        catch {}
    }""")
    moved_once(player)
    expect(warning).to_be_visible()
    player.page.evaluate("() => localStorage.removeItem('filler')")
    player.keys("2", "c")
    expect(warning).to_be_hidden()
    player.reload().has_moved(2)


def test_storage_is_blocked(visit):
    player = visit("notices.html", ready=False)
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    )
    moved_once(player.go("?deal=1"))
    expect(player.page.get_by_text("not being saved")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1,"ga', "cut short"), ('{"format":99}', "newer version")]
)
def test_a_save_that_cannot_be_read(visit, text, cause):
    player = visit("notices.html", ready=False)
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE, text])
    moved_once(player.go("?deal=1"))
    expect(player.page.locator(".note")).to_contain_text(cause)
    assert text in player.page.evaluate("() => Object.values(localStorage)")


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
    first.from_menu("Statistics")
    expect(first.page.locator("#figures")).to_contain_text("Played1")


def test_export_and_import_on_another_device(visit, tmp_path):
    here = moved_once(visit())
    here.from_menu("Back up")
    with here.page.expect_download() as download:
        here.button("Export").click()
    text = json.dumps(json.loads(download.value.path().read_bytes()), indent=2)
    (tmp_path / "right.json").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "wrong.json").write_text("<h1>Shopping</h1>")
    (tmp_path / "huge.json").write_bytes(b" " * 11_000_000)

    there = moved_once(visit("?deal=2"))
    board = there.piles()
    there.from_menu("Back up")
    for name, said in (("wrong", "not an export"), ("huge", "10 MB"), ("right", "1 saved game")):
        with there.page.expect_file_chooser() as chooser:
            there.button("Import").click()
        chooser.value.set_files(tmp_path / f"{name}.json")
        expect(there.page.get_by_role("dialog")).to_contain_text(said)
        assert there.piles() == board
    assert there.go("?deal=1").piles() == here.piles()
