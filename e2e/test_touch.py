"""Input means what the player meant, though fingers drift, bounce and repeat."""

import pytest
from playwright.sync_api import expect

from e2e.finger import beside, middle
from e2e.player import PHONE


@pytest.fixture(scope="module")
def phone(module_visit):
    return module_visit(reduced_motion="no-preference", **PHONE)


@pytest.fixture
def deal_1(phone):
    """Lays out deal 1 of a game."""

    def lay_out(game):
        phone.keys("Escape")
        phone.resize(*PHONE["size"])
        phone.pick(game).choose("1")
        phone.keys(*"u" * int(phone.stat("moves").inner_text()))
        phone.has_moved(0)
        return phone

    return lay_out


def moves_made(player):
    """Requests are answered in order, so all before this one are done when it is."""
    player.page.evaluate("() => document.getElementById('figures').replaceChildren()")
    player.from_menu("Statistics")
    expect(player.page.locator("#figures")).not_to_be_empty()
    player.keys("Escape")
    return int(player.stat("moves").inner_text())


def test_a_double_or_triple_tap_plays_one_card(deal_1):
    player = deal_1("freecell")
    for gaps in ([40], [180], [350], [200, 200], [350, 350]):
        point = player.point("1")
        player.finger.tap(point)
        player.has_moved(1)
        for gap in gaps:
            player.finger.tap(beside(point, 4, 6), after=gap)
        assert moves_made(player) == 1, gaps
        player.keys("u")
        player.has_moved(0)
    for clicks in (2, 3):
        player.page.mouse.click(*player.point("1"), click_count=clicks, delay=30)
        assert moves_made(player) == clicks - 1


def test_quick_deliberate_play_loses_no_move(deal_1):
    player = deal_1("freecell")
    first, *others = [middle(player.box(column)) for column in "123"]
    player.finger.tap(first)
    for point in others:
        player.finger.tap(point, after=60)
    player.has_moved(3)
    undo = player.spot(player.button("Undo"))
    player.finger.repeat(undo, 130, 130)
    player.has_moved(0)

    point = player.point("1")
    player.finger.tap(point)
    player.has_moved(1)
    player.finger.drag(point, player.point("d"), after=150)
    expect(player.card("6D")).to_have_attribute("data-in", "d")
    player.finger.tap(player.point("1"))
    player.has_moved(3)
    player.finger.tap(player.point("1"), after=450)
    player.has_moved(4)


@pytest.mark.parametrize("game", ["klondike", "spider", "tripeaks", "pyramid"])
def test_a_bounce_on_the_stock_draws_once_and_quick_draws_all_count(deal_1, game):
    player = deal_1(game)
    stock = middle(player.box("stock"))
    player.finger.repeat(stock, 30)
    assert moves_made(player) == 1
    player.finger.repeat(stock, 110, 40, 110, 200)
    assert moves_made(player) == 5


def test_a_bounce_neither_puts_a_card_back_nor_moves_one_just_dropped(deal_1):
    player = deal_1("crescent")
    player.finger.repeat(player.point("t7"), 40)
    expect(player.page.locator(".held")).to_have_attribute("data-in", "t7")
    player = deal_1("freecell")
    player.play([("6", cell) for cell in "abc"], player.swipe)
    player.finger.tap(player.point("c"), after=40)
    assert moves_made(player) == 3


def test_a_double_tap_uses_a_button_once(deal_1):
    player = deal_1("crescent")
    player.finger.repeat(player.spot(player.button("Reshuffle")), 250)
    player.button("Reshuffle").dblclick()
    assert moves_made(player) == 2

    player = deal_1("freecell")
    player.page.evaluate("""() => {
      const replace = history.replaceState;
      window.deals = new Set();
      history.replaceState = (...all) => { deals.add(all[2]); replace.apply(history, all) };
    }""")
    player.finger.repeat(player.spot(player.button("New game")), 250)
    assert moves_made(player) == 0
    assert player.page.evaluate("() => deals.size") == 1

    player.finger.repeat(player.spot(player.button("Menu")), 250)
    player.touch(player.in_menu("Choose deal"))
    player.page.get_by_label("Deal number").fill("1")
    play = player.spot(player.button("Play this deal"))
    player.finger.tap(play)
    expect(player.stat("deal")).to_have_text("1")
    said = player.status.inner_text()
    player.finger.tap(play, after=250)
    assert (moves_made(player), player.status.inner_text()) == (0, said)


@pytest.mark.parametrize(
    ("game", "pile"),
    [("freecell", "2"), ("crescent", "t9"), ("spider", "t2"), ("tripeaks", "p20")],
)
def test_a_tap_that_drifts_is_a_tap(deal_1, game, pile):
    player = deal_1(game)
    for drift in [(12, 0), (-25, 0), (0, 25), (17, -17)]:
        player.finger.tap(middle(player.box(pile)), drift=drift)
        player.has_moved(1)
        player.finger.tap(player.spot(player.button("Undo")), drift=drift)
        player.has_moved(0)


def test_a_tap_that_drifts_works_in_a_dialog(deal_1):
    player = deal_1("freecell")
    player.finger.tap(player.spot(player.button("Menu")), drift=(0, -22))
    player.finger.tap(player.spot(player.in_menu("Statistics")), drift=(22, 0))
    expect(player.page.get_by_role("dialog", name="Statistics")).to_be_visible()


def test_a_drag_that_ends_on_its_own_card_is_a_tap(deal_1):
    player = deal_1("freecell")
    start = player.point("1")
    player.finger.drag(start, beside(start, 0, 120))
    assert moves_made(player) == 0
    player.finger.drag(start, beside(start, 40, 60), beside(start, 3, 34))
    expect(player.card("6S")).to_have_attribute("data-in", "a")


def test_a_drop_goes_to_the_pile_that_it_mostly_covers(deal_1):
    player = deal_1("crescent")
    opening, width = player.piles(), player.box("t5")["width"]
    player.finger.drag(player.point("t15"), beside(player.point("t5"), -0.2 * width, 0))
    expect(player.status).to_contain_text("The 6 of diamonds cannot go on the 6 of spades")
    assert player.piles() == opening
    player.finger.drag(player.point("t15"), beside(player.point("t4"), 0.4 * width, 0))
    expect(player.page.locator('[data-in="t4"]').last).to_have_attribute("data-card", "6D")


def test_turning_the_phone_ends_a_drag(deal_1):
    player = deal_1("freecell")
    player.finger.down(player.point("1"))
    player.finger.move(player.point("b"))
    expect(player.page.locator(".dragged")).to_have_count(1)
    player.resize(640, 360)
    expect(player.page.locator(".dragged, .target")).to_have_count(0)
    player.finger.move(player.point("c"))
    player.finger.up()
    assert moves_made(player) == 0


def test_picking_up_another_card_clears_a_refusal(deal_1):
    player = deal_1("crescent")
    player.swipe("t15", "t5")
    expect(player.status).to_contain_text("cannot go on")
    player.tap("t7")
    expect(player.status).to_be_empty()
    expect(player.page.locator(".held")).to_have_count(1)

    player.tap("t7")
    player.swipe("t15", "t5")
    expect(player.status).to_contain_text("cannot go on")
    player.finger.down(player.point("t7"))
    player.finger.move(player.point("t8"))
    expect(player.status).to_be_empty()
    player.finger.up()
    player.has_moved(1)


def test_keys_work_on_other_keyboards(deal_1):
    player = deal_1("freecell")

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
    assert moves_made(player) == 1
    press("\N{CYRILLIC SMALL LETTER TE}", "KeyN")
    expect(player.stat("deal")).not_to_have_text("1")
