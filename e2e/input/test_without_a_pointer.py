"""Every game is won from its first move by keys alone, and by a screen reader's activation."""

from functools import cache

import pytest
from playwright.sync_api import expect

from e2e.tables import FIRST
from game.deals.winnable import winnable_deals
from game.games import GAMES, variant_of
from tools.browser.player import ACTIVATE, steps, winning_route

TABS_TO = """(pile) => {
  const stops = [...document.querySelectorAll('#board [tabindex="0"]:not([hidden])')];
  const to = stops.findIndex(({ dataset }) => (dataset.in ?? dataset.pile) === pile);
  return to - stops.indexOf(document.activeElement.parentElement.lastChild);
}"""


def deal_of(game):
    return next((deal for deal in winnable_deals(GAMES[game]) if deal >= 5), 5)


@cache
def route(game):
    return list(steps(game, deal_of(game), winning_route(game, deal_of(game))))


@pytest.fixture(scope="module")
def player(module_visit):
    return module_visit()


def is_holding(player):
    return player.page.locator(".held").count()


def has_won(player):
    expect(player.button("Next deal")).to_be_focused()
    player.keys("Escape")
    expect(player.status).to_contain_text("You won")


@pytest.mark.parametrize("game", FIRST)
def test_a_whole_win_by_keyboard(player, game):
    looks = zip(GAMES[game].piles, variant_of(GAMES[game]).presentation.piles, strict=True)
    keys = {pile.name: look.key for pile, look in looks}

    def reach(pile):
        if keys[pile]:
            player.keys(keys[pile])
        if not keys[pile].isdigit():
            tabs = player.page.evaluate(TABS_TO, pile)
            player.keys(*["Tab" if tabs > 0 else "Shift+Tab"] * abs(tabs))

    def move(source, target, cards):
        reach(source)
        player.keys(*["ArrowUp"] * (cards - 1), "Shift+Enter")
        if is_holding(player):
            reach(target)
            player.keys("Enter")

    player.lay_out(game, deal_of(game)).keys("ArrowDown")
    has_won(player.play(route(game), move, act=lambda name: player.keys(name[0])))


@pytest.mark.parametrize("game", [*FIRST, "black-hole"])
def test_a_whole_win_by_activation(player, game):
    def move(source, target, cards):
        player.activate(source, cards)
        if is_holding(player):
            player.activate(target)

    def act(name):
        player.activate("stock") if name == "draw" else player.button(name).evaluate(ACTIVATE)

    has_won(player.lay_out(game, deal_of(game)).play(route(game), move, act))
