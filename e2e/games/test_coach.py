from playwright.sync_api import expect

from game.games import GAMES
from tools.browser.player import PHONE, steps

CARELESS = list(steps("freecell", 1, "1a 2b 3c 4d"))


def test_a_lost_game_is_told_and_taken_back(visit):
    player = visit(solver=True, **PHONE)
    page = player.page
    expect(player.stat("winnable")).to_be_hidden()
    player.from_menu("Settings")
    page.get_by_label("Still winnable?").check()
    player.keys("Escape")
    expect(player.stat("winnable")).to_have_text("yes")
    lost = player.play(CARELESS).piles()
    expect(player.stat("winnable")).to_have_text("no")

    offers = page.locator("#offers").get_by_role("button")
    expect(offers).to_have_text(["Watch the solution"])
    player.from_menu("I'm stuck", "Back to the last winnable position")
    expect(player.stat("winnable")).to_have_text("yes")

    friend = visit("?game=freecell&deal=1#moves=1a+2b+3c+4d")
    expect(friend.status).to_have_text("Replay: move 4 of 4.")
    assert friend.piles() == lost


def test_a_typed_position_is_solved_watched_and_taken_over(visit, tmp_path):
    player, game = visit(solver=True), GAMES["freecell"]
    page, board = player.page, game.diagram(game.deal(24))
    player.from_menu("Solver", "Enter a position")
    player.button("Type").click()
    page.locator("#board-text").fill(board.replace("AS", ""))
    page.locator("#enter").get_by_role("button", name="Play it").click()
    expect(page.locator("#board-error")).to_contain_text("Missing: AS")
    (tmp_path / "board.txt").write_text(board, "utf-16", newline="\r\n")
    with page.expect_file_chooser() as chooser:
        player.button("Open a file").click()
    chooser.value.set_files(tmp_path / "board.txt")
    expect(page.locator("#board-text")).to_have_value(board)

    page.clock.install(time=0)
    page.clock.pause_at(3600)
    player.button("Solve it").click()
    player.button("Speed 1×").click()
    expect(player.button("Speed 2×")).to_be_visible()
    page.clock.run_for(450)
    player.has_moved(1)
    for button, moves in (("Pause", 1), ("Step", 2), ("Step", 3), ("Back", 2), ("Take over", 2)):
        player.button(button).click()
        player.has_moved(moves)
    expect(player.status).to_contain_text("sets no record")
    page.clock.resume()
    player.without_solver().reload().has_moved(2)


def test_a_daily_or_winnable_deal_gets_a_verdict_and_a_hint(visit):
    """The new deal's first question is the very one that the solver has just answered."""
    player = visit(solver=True, today="2027-01-02", **PHONE)

    def is_coached_after(last_deal):
        expect(player.stat("deal")).not_to_have_text(last_deal)
        player.touch("Hint")
        expect(player.status).to_contain_text("Move the")
        expect(player.stat("solvable")).to_have_text("yes")

    expect(player.stat("solvable")).to_have_text("yes")
    player.from_menu("Today")
    expect(player.page.get_by_role("button", name="January 3", exact=True)).to_be_disabled()
    player.touch(player.page.get_by_role("button", name="January 1", exact=True))
    player.touch(player.page.locator("#today").get_by_role("button", name="Play this deal"))
    expect(player.status).to_have_text("The daily deal for January 1, 2027.")
    is_coached_after("1")

    daily = player.stat("deal").inner_text()
    player.touch("New game")
    player.touch("Level")
    player.touch("Easy")
    expect(player.stat("level")).to_have_text("Easy")
    is_coached_after(daily)
    expect(player.pick("pyramid").stat("level")).to_have_text("Easy")
