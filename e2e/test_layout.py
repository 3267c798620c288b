"""The board at every size: all in view, all readable, and all within reach."""

from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from game.games import FAMILIES

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 800), (1920, 1080)]

# A rank and suit can be read if they are big enough and nothing else is on top of them.
UNREADABLE = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
  const squared = !card.dataset.in.match(/^(t?\\d+)$/) && card.nextElementSibling;
  if (squared || !card.querySelector(".index")) return false;
  const index = card.querySelector(".index");
  const rank = new Range();
  rank.selectNode(index.firstChild);
  const [digits, suit] = [rank, index.lastChild].map((part) => part.getBoundingClientRect());
  const y = suit.y + suit.height / 2;
  const points = [[digits.x + 2, digits.y + digits.height / 2], [suit.right - 2, y],
    [suit.x + suit.width / 2, suit.bottom - 2]];
  const hidden = points.some((point) => document.elementFromPoint(...point) !== card);
  return hidden || parseFloat(getComputedStyle(index).fontSize) < 9;
}).map((card) => `${card.dataset.card} in ${card.dataset.in}`)"""
BOXES = "all => all.map(e => e.getBoundingClientRect().toJSON()).filter(box => box.width)"


@pytest.fixture(scope="module")
def player(module_visit):
    """For the tests that only look. Each sets the size and the deal that it needs."""
    return module_visit()


def test_every_board_fits_every_screen(player):
    page = player.page
    for game, (width, height) in product(FAMILIES, SIZES):
        player.resize(width, height)
        if (width, height) == SIZES[0]:
            player.pick(game).choose("10")
        cards = page.locator("[data-card], [data-pile]").evaluate_all(BOXES)
        controls = page.locator(".controls button").evaluate_all(BOXES)
        for box in cards + controls + page.locator("header :is(a, button)").evaluate_all(BOXES):
            assert 0 <= box["left"] < box["right"] <= width, (game, width, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (game, width, box)
        assert min(box["width"] for box in cards) >= (
            38 if game in ("freecell", "crescent") else 32
        )
        assert min(min(box["width"], box["height"]) for box in controls) >= 44
        assert max(box["bottom"] for box in cards) <= min(box["top"] for box in controls)
        scrolled = page.evaluate("() => [document.body.scrollWidth, document.body.scrollHeight]")
        assert scrolled == [width, height]
        assert page.evaluate(UNREADABLE) == [], (game, width)


@pytest.mark.parametrize(
    ("game", "pile", "longest"),
    [("freecell", "1", 19), ("crescent", "t1", 29), ("crescent", "t12", 29)],
)
def test_the_longest_possible_pile_can_be_read(player, request, game, pile, longest):
    """No known deal leads there, so cards are piled up in the view on its way to the page."""
    player.pick(game).choose("2")
    player.page.evaluate(f"""() => {{
      window.parse = JSON.parse;
      JSON.parse = (text) => {{
        const reply = parse(text), piles = reply?.view?.piles ?? [];
        const heap = piles.find((pile) => pile.name === "{pile}");
        for (const other of piles.filter((other) => other !== heap && !other.home))
          heap.cards.push(...other.cards.splice(0, {longest} - heap.cards.length));
        return reply;
      }};
    }}""")
    request.addfinalizer(lambda: player.page.evaluate("() => { JSON.parse = parse }"))
    assert len(player.choose("1").piles()[pile]) == longest
    for size in SIZES[:3]:
        player.resize(*size)
        assert player.page.evaluate(UNREADABLE) == [], size


def test_the_board_keeps_clear_of_notches(player, request):
    def set_insets(**insets):
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    player.pick("freecell").choose("3")
    set_insets(left=47, right=47, bottom=21)
    request.addfinalizer(set_insets)
    player.resize(844, 390)
    for box in player.page.locator("button, a").evaluate_all(BOXES):
        assert box["left"] >= 47 and box["right"] <= 844 - 47 and box["bottom"] <= 390 - 21


def test_dragging_down_from_the_top_row_moves_only_the_card(visit):
    player = visit(reduced_motion="no-preference", **PHONE)
    player.tap("1")
    player.has_moved(1)
    x, y = player.point("a")
    player.finger.down((x, y))
    for distance in range(40, 400, 40):
        player.finger.move((x, y + distance))
    player.page.wait_for_function(
        "(y) => document.querySelector('.dragged')?.getBoundingClientRect().y > y", arg=y + 340
    )
    state = "() => [scrollY, visualViewport.pageTop, getSelection().toString()]"
    assert player.page.evaluate(state) == [0, 0, ""]
    expect(player.root).to_have_css("overscroll-behavior-y", "none")
    player.finger.cancel()
    expect(player.page.locator(".dragged")).to_have_count(0)


def test_the_status_can_be_read_beside_any_offers(visit):
    player = visit("notices.html", ready=False)
    player.save("freecell", 1, ["1a"]).resume("freecell", 31999, ["1a"])
    buttons = player.page.locator("#offers button")

    def is_readable_beside(offers):
        expect(buttons).to_have_count(offers)
        for width, height in [(640, 360), *SIZES[:4]]:
            player.resize(width, height)
            [status] = player.status.evaluate_all(BOXES)
            assert status["width"] > 3 * status["height"], width
            for box in [status, *buttons.evaluate_all(BOXES)]:
                assert 0 <= box["left"] <= box["right"] <= width and box["bottom"] <= height, width

    player.choose("1")
    is_readable_beside(offers=1)
    player.play([("2", "b"), ("3", "c"), ("4", "d")]).choose("31999").choose("1")
    is_readable_beside(offers=2)


def test_a_long_offer_keeps_clear_of_the_controls(visit):
    player = visit("notices.html", ready=False, size=(640, 360))
    player.save("klondike-3", 1, ["draw"]).go("?game=freecell&new")
    offer = player.button("Back to Klondike").bounding_box()
    assert 0 <= offer["x"] <= player.button("Menu").bounding_box()["x"] - offer["width"]
