"""Simulated hands: the strokes that each makes when it means a tap, a drag or a look."""

import math
from dataclasses import dataclass, replace
from random import Random

from playwright.sync_api import FloatRect

from tools.browser.finger import Point, Stroke, beside, middle, stroke

# Nobody can mean a card before they have seen it come free.
SEEING_MS = 450
BOUNCE_MS = (15, 70)
LOOK_MS = 1500


@dataclass(frozen=True)
class Habits:
    """Lengths are in pixels, pairs are ranges, and shares are of taps or of moves."""

    scatter: float  # the deviation of a press from the middle of its card
    drift: float  # the furthest that a tap slips
    contact_ms: tuple[int, int]
    pause_ms: tuple[int, int]
    doubles: float
    double_ms: tuple[int, int]
    bounces: float = 0
    overlaps: float = 0  # the other thumb lands before this one lifts
    rests: float = 0  # a finger lies on the table's edge meanwhile
    looks: float = 0  # holds a card first
    pinches: float = 0
    slow_hands: bool = False  # the setting


TREMBLING = Habits(6, 24, (100, 550), (800, 2000), 0.15, (120, 380), 0.15, rests=0.1, looks=0.04)
SLOW = replace(TREMBLING, contact_ms=(300, 1000), pause_ms=(1200, 2500), double_ms=(400, 650))
PLAYERS = {
    "careful": Habits(3, 4, (70, 160), (700, 1500), 0.05, (90, 250), looks=0.04, pinches=0.01),
    "hasty": Habits(4.5, 14, (35, 90), (120, 350), 0.1, (60, 220), overlaps=0.15, rests=0.05),
    "trembling": TREMBLING,
    "slow, with Slow hands": replace(SLOW, slow_hands=True),
}


class Hand:
    def __init__(self, habits: Habits, rng: Random) -> None:
        self.habits, self.rng = habits, rng

    def may(self, share: float) -> bool:
        return self.rng.random() < share

    def pause(self, must_see: bool) -> float:
        ms = self.rng.uniform(*self.habits.pause_ms)
        return max(ms, SEEING_MS) if must_see else ms

    def _near(self, point: Point, scatter: float) -> Point:
        return beside(point, self.rng.gauss(0, scatter), self.rng.gauss(0, scatter))

    def aim(self, box: FloatRect, scatter: float = 1) -> Point:
        """A player sees where they press, so it is somewhere in the box."""
        while True:
            x, y = self._near(middle(box), self.habits.scatter * scatter)
            if 1 < x - box["x"] < box["width"] - 1 and 1 < y - box["y"] < box["height"] - 1:
                return x, y

    def _press(self, point: Point, at: float, lasts: float | None = None) -> Stroke:
        turn, far = self.rng.uniform(0, math.tau), self.rng.uniform(0, self.habits.drift)
        end = beside(point, far * math.cos(turn), far * math.sin(turn))
        return stroke(point, end, at, lasts or self.rng.uniform(*self.habits.contact_ms))

    def _bounced(self, first: Stroke) -> list[Stroke]:
        if not self.may(self.habits.bounces):
            return [first]
        ms, point = first[-1]
        again = self._near(point, 2)
        return [first, stroke(again, again, ms + self.rng.uniform(*BOUNCE_MS), 30)]

    def tap(self, box: FloatRect, at: float, may_double: bool = True) -> list[Stroke]:
        """The second half of a double tap is not aimed, so it can land on another pile."""
        point = self.aim(box)
        first = self._press(point, at)
        if not (may_double and self.may(self.habits.doubles)):
            return self._bounced(first)
        later = first[-1][0] + self.rng.uniform(*self.habits.double_ms)
        return [first, self._press(self._near(point, self.habits.scatter * 0.7), later)]

    def look(self, box: FloatRect, at: float) -> list[Stroke]:
        return [self._press(self.aim(box), at, LOOK_MS)]

    def drag(self, shown: FloatRect, card: FloatRect, target: FloatRect, at: float) -> list[Stroke]:
        """By the part of a card that is `shown`, until the card's middle is over the target."""
        start, (x, y), (to_x, to_y) = self.aim(shown), middle(card), self.aim(target, 1.5)
        lasts = self.rng.uniform(*self.habits.contact_ms) * 2 + math.hypot(to_x - x, to_y - y)
        return self._bounced(stroke(start, beside(start, to_x - x, to_y - y), at, lasts, 3))
