"""A finger that drifts, bounces and repeats, through the browser's real touch input."""

import time

PAUSE_MS = 1500  # between two gestures that have nothing to do with each other
CONTACT_MS = 50


class Finger:
    """It stamps each event from a clock of its own, so a rhythm is exact and takes no waiting."""

    def __init__(self, devtools):
        self._devtools = devtools
        self._ms = time.time() * 1000

    def _send(self, kind, after, *points):
        self._ms += after
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._ms / 1000}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def down(self, point, after=PAUSE_MS):
        """`after` is the time since the finger last lifted."""
        if after == PAUSE_MS:
            # A page counts all times before it loaded as one, so this clock must not fall behind.
            self._ms = max(self._ms, time.time() * 1000)
        self._send("touchStart", after, point)

    def move(self, point):
        self._send("touchMove", 16, point)

    def up(self):
        self._send("touchEnd", CONTACT_MS)

    def cancel(self):
        self._send("touchCancel", CONTACT_MS)

    def drag(self, *points, after=PAUSE_MS):
        self.down(points[0], after)
        for point in points[1:]:
            self.move(point)
        self.up()

    def tap(self, point, after=PAUSE_MS, drift=(0, 0)):
        shares = (0.5, 1) if any(drift) else ()
        self.drag(point, *(beside(point, *(s * d for d in drift)) for s in shares), after=after)

    def repeat(self, point, *gaps):
        """A tap, and one more after each gap, never quite on the same spot."""
        self.tap(point)
        for number, gap in enumerate(gaps):
            self.tap(beside(point, 5 * (-1) ** number, 3), after=gap)


def beside(point, across, down):
    return point[0] + across, point[1] + down


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
