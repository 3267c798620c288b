"""An X display with a touchscreen. WebKit's WebDriver turns every touch into a mouse click, so
fingers go through Xorg's own test driver, whose protocol is in inputtestdrv(4)."""

import os
import socket
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tools.browser.finger import Point

WIDTH, HEIGHT = 1024, 768  # the dummy card knows no taller mode
CONFIG = f"""
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Virtual {WIDTH} {HEIGHT}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "finger"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "%s"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "finger"
EndSection
"""
VERSION, SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
FULL_SCALE = 0xFFFF


class Touchscreen:
    def __init__(self, driver: socket.socket) -> None:
        self._driver, self._touches = driver, count(1)
        self._send(VERSION, struct.pack("HH", 1, 1))
        driver.recv(12)

    def _send(self, kind: int, body: bytes = b"") -> None:
        self._driver.sendall(struct.pack("II", 8 + len(body), kind) + body)

    def stroke(self, *points: Point) -> None:
        """Land on the first point, and lift from the last."""
        touch = next(self._touches)
        phases = [BEGIN, *[UPDATE] * (len(points) - 1), END]
        for phase, (x, y) in zip(phases, [*points, points[-1]], strict=True):
            axes = x / WIDTH * FULL_SCALE, y / HEIGHT * FULL_SCALE, *[0] * 126
            self._send(TOUCH, struct.pack("III8s128d", touch, phase, 0, b"\x03", *axes))
            self._send(SYNC)
            self._driver.recv(8)


@contextmanager
def display() -> Iterator[Touchscreen]:
    """Programs that are started inside this appear on it."""
    with tempfile.TemporaryDirectory() as scratch:
        config, address = Path(scratch) / "xorg.conf", f"{scratch}/finger"
        config.write_text(CONFIG % address)
        options = ["-displayfd", "1", "-config", str(config), "-logfile", f"{scratch}/log"]
        command = ["Xorg", *options, "-nolisten", "tcp", "-noreset", "-sharevts", "-novtswitch"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
                with socket.socket(socket.AF_UNIX) as driver:
                    driver.connect(address)
                    yield Touchscreen(driver)
            finally:
                server.terminate()
