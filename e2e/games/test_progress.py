"""Today, the 32,000, the history and challenges, by touch."""

import re

import pytest
from playwright.sync_api import expect

from e2e.input.test_accessibility import violations
from game.storage.records.record_entries import plain_text
from game.storage.records.results import Result
from tools.browser.player import PHONE, steps, winning_route
from tools.fixtures.saved_data import days_from

WINS = [Result(f"{n}", n, n != 1941, 200_000, 90, 52, n, "") for n in range(2, 32_001)]
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(scope="module")
def veteran(module_visit):
    """Has won every FreeCell deal but 1 and 1941, and the daily deals of a month but its last."""
    player = module_visit("notices.html", ready=False, today="2027-01-31", **PHONE)
    player.store({"results/freecell/0": plain_text(WINS, days_from("2027-01-01", 30))})
    return player.go("?deal=5")


def play_to_win(player, game_id, deal):
    player.play(steps(game_id, deal, winning_route(game_id, deal)), player.swipe)
    expect(player.page.locator("#win")).to_be_visible()


def test_today_opens_any_games_deal_and_its_win_earns_the_medal(veteran):
    player, today = veteran, veteran.page.get_by_role("dialog", name="Today")
    player.close_sheets()
    player.from_menu("Today")
    expect(today).to_contain_text("Streak: 30 days")
    expect(today.get_by_role("img", name="No medal yet")).to_be_visible()
    player.touch(today.get_by_role("button", name="January 30, won"))
    expect(today.locator("#featured").get_by_text("Won")).to_be_in_viewport()
    player.touch(today.get_by_role("button", name="January 31"))
    player.touch(today.get_by_role("button", name="Tower of Hanoi"))
    expect(player.page).to_have_url(re.compile(r"game=hanoi&deal=\d+&daily=2027-01-31$"))
    play_to_win(player, "hanoi", int(player.stat("deal").inner_text()))
    player.touch("Daily deals")
    expect(today.locator("#featured")).to_contain_text("Tower of Hanoi")
    expect(today.locator("#featured").get_by_text("Won")).to_be_visible()
    expect(today).to_contain_text("Streak: 31 days")
    expect(today.get_by_role("img", name="Medal won")).to_be_visible()
    assert violations(player.page, "dialog[open]") == []


def test_the_map_leads_to_any_deal_and_to_the_first_unsolved(veteran):
    player, page = veteran, veteran.page
    player.close_sheets()
    player.pick("freecell").from_menu("Progress", "The 32,000")
    expect(page.locator("#map")).to_contain_text("Won: 31,998. Lost: 1.")
    # The second half of a double tap must not open whatever comes under the finger.
    spot = player.spot(player.button("1001–2000. Won: 999. Lost: 1."))
    player.finger.repeat(spot, 150)
    player.touch("1901–2000")
    assert page.locator("#map-tiles button").count() == 100
    assert violations(page, "dialog[open]") == []
    player.touch("Deal 1941, lost")
    expect(player.stat("deal")).to_have_text("1941")
    player.from_menu("Progress", "The 32,000")
    player.touch("First unsolved: #1")
    expect(player.stat("deal")).to_have_text("1")
    player.touch("New game")
    expect(player.stat("deal")).to_have_text("1941")


def test_choose_deal_and_statistics_know_the_whole_history(veteran):
    player, page = veteran, veteran.page
    player.close_sheets()
    player.pick("freecell").from_menu("Choose deal")
    page.keyboard.type("617")
    expect(page.locator("#choose-deal")).to_contain_text("FreeCell #617: 1 win. Best time: 3:20.")
    player.touch("11982 Impossible")
    expect(player.stat("deal")).to_have_text("11982")
    player.from_menu("Progress")
    expect(page.locator("#kinds")).to_contain_text("Average time3:20")
    assert violations(page, "dialog[open]") == []
    player.touch("Oldest games")
    expect(page.locator("#pages")).to_contain_text("31,951–31,999 of 31,999")
    player.touch(page.get_by_role("button", name="Replay deal 2", exact=True))
    expect(player.stat("deal")).to_have_text("2")


def test_a_shared_win_is_pasted_played_compared_and_watched(visit):
    sender = visit("?game=hanoi&deal=3", permissions=CLIPBOARD, **PHONE)
    sender.page.evaluate("delete Navigator.prototype.share")
    play_to_win(sender, "hanoi", 3)
    expect(sender.page.locator("#win")).to_contain_text("A clean win")
    sender.touch("Share")
    expect(sender.page.locator("#win")).to_contain_text("Challenge copied")
    message = sender.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"I won Tower of Hanoi #3 in \S+ and 7 moves\..* http\S+#time=\S+", message)

    friend = visit(permissions=CLIPBOARD, **PHONE)
    page = friend.page
    page.evaluate("(text) => navigator.clipboard.writeText(text)", message)
    friend.from_menu("Choose deal")
    friend.keys("ControlOrMeta+v", "Enter")
    expect(friend.status).to_contain_text("and 7 moves.")
    friend.play(steps("hanoi", 3, "a-b b-a"), friend.swipe)
    expect(friend.reload().status).to_contain_text("To beat:")
    play_to_win(friend, "hanoi", 3)
    expect(page.get_by_role("row", name="Moves")).to_have_text("Moves97")
    expect(page.locator("#win")).to_contain_text("Your friend took fewer moves.")
    assert violations(page, "dialog[open]") == []
    friend.touch("Watch their route")
    expect(friend.status).to_contain_text(re.compile("Replay: move [1-7] of 7"))
