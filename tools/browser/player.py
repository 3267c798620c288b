"""Plays the app through real input events, and reads it through the public page hooks."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Self

from playwright.sync_api import Browser, CDPSession, FloatRect, Locator, Page, expect

from game.games import GAMES
from game.solvers import solve
from game.storage.saves.save import Save
from game.storage.session import Session
from tools.browser.finger import Finger, Point, middle

Step = tuple[str, str, int] | str

PHONE_SIZE = (360, 640)
PHONE = {"size": PHONE_SIZE, "has_touch": True, "is_mobile": True}
IPHONE_NAME = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
# Only ever a limit on waiting for something that must happen, so it can be generous.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
expect.set_options(timeout=PATIENCE_MS)

TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
READ_PILES = """() => {
  const piles = {};
  for (const place of document.querySelectorAll("[data-pile]")) piles[place.dataset.pile] = [];
  for (const card of document.querySelectorAll("[data-card]"))
    piles[card.dataset.in].push(card.dataset.card);
  return piles;
}"""
ELEMENT = """[...document.querySelectorAll(`[data-in="${pile}"]`)].at(-cards) ??
  document.querySelector(`[data-pile="${pile}"]`)"""
# The table's worker drops every search, so no other is ever needed, and none leaves a snapshot.
IDLE_SOLVER = """window.Worker = new Proxy(Worker, {
  construct(Real, [url, options]) {
    if (options.name === "solver") return { postMessage() {}, terminate() {} };
    const table = new Real(url, options), post = table.postMessage.bind(table);
    const idle = { data: { searched: { finding: null, busy: false, gave_up: false } } };
    table.postMessage = (message) =>
      message.agenda ? queueMicrotask(() => table.onmessage(idle)) : message.idle || post(message);
    return table;
  },
})"""
# Playwright's clock would replace the timers and animation frames as well.
FIXED_DAY = """window.Date = new Proxy(Date, {
  construct: (Real, given) => new Real(...(given.length ? given : ["%sT12:00"])),
})"""


# What Chromium sends when a screen reader activates an element. Playwright cannot ask it to.
ACTIVATE = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const common = {
    bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2,
    pointerId: 1, pointerType: "mouse", isPrimary: true,
  };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const given = { ...common, buttons: +!type.endsWith("up"), detail: +(type === "click") };
    element.dispatchEvent(new (type.startsWith("mouse") ? MouseEvent : PointerEvent)(type, given));
  }
}"""


def winning_route(game_id: str, deal: int) -> list[str]:
    game = GAMES[game_id]
    return solve(game, game.deal(deal), seconds=600).moves


def steps(game_id: str, deal: int, moves: str | Iterable[str]) -> Iterator[Step]:
    """Each written move as (source pile, target pile, cards), or as an action's name."""
    game = GAMES[game_id]
    position = game.deal(deal)
    for written in moves.split() if isinstance(moves, str) else moves:
        move = game.parse_move(position, written)
        yield move.action or (
            game.piles[move.source].name,
            game.piles[move.target].name,
            move.cards,
        )
        position = game.apply(position, move)


def box_of(control: Locator) -> FloatRect:
    box = control.bounding_box()
    assert box, f"{control} is not shown"
    return box


