from playwright.sync_api import expect

# The page's stopwatch reads this, so a test can let a minute go by.
SKIPPING_TIME = """{
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + skipped;
}"""


def wait_minutes(player, minutes):
    player.page.evaluate("(ms) => { skipped += ms }", minutes * 60_000)


def minutes_shown(player):
    player.moves_made()
    return int(player.stat("time").inner_text().split(":")[0])


def test_pause_covers_the_cards_and_the_clock_stops_under_any_sheet(visit):
    player = visit("notices.html", ready=False)
    player.page.add_init_script(SKIPPING_TIME)
    player.go("?deal=1").keys("1", "c")
    player.has_moved(1)
    wait_minutes(player, 10)
    paused = player.page.get_by_role("dialog", name="Paused")

    player.stat("time").click()
    assert paused.bounding_box() == {"x": 0, "y": 0, "width": 800, "height": 600}
    wait_minutes(player, 10)
    player.keys("c", "p")
    expect(paused).to_be_hidden()
    player.from_menu("Settings")
    wait_minutes(player, 10)
    player.keys("Escape", "p")
    wait_minutes(player, 10)
    player.reload()
    expect(paused).to_be_visible()
    player.button("Play on").click()
    wait_minutes(player, 10)
    assert minutes_shown(player) // 10 == 2
    player.has_moved(1)
