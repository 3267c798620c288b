"""FreeCell's relatives, and boards and solutions as text, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from game.games import GAMES
from tools.browser.player import PHONE, steps

PUBLISHED_SOLUTION = (
    "6893: 82 85 32 3d 35 32 38 72 73 dh 4h 3h 41 54 63 68 65 35 23 56 58 85 87 48 42 14 1d 73 d7 "
    "13 61 12"
)


@pytest.fixture(scope="module")
def phone(module_visit):
    player = module_visit("notices.html", ready=False, solver=True, **PHONE)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    return player.go("?deal=1")


@pytest.fixture
def player(phone):
    phone.close_sheets()
    return phone


def test_the_relatives_are_folded_under_freecell_and_play_by_touch_and_keys(player):
    page = player.page
    player.pick("freecell").touch("Games:")
    expect(player.button("Seahaven")).to_be_hidden()
    player.keys("Escape")
    player.pick("eight-off").choose("1")
    player.play(steps("eight-off", 1, "8k"), how=player.swipe)
    expect(player.card("TC")).to_have_attribute("data-in", "k")

    player.pick("seahaven").choose("1").keys("0", "c")
    expect(page.locator("#announcer")).to_have_text("Moved the 9 of clubs to free cell A.")
    expect(page.locator(":focus")).to_have_accessible_name("7 of diamonds, column 10")
    guide = page.locator('header [data-link="guide"]').get_attribute("href")
    assert 'id="seahaven"' in page.request.get(player.url + guide).text()
    assert guide.endswith("#seahaven")
    player.touch("Games:")
    expect(player.button("Seahaven").last).to_have_attribute("aria-current", "true")


def test_the_solver_finds_the_fewest_cells_and_offers_them(player):
    player.pick("freecell").choose("3").from_menu("Solver", "Fewest cells")
    expect(player.status).to_contain_text("can win it with 2 cells")
    player.touch("Try with 2 cells")
    expect(player.page).to_have_url(re.compile("game=freecell-2&deal=3$"))


def test_a_board_is_drawn_as_it_is_typed_and_the_player_picks_its_reading(player):
    page, game = player.page, GAMES["freecell"]
    drawn = page.locator("#board-sketch text")
    player.pick("freecell").from_menu("Solver", "Enter a position")
    player.touch("Type")
    page.keyboard.type("7d 10♦\nas")
    expect(drawn).to_have_text(["7", "10", "A"])
    expect(page.locator("#board-status")).to_contain_text("49 cards are missing")

    cards = iter(card.face for pile in game.deal(617).piles for card in pile)
    lines = [[next(cards) for _ in range(length)] for length in (8, 8, 7, 7, 6, 6, 5, 5)]
    page.locator("#board-text").fill("\n".join(map(" ".join, lines)))
    play = page.locator("#enter").get_by_role("button", name="Play it")
    player.touch(play)
    expect(page.locator("#board-error")).to_contain_text("could be columns")
    player.touch("Rows")
    expect(player.button("Rows")).to_have_attribute("aria-pressed", "true")
    player.touch(play)
    expect(player.stat("deal")).to_have_text("Entered")
    assert player.piles()["1"] == [line[0] for line in lines]


def test_a_game_is_copied_and_a_published_solution_is_watched(player):
    page = player.page
    player.pick("freecell").choose("2").play(steps("freecell", 2, "1a 2b"), how=player.swipe)
    for button, start in (
        ("Copy moves", "FreeCell #2\n1a 2b"),
        ("Copy position", "FreeCell\nF"),
    ):
        player.from_menu("Solver", "Copy as text")
        player.touch(button)
        expect(page.locator("#copy-outcome")).to_have_text("Copied.")
        assert page.evaluate("() => navigator.clipboard.readText()").startswith(start)
        player.close_sheets()

    player.from_menu("Solver", "Paste a solution")
    page.locator("#solution-text").fill(PUBLISHED_SOLUTION)
    expect(page.locator("#solution-status")).to_contain_text("FreeCell #6893: a win")
    player.touch("Watch it")
    expect(player.status).to_contain_text("Replay: move 1 of")
    expect(player.stat("deal")).to_have_text("6893")
