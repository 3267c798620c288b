"""Fingers that drift, bounce, repeat and overlap, through the browser's real touch input."""

import time
from collections.abc import Sequence

from playwright.sync_api import CDPSession, FloatRect

Point = tuple[float, float]
Stroke = list[tuple[float, Point]]  # one finger's times and places, from landing to lifting

PAUSE_MS = 1500  # between two gestures that have nothing to do with each other
CONTACT_MS = 50


class Finger:
    """It stamps each event from a clock of its own, so a rhythm is exact and takes no waiting.
    Other fingers of the hand go by their `number`."""

    def __init__(self, devtools: CDPSession) -> None:
        self._devtools = devtools
        self._ms = time.time() * 1000
        self._down: dict[int, Point] = {}

    def _send(self, kind: str, after: float, points: dict[int, Point]) -> None:
        self._ms += after
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._ms / 1000}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def _catch_up(self, after: float) -> None:
        """A page counts all times before it loaded as one, so this clock must not fall behind."""
        if after == PAUSE_MS:
            self._ms = max(self._ms, time.time() * 1000)

    def click(self, point: Point, after: float = PAUSE_MS) -> None:
        """On a mouse's button."""
        self._catch_up(after)
        for kind, wait in (("mousePressed", after), ("mouseReleased", CONTACT_MS)):
            self._ms += wait
            event = {"type": kind, "x": point[0], "y": point[1], "timestamp": self._ms / 1000}
            self._devtools.send(
                "Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1}
            )

    def down(self, point: Point, after: float = PAUSE_MS, number: int = 0) -> None:
        """`after` is the time since any finger last did anything."""
        self._catch_up(after)
        self._down[number] = point
        self._send("touchStart", after, self._down)

    def move(self, point: Point, after: float = 16, number: int = 0) -> None:
        self._down[number] = point
        self._send("touchMove", after, self._down)

    def up(self, after: float = CONTACT_MS, number: int = 0) -> None:
        self._send("touchEnd", after, {number: self._down.pop(number)})

    def cancel(self) -> None:
        self._down = {}
        self._send("touchCancel", CONTACT_MS, {})

    def drag(self, *points: Point, after: float = PAUSE_MS) -> None:
        self.down(points[0], after)
        for point in points[1:]:
            self.move(point)
        self.up()

    def tap(self, point: Point, after: float = PAUSE_MS, drift: Point = (0, 0)) -> None:
        shares = (0.5, 1) if any(drift) else ()
        self.drag(point, *(beside(point, *(s * d for d in drift)) for s in shares), after=after)

    def repeat(self, point: Point, *gaps: float) -> None:
        """A tap, and one more after each gap, never quite on the same spot."""
        self.tap(point)
        for number, gap in enumerate(gaps):
            self.tap(beside(point, 5 * (-1) ** number, 3), after=gap)

    def perform(self, strokes: Sequence[Stroke], after: float = PAUSE_MS) -> None:
        """The strokes may overlap."""
        events = [
            (ms, order, index, point)
            for index, stroke in enumerate(strokes)
            for order, (ms, point) in enumerate(stroke)
        ]
        now = min(events)[0] - after
        for ms, order, index, point in sorted(events):
            wait, now, number = ms - now, ms, index % 10
            if not order:
                self.down(point, wait, number)
                continue
            if point != self._down[number]:
                self.move(point, wait, number)
                wait = 0
            if order == len(strokes[index]) - 1:
                self.up(wait, number)
            else:
                self._ms += wait


def stroke(
    start: Point, end: Point, at: float = 0, lasts: float = CONTACT_MS, steps: int = 1
) -> Stroke:
    """For `Finger.perform`: a straight line, at an even speed."""
    across, down = end[0] - start[0], end[1] - start[1]
    shares = (step / steps for step in range(steps + 1))
    return [(at + lasts * s, beside(start, across * s, down * s)) for s in shares]


def pinch(one: Point, other: Point, by: float, at: float = 0) -> list[Stroke]:
    """Two fingers that each go `by` pixels further apart, the first upwards."""
    return [
        stroke(one, beside(one, 0, -by), at, 400, steps=8),
        stroke(other, beside(other, 0, by), at + 10, 400, steps=8),
    ]


def beside(point: Point, across: float, down: float) -> Point:
    return point[0] + across, point[1] + down


def middle(box: FloatRect) -> Point:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
