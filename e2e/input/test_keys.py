"""Keys reach everything, and say what they did."""

import re

from playwright.sync_api import expect


def test_keys_work_on_other_keyboards(table):
    player = table

    def press(key, code, control=False):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": 2 * control}
            player.devtools.send("Input.dispatchKeyEvent", event)

    for key, code, column in (("&", "Digit1", "1"), ("é", "Digit2", "2"), ('"', "Digit3", "3")):
        press(key, code)
        press("\N{CYRILLIC SMALL LETTER ES}", "KeyC")
        player.has_moved(column)
        assert player.cursor() == column
    press("\N{CYRILLIC SMALL LETTER GHE}", "KeyU")
    press("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", control=True)
    player.has_moved(1)
    # Dvorak has G where QWERTY has U, and AZERTY has W where it has Z.
    press("w", "KeyZ", control=True)
    press("g", "KeyU")
    expect(player.page.get_by_role("dialog", name="Choose deal")).to_be_visible()
    player.keys("Escape")
    assert player.moves_made() == 1
    press("\N{CYRILLIC SMALL LETTER TE}", "KeyN")
    expect(player.stat("deal")).not_to_have_text("1")


def test_keys_reach_the_cells_the_foundations_and_the_menu(table):
    player = table
    for key, pile in [("x", "a"), ("x", "b"), ("o", "hS"), ("o", "hH")]:
        player.keys(key)
        assert player.cursor() == pile
    player.keys("6", "c", "c", "Enter", "o", "Enter")
    expect(player.card("AC")).to_have_attribute("data-in", "hC")
    for key in ("=", "F10"):
        player.keys(key)
        expect(player.page.get_by_role("dialog", name="Menu")).to_be_visible()
        player.keys("Escape")


def test_f2_deals_and_f1_opens_the_guide(visit):
    player = visit()
    player.keys("F2")
    expect(player.stat("deal")).not_to_have_text("1")
    player.keys("F1")
    expect(player.page).to_have_url(re.compile("guides/freecell.html"))


def test_arrows_look_through_the_languages_and_enter_chooses(visit):
    player = visit()
    player.from_menu("Settings")
    player.page.get_by_label("Language").focus()
    player.page.evaluate("() => window.sameLoad = true")
    player.keys("ArrowDown", "ArrowDown", "ArrowDown")
    expect(player.button("Change")).to_be_visible()
    tag = player.page.get_by_label("Language").input_value()
    assert player.page.evaluate(
        "() => [window.sameLoad, localStorage['demilune:page/language']]"
    ) == [True, None]
    player.keys("Enter")
    expect(player.root).to_have_attribute("lang", tag)
