"""The page's recogniser, run in Node on a row of piles that are as narrow as a phone's."""

import json
import math
from pathlib import Path
from random import Random

import pytest

from tools.node import node

PITCH = 36
PILES = 10
STREAMS = 200


def pile_at(x):
    """Left of the piles lies the bare table."""
    return {"name": int(x // PITCH)} if x >= 0 else {}


def middle(pile, y=200):
    return (pile + 0.5) * PITCH, y


class Stream:
    def __init__(self, slow=False):
        self.slow, self.events, self.meant, self.now = slow, [], [], 0

    def press(self, meant, *path, after=2000, lasts=60, clicks=0, card=None, sent=None, **spot):
        """`after` runs from the last press's end, and is negative for one that overlaps it."""
        start, number = self.now + after, len(self.meant)
        self.meant.append(meant)
        self.now = start + lasts

        def add(kind, share, point, **more):
            x, y = point
            time = start + lasts * share
            self.events.append({"kind": kind, "id": number, "x": x, "y": y, "time": time, **more})

        add("down", 0, path[0], spot=pile_at(path[0][0]) | {"holds": True} | spot, clicks=clicks)
        for step, point in enumerate(path[1:], 1):
            add("move", step / len(path), point)
        add("up", 1, path[-1], card=card, sent=sent)
        return self

    def rest(self, point, lasts):
        self.press("release", point, lasts=lasts, isEdge=True)
        self.now -= lasts
        return self


@pytest.fixture
def hear(tmp_path):
    """Checks how each press ended, and returns all that was said of each."""

    def hear(*streams):
        file = tmp_path / "streams.json"
        given = [
            {"slow": stream.slow, "events": sorted(stream.events, key=lambda event: event["time"])}
            for stream in streams
        ]
        file.write_text(json.dumps(given))
        heard = json.loads(node(Path(__file__).with_name("recognise.js"), file))
        for number, (stream, presses) in enumerate(zip(streams, heard, strict=True)):
            assert [intents[-1] for intents in presses] == stream.meant, f"stream {number}"
        return heard

    return hear


def seeded(make, slow=False):
    return [make(Stream(slow), Random(seed)) for seed in range(STREAMS)]


def somewhere_on(pile, rng):
    return (pile + rng.uniform(0.02, 0.98)) * PITCH, rng.uniform(100, 300)


def slipped(point, rng, furthest):
    turn, far = rng.uniform(0, math.tau), rng.uniform(0, furthest)
    return point[0] + far * math.cos(turn), point[1] + far * math.sin(turn)


def shaky(stream, rng, contact=(30, 650), double=(20, 390), pause=(410, 900)):
    for _ in range(20):
        pile = rng.randrange(1, PILES)
        start = somewhere_on(pile, rng)
        path = [slipped(start, rng, 25) for _ in range(rng.randrange(4))]
        stream.press("tap", start, *path, after=rng.uniform(*pause), lasts=rng.uniform(*contact))
        if rng.random() < 0.3:
            stream.press("repeat", somewhere_on(pile, rng), after=rng.uniform(*double))
        elif rng.random() < 0.3:
            stream.press("repeat", [start, *path][-1], after=rng.uniform(5, 70))
    return stream


def test_a_shaky_finger_taps_once_however_it_slips_bounces_and_doubles(hear):
    hear(*seeded(shaky))


def test_slow_hands_have_time_for_a_long_press_and_a_late_second_tap(hear):
    def slow(stream, rng):
        return shaky(stream, rng, contact=(300, 1250), double=(400, 780), pause=(820, 2000))

    hear(*seeded(slow, slow=True))
    hear(Stream().press("tap", middle(1)).press("tap", middle(1), after=450))


def test_quick_and_overlapping_taps_on_other_piles_all_count(hear):
    def quick(stream, rng):
        pile = 0
        for _ in range(30):
            pile = (pile + rng.choice([-1, 1, 4])) % PILES
            x, y = somewhere_on(pile, rng)[0], 100 + 20 * (len(stream.meant) % 2)
            stream.press("tap", (x, y), after=rng.uniform(-25, 300))
        return stream

    hear(*seeded(quick))


def test_a_finger_that_rests_on_the_edge_changes_nothing(hear):
    def resting(stream, rng):
        shaky(stream.rest((rng.choice([-5, 5]), 400), lasts=100_000), rng, pause=(750, 900))
        return stream.press("drop", middle(1), middle(3), middle(7), lasts=400)

    hear(*seeded(resting))


def test_two_fingers_that_spread_or_close_pinch_and_do_nothing_else(hear):
    def pinching(stream, rng):
        (x, y), lasts = middle(rng.randrange(PILES)), rng.uniform(200, 2000)
        gaps = [40, 80, 120, 160][:: rng.choice([1, -1])]
        share = rng.choice([0, 0.5, 1])  # of the spread, that the first finger makes
        one = [(x, y - gap * share) for gap in gaps]
        other = [(x, y + gap * (1 - share)) for gap in gaps]
        wait = 0 if share else rng.uniform(0, 3000)
        stream.press("release", *one, lasts=lasts + wait)
        return stream.press("release", *other, after=rng.uniform(0, 40) - lasts, lasts=lasts)

    for presses in hear(*seeded(pinching)):
        assert all("pinch" in intents for intents in presses)


def test_a_hold_plays_nothing_unless_it_becomes_a_drag(hear):
    stream = Stream().press("release", middle(1), (60, 210), lasts=1500)
    stream.press("drop", middle(1), middle(1), middle(4), lasts=3000)
    stream.press("tap", middle(1), lasts=1500, holds=False)
    stream.press("release", middle(1), (76, 200), lasts=1500, card="on a taker")
    slow = Stream(slow=True).press("release", middle(1), lasts=1500)
    assert hear(stream, slow) == [
        [
            ["hold", "drag", "release"],
            ["hold", "drag", "drop"],
            ["tap"],
            ["hold", "drag", "release"],
        ],
        [["hold", "release"]],
    ]


def test_a_card_that_is_brought_back_is_played_only_if_it_was_fumbled(hear):
    start, near, far = middle(1), middle(1, 240), middle(5, 300)
    stream = Stream().press("tap", start, near, card="on itself")
    stream.press("release", start, far, start, card="on itself")
    stream.press("release", start, near, near, card="on itself", lasts=900)
    hear(stream.press("drop", start, (start[0] + 22, 200), card="on a taker"))


def test_the_stock_counts_every_tap_but_a_bounce(hear):
    stream = Stream().press("tap", middle(0), repeats=True)
    for meant, after in [("tap", 110), ("repeat", 40), ("tap", 110), ("tap", 200)]:
        stream.press(meant, middle(0), after=after, repeats=True)
    hear(stream)


def test_steady_tapping_gets_somewhere(hear):
    stream = Stream().press("tap", middle(1))
    for meant in ("repeat", "repeat", "repeat", "tap"):
        stream.press(meant, middle(1), after=250)
    hear(stream)


def test_a_second_tap_does_not_reach_what_the_first_uncovered(hear):
    box = {"x": 0, "y": 180, "width": 100, "height": 44}
    stream = Stream().press("tap", middle(1), name="a button", box=box)
    stream.press("repeat", middle(2), after=200, name="a slider")
    hear(stream.press("tap", middle(3), after=100))


def test_a_mouse_repeats_by_the_system_s_count_and_places_what_it_has_sent(hear):
    stream = Stream().press("tap", middle(1), clicks=1)
    stream.press("tap", middle(1), clicks=1, after=100)
    stream.press("repeat", middle(1), clicks=2, after=800)
    stream.press("tap", middle(2), clicks=1, sent=[5])
    stream.press("repeat", middle(5), clicks=1, after=900)
    hear(stream.press("tap", middle(5), clicks=1, after=900))


def test_a_double_tap_does_not_press_a_key_that_its_first_half_has_brought_up(hear):
    def key(name):
        return {"name": name, "isSudden": True}

    hear(
        Stream().press("tap", middle(2)).press("repeat", middle(2), after=200, **key("7H")),
        Stream().press("tap", middle(2)).press("tap", middle(5), after=200, **key("7H")),
        Stream()
        .press("tap", (90, 200), **key("7H"))
        .press("tap", (110, 200), after=200, **key("8H")),
    )
