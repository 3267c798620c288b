"""Whole games by touch in WebKit under an iPhone's name, offline, and its memory meanwhile."""

import os
import time
from pathlib import Path
from typing import Literal

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tools.benchmark.figures import show
from tools.browser.host import Host
from tools.browser.player import steps, winning_route
from tools.browser.touchscreen import Touchscreen

GAMES = [("freecell", 617), ("crescent", 7)]
GUIDE_VISITS = 20
# Any sooner, and a second tap on the same spot is half of a double tap.
SAME_SPOT_SECONDS = 0.5
SPOT = """const [selector, depth] = arguments;
const target = [...document.querySelectorAll(selector)].filter((e) => e.offsetParent).at(-depth);
target.scrollIntoView({ block: "nearest" });
const { x, y, width, height } = target.getBoundingClientRect();
return [x + width / 2, y + (depth > 1 ? 6 : height / 2) + outerHeight - innerHeight];"""
COUNT_TOUCHES = """window.touches = 0;
addEventListener("touchstart", ({ isTrusted }) => { touches += isTrusted }, true);"""


def until(browser: WebDriver, selector: str, text: str | None = None) -> WebElement:
    def holds(_: WebDriver) -> WebElement | Literal[False]:
        found = browser.find_elements(By.CSS_SELECTOR, selector)
        if found and text in (None, found[0].get_property("textContent")):
            return found[0]
        return False

    # A page may go while it is being searched.
    wait = WebDriverWait(browser, 90, 0.05, ignored_exceptions=[WebDriverException])
    return wait.until(holds, f"{selector} never came to be {text}")


def megabytes() -> float:
    """The resident size of the web processes that this one has started."""
    status: dict[int, dict[str, str]] = {}
    for file in Path("/proc").glob("[0-9]*/status"):
        try:
            fields = dict(line.partition(":\t")[::2] for line in file.read_text().splitlines())
        except OSError:
            continue
        status[int(file.parent.name)] = fields

    def is_ours(pid: int) -> bool:
        return pid == os.getpid() or (pid in status and is_ours(int(status[pid]["PPid"])))

    web = (f for pid, f in status.items() if f["Name"].startswith("WebKitWebProc") and is_ours(pid))
    return sum(int(fields.get("VmRSS", "0").split()[0]) for fields in web) * 1024 / 1e6


class Phone:
    def __init__(self, browser: WebDriver, screen: Touchscreen, host: Host) -> None:
        self.browser, self.screen, self.host = browser, screen, host
        self._last_spot = (0, 0)
        browser.set_window_rect(0, 0, 440, 768)

    def tap(self, selector: str, depth: int = 1) -> None:
        spot = self.browser.execute_script(SPOT, selector, depth)
        if all(abs(now - last) < 30 for now, last in zip(spot, self._last_spot, strict=True)):
            time.sleep(SAME_SPOT_SECONDS)
        self._last_spot = spot
        self.screen.stroke(spot)

    def tap_pile(self, pile: str, cards: int = 1) -> None:
        self.tap(f'[data-pile="{pile}"], [data-in="{pile}"]', cards)

    def open(self, query: str) -> None:
        self.browser.get(self.host.url + query)
        until(self.browser, 'html[data-state="ready"]')

    def visit_once(self) -> None:
        self.open("")
        self.tap('#welcome [data-game="freecell"]')
        until(self.browser, 'html[data-offline="ready"]')
        for button, shown in (("#open-menu", "menu"), ('[data-opens="settings"]', "settings")):
            self.tap(button)
            until(self.browser, f"#{shown}[open]")
        # So that a tap on a card and a tap on its place make any move.
        self.tap('[value="picks_up"]')
        until(self.browser, '[value="picks_up"]:checked')

    def win(self, game: str, deal: int) -> None:
        self.open(f"?game={game}&deal={deal}")
        self.browser.execute_script(COUNT_TOUCHES)
        until(self.browser, '[data-stat="solvable"]', "yes")
        route = winning_route(game, deal)
        for number, step in enumerate(steps(game, deal, route), 1):
            if isinstance(step, str):
                self.tap(f'[data-control="{step}"]')
            else:
                source, target, cards = step
                self.tap_pile(source, cards)
                until(self.browser, ".held")
                self.tap_pile(target)
            until(self.browser, '[data-stat="moves"]', str(number))
            if number == len(route) // 2:
                touches = self.browser.execute_script("return touches")
                self.browser.refresh()
                until(self.browser, 'html[data-state="ready"] [data-stat="moves"]', str(number))
                assert touches >= number
        until(self.browser, "#win[open]")
        print(f"  {game} {deal}: won by touch in {len(route)} moves, offline", flush=True)

    def visit_the_guide(self) -> None:
        self.open("?deal=1")
        for visit in range(1, GUIDE_VISITS + 1):
            self.tap('.masthead [data-link="guide"]')
            until(self.browser, "body.reading figure")
            if visit % 4:
                self.tap(".way-back")
            else:
                self.browser.back()
            until(self.browser, 'html[data-state="ready"] [data-stat="solvable"]', "yes")
            if visit in (1, 2) or visit % 5 == 0:
                time.sleep(3)
                show(f"memory after {visit} visits to a guide", megabytes(), "MB")


def play_on_an_iphone(browser: WebDriver, screen: Touchscreen, host: Host, pictures: Path) -> None:
    phone = Phone(browser, screen, host)
    phone.visit_once()
    host.stop()
    for game, deal in GAMES:
        phone.win(game, deal)
        browser.save_screenshot(str(pictures / f"iphone-{game}.png"))
    phone.visit_the_guide()
