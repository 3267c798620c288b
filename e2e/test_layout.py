"""The board at every size: all in view, all readable, and all within reach."""

from itertools import product

import pytest
from playwright.sync_api import expect

from e2e.looks import boxes, distance, is_on_screen, unreadable
from e2e.player import PHONE
from game.games import FAMILIES, GAMES

PHONES = [(360, 640), (390, 844), (640, 360), (740, 360), (844, 390)]
SIZES = [*PHONES, (768, 1024), (1440, 900), (1920, 1080)]


@pytest.fixture(scope="module")
def player(module_visit):
    """For the tests that only look. Each sets the size and the deal that it needs."""
    return module_visit(has_touch=True)


def test_every_board_fits_every_screen(player):
    page = player.page
    for game, (width, height) in product([*FAMILIES, "freecell-0", "eight-off", "seahaven"], SIZES):
        player.resize(width, height)
        if (width, height) == SIZES[0]:
            player.pick(game).choose("10")
        cards = boxes(page.locator("[data-card], [data-pile]"))
        controls = boxes(page.locator(".controls button"))
        for box in cards + controls + boxes(page.locator("header :is(a, button)")):
            assert is_on_screen(box, width, height), (game, width, box)
        assert min(box["width"] for box in cards) >= (
            38 if game in ("freecell", "crescent", "eight-off") else 32
        )
        assert min(min(box["width"], box["height"]) for box in controls) >= 44
        assert max(box["bottom"] for box in cards) <= min(box["top"] for box in controls)
        scrolled = page.evaluate("() => [document.body.scrollWidth, document.body.scrollHeight]")
        assert scrolled == [width, height]
        assert unreadable(page) == [], (game, width)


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
    for size in PHONES:
        player.resize(*size)
        assert unreadable(player.page) == [], size


def test_titles_stay_whole_on_one_line(player):
    title = player.page.locator("#picker span")
    lines = "e => e.clientHeight / parseFloat(getComputedStyle(e).lineHeight)"
    for game in GAMES:
        player.pick(game)
        for size in [(360, 640), (640, 360)]:
            player.resize(*size)
            assert title.evaluate(lines) < 1.5, (game, size)
            assert title.evaluate("e => e.scrollWidth <= e.clientWidth"), (game, size)


@pytest.mark.parametrize(
    ("game", "pile"), [("freecell", "1"), ("crescent", "t1"), ("klondike", "t7"), ("spider", "t1")]
)
def test_a_column_opens_into_the_spare_height(player, game, pile):
    def step(*size):
        player.resize(*size)
        top, under = player.box(pile), player.box(pile, 2)
        return (top["y"] - under["y"]) / top["width"]

    player.pick(game).choose("4")
    assert step(390, 844) > max(0.7, step(390, 560), step(844, 390))


def test_a_column_closes_up_as_it_grows(player):
    player.resize(360, 540)
    player.pick("spider").choose("6")
    steps = []
    for _ in range(5):
        player.play(["Deal a row"])
        player.keys("Shift")  # or the next click would be half of a double one
        column = boxes(player.page.locator('[data-in="t1"]'))
        steps.append(column[1]["y"] - column[0]["y"])
        assert unreadable(player.page) == []
        assert player.box("t1")["bottom"] <= player.box("stock")["top"]
    assert steps[-1] < 0.9 * steps[0]


@pytest.mark.parametrize("game", ["klondike", "spider", "tripeaks", "pyramid"])
def test_the_stock_lies_under_the_thumb(player, game):
    player.pick(game).choose("4")
    for width, height in [(360, 640), (390, 844)]:
        player.resize(width, height)
        stock = player.box("stock")
        assert stock["left"] > width / 2 and stock["top"] > 0.65 * height, width
        assert stock["width"] >= 44


def test_crescents_piles_stand_apart_and_clear_of_the_foundations(player):
    page = player.pick("crescent").choose("4").page
    for size in SIZES:
        player.resize(*size)
        homes = boxes(page.locator('[data-in^="u"], [data-in^="d"]'))
        piles = [boxes(page.locator(f'[data-in="t{number}"]')) for number in range(1, 17)]
        for number, pile in enumerate(piles):
            others = [card for other in piles[:number] for card in other]
            assert min(distance(*pair) for pair in product(pile, homes)) >= 8, size
            assert all(distance(*pair) >= 2 for pair in product(pile, others)), size


def test_the_board_keeps_clear_of_notches(player, request):
    def set_insets(**insets):
        player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    player.pick("freecell").choose("3")
    set_insets(left=47, right=47, bottom=21)
    request.addfinalizer(set_insets)
    player.resize(844, 390)
    for box in boxes(player.page.locator("button, a")):
        assert box["left"] >= 47 and box["right"] <= 844 - 47 and box["bottom"] <= 390 - 21


def test_dragging_down_from_the_top_row_moves_only_the_card(visit):
    player = visit(reduced_motion="no-preference", **PHONE)
    player.tap("1")
    player.has_moved(1)
    x, y = player.point("a")
    player.finger.down((x, y))
    for down in range(40, 400, 40):
        player.finger.move((x, y + down))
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
        for width, height in SIZES[:6]:
            player.resize(width, height)
            [status] = boxes(player.status)
            assert status["width"] > 3 * status["height"], width
            for box in [status, *boxes(buttons)]:
                assert is_on_screen(box, width, height), width

    player.choose("1")
    is_readable_beside(offers=1)
    player.play([("2", "b"), ("3", "c"), ("4", "d")]).choose("31999").choose("1")
    is_readable_beside(offers=2)


def test_a_long_offer_keeps_clear_of_the_controls(visit):
    player = visit("notices.html", ready=False, size=(640, 360))
    player.save("klondike-3", 1, ["draw"]).go("?game=freecell&new")
    offer = player.button("Back to Klondike").bounding_box()
    assert 0 <= offer["x"] <= player.button("Menu").bounding_box()["x"] - offer["width"]
