"""The board at every size: all in view, all readable, and all within reach."""

from contextlib import contextmanager
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from e2e.tables import EACH_LAYOUT
from game.games import LISTED
from tools.browser.looks import boxes, cut_pictures, distance, is_on_screen, unreadable
from tools.browser.player import PHONE, TWO_FRAMES

PHONES = [(360, 640), (390, 844), (640, 360), (740, 360), (844, 390)]
SIZES = [*PHONES, (768, 1024), (1180, 820), (1366, 650), (1440, 900), (1920, 1080)]


@pytest.fixture(scope="module")
def player(module_visit):
    """For the tests that only look. Each sets the size and the deal that it needs."""
    return module_visit(has_touch=True)


def test_every_board_fits_every_screen(player):
    page = player.page
    for game, (width, height) in product(
        [*EACH_LAYOUT, "freecell-0", "eight-off", "seahaven"], SIZES
    ):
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
        assert cut_pictures(page) == [], (game, width)
        assert max(box["bottom"] for box in cards) <= min(box["top"] for box in controls)
        scrolled = page.evaluate("() => [document.body.scrollWidth, document.body.scrollHeight]")
        assert scrolled == [width, height]
        assert unreadable(page) == [], (game, width)


@contextmanager
def piled_up(player, pile, count):
    """No known deal leads there, so cards are piled up in the view on its way to the page."""
    player.page.evaluate(f"""() => {{
      window.parse = JSON.parse;
      JSON.parse = (text) => {{
        const reply = parse(text), piles = reply?.view?.piles ?? [];
        const heap = piles.find((pile) => pile.name === "{pile}");
        for (const other of piles.filter((other) => other !== heap && !other.home)) {{
          const faceUp = other.cards.filter((card) => card.face !== "??");
          const taken = faceUp.slice(0, {count} - heap.cards.length);
          other.cards = other.cards.filter((card) => !taken.includes(card));
          heap.cards.push(...taken);
        }}
        return reply;
      }};
    }}""")
    try:
        yield
    finally:
        player.page.evaluate("() => { JSON.parse = parse }")


def test_the_longest_possible_column_of_freecell_can_be_read(player):
    with piled_up(player.pick("freecell").choose("2"), "1", 19):
        assert len(player.choose("1").piles()["1"]) == 19
    for size in PHONES:
        player.resize(*size)
        assert unreadable(player.page) == [], size


@pytest.mark.parametrize("pile", ["t1", "t12"])
def test_the_longest_pile_of_crescent_stays_a_pile_and_opens_when_held(player, pile):
    page = player.page
    with piled_up(player.pick("crescent").choose("2"), pile, 29):
        faces = player.choose("1").piles()[pile]
    for size in PHONES:
        player.resize(*size)
        cards = boxes(page.locator(f'[data-in="{pile}"]'))
        assert len(cards) == 29 and len({(card["x"], card["width"]) for card in cards}) == 1
        homes = boxes(page.locator('[data-in^="u"], [data-in^="d"]'))
        assert min(distance(*pair) for pair in product(cards, homes)) > 0, size
        # The view was piled up with no thought for runs, so it is the deepest that fold.
        folded = page.locator(".folded").count()
        assert set(unreadable(page)) <= {f"{face} in {pile}" for face in faces[:folded]}, size
        page.mouse.move(cards[0]["x"] + 9, cards[0]["y"] + 1)
        page.mouse.down(button="right")
        shown = page.locator("#magnifier .face")
        assert shown.evaluate_all("all => all.map(face => face.dataset.shows)") == faces
        assert all(is_on_screen(box, *size) for box in boxes(shown)), size
        page.mouse.up(button="right")


def test_titles_stay_whole_on_one_line(player):
    title = player.page.locator("#picker span")
    lines = "e => e.clientHeight / parseFloat(getComputedStyle(e).lineHeight)"
    for game in sorted(LISTED, key=lambda game: len(str(LISTED[game].title)))[-5:]:
        player.pick(game)
        for size in [(360, 640), (640, 360)]:
            player.resize(*size)
            # At its smallest, the longest takes a second line beside a board.
            most = 2 if (game, size) == ("castle", (640, 360)) else 1
            assert title.evaluate(lines) < most + 0.5, (game, size)
            assert title.evaluate("e => e.scrollWidth <= e.clientWidth"), (game, size)


