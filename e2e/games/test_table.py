"""Everything around the board: settings, the clock, winning, statistics and the guides."""

import colorsys
import re

from playwright.sync_api import expect

from tools.browser.looks import style
from tools.browser.player import winning_route


def test_a_first_visit_has_a_how_to_that_is_not_in_the_way(visit):
    player = visit()
    how_to, board = player.page.get_by_text("Send each suit home"), player.box("1")
    expect(how_to).to_be_visible()
    player.button("Got it").click()
    expect(how_to).to_be_hidden()
    assert player.reload().box("1") == board
    expect(how_to).to_be_hidden()


def test_settings_take_effect_and_are_remembered(visit):
    player = visit(size=(1280, 800))
    page, usual_print = player.page, player.card("6S").locator(".index").bounding_box()["height"]
    player.keys("m")
    player.from_menu("Settings")
    for label in ("Only picks", "Large print", "Left-handed", "the clock", "Light", "Four-colour"):
        page.get_by_label(label).check()
    expect(player.stat("time")).to_be_hidden()
    expect(player.root).to_have_attribute("data-four-colour", "")
    player.reload().from_menu("Settings")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    player.keys("Escape")
    expect(player.root).to_have_css("color-scheme", "light")
    assert player.box("hS")["x"] < player.box("a")["x"]
    assert player.card("6S").locator(".index").bounding_box()["height"] > 1.5 * usual_print
    player.click("1")
    expect(page.locator(".held")).to_have_count(1)
    player.click("c")
    expect(player.card("6S")).to_have_attribute("data-in", "c")

    def ink(face):
        colour = style(player.card(face).locator(".index"), "color")
        return colorsys.rgb_to_hls(*(int(part) / 255 for part in re.findall(r"\d+", colour)))

    inks = [ink(face) for face in ("AS", "AC", "AH", "AD")]
    assert len(set(inks)) == 4
    assert [not 0.1 < hue < 0.9 for hue, _, _ in inks] == [False, False, True, True]


def test_the_clock_stands_still_while_the_tab_is_hidden(visit):
    player = visit()
    page = player.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    player.click("1")
    player.has_moved(1)
    page.clock.run_for(5500)
    # A headless tab is never really hidden, so the test says that it is.
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    page.clock.run_for(60_000)
    page.evaluate(hide, False)
    page.clock.run_for(1000)
    expect(player.stat("time")).to_have_text("0:06")


def test_a_win_is_shown_shared_counted_once_and_replayed(visit):
    player = visit("notices.html", ready=False, permissions=["clipboard-read", "clipboard-write"])
    page, moves = player.page, winning_route("freecell", 1)
    while moves[-1].endswith("h"):
        moves.pop()
    player.resume("freecell", 1, moves).button("Finish").click()
    dialog = page.get_by_role("dialog", name="You won")
    expect(dialog).to_contain_text(f"Moves{len(moves) + 1}")
    expect(dialog).to_contain_text("Your first win")
    page.evaluate("() => { delete Navigator.prototype.share }")
    player.button("Share").click()
    expect(dialog).to_contain_text("Challenge copied")
    assert f" {page.url}#time=" in page.evaluate("() => navigator.clipboard.readText()")

    player.keys("Escape", "u")
    player.button("Finish").click()
    expect(player.status).to_contain_text("You won")
    player.reload().keys("u")
    player.button("Finish").click()
    player.button("Next deal").click()
    expect(player.stat("deal")).not_to_have_text("1")
    page.evaluate("() => { delete Navigator.prototype.share }")
    player.from_menu("Share", "Share this deal")
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert page.evaluate("() => navigator.clipboard.readText()") == page.url
    player.keys("Escape")
    player.from_menu("Progress")
    figures = page.locator("#figures")
    expect(figures).to_contain_text("Played1Won1Win rate100%")
    player.button("Replay deal 1").click()
    expect(player.stat("deal")).to_have_text("1")

    player.from_menu("Progress")
    for answer, played in (("Keep them", 1), ("Erase them", 0)):
        player.button("Reset statistics").click()
        player.button(answer).click()
        expect(figures).to_contain_text(f"Played{played}")


def test_guides_need_no_python_and_play_deals_afresh(visit, host):
    player = visit("guides/crescent.html", ready=False)
    page = player.page
    expect(page.locator("figure").first).to_be_visible()
    page.get_by_role("link", name="FAQ").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Crescent questions")
    assert not [path for path in host.requests if "runtime" in path]
    for _ in range(2):
        before = page.url
        page.get_by_role("link", name="Play", exact=True).click()
        expect(page).not_to_have_url(before)
        expect(page).to_have_url(re.compile(r"\?game=crescent&deal=\d+$"))
