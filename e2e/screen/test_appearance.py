"""Tables, backs, faces and speed."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from game.storage.settings import CHOICES
from tools.browser.looks import style
from tools.browser.player import PHONE

COLOUR_OF = """(element, name) => {
  const probe = element.appendChild(document.createElement("i"));
  probe.style.color = `var(${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}"""
CANCEL_ALL = "() => document.getAnimations().forEach((animation) => animation.cancel())"
LONGEST_ANIMATION = """() =>
  Math.max(0, ...document.getAnimations().map((a) => a.effect.getComputedTiming().duration))"""


@pytest.fixture(scope="module")
def player(module_visit):
    return module_visit("?game=klondike&deal=1", reduced_motion="no-preference", **PHONE)


def choose(player, setting, value):
    if not player.page.locator("#settings").is_visible():
        player.from_menu("Settings")
    player.page.locator(f'[name="{setting}"][value="{value}"]').check()
    expect(player.root).to_have_attribute(f"data-{setting}", value)


def contrast(element, *names):
    """Between two of the style sheet's colours, as WCAG reckons it."""

    def luminance(name):
        parts = [int(part) / 255 for part in re.findall(r"\d+", element.evaluate(COLOUR_OF, name))]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, names))
    return (light + 0.05) / (dark + 0.05)


def test_every_back_stands_out_and_every_word_can_be_read_on_every_table(player):
    """Axe cannot judge text on a gradient, so both of its ends are judged here."""
    board, tables, backs = player.page.locator("#board"), set(), set()
    on_table, previewed = (
        player.page.locator(f'{place} [data-shows="??"]').last for place in ("#board", "#preview")
    )
    for theme in CHOICES["theme"]:
        choose(player, "theme", theme)
        tables.add(cloth := style(player.page.locator("body"), "background-image"))
        assert style(player.page.locator("#preview"), "background-image") == cloth
        for pair in product(("--text", "--quiet", "--accent"), ("--table", "--glow", "--panel")):
            assert contrast(board, *pair) >= 4.5, (theme, pair)
        for back in CHOICES["back"]:
            choose(player, "back", back)
            backs.add(style(on_table, "background-image"))
            assert style(previewed, "background-color") == style(on_table, "background-color")
            for end in ("--table", "--glow"):
                rim, colour = (contrast(board, part, end) for part in ("--paper", "--back-colour"))
                assert max(rim, colour) >= 3, (theme, back)
    assert (len(tables), len(backs)) == (len(CHOICES["theme"]), len(CHOICES["back"]))


def test_the_bold_face_has_larger_ranks_and_no_pictures(player):
    heights = {}
    for face in ("bold", "classic"):
        choose(player, "face", face)
        for place, queen in (("#board", "QH"), ("#preview", "QC")):
            card = player.page.locator(f'{place} [data-shows="{queen}"]')
            expect(card.locator(".court")).to_be_visible(visible=face == "classic")
            heights[face, place] = card.locator(".index").bounding_box()["height"]
    assert all(heights["bold", at] > 1.1 * heights["classic", at] for at in ("#board", "#preview"))


def test_cards_fly_at_the_chosen_speed(player):
    page, lengths = player.page, []
    with player.frozen():
        for speed in ("slow", "normal", "fast", "off"):
            page.evaluate(CANCEL_ALL)
            choose(player, "speed", speed)
            previewed = page.evaluate(LONGEST_ANIMATION)
            page.evaluate(CANCEL_ALL)
            player.keys("Escape")
            player.play(["draw"])
            assert page.evaluate(LONGEST_ANIMATION) == previewed
            lengths.append(previewed)
    assert lengths[0] > lengths[1] > lengths[2] > lengths[3] == 0


def test_a_look_is_there_before_python_is(player):
    choose(player, "theme", "green")
    choose(player, "back", "lattice")
    player.go("guides/klondike.html", ready=False)
    expect(player.root).to_have_attribute("data-theme", "green")
    expect(player.root).to_have_attribute("data-back", "lattice")
    player.go("")
    player.from_menu("Settings")
    expect(player.page.get_by_label("Green felt")).to_be_checked()
