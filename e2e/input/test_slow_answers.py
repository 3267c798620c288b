"""The player gets ahead of Python, as happens on a busy phone."""

from playwright.sync_api import expect

HOLD_REPLIES = """() => {
  const post = postMessage, held = [];
  self.postMessage = (message) => held.push(message);
  self.oneIsHeld = async () => { while (!held.length) await new Promise((go) => setTimeout(go)) };
  self.releaseOne = async () => { await oneIsHeld(); post(held.shift()) };
  self.releaseAll = () => { self.postMessage = post; for (const message of held) post(message) };
}"""


def hold_replies(player):
    table = player.page.workers[0]
    table.evaluate(HOLD_REPLIES)
    return table


def test_keys_keep_their_order_and_do_not_wait_for_news_from_another_tab(visit):
    player = visit()
    table = hold_replies(player)
    visit("notices.html", ready=False, context=player.page.context).store({"news": "{}"})
    table.evaluate("() => oneIsHeld()")

    player.keys("1", "Enter")
    expect(player.page.locator(".held")).to_have_attribute("data-card", "6S")
    player.keys(*["Shift+Tab"] * 5, "Enter")
    player.keys("2", "Tab", "Tab", "Shift+Tab", "c")
    table.evaluate("() => releaseAll()")
    player.has_moved(2)
    assert [player.piles()[cell] for cell in "ad"] == [["2H"], ["6S"]]


def test_the_answer_to_one_setting_does_not_flick_back_the_next(visit):
    player = visit()
    table = hold_replies(player)
    player.from_menu("Settings")
    player.page.get_by_label("Light").check()
    player.page.get_by_label("Four-colour").check()
    table.evaluate("() => releaseOne()")
    expect(player.root).to_have_attribute("data-theme", "light")
    assert player.page.get_by_label("Four-colour").is_checked()
