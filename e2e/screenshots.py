"""Takes the pictures in the README: `python3 build.py screenshots`."""

from playwright.sync_api import expect, sync_playwright

from e2e.browsers import launch
from e2e.host import Host
from e2e.player import Player, steps, winning_route
from web.builder.files import ROOT

PICTURES = ROOT / "docs" / "pictures"
SCENES = {
    "crescent-desktop": ("crescent", 7, 9, (1280, 800), 1),
    "freecell-phone": ("freecell", 617, 17, (390, 720), 2),
}

if __name__ == "__main__":
    with sync_playwright() as playwright, Host(ROOT / "dist") as host:
        browser = launch(playwright)
        for name, (game, deal, moves, (width, height), scale) in SCENES.items():
            page = browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            player = Player(page, host.url).go(f"?game={game}&deal={deal}")
            player.play(steps(game, deal, winning_route(game, deal)[:moves]))
            expect(player.stat("solvable")).to_have_text("yes")
            page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
