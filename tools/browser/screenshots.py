"""Takes the pictures of the README and of the install prompt: `python3 build.py screenshots`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser, ViewportSize, expect, sync_playwright

from game.games import VARIANTS
from game.storage.records.record_entries import plain_text
from tools.browser.browsers import launch
from tools.browser.host import Host
from tools.browser.looks import length_of_motion, run_to_end, seek
from tools.browser.player import Player, steps, winning_route
from tools.files import ROOT, WEB
from tools.fixtures.saved_data import days_from
from tools.site.offline import SCREENSHOTS

PICTURES = ROOT / "docs" / "pictures"
PHONE = (390, 720)
STILLS = {
    "crescent-desktop.png": ("crescent", 7, 9, (1280, 800), 1),
    "freecell-phone.png": ("freecell", 617, 17, PHONE, 2),
}
FILMED = ("klondike", 7)
FRAME_MS = 40


@dataclass
class Frame:
    image: Image.Image
    ms: int


def open_table(browser: Browser, host: Host, size: tuple[int, int], scale: int) -> Player:
    viewport: ViewportSize = {"width": size[0], "height": size[1]}
    page = browser.new_page(viewport=viewport, device_scale_factor=scale, has_touch=True)
    return Player(page, host.url).go("notices.html", ready=False)


def resume(player: Player, game: str, deal: int, moves: Iterable[str]) -> None:
    expect(player.resume(game, deal, moves).stat("solvable")).to_have_text("yes")


def until_finish(game_id: str, deal: int) -> list[str]:
    variant, route = VARIANTS[game_id], winning_route(game_id, deal)
    start = variant.game.deal(deal)
    lines = (route[:count] for count in range(len(route)))
    return next(line for line in lines if variant.advice.finish(variant.game.replay(start, line)))


def film(new_table: Callable[[], Player]) -> list[Frame]:
    """A deal, its first moves, and its win. Each frame is posed, so none is dropped."""
    frames: list[Frame] = []
    line = until_finish(*FILMED)

    def record(pause_ms: int, longest_ms: int = 3000) -> None:
        page = player.page
        for ms in range(0, min(longest_ms, round(length_of_motion(page)) + FRAME_MS), FRAME_MS):
            seek(page, ms)
            frames.append(Frame(Image.open(BytesIO(page.screenshot())), FRAME_MS))
        frames[-1].ms += pause_ms

    resume(player := new_table(), *FILMED, [])
    player.touch("Got it")
    with player.frozen():
        player.from_menu("Restart deal")
        expect(player.page.locator('[data-in="t1"] [data-shows="??"]')).to_be_attached()
        record(500)
        dealt = len(frames) - 1
        for count, step in enumerate(steps(*FILMED, line[:6]), 1):
            run_to_end(player.page)
            pile, cards = ("stock", 1) if isinstance(step, str) else step[::2]
            player.tap(pile, cards)
            player.has_moved(count)
            record(350)
    resume(player := new_table(), *FILMED, line)
    with player.frozen():
        frames.append(Frame(Image.open(BytesIO(player.page.screenshot())), 900))
        player.touch("Finish")
        player.has_moved(len(line) + 1)
        record(0)
        record(600, longest_ms=2000)
    # The first frame is also the still, so the loop starts with the cards dealt.
    return frames[dealt:] + frames[:dealt]


def take_for_the_install_prompt(browser: Browser, host: Host) -> None:
    def take(name: str) -> None:
        path = WEB / "screenshots" / name
        player.page.screenshot(path=path, quality=55, animations="disabled")

    for name, (game, deal, moves, *_) in zip(
        ("crescent.jpg", "freecell.jpg"), STILLS.values(), strict=True
    ):
        player = open_table(browser, host, SCREENSHOTS[name][1:], 1).on_day("2027-01-21")
        player.store({"results/freecell/0": plain_text([], days_from("2027-01-01", 20))})
        resume(player, game, deal, winning_route(game, deal)[:moves])
        take(name)
    player.from_menu("Today")
    expect(player.page.locator("#streak")).to_contain_text("20")
    take("today.jpg")


if __name__ == "__main__":
    with sync_playwright() as playwright, Host(ROOT / "dist") as host:
        browser = launch(playwright)
        for name, (game, deal, moves, size, scale) in STILLS.items():
            player = open_table(browser, host, size, scale)
            resume(player, game, deal, winning_route(game, deal)[:moves])
            player.page.screenshot(path=PICTURES / name, animations="disabled")
        take_for_the_install_prompt(browser, host)
        frames = film(lambda: open_table(browser, host, PHONE, 1))
        first, *others = (frame.image for frame in frames)
        durations = [frame.ms for frame in frames]
        first.save(
            PICTURES / "klondike-phone.webp",
            save_all=True,
            append_images=others,
            duration=durations,
            loop=0,
            quality=60,
        )