def browser_of(page: Page) -> Browser:
    assert page.context.browser
    return page.context.browser


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        page.set_default_timeout(PATIENCE_MS)
        self.status = page.get_by_role("status")
        self.root = page.locator("html")

    def go(self, query: str, ready: bool = True) -> Self:
        self.page.goto(self.url + query, wait_until="domcontentloaded")
        return self.until("ready") if ready else self

    def without_solver(self) -> Self:
        """From the next page load on, no search is ever answered."""
        self.page.add_init_script(IDLE_SOLVER)
        return self

    def on_day(self, day: str) -> Self:
        """From the next page load on, the page takes this day for today."""
        self.page.add_init_script(FIXED_DAY % day)
        return self

    def resume(self, game_id: str, deal: int, moves: Iterable[str]) -> Self:
        """Open a game that was saved after these moves. The page must be on the site."""
        return self.save(game_id, deal, moves).go(f"?game={game_id}&deal={deal}")

    def save(self, game_id: str, deal: int, moves: Iterable[str]) -> Self:
        """Store a game after these moves, for the next page load to find."""
        session = Session(GAMES[game_id], deal)
        for move in moves:
            session.play_written(move)
        self.store({f"saved/{game_id}/{deal}": Save.of(session).text()})
        return self

    def store(self, entries: Mapping[str, str]) -> Self:
        self.page.evaluate(
            """(entries) => {
              for (const key in entries) localStorage[`demilune:data/${key}`] = entries[key];
            }""",
            entries,
        )
        return self

    def fill_storage(self) -> Self:
        """Leave no room at all. The view is kept after it is painted, and that could make some."""
        self.page.evaluate("""async () => {
          for (const wait of [requestAnimationFrame, requestAnimationFrame, setTimeout])
            await new Promise((done) => wait(done));
          for (let size = 1 << 23, filler = localStorage.filler ?? ""; size; size >>= 1)
            try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler }
            catch {}
        }""")
        return self

    def pick(self, game_id: str) -> Self:
        self.button("Games:").click()
        expect(self.page.locator("#games")).to_be_visible()
        choice = self.page.locator(f'#games [data-game="{game_id}"]').last
        if not choice.is_visible():
            self.page.locator(f'#games details:has([data-game="{game_id}"]) summary').click()
        choice.click()
        expect(self.page).to_have_url(re.compile(f"game={game_id}[&#]"))
        return self

    def choose(self, deal: str) -> Self:
        self.from_menu("Choose deal")
        self.page.get_by_label("Deal number").fill(deal)
        self.keys("Enter")
        expect(self.page.locator("#choose-deal")).to_be_hidden()
        expect(self.stat("deal")).to_have_text(deal)
        return self

    def reload(self) -> Self:
        self.page.reload()
        return self.until("ready")

    def until(self, state: str) -> Self:
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def stat(self, name: str) -> Locator:
        return self.page.locator(f'[data-stat="{name}"]')

    def has_moved(self, count: int) -> None:
        expect(self.stat("moves")).to_have_text(str(count))

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)

    def close_sheets(self) -> None:
        self.keys("Escape")
        while self.page.locator("dialog[open]").count():
            self.keys("Escape")

    def from_menu(self, name: str, then: str | None = None) -> None:
        """`then` is a button in the sheet that the entry opens."""
        self.button("Menu").click()
        self.in_menu(name).click()
        if then:
            self.page.get_by_role("dialog", name=name).get_by_role("button", name=then).click()

    def in_menu(self, name: str) -> Locator:
        return self.page.locator("#menu").get_by_role("button", name=name)

    def card(self, face: str) -> Locator:
        return self.page.locator(f'[data-card="{face}"]')

    def piles(self) -> dict[str, list[str]]:
        return dict(self.page.evaluate(READ_PILES))

    def box(self, pile: str, cards: int = 1) -> FloatRect:
        """Where a pile's top card is, or the one `cards` deep, or its empty place."""
        read = f"([pile, cards]) => ({ELEMENT}).getBoundingClientRect().toJSON()"
        box: FloatRect = self.page.evaluate(read, [pile, cards])
        return box

    def point(self, pile: str, cards: int = 1) -> Point:
        """A spot on the strip of a card that shows even when it is buried."""
        box = self.box(pile, cards)
        return box["x"] + box["width"] / 2, box["y"] + 6

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, pile: str, cards: int = 1) -> None:
        self.page.mouse.click(*self.point(pile, cards))

    def tap(self, pile: str, cards: int = 1) -> None:
        self.finger.tap(self.point(pile, cards))

    def activate(self, pile: str, cards: int = 1) -> None:
        """As a screen reader does."""
        self.page.evaluate(f"([pile, cards]) => ({ACTIVATE})({ELEMENT})", [pile, cards])

    def drag(
        self, source: str, target: str, cards: int = 1, *, off: Point = (0, 0), release: bool = True
    ) -> None:
        (x, y), mouse = self.point(target), self.page.mouse
        mouse.move(*self.point(source, cards))
        mouse.down()
        mouse.move(x + off[0], y + off[1], steps=2)
        if release:
            mouse.up()

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    @cached_property
    def finger(self) -> Finger:
        return Finger(self.devtools)

    def spot(self, control: Locator) -> Point:
        """The middle of a button or link, once it is in view and at rest."""
        control.scroll_into_view_if_needed()
        return middle(box_of(control))

    def touch(self, control: Locator | str) -> None:
        """Playwright's own taps come so fast that two on one spot are a double tap."""
        self.finger.tap(self.spot(self.button(control) if isinstance(control, str) else control))

    def swipe(self, source: str, target: str, cards: int = 1) -> None:
        self.finger.drag(self.point(source, cards), self.point(target))

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(TWO_FRAMES)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Animations stand still, however long the test takes."""
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        try:
            yield
        finally:
            self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def cursor(self) -> str | None:
        pile: str | None = self.page.evaluate(
            "() => document.activeElement.dataset.in ?? document.activeElement.dataset.pile"
        )
        return pile

    def moves_made(self) -> int:
        """Requests are answered in order, so all before this one are done when it is."""
        self.page.evaluate("() => document.getElementById('figures').replaceChildren()")
        self.from_menu("Progress")
        expect(self.page.locator("#figures")).not_to_be_empty()
        self.keys("Escape")
        return int(self.stat("moves").inner_text())

    def rebuilt_by_an_answer(self) -> list[str]:
        """The parts of the table that are replaced when Python answers with no news."""
        parts = self.page.evaluate_handle("() => [...document.querySelectorAll('main *')]")
        self.moves_made()
        gone = "(parts) => parts.filter((part) => !part.isConnected).map((part) => part.outerHTML)"
        return list(parts.evaluate(gone))

    def lay_out(self, game_id: str, deal: int) -> Self:
        """With no move made, in a page that may have been played in."""
        self.close_sheets()
        self.pick(game_id).choose(str(deal))
        self.keys(*"u" * int(self.stat("moves").inner_text()))
        self.has_moved(0)
        return self

    def play(
        self,
        steps: Iterable[Step],
        how: Callable[[str, str, int], object] | None = None,
        act: Callable[[str], object] | None = None,
    ) -> Self:
        """Make moves one after another, each once the last has been counted."""
        made = int(self.stat("moves").inner_text())
        for count, step in enumerate(steps, made + 1):
            if act and isinstance(step, str):
                act(step)
            elif step == "draw":
                self.click("stock")
            elif isinstance(step, str):
                self.button(step).click()
            else:
                (how or self.drag)(*step)
            self.page.wait_for_function(
                "(n) => document.querySelector('[data-stat=moves]').textContent == n", arg=count
            )
        return self
