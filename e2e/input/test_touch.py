"""Input means what the player meant, though fingers drift, bounce and repeat."""

import pytest
from playwright.sync_api import expect

from tools.browser.finger import beside, middle, pinch, stroke
from tools.browser.player import PHONE
from tools.fixtures.moves import BEFORE_CROSSING

NOTE_MAGNIFIED = """() => {
  const glass = document.getElementById("magnifier");
  window.magnified = [];
  new MutationObserver(() => magnified.push(glass.querySelector(".face").dataset.shows))
    .observe(glass, { childList: true });
}"""


@pytest.fixture(scope="module")
def phone(module_visit):
    return module_visit(reduced_motion="no-preference", **PHONE)


@pytest.fixture
def deal_1(phone):
    """Lays out deal 1 of a game."""

    def lay_out(game):
        phone.resize(*PHONE["size"])
        return phone.lay_out(game, 1)

    return lay_out


def test_a_double_or_triple_tap_plays_one_card(deal_1):
    player = deal_1("freecell")
    for gaps in ([40], [180], [350], [200, 200], [350, 350]):
        point = player.point("1")
        player.finger.tap(point)
        player.has_moved(1)
        for gap in gaps:
            player.finger.tap(beside(point, 4, 6), after=gap)
        assert player.moves_made() == 1, gaps
        player.keys("u")
        player.has_moved(0)
    for clicks in (2, 3):
        player.page.mouse.click(*player.point("1"), click_count=clicks, delay=30)
        assert player.moves_made() == clicks - 1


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


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_a_bounce_on_the_stock_draws_once_and_quick_draws_all_count(deal_1, game):
    player = deal_1(game)
    stock = middle(player.box("stock"))
    player.finger.repeat(stock, 30)
    assert player.moves_made() == 1
    player.finger.repeat(stock, 110, 40, 110, 200)
    assert player.moves_made() == 5


@pytest.mark.parametrize("game", ["spider-2", "tripeaks"])
def test_a_double_tap_or_click_draws_once_from_a_stock_that_does_not_come_round(deal_1, game):
    player = deal_1(game)
    stock = middle(player.box("stock"))
    player.finger.repeat(stock, 250)
    player.page.mouse.dblclick(*stock)
    assert player.moves_made() == 2


def test_a_repeat_is_judged_by_its_pile(deal_1):
    player = deal_1("freecell")
    point = middle(player.card("3D").bounding_box())
    player.finger.tap(point, drift=(0, 22))
    player.has_moved(1)
    player.finger.tap(beside(point, 0, -10), after=160)
    assert player.moves_made() == 1
    box = player.box("2")
    player.finger.tap((box["x"] - 5, player.point("1")[1]))
    player.finger.tap((box["x"] + 2, box["y"] + 6), after=270)
    assert player.moves_made() == 3


def test_a_double_tap_does_not_play_the_card_that_it_frees_in_a_pattern(deal_1):
    player = deal_1("tripeaks")
    point = beside(player.point("p20"), 8, 0)
    player.finger.tap(point)
    player.has_moved(1)
    said = player.status.inner_text()
    player.finger.tap(point, after=200)
    assert (player.moves_made(), player.status.inner_text()) == (1, said)


def test_taps_count_beside_a_resting_finger_and_from_thumbs_that_overlap(deal_1):
    player = deal_1("freecell")
    one, other, undo = player.point("1"), player.point("8"), player.spot(player.button("Undo"))
    player.finger.perform([stroke(one, one, 0, 80), stroke(other, other, 50, 80)])
    player.has_moved(2)
    player.finger.down((2, 450), number=1)
    player.finger.tap(player.point("2"), drift=(0, 20))
    player.has_moved(3)
    player.swipe("3", "d")
    player.has_moved(4)
    player.finger.tap(undo)
    player.has_moved(3)
    player.finger.up(number=1)
    assert player.moves_made() == 3


def test_two_fingers_zoom_in_and_out_over_the_cards_and_move_none(deal_1):
    player = deal_1("freecell")
    opening, (x, y) = player.piles(), middle(player.box("4", 2))
    player.finger.perform(pinch((x, y), (x + 40, y + 70), 90))
    player.page.wait_for_function("() => visualViewport.scale > 1.3")
    player.finger.perform(pinch((x, 160), (x + 40, 500), -150))
    player.page.wait_for_function("() => visualViewport.scale === 1")
    assert (player.moves_made(), player.piles()) == (0, opening)


