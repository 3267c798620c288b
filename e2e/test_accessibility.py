import pytest
from playwright.sync_api import expect

from e2e.player import steps, winning_route
from web.builder.files import PACKAGES

AXE = (PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8")


def violations(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate("() => axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(rule["id"], [node["target"] for node in rule["nodes"]][:3]) for rule in found]


@pytest.mark.parametrize(
    ("theme", "size"), [("Dark", (360, 640)), ("Light", (1280, 800)), ("High contrast", (844, 390))]
)
def test_axe_finds_nothing(visit, site, theme, size):
    player = visit(size=size, reduced_motion="reduce")
    page = player.page
    player.from_menu("Settings")
    page.get_by_label(theme).check()
    player.keys("Escape", "1", "c", "n")
    expect(player.button("Back to deal")).to_be_visible()
    assert violations(page) == []
    for dialog in page.locator("dialog").all():
        dialog.evaluate("d => { d.dispatchEvent(new Event('opening')); d.showModal() }")
        if dialog.get_attribute("id") == "statistics":
            expect(player.button("Replay deal 1")).to_be_visible()
        assert violations(page) == [], dialog.get_attribute("id")
        player.keys("Escape")
    assert violations(player.go("?game=crescent&deal=1").page) == []
    for path in [site / "notices.html", *site.glob("guides/*.html")]:
        page.goto(player.url + path.relative_to(site).as_posix())
        assert violations(page) == [], path.name


def test_cards_are_named_and_moves_are_spoken(visit):
    player = visit()
    focus, spoken = player.page.locator(":focus"), player.page.locator("#announcer")
    player.keys("1", "ArrowUp")
    expect(focus).to_have_accessible_name("6 of diamonds, column 1, under 1")
    player.keys("ArrowDown", "Enter")
    expect(spoken).to_contain_text("Picked up the 6 of spades. It can go to free cell A")
    player.keys("2", "Enter")
    expect(player.status).to_contain_text("cannot go on the 9 of clubs")
    player.keys("c")
    expect(spoken).to_have_text("Moved the 9 of clubs to free cell A.")
    expect(focus).to_have_accessible_name("8 of spades, column 2")
    player.keys("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_contain_text("to a free cell")
    player.keys("Escape")
    expect(focus).to_have_accessible_name("8 of spades, column 2")
    expect(focus).to_have_css("outline-style", "solid")


def test_crescent_is_finished_with_the_keyboard_alone(visit):
    player = visit("?game=crescent&deal=3", reduced_motion="reduce")
    order = list(player.piles())

    def press_on(pile):
        distance = order.index(pile) - order.index(player.cursor())
        player.keys(*["Tab" if distance > 0 else "Shift+Tab"] * abs(distance), "Enter")

    player.from_menu("Settings")
    player.page.get_by_label("Only picks it up").check()
    player.keys("Escape", "ArrowDown")
    for made, step in enumerate(steps("crescent", 3, winning_route("crescent", 3)), 1):
        if step == "reshuffle":
            player.keys("r")
        else:
            press_on(step[0])
            press_on(step[1])
        player.has_moved(made)
    expect(player.button("Next deal")).to_be_focused()


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_motion_is_only_for_those_who_want_it(visit, motion, animated):
    player = visit(reduced_motion=motion)
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.click("1")
    player.click("2")
    player.has_moved(2)
    assert player.page.evaluate("() => document.getAnimations().length > 0") == animated
