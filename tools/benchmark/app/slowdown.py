"""Slows the whole browser down, as a cheap phone's processor would.

Chromium's own Emulation.setCPUThrottlingRate slows only the page's thread, and Python runs in
workers. So another process stops and continues the browser, many times a second.
"""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_double
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from statistics import median

from playwright.sync_api import Page, Worker

from tools.benchmark.app.probing import processes
from tools.browser.player import browser_of

PERIOD_S = 0.008
# Long enough to span several periods.
SPIN = """() => {
  const start = performance.now();
  let sum = 0;
  for (let n = 0; n < 3e7; n++) sum = Math.imul(sum ^ n, 31);
  self.spun = sum;
  return performance.now() - start;
}"""


def spin_ms(target: Page | Worker) -> float:
    """How long a fixed piece of work takes in a page or a worker."""
    return median(float(target.evaluate(SPIN)) for _ in range(5))


def _interrupt(group: int, running_share: c_double, done: Event) -> None:
    while not done.is_set():
        os.killpg(group, signal.SIGSTOP)
        time.sleep(PERIOD_S * (1 - running_share.value))
        os.killpg(group, signal.SIGCONT)
        time.sleep(PERIOD_S * running_share.value)


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    # Playwright starts the browser as the leader of a process group, which holds nothing else.
    group = next(p["id"] for p in processes(browser_of(page)) if p["type"] == "browser")
    usual, spawn = spin_ms(page), get_context("spawn")
    running_share, done = spawn.RawValue("d", 1 / times), spawn.Event()
    interrupter = spawn.Process(target=_interrupt, args=(group, running_share, done), daemon=True)
    interrupter.start()
    try:
        page.wait_for_timeout(1000)
        # Stopping and continuing take time themselves, so the share is corrected by measuring.
        for _ in range(3):
            running_share.value = min(0.9, running_share.value * spin_ms(page) / usual / times)
        yield
    finally:
        done.set()
        interrupter.join()
        os.killpg(group, signal.SIGCONT)
