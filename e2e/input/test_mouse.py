"""What a player does by habit from Windows."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tools.browser.finger import middle
from tools.browser.player import steps


@pytest.fixture(scope="module")
def desk(module_visit):
    return module_visit(size=(1280, 800))


def test_a_drop_on_any_foundation_finds_the_card_s_own(desk):
    player = desk.lay_out("klondike", 1)
    player.drag(player.card("AH").get_attribute("data-in"), "hS")
    expect(player.card("AH")).to_have_attribute("data-in", "hH")


def test_click_and_place_is_one_move_to_the_place_that_was_clicked(desk):
    player = desk.lay_out("freecell", 617)
    jack, queen = (middle(player.card(face).bounding_box()) for face in ("JC", "QH"))
    column = player.card("QH").get_attribute("data-in")
    for place, pile in ((queen, column), (player.point("c"), "c")):
        player.finger.click(jack)
        player.finger.click(place, after=600)
        assert (player.moves_made(), player.piles()[pile][-1]) == (1, "JC")
        player.keys("u")
        player.has_moved(0)


def test_a_double_click_sends_a_card_that_a_click_only_picks_up(visit):
    player = visit("?game=klondike&deal=1")
    player.from_menu("Settings")
    player.page.get_by_label("Only picks it up").check()
    player.keys("Escape")
    assert player.moves_made() == 0
    player.card("AH").dblclick()
    expect(player.card("AH")).to_have_attribute("data-in", "hH")
    assert player.moves_made() == 1


def test_a_right_click_shows_a_buried_card_and_elsewhere_sends_safe_cards_home(desk):
    player = desk.lay_out("freecell", 1).play(steps("freecell", 1, "6a 6b"))
    mouse, shown = player.page.mouse, player.page.locator("#magnifier [data-shows]:visible")
    player.page.evaluate("""() => {
      addEventListener("contextmenu", (event) => window.hasMenu ||= !event.defaultPrevented);
    }""")
    mouse.move(*player.point("1", 4))
    mouse.down(button="right")
    expect(shown).to_have_attribute("data-shows", "4C")
    mouse.up(button="right")
    expect(shown).to_have_count(0)
    assert player.moves_made() == 2
    mouse.click(*player.point("d"), button="right")
    expect(player.card("AS")).to_have_attribute("data-in", "hS")
    assert player.page.evaluate("() => window.hasMenu") is False


def test_space_is_for_the_table_unless_tab_has_led_to_a_button(desk):
    player = desk.lay_out("crescent", 1)
    player.button("Reshuffle").click()
    player.has_moved(1)
    player.keys("Space")
    expect(player.page.locator("#board :focus")).to_have_count(1)
    expect(player.button("Reshuffle")).to_contain_text("2")
    player.button("Hint").focus()
    player.keys("Shift+Tab")
    expect(player.button("Reshuffle")).to_be_focused()
    player.keys("Space")
    expect(player.button("Reshuffle")).to_contain_text("1")


def test_the_stock_is_at_the_top_left_before_python_is_up_and_after(visit, host):
    host.faults["assets/worker"] = gate = Event()
    player = visit("?game=klondike", (1280, 800), ready=False)
    expect(player.page.locator('[data-in="stock"]').last).to_be_visible()
    stock, column = player.box("stock"), player.box("t1")
    assert (stock["x"], stock["y"] < column["y"]) == (column["x"], True)
    gate.set()
    assert player.until("ready").box("stock")["x"] == stock["x"]
