import re

from playwright.sync_api import expect

from tools.browser.player import PHONE

LINK = "?game=crescent&deal=1"


def test_a_tap_sends_home_or_picks_up(visit):
    player = visit(LINK, reduced_motion="no-preference", **PHONE)
    held, lit = player.page.locator(".held"), player.page.locator(".target")
    player.tap("t9")
    player.has_moved(1)
    assert player.piles()["dD"] == ["KD", "QD"]
    for put_back in (lambda: player.tap("t7"), lambda: player.keys("Escape")):
        player.tap("t7")
        expect(held).to_have_attribute("data-in", "t7")
        expect(lit.and_(player.page.locator('[data-in="t8"]'))).to_have_count(1)
        put_back()
        expect(held.or_(lit)).to_have_count(0)
    player.tap("t7")
    player.tap("t8")
    player.has_moved(2)


def test_the_keys_reach_each_pile_reshuffle_hint_and_undo(visit):
    player = visit(LINK, solver=True)
    reached = []
    while "t9" not in reached and len(reached) < 30:
        player.keys("Tab")
        reached.append(player.cursor())
    assert reached[-9:] == [f"t{n}" for n in range(1, 10)]
    player.keys("Enter", "r", "h")
    expect(player.button("Reshuffle 2")).to_be_visible()
    expect(player.button("Hint 4")).to_be_visible()
    player.keys("u")
    expect(player.button("Reshuffle 3")).to_be_visible()


def test_the_picker_keeps_each_game_and_the_same_python(table):
    player = table
    player.click("1")
    player.has_moved(1)
    workers = player.page.workers
    for title, piles, moves in (("Crescent", 24, 0), ("FreeCell", 16, 1)):
        player.button("Games").click()
        player.button(re.compile(f"^{title}")).click()
        expect(player.page.locator("[data-pile]")).to_have_count(piles)
        expect(player.page).to_have_url(re.compile(f"game={title.lower()}&deal="))
        player.has_moved(moves)
    assert player.page.workers[0] is workers[0]
