import re

from playwright.sync_api import expect

from tools.browser.player import PHONE, steps, winning_route


def route(deal):
    return list(steps("freecell", deal, winning_route("freecell", deal)))


def test_a_deal_is_won_by_mouse_alone(visit):
    player = visit("?deal=1", first_start=True, solver=True, service_workers="allow")
    assert player.piles()["1"] == ["JD", "KD", "2S", "4C", "3S", "6D", "6S"]
    player.play(route(1))
    expect(player.status).to_contain_text("You won")
    expect(player.stat("best")).to_have_text(player.stat("time").inner_text())


def test_a_deal_is_won_by_touch_alone_with_the_one_tap_finish(visit):
    player, moves = visit("?deal=2", **PHONE), route(2)
    while moves[-1][1].startswith("h"):
        moves.pop()
    player.play(moves, player.swipe)
    player.page.emulate_media(reduced_motion="no-preference")
    player.touch("Finish")
    expect(player.status).to_contain_text("You won")
    expect(player.page.get_by_role("dialog", name="You won")).to_be_visible()


def test_a_deal_is_won_by_keyboard_alone(visit):
    player = visit("?deal=3", size=(600, 800))
    top_row = ["a", "b", "c", "d", "hS", "hH", "hC", "hD"]

    def reach(pile):
        if pile not in top_row:
            return player.keys(pile)
        column = str(top_row.index(pile) + 1)
        player.keys(column)
        player.keys(*["ArrowUp"] * max(1, len(player.piles()[column])))
        assert player.cursor() == pile
        return None

    def move(source, target, cards):
        reach(source)
        player.keys(*["ArrowUp"] * (cards - 1), "Enter")
        reach(target)
        player.keys("Space")

    player.play(route(3), move)
    expect(player.status).to_contain_text("You won")


def test_dragging_outlines_legal_drops_and_forgives_a_near_miss(table):
    player = table
    width = player.box("a")["width"]
    player.drag("1", "a", off=(-1.2 * width, 0), release=False)
    outlined = player.page.locator(".target")
    assert outlined.evaluate_all("all => all.map(e => e.dataset.pile)") == list("abcd")
    expect(outlined.first).to_have_css("box-shadow", re.compile(r"rgb\(63, 220, 124\)"))
    player.page.mouse.up()
    expect(player.card("6S")).to_have_attribute("data-in", "a")

    home = player.box("2")
    player.drag("2", "3")
    expect(player.status).to_contain_text("The 9 of clubs cannot go on the 2 of hearts")
    assert player.box("2") == home
    player.drag("a", "b")
    expect(player.status).to_contain_text("one free cell to another")
    player.has_moved(1)


def test_a_double_click_moves_one_card(table):
    player = table
    player.card("6S").dblclick()
    player.click("2")
    player.has_moved(2)
    assert player.piles()["1"][-1] == "6D"


def test_input_during_animations_is_taken_in_order(table):
    player = table
    opening = player.piles()
    points = [player.point(column) for column in "123"]
    for point in points:
        player.page.mouse.click(*point)
    player.keys("u", "4", "c", "4", "c")
    expect(player.card("QS")).to_have_attribute("data-in", "d")
    assert [player.piles()[cell] for cell in "abcd"] == [["6S"], ["9C"], ["6H"], ["QS"]]
    player.keys("Control+z", "u", "u", "u")
    player.has_moved(0)
    assert player.piles() == opening


def test_keys_for_auto_move_escape_new_game_and_full_screen(table):
    player = table
    player.keys("6", "c", "c", "a")
    expect(player.card("AS")).to_have_attribute("data-in", "hS")
    player.keys("ArrowRight", "Enter")
    expect(player.page.locator(".held")).to_have_attribute("data-card", "8C")
    player.keys("Escape")
    expect(player.page.locator(".held")).to_have_count(0)
    player.keys("f")
    player.page.wait_for_function("() => document.fullscreenElement")
    player.keys("f")
    player.page.wait_for_function("() => !document.fullscreenElement")
    player.keys("n")
    expect(player.stat("deal")).not_to_have_text("1")


def test_keys_leave_typing_and_the_browser_alone(table):
    player = table
    player.page.evaluate(
        "() => { taken = []; onkeydown = e => { if (e.defaultPrevented) taken.push(e.key) } }"
    )
    player.keys("Control+c", "Control+a", "Alt+n", "Meta+h", "Control+1", "g")
    assert player.page.evaluate("() => taken") == ["g"]
    field = player.page.get_by_label("Deal number (1–32000)")
    field.press_sequentially("<b>nuh")
    player.button("Play this deal").click()
    expect(player.page.locator("#deal-error")).to_contain_text("“<b>nuh” is not a FreeCell deal")
    expect(player.stat("deal")).to_have_text("1")
    field.fill(" #617 ")
    player.keys("Enter")
    expect(player.page).to_have_url(re.compile(r"\?game=freecell&deal=617$"))


def test_a_hint_is_lit_for_six_seconds(visit):
    player = visit(solver=True)
    expect(player.stat("solvable")).to_have_text("yes")
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    player.keys("h")
    lit = player.page.locator(".hinted")
    expect(lit).to_have_count(2)
    player.page.clock.run_for(5900)
    expect(lit).to_have_count(2)
    player.page.clock.run_for(200)
    expect(lit).to_have_count(0)


def test_play_goes_on_during_a_long_search_and_an_impossible_deal_is_told(visit):
    player = visit("?deal=11982", solver=True)
    player.click("1")
    player.has_moved(1)
    expect(player.stat("solvable")).to_have_text("checking…")
    player.keys("g")
    player.page.get_by_label("FreeCell Pro").check()
    player.keys("Escape")
    player.choose("781948")  # impossible too, and far quicker to prove so
    expect(player.stat("solvable")).to_have_text("no solution found")


def test_reloads_and_links_keep_the_game(visit):
    player = visit()
    player.button("Auto-move Off").click()
    player.play(steps("freecell", 1, "6a 6b"))
    board = player.piles()
    assert board["hC"] == ["AC"]
    expect(player.stat("time")).not_to_have_text("0:00")
    assert player.reload().piles() == board
    assert player.stat("time").inner_text() != "0:00"
    assert player.go("?deal=99999999999").piles() == board
    expect(player.status).to_contain_text("1 to 32000")
    player.go("?deal=2").button("Back to deal #1").click()
    player.has_moved(2)
    player.button("Undo").click()
    expect(player.card("AC")).to_have_attribute("data-in", "6")
    player.button("Restart deal").click()
    player.has_moved(0)
