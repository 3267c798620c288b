"""What can be read off a page about its looks."""

from pathlib import Path

from playwright.sync_api import FloatRect, Locator, Page

# A rank and suit can be read if they are big enough and nothing else is on top of them.
_UNREADABLE = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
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
# Pips and pictures of which a part shows and a part lies under the next card.
_CUT = """() =>
  [...document.querySelectorAll(".card :is(.emblem, .pips, .court)")].filter((part) => {
  const card = part.closest(".card"), box = part.getBoundingClientRect();
  if (!part.checkVisibility({ visibilityProperty: true })) return false;
  const shows = [box.top + 2, box.bottom - 2].map(
    (y) => document.elementFromPoint(box.x + box.width / 2, y) === card);
  return shows[0] !== shows[1];
}).map((part) => part.closest(".card").dataset.card)"""
_ANIMATED = """() =>
  document.getAnimations().flatMap((a) => a.effect.getKeyframes().flatMap(Object.keys))"""
_LENGTH = """() =>
  Math.max(0, ...document.getAnimations().map((a) => a.effect.getComputedTiming().endTime))"""
_SEEK = """async (ms) => {
  for (const animation of document.getAnimations()) animation.currentTime = ms;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
_BOXES = "all => all.map(e => e.getBoundingClientRect().toJSON()).filter(box => box.width)"


class Edges(FloatRect):
    left: float
    top: float
    right: float
    bottom: float


def unreadable(page: Page) -> list[str]:
    return list(page.evaluate(_UNREADABLE))


def cut_pictures(page: Page) -> list[str]:
    return list(page.evaluate(_CUT))


def animated(page: Page) -> set[str]:
    """The properties that are being animated."""
    return set(page.evaluate(_ANIMATED)) - {"offset", "computedOffset", "easing", "composite"}


def length_of_motion(page: Page) -> float:
    """In milliseconds, from its start."""
    return float(page.evaluate(_LENGTH))


def seek(page: Page, ms: float) -> None:
    """Put every animation at this moment of its course. They stay there if they are frozen."""
    page.evaluate(_SEEK, ms)


def run_to_end(page: Page) -> None:
    seek(page, 60_000)


def misfits(page: Page) -> list[str]:
    return list(page.evaluate(Path(__file__).with_name("misfits.js").read_text("utf-8")))


def boxes(locator: Locator) -> list[Edges]:
    """Of those that are shown."""
    return list(locator.evaluate_all(_BOXES))


def distance(a: Edges, b: Edges) -> float:
    """Between two boxes, across or down. It is negative where they overlap."""
    across = max(a["left"] - b["right"], b["left"] - a["right"])
    return max(across, a["top"] - b["bottom"], b["top"] - a["bottom"])


def is_on_screen(box: Edges, width: float, height: float) -> bool:
    return 0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= height


def style(locator: Locator, name: str) -> str:
    return str(locator.evaluate("(e, name) => getComputedStyle(e).getPropertyValue(name)", name))
