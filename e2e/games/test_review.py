import pytest
from playwright.sync_api import expect

from e2e.input.test_accessibility import violations
from tools.browser.player import PHONE, steps, winning_route

CARELESS = ["1a", "2b", "3c", "4d"]
COUNT_SCRUBS = """() => {
  const post = Worker.prototype.postMessage;
  window.scrubs = 0;
  Worker.prototype.postMessage = function (message, ...rest) {
    window.scrubs += JSON.stringify(message).includes("review_turn");
    post.call(this, message, ...rest);
  };
}"""


@pytest.fixture(scope="module")
def phone(module_visit):
    """A lost game of FreeCell on the table, and a Klondike win with a detour, one move short."""
    permissions = ["clipboard-read", "clipboard-write"]
    player = module_visit(
        "notices.html", ready=False, solver=True, **PHONE, permissions=permissions
    )
    player.save("klondike", 1, ["draw"] * 25 + winning_route("klondike", 1)[:-1])
    return player.resume("freecell", 1, CARELESS)


def test_a_lost_game_is_scrubbed_and_the_better_move_is_tried_for(phone):
    player, page = phone.pick("freecell"), phone.page
    lost, slider = player.piles(), page.get_by_role("slider", name="Timeline")
    player.from_menu("I'm stuck", "Review game")
    expect(player.status).to_contain_text("Move 4 lost the game. This")
    box = slider.bounding_box()
    assert box["height"] >= 44
    y = box["y"] + box["height"] - 4
    player.finger.down((box["x"] + box["width"] - 10, y))
    for x, moves in ((box["width"] / 2, 2), (0, 0)):
        player.finger.move((box["x"] + x, y))
        player.has_moved(moves)
    player.finger.up()
    player.keys("ArrowRight", "ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "After move 2 of 4")
    player.touch("Next move")
    expect(page.locator("[data-arrow]")).to_have_count(1)
    player.touch("See the answer")
    expect(player.status).to_contain_text("Better: Move the")
    expect(page.locator("[data-arrow]")).to_have_count(2)
    assert violations(page) == []
    assert player.rebuilt_by_an_answer() == []

    player.touch("Previous move")
    player.touch("Find the better move")
    expect(page.locator("[data-arrow]")).to_have_count(1)
    player.swipe("4", "d")
    expect(player.status).to_contain_text("the move you played before")
    player.touch("Try again")
    player.has_moved(3)

    # Undo comes to lie under the finger, and the second tap must not reach it.
    spot = player.spot(page.locator('[data-control="review_close"]'))
    player.finger.tap(spot)
    expect(slider).to_be_hidden()
    player.finger.tap(spot, after=250)
    # And the review's own buttons come to lie under this one.
    spot = player.spot(page.locator("#bar").get_by_role("button", name="Review game"))
    player.finger.tap(spot)
    expect(slider).to_have_attribute("aria-valuetext", "After move 3 of 4")
    player.finger.tap(spot, after=250)
    assert (player.moves_made(), slider.input_value()) == (3, "3")
    expect(player.status).to_contain_text("Move 4 lost the game. This")

    page.evaluate("() => { delete Navigator.prototype.share }")
    player.from_menu("Share", "Share a replay")
    expect(page.locator("#share")).to_contain_text("Link copied")
    assert page.evaluate("() => navigator.clipboard.readText()").endswith("#moves=1a+2b+3c+4d")
    player.close_sheets()

    player.touch("Find the better move")
    expect(player.status).to_contain_text("Find a better move")
    player.swipe("8", "d")
    expect(player.status).to_contain_text("Well found")
    expect(slider).to_be_hidden()
    assert player.piles() != lost


def test_a_win_is_reviewed_for_its_detours(phone):
    player, page = phone.pick("klondike"), phone.page
    route = winning_route("klondike", 1)
    player.play(list(steps("klondike", 1, route))[-1:], player.swipe)
    player.touch(page.locator("#win").get_by_role("button", name="Review"))
    expect(player.status).to_contain_text(f"You won in {len(route) + 25} moves. Detours cost")
    player.touch("Next detour")
    expect(player.status).to_contain_text("Moves 1 to 25 came back to the same position.")

    page.evaluate(COUNT_SCRUBS)
    page.get_by_role("slider").evaluate("""(slider) => {
      for (let turn = 1; turn <= 60; turn++) {
        slider.value = turn;
        slider.dispatchEvent(new Event("input"));
      }
    }""")
    player.has_moved(60)
    assert page.evaluate("() => scrubs") == 2

    player.touch("Watch the short route")
    expect(player.status).to_contain_text("Solution from the deal: move")
    player.keys("Escape")
    player.has_moved(60)
