"""Every game but FreeCell, through real input on a phone, from part-way through a deal."""

import pytest
from playwright.sync_api import expect

from tools.browser.player import PHONE, steps, winning_route

DEALS = {
    "crescent": 1,
    "klondike-3": 2,
    "spider": 1,
    "tripeaks": 1,
    "pyramid": 5,
    "hanoi": 4,
    "yukon": 5,
    "golf": 4,
}
LAST_MOVES = 8


@pytest.fixture(scope="module")
def routes():
    return {game: winning_route(game, deal) for game, deal in DEALS.items()}


@pytest.fixture(scope="module")
def nearly_won(module_visit, routes):
    """A player who has one nearly won deal of each game."""
    player = module_visit("notices.html", ready=False, **PHONE)
    for game, deal in DEALS.items():
        player.save(game, deal, routes[game][:-LAST_MOVES])
    return player.go("?deal=1")


@pytest.mark.parametrize(("game", "deal"), DEALS.items())
def test_a_deal_is_won_on_a_phone(nearly_won, routes, game, deal):
    player = nearly_won
    player.keys("Escape")
    player.pick(game).play(list(steps(game, deal, routes[game]))[-LAST_MOVES:], player.swipe)
    expect(player.status).to_contain_text("You won")
    expect(player.button("Next deal")).to_be_visible()


def test_drags_draws_and_reshuffles_survive_a_reload(visit, routes):
    player = visit("notices.html", ready=False, **PHONE)
    to_play = {}
    for game, deal in DEALS.items():
        moves = list(steps(game, deal, routes[game]))
        first_action = next((n for n, move in enumerate(moves) if isinstance(move, str)), 0)
        start = max(1, first_action - 2)
        player.save(game, deal, routes[game][:start])
        to_play[game] = moves[start : start + 5]
    player.go("?deal=1")
    boards = {game: player.pick(game).play(moves).piles() for game, moves in to_play.items()}
    player.reload()
    assert {game: player.pick(game).piles() for game in DEALS} == boards


def test_the_stock_draws_by_double_click_and_by_key_and_says_what_came_up(table):
    player = table.pick("klondike").choose("1")
    assert player.piles()["t2"] == ["??", "TS"]
    player.page.mouse.dblclick(*player.point("stock"))
    player.has_moved(2)
    player.keys("Enter", "d")
    expect(player.page.locator("#announcer")).to_have_text("Draw done. Turned up: 7 of spades.")


def test_house_rules_are_chosen_in_games_and_shown_there_afterwards(visit):
    player = visit("?game=klondike&deal=1", **PHONE)
    klondike = player.page.get_by_role("group", name="Klondike", exact=True)
    player.button("Games:").tap()
    klondike.get_by_text("House rules").tap()
    for choice in ("Draw 3", "One pass"):
        klondike.get_by_role("radio", name=choice).tap()
    klondike.get_by_role("button", name="Play by these rules").tap()
    expect(player.button("Games:")).to_have_text("Klondike, Draw 3, One pass")
    player.tap("stock")
    player.has_moved(1)
    player.reload()
    player.button("Games:").tap()
    expect(klondike.get_by_role("radio", checked=True)).to_have_count(3)
    expect(klondike.get_by_role("radio", name="One pass")).to_be_checked()
    player.keys("Escape")
    player.from_menu("Today")
    expect(player.page.locator("#featured-title")).to_have_text("Klondike")
