from datetime import date

from playwright.sync_api import expect

from e2e.conftest import TODAY
from e2e.input.test_accessibility import violations
from game.deals import puzzles
from game.games import GAMES
from tools.browser.player import PHONE

FREECELL = GAMES["freecell"]
STUDIED = "() => Object.keys(localStorage).filter((key) => key.includes('/studied/')).length"


def swipe(player, move):
    player.swipe(FREECELL.piles[move.source].name, FREECELL.piles[move.target].name, move.cards)


def test_the_days_puzzle_is_failed_solved_shared_and_closed_by_touch(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    player = visit("?game=klondike&deal=1", solver=True, permissions=permissions, **PHONE)
    page, own = player.page, player.piles()
    puzzle = puzzles.puzzle(FREECELL, puzzles.index_of_day(FREECELL, date.fromisoformat(TODAY)))
    bad = next(move for move in FREECELL.legal_moves(puzzle.position) if move not in puzzle.good)
    player.from_menu("Today")
    expect(page.locator("#puzzle")).to_contain_text("FreeCell puzzle")
    player.touch(page.locator("#puzzle"))
    expect(player.status).to_contain_text("Most moves here lose.")
    start = player.piles()
    swipe(player, bad)
    expect(page.locator(".wanted").first).to_be_visible()
    expect(player.status).to_contain_text("That move loses.")
    assert violations(page) == []
    player.touch("Try again")
    expect(page.locator(".wanted")).to_have_count(0)
    assert player.reload().piles() == start
    swipe(player, puzzle.good[0])
    expect(player.status).to_contain_text("Solved in 2 tries.")
    player.touch("Share")
    player.touch("Share this puzzle")
    expect(page.locator("#share .outcome")).to_contain_text("copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(f"Can you find the move? {player.url}?game=freecell&puzzle={TODAY}")
    player.close_sheets()
    player.touch("Close")
    expect(page).to_have_url(f"{player.url}?game=klondike&deal=1")
    assert player.piles() == own


def test_games_lost_today_are_a_habit_once_left_alone_and_puzzles_tomorrow(visit):
    player = visit("notices.html", ready=False, solver=True, **PHONE)
    page = player.page
    for deal in (1, 9, 19):
        player.save("freecell", deal, ["1a", "2b", "3c", "4d"])
    player.go("?deal=1")
    for deal in ("9", "19"):  # a move in each gives the one before it up
        player.choose(deal).keys("u", "4", "c")
    player.choose("2").keys("1", "c")
    page.wait_for_function(f"() => ({STUDIED})() === 3")
    player.from_menu("Progress")
    expect(page.locator("#habits")).to_contain_text("You fill the last cell In 3 games.")
    assert violations(page) == []
    player.touch(page.locator("#habits button"))
    expect(page.locator("[data-arrow]")).to_have_count(2)
    player.on_day("2027-09-23").go("?deal=2").from_menu("Today")
    player.touch("Retry 3 mistakes")
    expect(player.status).to_contain_text("You once lost a game here.")
    player.swipe("4", "d")
    expect(player.status).to_contain_text("That is the move that lost your game.")
