"""Takes the pictures in the README: `python3 build.py screenshots`."""

from playwright.sync_api import expect, sync_playwright

from e2e.browsers import launch
from e2e.host import Host
from e2e.player import Player, winning_route
from web.builder.files import ROOT

PICTURES = ROOT / "docs" / "pictures"
SCENES = {
    "crescent-desktop.png": ("crescent", 7, 9, (1280, 800), 1, ()),
    "freecell-phone.png": ("freecell", 617, 17, (390, 720), 2, ()),
    # The grain of the felt would make a PNG of over a megabyte.
    "klondike-phone.jpg": ("klondike", 7, 24, (390, 720), 2, ("Green felt", "Lattice")),
}

if __name__ == "__main__":
    with sync_playwright() as playwright, Host(ROOT / "dist") as host:
        browser = launch(playwright)
        for name, (game, deal, moves, (width, height), scale, look) in SCENES.items():
            page = browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            player = Player(page, host.url).go("")
            player.resume(game, deal, winning_route(game, deal)[:moves]).from_menu("Appearance")
            for choice in look:
                page.get_by_label(choice).check()
            player.keys("Escape")
            page.mouse.click(0, 0)  # takes the focus ring off Menu
            expect(player.stat("solvable")).to_have_text("yes")
            page.screenshot(path=PICTURES / name, animations="disabled")