def test_a_hold_shows_a_card_that_is_face_up_and_plays_nothing(deal_1):
    player = deal_1("freecell")
    shown, said = player.page.locator("#magnifier [data-shows]:visible"), player.status.inner_text()
    for cards, face in ((1, "6S"), (4, "4C")):
        player.finger.down(player.point("1", cards))
        expect(shown).to_have_attribute("data-shows", face)
        player.finger.up(after=1500)
        expect(shown).to_have_count(0)
    assert (player.moves_made(), player.status.inner_text()) == (0, said)

    player = deal_1("klondike")
    # Holds are shown in the order of their presses, so the first two have had their turn.
    player.page.evaluate(NOTE_MAGNIFIED)
    for number, (pile, cards) in enumerate([("t7", 3), ("stock", 1), ("t2", 1)]):
        player.finger.down(player.point(pile, cards), number=number)
    expect(shown).to_have_attribute("data-shows", "TS")
    for number in range(3):
        player.finger.up(after=1500, number=number)
    assert (player.moves_made(), player.page.evaluate("() => magnified")) == (0, ["TS"])


def test_one_hold_takes_a_train_of_cards_across(visit):
    player = visit("notices.html", ready=False, **PHONE).resume("crescent", 7, BEFORE_CROSSING)
    player.swipe("dD", "uD")
    player.finger.down(player.spot(player.button("Again")))
    expect(player.page.locator('[data-in="dD"]')).to_have_count(1)
    player.finger.up(after=4000)
    assert player.moves_made() == len(BEFORE_CROSSING) + 8


def test_slow_hands_have_their_setting(visit):
    player = visit(**PHONE)
    player.from_menu("Settings")
    player.page.get_by_label("slow hands").check()
    player.keys("Escape")
    assert player.moves_made() == 0
    point = player.point("1")
    player.finger.perform([stroke(point, point, lasts=1000)])
    player.has_moved(1)
    player.finger.tap(point, after=450)
    assert player.moves_made() == 1


def test_a_bounce_neither_puts_a_card_back_nor_moves_one_just_dropped(deal_1):
    player = deal_1("crescent")
    player.finger.repeat(player.point("t7"), 40)
    expect(player.page.locator(".held")).to_have_attribute("data-in", "t7")
    player = deal_1("freecell")
    player.play([("6", cell) for cell in "abc"], player.swipe)
    player.finger.tap(player.point("c"), after=40)
    assert player.moves_made() == 3


def test_a_double_tap_uses_a_button_once(deal_1):
    player = deal_1("crescent")
    player.finger.repeat(player.spot(player.button("Reshuffle")), 250)
    player.button("Reshuffle").dblclick()
    assert player.moves_made() == 2

    player = deal_1("freecell")
    player.page.evaluate("""() => {
      const replace = history.replaceState;
      window.deals = new Set();
      history.replaceState = (...all) => { deals.add(all[2]); replace.apply(history, all) };
    }""")
    player.finger.repeat(player.spot(player.button("New game")), 250)
    assert player.moves_made() == 0
    assert player.page.evaluate("() => deals.size") == 1

    player.finger.repeat(player.spot(player.button("Menu")), 250)
    player.touch(player.in_menu("Choose deal"))
    player.page.get_by_label("Deal number").fill("1")
    play = player.spot(player.button("Play this deal"))
    player.finger.tap(play)
    expect(player.stat("deal")).to_have_text("1")
    said = player.status.inner_text()
    player.finger.tap(play, after=250)
    assert (player.moves_made(), player.status.inner_text()) == (0, said)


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
    player.finger.tap(player.spot(player.in_menu("Progress")), drift=(22, 0))
    expect(player.page.get_by_role("dialog", name="Progress")).to_be_visible()


def test_a_drag_that_ends_on_its_own_card_is_a_tap(deal_1):
    player = deal_1("freecell")
    start = player.point("1")
    player.finger.drag(start, beside(start, 0, 120))
    assert player.moves_made() == 0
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
    assert player.moves_made() == 0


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