def spacing(player, pile):
    """How much shows of each buried card, in card widths."""
    column = boxes(player.page.locator(f'[data-in="{pile}"]'))
    return [round((b["y"] - a["y"]) / a["width"], 2) for a, b in pairwise(column)]


def test_columns_share_one_spacing_and_face_down_cards_are_slivers(player):
    player.pick("spider").choose("6").keys("d", "d")
    player.has_moved(2)
    for size in SIZES:
        player.resize(*size)
        columns = [spacing(player, f"t{number}") for number in range(1, 11)]
        assert {step for column in columns for step in column[:-2]} == {0.12}, size
        [shared] = {step for column in columns for step in column[-2:]}
        assert shared > (0.75 if size in [(360, 640), (390, 844)] else 0.3), size
        assert cut_pictures(player.page) == [], size


def test_only_a_long_column_closes_up(player):
    player.resize(360, 480)
    player.pick("spider").choose("7").keys("d")
    player.has_moved(1)
    shared = spacing(player, "t1")[-1]
    with piled_up(player, "t1", 14):
        player.keys("d")
        player.has_moved(2)
    assert spacing(player, "t10")[-1] == shared > spacing(player, "t1")[-1]
    assert unreadable(player.page) == []
    assert player.box("t1")["bottom"] <= player.box("stock")["top"]


@pytest.mark.parametrize("game", EACH_LAYOUT)
def test_the_table_is_as_wide_as_the_screen(player, game):
    player.pick(game).choose("10")
    for size in [(360, 640), (844, 390), (1180, 820), (1366, 650), (1920, 1080)]:
        player.resize(*size)
        [board] = boxes(player.page.locator("#board"))
        piles = boxes(player.page.locator("[data-card], [data-pile]"))
        used = max(box["right"] for box in piles) - min(box["left"] for box in piles)
        assert used > 0.8 * board["width"], size


def test_zoom_shrinks_no_card_and_keeps_a_laptops_layout(visit):
    player, widths = visit("?game=klondike&deal=1"), []
    for zoom in (1, 1.1, 1.25, 1.5):
        size = {"width": round(1366 / zoom), "height": round(650 / zoom)}
        metrics = size | {"deviceScaleFactor": zoom, "mobile": False}
        player.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        player.page.evaluate(TWO_FRAMES)
        widths.append(player.box("t1")["width"] * zoom)
        assert player.box("hS")["bottom"] < player.box("t1")["top"], zoom
    assert widths == pytest.approx([widths[0]] * 4, abs=1.1) and widths[0] > 88


def test_freecells_cells_stand_apart_from_its_foundations(player):
    player.pick("freecell").choose("4")
    for size in SIZES:
        player.resize(*size)
        within, between = (distance(player.box("d"), player.box(pile)) for pile in ("c", "hS"))
        assert between > within + 0.3 * player.box("d")["width"], size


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
                assert box["top"] >= boxes(player.page.locator("#board"))[0]["bottom"], width

    player.choose("1")
    is_readable_beside(offers=1)
    player.play([("2", "b"), ("3", "c"), ("4", "d")]).choose("31999").choose("1")
    is_readable_beside(offers=1)
    player.keys("u", "n")
    expect(buttons).to_have_count(1)
    player.keys("1", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "c")
    is_readable_beside(offers=0)


def test_a_long_offer_keeps_clear_of_the_controls(visit):
    player = visit("notices.html", ready=False, size=(640, 360))
    player.save("klondike-3", 1, ["draw"]).go("?game=freecell&new")
    offer = player.button("Back to Klondike").bounding_box()
    assert 0 <= offer["x"] <= player.button("Menu").bounding_box()["x"] - offer["width"]
