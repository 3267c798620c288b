"""The menu, the sheets that it leads to, and the ways out of them."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.games import BEST_KNOWN
from tools.browser.looks import boxes, distance, is_on_screen, style
from tools.browser.player import PHONE

ENTRIES = [
    "Restart deal",
    "Choose deal",
    "I'm stuck",
    "Share",
    "Today",
    "Progress",
    "Solver",
    "Settings",
]
GOLD = """() => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = "var(--accent)";
  const gold = getComputedStyle(probe).color;
  probe.remove();
  return [...document.querySelectorAll("body *")].filter((part) => {
    const { color, backgroundColor } = getComputedStyle(part);
    return part.checkVisibility() && [color, backgroundColor].includes(gold);
  }).map((part) => part.closest("[data-control]")?.dataset.control ?? part.outerHTML);
}"""
# No emulated phone can be turned, so this one only says what it was asked.
A_SCREEN_THAT_LOCKS = """screen.orientation.lock = async (type) => {
  if (!document.fullscreenElement) throw new DOMException("", "SecurityError");
  window.lockedTo = type;
};
screen.orientation.unlock = () => { window.lockedTo = null }"""


def sheet(player, name):
    return player.page.get_by_role("dialog", name=name, exact=True)


def test_each_entry_of_the_menu_opens_a_sheet_of_its_name_and_the_focus_comes_back(table):
    table.button("Menu").click()
    assert table.page.locator("#menu .entry b").all_inner_texts() == ENTRIES
    table.keys("Escape")
    for name in ENTRIES[1:]:
        table.from_menu(name)
        expect(sheet(table, name)).to_be_visible()
        table.keys("Escape")
        expect(table.button("Menu")).to_be_focused()


def test_back_closes_one_sheet_at_a_time_and_then_leaves(visit):
    player = visit("notices.html", ready=False).go("?deal=1")
    page = player.page
    player.from_menu("Progress", "The 32,000")
    page.go_back()
    expect(sheet(player, "The 32,000")).to_be_hidden()
    expect(player.button("The 32,000")).to_be_focused()
    page.go_back()
    expect(sheet(player, "Progress")).to_be_hidden()
    expect(player.button("Menu")).to_be_focused()

    # Sheets that were closed in other ways leave nothing for Back to do.
    player.pick("hanoi").choose("4").button("Menu").click()
    page.go_back()
    expect(sheet(player, "Menu")).to_be_hidden()
    expect(page).to_have_url(re.compile(r"game=hanoi&deal=4$"))
    player.pick("spider").reload()
    page.evaluate("() => history.back()")
    expect(page).to_have_url(re.compile("notices.html$"))


def test_back_from_a_sheet_does_not_follow_a_link_that_was_left(visit):
    player = visit("?deal=1#moves=8a")
    expect(player.status).to_have_text("Replay: move 1 of 1.")
    player.button("Menu").click()
    player.keys("Escape")
    player.button("Take over").click()
    expect(player.page).to_have_url(re.compile("deal=1$"))
    player.button("Menu").click()
    player.page.go_back()
    expect(sheet(player, "Menu")).to_be_hidden()
    assert player.moves_made() == 1
    expect(player.button("Take over")).to_be_hidden()


def test_a_phone_finds_a_setting_far_down_and_close_stays_in_reach(visit):
    player = visit(**PHONE)
    player.from_menu("Settings")
    expect(player.page.locator("#preview .card").first).to_be_in_viewport()
    expect(player.button("Keys")).to_be_hidden()
    player.touch("Sound")
    expect(player.page.get_by_label("Sound")).to_be_in_viewport(ratio=1)
    [close] = boxes(player.button("Close"))
    assert is_on_screen(close, *PHONE["size"])
    player.finger.tap((close["x"] + 20, close["y"] + 20))
    expect(sheet(player, "Settings")).to_be_hidden()


def test_the_orientation_is_locked_in_full_screen_and_again_on_coming_back(visit):
    player = visit("notices.html", ready=False, **PHONE)
    page = player.page
    page.add_init_script(A_SCREEN_THAT_LOCKS)
    lock, full = page.get_by_label("Lock the orientation"), page.get_by_label("Full screen")
    player.go("?deal=1").from_menu("Settings")
    player.touch(lock)
    page.wait_for_function("() => window.lockedTo === 'portrait'")
    expect(full).to_be_checked()
    player.reload().from_menu("Settings")
    expect(lock).not_to_be_checked()
    player.touch(full)
    expect(lock).to_be_checked()
    player.touch(lock)
    page.wait_for_function("() => window.lockedTo === null")


def test_a_browser_that_will_not_lock_says_so(visit):
    player = visit(**PHONE)
    player.page.evaluate("() => { screen.orientation.lock = () => Promise.reject(new Error()) }")
    player.from_menu("Settings")
    player.touch(lock := player.page.get_by_label("Lock the orientation"))
    expect(sheet(player, "Settings")).to_contain_text("would not lock")
    expect(lock).not_to_be_checked()


def test_a_browser_that_knows_no_orientation_offers_no_lock(visit):
    player = visit("notices.html", ready=False, **PHONE)
    player.page.add_init_script("delete Screen.prototype.orientation")
    player.go("?deal=1").from_menu("Settings")
    expect(player.page.get_by_label("Lock the orientation")).to_be_hidden()


def test_only_what_is_on_is_gold_and_the_way_back_is_quiet(visit):
    player = visit(**PHONE)
    player.touch("New game")
    expect(player.stat("deal")).not_to_have_text("1")
    expect(player.button("Back to deal")).to_be_hidden()
    player.tap("1")
    player.has_moved(1)
    player.touch("New game")
    expect(player.button("Back to deal")).to_be_visible()
    assert player.page.evaluate(GOLD) == []
    player.touch("Auto-move Off")
    expect(player.button("Auto-move On")).to_be_visible()
    assert set(player.page.evaluate(GOLD)) == {"auto_move"}


def test_a_badge_stands_beside_its_picture_at_every_size(visit):
    player = visit("?game=crescent&deal=1")
    for size in [(360, 640), (844, 390), (1024, 640), (1280, 800)]:
        player.resize(*size)
        for name in ("Hint 5", "Reshuffle 3"):
            icon, badge = boxes(player.button(name).locator(".icon, .badge"))
            assert icon["right"] <= badge["left"] and badge["top"] < icon["bottom"], size


def test_figures_are_large_and_those_not_shown_keep_their_hooks(visit):
    player = visit("?game=klondike&deal=1", solver=True, **PHONE)
    assert len(boxes(player.page.locator("#stats > div"))) == 4
    assert float(style(player.stat("moves"), "font-size")[:-2]) >= 18
    expect(player.stat("solvable")).to_have_text("yes")
    expect(player.stat("best")).to_have_text("–")
    player.from_menu("Solver")
    expect(sheet(player, "Solver")).to_contain_text("The solver found a win")
    expect(sheet(player, "Solver")).to_contain_text("sees face-down cards")


def test_a_figure_is_kept_from_one_answer_to_the_next(visit):
    """The solver answers at any time, and a screen reader's place goes with what is replaced."""
    player = visit("?game=vegas&deal=1")
    assert player.rebuilt_by_an_answer() == []
    expect(player.pick("spider").stat("score")).to_have_text("500")
    expect(player.stat("bank")).to_have_count(0)


