"""A win through real input in each of the games that have no file of their own."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, steps, winning_route

DEALS = {"klondike-3": 2, "spider": 1, "tripeaks": 1, "pyramid": 5, "hanoi": 4}


@pytest.mark.parametrize(("game", "deal"), DEALS.items())
def test_a_deal_is_won_on_a_phone_with_a_reload_on_the_way(visit, game, deal):
    moves = list(steps(game, deal, winning_route(game, deal)))
    player = visit(f"?game={game}&deal={deal}", reduced_motion="reduce", **PHONE)
    board = player.play(moves[:5]).piles()
    assert player.reload().piles() == board
    player.play(moves[5:])
    expect(player.button("Next deal")).to_be_visible()


def test_the_stock_draws_by_double_click_and_by_key_and_says_what_came_up(visit):
    player = visit("?game=klondike&deal=1")
    assert player.piles()["t2"] == ["??", "TS"]
    player.page.mouse.dblclick(*player.point("stock"))
    player.has_moved(2)
    player.keys("Enter", "d")
    expect(player.page.locator("#announcer")).to_have_text("Draw done. Turned up: 7 of spades.")
