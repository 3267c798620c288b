"""Hints and lessons as only a browser shows them."""

from playwright.sync_api import expect

from tools.browser.player import PHONE

PAUSE_GHOST = """() => {
  const [trip] = document.querySelector(".ghost").getAnimations();
  trip?.pause();
  return trip;
}"""
# Where the ghost is at a moment of its trip, given as a share of it.
GHOST_AT = """(ghost, share) => {
  const [trip] = ghost.getAnimations();
  trip.currentTime = trip.effect.getTiming().duration * share;
  const { x, y } = ghost.getBoundingClientRect();
  return [Math.round(x), Math.round(y)];
}"""


def corner(box):
    return [round(box["x"]), round(box["y"])]


def test_a_planned_hint_is_drawn_and_a_lesson_is_played_by_touch(visit):
    player = visit("?game=klondike&deal=1", solver=True, reduced_motion="no-preference", **PHONE)
    page, own = player.page, player.piles()
    player.touch("Teach me")
    expect(player.status).to_contain_text("Tap the ace of hearts")
    ghost = page.locator(".ghost")
    page.evaluate("() => document.getAnimations().forEach((a) => a.finish())")
    player.touch("Show me")
    page.wait_for_function(PAUSE_GHOST)
    assert ghost.evaluate(GHOST_AT, 0) == corner(player.box("t5"))
    assert ghost.evaluate(GHOST_AT, 0.5) == corner(player.box("hH"))

    player.swipe("t4", "t3")
    expect(player.status).to_contain_text("for a real game. You win by sending every card home")
    player.play([("t5", "hH", 1), ("t4", "t3", 1), ("t6", "t7", 3)], player.swipe)
    expect(ghost).to_have_count(1)
    player.touch("Skip")
    expect(player.stat("deal")).to_have_text("1")
    expect(ghost).to_have_count(0)
    assert player.piles() == own

    player.touch("Hint")
    expect(page.locator(".wanted")).to_have_attribute("data-card", "??")
    expect(player.status).to_contain_text("It turns a card over.")
