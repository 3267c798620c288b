"""Simulated players follow winning routes by touch on a phone, and their mistakes are counted.

`python -m tools.benchmark.app.hands` takes `--site` for another build, and `--seed` for other
deals and strokes to tune on.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, product
from pathlib import Path
from random import Random
from typing import TypedDict

from playwright.sync_api import FloatRect, sync_playwright

from game.deals.winnable import winnable_deals
from game.games import GAMES, variant_of
from game.rules.game import Game
from game.storage.documents import write_document
from game.table.views.board import moves_of
from tools.benchmark.app.habits import PLAYERS, Hand
from tools.benchmark.app.probing import SITE
from tools.benchmark.figures import heading, show
from tools.browser.browsers import lightest_chromium
from tools.browser.finger import Stroke, middle, pinch, stroke
from tools.browser.host import Host
from tools.browser.player import PHONE_SIZE, READ_PILES, Player, box_of, winning_route

GAME_IDS = ("freecell", "crescent", "klondike", "spider-2")
MOVES = 1000  # at least, by each player in each game
DEALS_APART = 20
COUNT_REQUESTS = """window.asked = 0;
window.Worker = new Proxy(Worker, {
  construct(Real, given) {
    const worker = new Real(...given), post = worker.postMessage?.bind(worker);
    worker.addEventListener?.("message", ({ data }) => "reply" in data && asked--);
    worker.postMessage = (message) => { "request" in message && asked++; post(message) };
    return worker;
  },
})"""
READ_TABLE = f"""async () => {{
  do await new Promise(requestAnimationFrame); while (asked);
  const boxes = {{}}, box = (element) => element.getBoundingClientRect().toJSON();
  for (const place of document.querySelectorAll("[data-pile]"))
    boxes[place.dataset.pile] = [box(place)];
  for (const card of document.querySelectorAll("[data-card]"))
    boxes[card.dataset.in].push(box(card));
  const moves = Number(document.querySelector("[data-stat=moves]").textContent);
  return {{ boxes, moves, piles: ({READ_PILES})() }};
}}"""


class Table(TypedDict):
    boxes: dict[str, list[FloatRect]]  # of each pile's place, and then of its cards
    moves: int
    piles: dict[str, list[str]]


class Sitting:
    """One player at one deal. After a mistake they start again from the position that was meant."""

    def __init__(self, player: Player, hand: Hand, game: Game, deal: int) -> None:
        self.player, self.hand, self.game = player, hand, game
        self.positions = [game.deal(deal)]
        # The winning move would open a sheet over the table.
        self.route = list(game.parse_moves(self.positions[0], winning_route(game.id, deal)))[:-1]
        for move in self.route:
            self.positions.append(game.apply(self.positions[-1], move))
        player.go(f"?game={game.id}&deal={deal}")
        player.finger.tap((1, 1))  # sets the fingers' clock
        self._read()

    def _read(self) -> None:
        self.table: Table = self.player.page.evaluate(READ_TABLE)

    def _is_at(self, turn: int) -> bool:
        piles = zip(self.game.piles, self.positions[turn].piles, strict=True)
        faces = {pile.name: [card.face for card in cards] for pile, cards in piles}
        return (self.table["moves"], self.table["piles"]) == (turn, faces)

    def _box(self, pile: int, cards: int = 1) -> FloatRect:
        return self.table["boxes"][self.game.piles[pile].name][-cards]

    def _shown(self, pile: int, cards: int = 1) -> FloatRect:
        box = self._box(pile, cards)
        if cards == 1:
            return box
        return box | {"height": max(3, self._box(pile, cards - 1)["y"] - box["y"] or box["height"])}

    def _is_by_tap(self, turn: int) -> bool:
        move, position = self.route[turn], self.positions[turn]
        if move.action:
            return False
        own = moves_of(self.game, position, move.source, move.cards)
        return variant_of(self.game).advice.tap(position, own) == move

    def _changed(self, turn: int) -> set[int]:
        pairs = zip(self.positions[turn].piles, self.positions[turn + 1].piles, strict=True)
        return {pile for pile, (before, after) in enumerate(pairs) if before != after}

    def _strokes(self, turn: int, at: float) -> list[Stroke]:
        hand, move, game = self.hand, self.route[turn], self.game
        if move.action == "reshuffle":
            return hand.tap(box_of(self.player.button("Reshuffle")), at)
        if move.action:
            # Two taps on Klondike's stock are two draws, to any player.
            return hand.tap(self._box(game.pile_index["stock"]), at, game.id != "klondike")
        shown, target = self._shown(move.source, move.cards), move.target
        if self._is_by_tap(turn):
            return hand.tap(shown, at)
        goes_home = any(m.source == move.source for m in game.moves_home(self.positions[turn]))
        is_free_to_lift = not (goes_home or game.piles[move.source].home)
        if game.id == "crescent" and is_free_to_lift and hand.may(0.5):
            first = hand.tap(shown, at)
            return first + hand.tap(self._box(target), first[-1][-1][0] + hand.pause(False))
        return hand.drag(shown, self._box(move.source, move.cards), self._box(target), at)

    def _gesture(self, turn: int) -> tuple[list[Stroke], int]:
        """Strokes for the next move, or for two if thumbs overlap, and how many moves they mean."""
        hand, habits, move = self.hand, self.hand.habits, self.route[turn]
        strokes = []
        if not move.action and hand.may(habits.looks):
            strokes = hand.look(self._shown(move.source, move.cards), -3000)
        strokes += self._strokes(turn, 0)
        if hand.may(habits.rests):
            edge = (2, hand.rng.uniform(200, 480))
            return [stroke(edge, edge, -5000, strokes[-1][-1][0] + 5100), *strokes], 1
        both = range(turn, min(turn + 2, len(self.route)))
        may_overlap = len(strokes) == 1 and len(both) == 2 and all(map(self._is_by_tap, both))
        is_apart = may_overlap and self.route[turn + 1].source not in self._changed(turn)
        if is_apart and hand.may(habits.overlaps):
            return strokes + self._strokes(turn + 1, strokes[0][-1][0] - 20), 2
        return strokes, 1

    def _zoom_in_and_out(self, turn: int) -> None:
        x, y = middle(self._box(max(0, self.route[turn].source)))
        self.player.finger.perform(pinch((x, y), (x + 30, y + 60), 60))
        self._zoom_out()

    def _zoom_out(self) -> None:
        self.player.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    def _put_right(self, turn: int, meant: int) -> int:
        """Returns how many of the moves that were meant were made."""
        self.player.keys("Escape", "Escape")
        self._zoom_out()
        while self.table["moves"] > turn + meant or not self._is_at(self.table["moves"]):
            self.player.keys("u")
            self._read()
        made = self.table["moves"] - turn
        for move in self.route[turn + made : turn + meant]:
            if move.action:
                self.player.keys(move.action[0])
            else:
                source, target = (self.game.piles[pile].name for pile in (move.source, move.target))
                self.player.drag(source, target, move.cards)
            self._read()
        assert self._is_at(turn + meant)
        return made

    def play(self) -> Counter[str]:
        tally, turn = Counter[str](), 0
        while turn < len(self.route):
            if self.hand.may(self.hand.habits.pinches):
                self._zoom_in_and_out(turn)
            move = self.route[turn]
            is_next_draw = bool(move.action) and self.game.id == "klondike"
            must_see = turn > 0 and not is_next_draw and self._must_see(turn)
            strokes, meant = self._gesture(turn)
            self.player.finger.perform(strokes, after=self.hand.pause(must_see))
            self._read()
            if not self._is_at(turn + meant):
                played = self.table["moves"] - turn
                made = self._put_right(turn, meant)
                tally.update(unmeant=abs(played - made), missed=meant - made)
            tally["meant"] += meant
            turn += meant
        return tally

    def _must_see(self, turn: int) -> bool:
        """Whether the move starts from a pile that the last one changed, or repeats an action."""
        move = self.route[turn]
        return move.source in self._changed(turn - 1) or move == self.route[turn - 1]


def play_routes(site: Path, seed: int, name: str, game_id: str) -> Counter[str]:
    habits, game, tally = PLAYERS[name], GAMES[game_id], Counter[str]()
    hand = Hand(habits, Random(f"{seed} {name} {game_id}"))
    width, height = PHONE_SIZE
    with sync_playwright() as playwright, Host(site) as host:
        page = playwright.chromium.launch(executable_path=lightest_chromium(True)).new_page(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
            service_workers="block",
        )
        player = Player(page, host.url).without_solver()
        page.add_init_script(COUNT_REQUESTS)
        player.go("notices.html", ready=False)
        player.store({"setting/slow_hands": write_document(value=habits.slow_hands)})
        deals = winnable_deals(game)
        for index in count(seed * DEALS_APART):
            tally += Sitting(player, hand, game, deals[index]).play()
            if tally["meant"] >= MOVES:
                break
    return tally


def measure(site: Path = SITE, seed: int = 0) -> None:
    # Most of the time goes on waiting for frames, so there are more players than cores.
    with ProcessPoolExecutor(4) as pool:
        runs = {
            key: pool.submit(play_routes, site, seed, *key) for key in product(PLAYERS, GAME_IDS)
        }
        for name in PLAYERS:
            tallies = {game_id: runs[name, game_id].result() for game_id in GAME_IDS}
            total = sum(tallies.values(), Counter[str]())
            heading(f"A player who is {name}: per thousand of {total['meant']:,} moves meant")
            most = {"unmeant": 0 if name in ("careful", "hasty") else 4.9, "missed": 4.9}
            for kind, game_id in product(most, (*GAME_IDS, "all")):
                tally = tallies.get(game_id, total)
                rate = 1000 * tally[kind] / tally["meant"]
                show(f"{kind}, {game_id}", rate, digits=1, at_most=most[kind])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=SITE)
    parser.add_argument("--seed", type=int, default=0)
    measure(**vars(parser.parse_args()))
