"""The processor time that our own code spends on each key, read from Chromium's trace."""

import json
from collections.abc import Callable

from playwright.sync_api import Browser


def own_work_ms(browser: Browser, press_keys: Callable[[], object]) -> list[float]:
    """For each key: its handler, Python's answer, and the drawing with its style and layout."""
    browser.start_tracing(categories=["devtools.timeline"])
    press_keys()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    spent = []
    for event in sorted(events, key=lambda event: event["ts"]):
        if event["name"] == "EventDispatch" and event["args"]["data"]["type"] == "keydown":
            spent.append(event["tdur"] / 1000)
        elif event["name"] == "HandlePostMessage" and spent:
            spent[-1] += event.get("tdur", 0) / 1000
    return spent
