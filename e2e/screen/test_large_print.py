"""Large print and the browser's own text size: everything grows, and still fits."""

import pytest
from playwright.sync_api import expect

from e2e.tables import EACH_LAYOUT
from game.games import GAMES
from tools.browser.looks import boxes, distance, is_on_screen, style, unreadable
from tools.browser.player import PHONE

TEXTS = [
    '[data-control="undo"] span',
    '[data-stat="moves"]',
    "#status",
    "#menu .entry b",
    "#settings .switch",
    "#choose-deal .primary",
    "#progress .small",
]
SPILLS = """dialog => {
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
  const parts = [dialog, ...dialog.querySelectorAll("button:not(.round), label, h2")];
  const spilling = parts.filter((part) => part.scrollWidth > part.clientWidth + 1);
  dialog.close();
  return spilling.map((part) => part.id || part.textContent);
}"""


@pytest.fixture(scope="module")
def phone(module_visit):
    return module_visit(**PHONE)


def set_large_print(player, on):
    player.from_menu("Settings")
    player.page.get_by_label("Large print").set_checked(on)
    player.page.locator("html[data-large-print]").wait_for(state="attached" if on else "detached")
    player.keys("Escape")


def set_browsers_text(player, on):
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24 if on else 16}})


@pytest.mark.parametrize(("enlarge", "times"), [(set_large_print, 1.25), (set_browsers_text, 1.5)])
def test_everything_grows_and_fits(phone, request, enlarge, times):
    player, page = phone, phone.page

    def text_sizes():
        return [float(style(page.locator(text).first, "font-size")[:-2]) for text in TEXTS]

    player.resize(*PHONE["size"])
    player.pick("freecell").choose("1")
    player.keys("1", "Enter", "2", "Enter")
    expect(player.status).to_contain_text("cannot go on")
    usual, card = text_sizes(), player.box("1")
    enlarge(player, True)
    request.addfinalizer(lambda: enlarge(player, False))
    player.resize(*PHONE["size"])
    assert text_sizes() == pytest.approx([size * times for size in usual], abs=0.01)
    assert player.box("1")["width"] == card["width"]

    for size in [(360, 640), (390, 844), (640, 360), (1440, 900)]:
        player.resize(*size)
        player.keys("Escape", "1", "Enter", "2", "Enter")
        expect(player.status).to_contain_text("cannot go on")
        parts = boxes(page.locator(".controls button, header :is(a, button), #status"))
        for number, part in enumerate(parts):
            assert is_on_screen(part, *size), (size, part)
            assert all(distance(part, other) > -0.5 for other in parts[:number]), (size, part)
        assert unreadable(page) == [], size
        assert [text for d in page.locator("dialog").all() for text in d.evaluate(SPILLS)] == []


HOLD_SEARCHES = """const post = Worker.prototype.postMessage;
const released = new Promise((go) => { window.search = go });
Worker.prototype.postMessage = function (message) {
  if (message.agenda) released.then(() => post.call(this, message));
  else post.call(this, message);
}"""


def test_the_board_stays_still_when_the_verdict_comes(visit):
    player = visit("notices.html", ready=False, solver=True, **PHONE)
    player.page.add_init_script(HOLD_SEARCHES)
    set_large_print(player.go("?game=pyramid&deal=835570390"), True)
    expect(player.stat("solvable")).to_have_text("checking…")
    player.resize(*PHONE["size"])
    checking = player.box("stock"), boxes(player.page.locator("#board"))

    player.page.evaluate("() => search()")
    expect(player.stat("solvable")).to_have_text("yes")
    player.resize(*PHONE["size"])
    assert (player.box("stock"), boxes(player.page.locator("#board"))) == checking


def test_large_print_narrows_no_card(visit):
    player, widths = visit("notices.html", ready=False, has_touch=True), {False: [], True: []}
    for game in EACH_LAYOUT:
        player.save(game, GAMES[game].rules.last_deal, [])  # the longest number takes most room
    player.go("?game=freecell")
    for large in widths:
        set_large_print(player, large)
        for game in EACH_LAYOUT:
            player.pick(game)
            for size in [(360, 640), (844, 390), (1366, 650), (1180, 820)]:
                player.resize(*size)
                card = boxes(player.page.locator("[data-pile]"))[-1]
                widths[large].append((game, size, round(card["width"])))
    assert widths[True] == widths[False]


def test_large_print_plainly_enlarges_crescents_ranks(visit):
    player = visit("?game=crescent&deal=1", **PHONE | {"size": (390, 700)})
    buried = player.page.locator('[data-in="t1"] .index').first
    usual = float(style(buried, "font-size")[:-2])
    set_large_print(player, True)
    player.resize(390, 700)
    assert float(style(buried, "font-size")[:-2]) >= 1.25 * usual

    player.resize(640, 360)
    [help_line] = boxes(player.page.locator("#how-to p"))
    assert all(distance(help_line, card) >= 0 for card in boxes(player.page.locator("[data-card]")))
