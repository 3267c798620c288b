"""Each sound is rendered to a file and measured, and the page keeps to when it may play."""

import wave

import numpy as np
import pytest
from playwright.sync_api import expect

from tools.browser.host import Host
from tools.browser.player import PHONE, TWO_FRAMES
from tools.files import WEB

RATE = 44_100
RENDER = """async ([name, seed, rate]) => {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const { VOICES, sound } = await import(`./sound/voices.js?${seed}`);
  if (!name) return Object.keys(VOICES);
  const context = new OfflineAudioContext(1, rate * (name === "tune" ? 3 : 1), rate);
  sound(context.destination, VOICES[name](0), 0);
  return Array.from((await context.startRendering()).getChannelData(0)).join();
}"""
# Its length in seconds, the middle of its spectrum in Hz, and how much of its power is in notes.
EXPECTED = {
    "snap": ((0.03, 0.1), (600, 2600), (0, 0.08)),
    "home": ((0.08, 0.25), (500, 2200), (0.1, 0.4)),
    "slide": ((0.12, 0.22), (1200, 3200), (0, 0.08)),
    "knock": ((0.13, 0.22), (200, 700), (0, 0.25)),
    "riffle": ((0.55, 0.75), (1500, 3400), (0, 0.08)),
    "tune": ((1.6, 2.6), (400, 1100), (0.6, 1)),
}
LISTEN = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  heard.push("sound");
  start.apply(this, given);
};
Object.defineProperty(AudioParam.prototype, "value", { set: (to) => to || heard.push("hush") });
navigator.audioSession = {};
navigator.vibrate = () => heard.push("tick")"""


@pytest.fixture(scope="module")
def render(browser, tmp_path_factory):
    """Gives a sound as it is read back from its file."""
    folder = tmp_path_factory.mktemp("sounds")
    with Host(WEB / "scripts") as host, browser.new_page() as page:
        page.goto(host.url + "tsconfig.json")

        def samples(name, seed):
            floats = np.array(page.evaluate(RENDER, [name, seed, RATE]).split(","), float)
            path = str(folder / f"{name}-{seed}.wav")
            with wave.open(path, "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((floats.clip(-1, 1) * 32767).astype("<i2").tobytes())
            with wave.open(path) as file:
                return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767

        assert set(page.evaluate(RENDER, ["", 1, RATE])) == set(EXPECTED)
        yield samples


def measured(samples):
    """The length runs to the last sample within 40 dB of the peak. A note has much of its power
    in a few narrow lines of the spectrum."""
    peak = abs(samples).max()
    power = abs(np.fft.rfft(samples)) ** 2
    hz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return {
        "seconds": np.flatnonzero(abs(samples) > peak / 100)[-1] / RATE,
        "peak_db": 20 * np.log10(peak),
        "middle_hz": (hz * power).sum() / power.sum(),
        "shrill": power[hz > 8000].sum() / power.sum(),
        "tonal": power[np.argsort(power)[-len(samples) * 20 // RATE :]].sum() / power.sum(),
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sound_is_short_quiet_soft_and_never_the_same(render, name):
    (shortest, longest), (lowest, highest), (least, most) = EXPECTED[name]
    takes = [render(name, seed) for seed in (12345, 67891)]
    assert not np.array_equal(*takes)
    for figures in map(measured, takes):
        print(name, {key: round(float(value), 3) for key, value in figures.items()})
        assert shortest < figures["seconds"] < longest
        assert -27 < figures["peak_db"] < -12
        assert lowest < figures["middle_hz"] < highest
        assert figures["shrill"] < 0.02
        assert least < figures["tonal"] < most


def test_nothing_sounds_before_a_gesture_or_when_muted(visit):
    player = visit("notices.html", ready=False, **PHONE)
    page = player.page
    page.add_init_script(LISTEN)

    def heard():
        page.evaluate(TWO_FRAMES)
        page.evaluate(TWO_FRAMES)
        return set(page.evaluate("() => heard.splice(0)"))

    player.go("?deal=1")
    assert heard() == set()
    player.play([("1", "a", 1)], player.swipe)
    assert heard() == {"sound", "tick"}
    assert page.evaluate("() => navigator.audioSession.type") == "ambient"
    player.keys("m")
    expect(player.status).to_have_text("Sound is off.")
    assert heard() == {"hush"}
    player.play([("2", "b", 1)], player.swipe).keys("n")
    player.has_moved(0)
    assert heard() == set()
