"""A first visit with no game in its address."""

import re
from threading import Event

from playwright.sync_api import expect

from e2e.site.test_first_move import after
from game.games import BEST_KNOWN
from tools.browser.looks import boxes, is_on_screen
from tools.browser.player import PHONE


def welcome(player):
    return player.page.get_by_role("dialog", name="Choose a game")


def test_a_game_is_chosen_from_its_picture_while_python_loads(visit, host):
    host.faults["python_stdlib"] = gate = Event()
    player = visit("?utm_source=news", ready=False, first_start=True, **PHONE)
    tiles = welcome(player).get_by_role("button")
    expect(tiles).to_have_count(len(BEST_KNOWN))
    player.page.wait_for_function(
        "() => [...document.querySelectorAll('#welcome > div img')].every((i) => i.naturalWidth)"
    )
    assert all(is_on_screen(box, *PHONE["size"]) for box in boxes(tiles))
    player.finger.repeat(player.spot(tiles.filter(has_text="Spider")), 250)
    expect(welcome(player)).to_be_hidden()
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    expect(player.button("Games")).to_have_text("Spider")
    expect(player.page).to_have_url(re.compile("game=spider&deal="))
    expect(player.page.locator("#how-to")).to_be_visible()
    guide = player.page.get_by_role("link", name="Guide")
    expect(guide).to_have_attribute("href", re.compile("guides/spider.html"))
    deal = int(player.stat("deal").inner_text())
    assert player.piles() == after("spider", "", deal)

    # The cards are real, so a move on them is kept.
    player.tap("stock")
    player.page.reload(wait_until="domcontentloaded")
    expect(player.page.locator('[data-in="stock"]')).to_have_count(40)
    gate.set()
    player.until("ready").has_moved(1)
    assert player.piles() == after("spider", "draw", deal)

    player.go("")
    expect(welcome(player)).to_be_hidden()
    expect(player.button("Games: Spider")).to_be_visible()


def test_a_game_is_chosen_by_keyboard_once_python_is_up(visit):
    player = visit("").reload()
    expect(welcome(player)).to_be_visible()
    player.keys("n", "Tab", "Tab", "Enter")
    expect(player.button("Games: Crescent")).to_be_visible()
    expect(welcome(player)).to_be_hidden()
    player.keys("r")
    player.has_moved(1)


def test_a_link_to_a_game_goes_straight_to_its_board(visit, host):
    host.faults["python_stdlib"] = gate = Event()
    player = visit("notices.html", ready=False, first_start=True)
    cards_shown = {"?deal=7": 0, "?deal=617": 52, "?game=crescent": 104, "?family=spider&new": 104}
    for link, cards in cards_shown.items():
        expect(player.go(link, ready=False).page.locator("#how-to")).to_be_visible()
        expect(player.page.locator("[data-card]")).to_have_count(cards)
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        expect(welcome(player)).to_be_hidden()
    gate.set()


def test_a_failure_to_start_is_not_hidden_behind_the_games(visit, host):
    host.faults["python_stdlib"] = "missing"
    player = visit("", ready=False, first_start=True).until("failed")
    expect(welcome(player)).to_be_hidden()
    expect(player.button("Retry")).to_be_visible()


def test_a_refused_tap_is_not_sent_on_to_the_game_that_is_chosen_next(visit, host):
    host.faults["python_stdlib"] = gate = Event()
    player = visit("notices.html", ready=False, first_start=True)
    player.page.add_init_script("""const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.includes('"type":"tap"')) window.taps = true;
        post.call(this, message);
      }""")
    player.go("?deal=617", ready=False)
    expect(player.page.locator("[data-card]")).to_have_count(52)
    player.click("1", 5)
    player.pick("klondike")
    gate.set()
    player.until("ready").keys("d")
    player.has_moved(1)
    assert player.page.evaluate("() => window.taps") is None