def test_games_opens_on_the_unfinished_ones_with_their_tables_and_nothing_moves(visit):
    player = visit("notices.html", ready=False, **PHONE)
    for deal in range(2, 7):
        player.save("freecell", deal, ["1a"])
    page = player.go("?game=hanoi").page
    where = "document.querySelector('#games .family').getBoundingClientRect().y"
    before = page.evaluate(f"() => (document.getElementById('picker').click(), {where})")
    expect(page.locator("#game-lists .drawing:has(text)")).to_have_count(3)
    assert page.evaluate(f"() => {where}") == pytest.approx(before, abs=1)
    player.touch("Show more")
    expect(page.locator("#game-lists .drawing:has(text)")).to_have_count(5)
    player.touch("Resume FreeCell #4")
    expect(player.stat("deal")).to_have_text("4")


def test_yesterdays_deal_is_three_taps_away(table):
    table.from_menu("Today", "yesterday")
    expect(table.page).to_have_url(re.compile("game=freecell&deal=.*daily=2027-09-21$"))


def test_a_link_into_a_guide_lands_below_its_header(visit):
    for large in (False, True):
        player = visit("notices.html", ready=False, locale="de", **PHONE)
        look = json.dumps({"large_print": large})
        player.page.evaluate("(look) => { localStorage['demilune:page/look'] = look }", look)
        page = player.go("guides/freecell.html#bakers", ready=False).page
        expect(page.locator("#bakers")).to_be_in_viewport()
        [header], [heading] = boxes(page.locator("header")), boxes(page.locator("#bakers"))
        assert heading["top"] >= header["bottom"]


def test_the_install_prompt_has_screenshots_and_each_shortcut_its_own_icon(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    icons = {(site / s["icons"][0]["src"]).read_bytes() for s in manifest["shortcuts"]}
    assert len(icons) == len(BEST_KNOWN)
    assert {shot["form_factor"] for shot in manifest["screenshots"]} == {"narrow", "wide"}
    assert all((site / shot["src"]).is_file() for shot in manifest["screenshots"])


@pytest.mark.parametrize("hand", [False, True], ids=["right", "left"])
def test_a_slow_second_tap_on_menu_restarts_nothing(visit, hand):
    player = visit(**PHONE)
    player.from_menu("Settings")
    player.page.get_by_label("Left-handed").set_checked(hand)
    for size in [(390, 844), (640, 360), (844, 390)]:
        player.keys("Escape")
        player.resize(*size)
        [opener] = boxes(player.button("Menu"))
        player.touch("Menu")
        expect(player.page.locator("#menu")).to_be_visible()
        assert distance(opener, *boxes(player.in_menu("Restart deal"))) > 0, size


def test_solvable_is_explained_while_it_is_checking(table):
    expect(table.stat("solvable")).to_have_text("checking…")
    table.page.mouse.click(*table.spot(table.stat("solvable")))
    expect(table.page.get_by_role("dialog", name="Solver")).to_contain_text("still searching")
