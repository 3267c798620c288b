"""By touch on a phone: leave a game, and come back to it by every way there is."""

import re

from playwright.sync_api import expect

from tools.browser.player import PHONE

DAILY = "30198"  # for 2027-01-01, and never to change


def from_menu(player, name):
    if name == "My games":
        player.touch("Games:")
    else:
        player.touch("Menu")
        player.touch(player.in_menu(name))


def tap_a_card(player, pile="1"):
    made = int(player.stat("moves").inner_text())
    player.tap(pile)
    player.has_moved(made + 1)
    return player


def has_played(player, games):
    from_menu(player, "Progress")
    expect(player.page.locator("#figures")).to_contain_text(f"Played{games}")
    player.touch("Close")


def choose(player, deal):
    from_menu(player, "Choose deal")
    player.page.get_by_label("Deal number").fill(deal)
    player.touch("Play this deal")
    expect(player.stat("deal")).to_have_text(deal)


def test_every_way_back_resumes_the_deal(visit):
    player = visit(f"?deal={DAILY}", solver=True, today="2027-01-01", **PHONE)
    page, board = player.page, tap_a_card(player).piles()

    def is_back():
        expect(player.stat("deal")).to_have_text(DAILY)
        assert player.piles() == board
        has_played(player, 0)

    for mis_tap in (player.button("New game"), page.get_by_role("link", name="Play")):
        player.touch(mis_tap)
        player.has_moved(0)
        has_played(player, 0)
        player.touch(f"Back to deal #{DAILY}")
        is_back()

    for menu, button in (
        ("Progress", f"Resume #{DAILY}"),
        ("Today", page.locator("#play-featured")),
        ("My games", f"Resume FreeCell #{DAILY}"),
        ("Choose deal", None),
        (None, None),
    ):
        # Taken back again, so that only the first game is ever given up.
        choose(player, "2")
        player.touch(tap_a_card(player).button("Undo"))
        has_played(player, 1)
        if button:
            from_menu(player, menu)
            player.touch(button)
        elif menu:
            choose(player, DAILY)
        else:
            player.without_solver().go(f"?deal={DAILY}")
        is_back()

    for take_back in ("Undo", "Back to move 1"):
        from_menu(player, "Restart deal")
        player.has_moved(0)
        player.touch(take_back)
        player.has_moved(1)
        is_back()


def test_hanois_new_game_comes_round_to_a_part_played_tower(visit):
    player = visit("?game=hanoi&deal=10", **PHONE)
    player.swipe("a", "b")
    player.has_moved(1)
    for discs in range(3, 11):
        player.touch("New game")
        expect(player.stat("deal")).to_have_text(str(discs))
    player.has_moved(1)


def test_a_replay_survives_a_reload_and_taking_over_keeps_both_games(visit):
    player = visit("notices.html", ready=False, **PHONE).save("freecell", 1, ["1a"])
    player.go("?deal=1#moves=8a").reload()
    expect(player.status).to_have_text("Replay: move 1 of 1.")
    expect(player.page).to_have_url(re.compile("#moves=8a$"))
    player.touch("Take over")
    expect(player.button("Back to your own game")).to_be_visible()
    assert player.reload().piles()["a"] == ["TC"]
    from_menu(player, "My games")
    expect(player.button("Resume FreeCell #1 1 move")).to_have_count(2)
    assert player.go("?deal=1").piles()["a"] == ["6S"]
    player.has_moved(1)


def test_a_guide_leads_back_and_its_play_keeps_the_variant(visit):
    player = visit("guides/klondike.html", ready=False, **PHONE)
    page = player.page
    back, play = (
        page.get_by_role("link", name=n, exact=True) for n in ("Back to your game", "Play")
    )
    expect(back).to_be_hidden()
    board = tap_a_card(player.go("?game=klondike-3&deal=2"), "stock").piles()
    player.touch(page.get_by_role("link", name="Guide"))
    visit("?game=klondike&deal=1", context=page.context).page.close()  # played last, in another tab
    expect(play.locator("span")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    player.touch(back)
    assert player.until("ready").piles() == board

    player.touch(page.get_by_role("link", name="Guide"))
    expect(back).to_be_visible()
    player.touch(play)
    expect(page).to_have_url(re.compile(r"\?game=klondike-3&deal=\d+$"))
    player.has_moved(0)
    player.touch("Back to deal #2")
    player.has_moved(1)
    player.touch(player.pick("hanoi").button("Games:"))
    player.touch(player.button(re.compile("^Klondike")))
    expect(page).to_have_url(re.compile(r"\?game=klondike-3&deal=2$"))


def test_discarding_asks_first(visit):
    player = tap_a_card(visit(**PHONE))
    from_menu(player, "My games")
    for answer, left in (("Keep", 1), ("Discard", 0)):
        player.touch("Discard FreeCell #1")
        # The second half of a double tap on the bin is no answer.
        player.page.get_by_role("button", name="Discard", exact=True).hover()
        player.page.mouse.down(click_count=2)
        player.page.mouse.up(click_count=2)
        player.touch(player.page.get_by_role("button", name=answer, exact=True))
        expect(player.page.get_by_role("dialog", name="Games")).to_be_visible()
        player.has_moved(left)
    expect(player.page.get_by_role("heading", name="My games")).to_be_hidden()


def test_today_left_open_moves_on_at_midnight(visit):
    player = visit(today="2027-01-31")
    player.from_menu("Today")
    expect(player.page.locator("#chosen-day")).to_contain_text("January 31")
    player.page.evaluate("""() => {
      window.Date = new Proxy(Date, {
        construct: (Real, given) => new Real(...(given.length ? given : ["2027-02-01T00:00"])),
      });
    }""")
    expect(player.page.locator("#chosen-day")).to_contain_text("February 1")
    expect(player.page.locator("#month")).to_contain_text("February")
