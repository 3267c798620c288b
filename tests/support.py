"""Ways to set up positions, and a stand-in for the page."""

import base64
import json

from game.api import Engine
from game.games import GAMES
from game.games.lessons import laid_out
from game.look.layout import PileSettings

TODAY = "2027-09-22"
FREECELL = GAMES["freecell"]
FREECELLS = [game for game in GAMES.values() if game.rules.notation == "freecell"]
# They lose deal 13 of Klondike, draw 3, with the ace of diamonds lying free on a face-down card.
_IGNORED_ACE = """
t3-hH t3-t1 t5-hC draw draw waste-t7 t1-t7 t5-t1 draw waste-t7 t4-t5 t3-t7 t4-t3 t5-t3 t6-t5
draw draw draw draw draw draw draw draw draw draw waste-t3 draw waste-t1 draw waste-t3 waste-t4
draw draw t1-t6 draw draw draw draw draw waste-t5 t6-t1 draw t4-t5 t2-t4 t7-t2 waste-t3 t7-hD
"""
IGNORED_ACE = _IGNORED_ACE.split()
# They turn up the last card in the columns of Klondike's deal 1.
_ALL_FACE_UP = """
t6-hH t7-hS t7-t1 t7-t2 t7-t4 draw waste-t3 t5-t3 t6-t5 t6-hS t6-hD t4-t6 draw waste-hC draw draw
draw waste-hS draw draw draw draw draw waste-hC t3-hC draw draw draw draw draw draw draw draw draw
draw draw draw draw waste-hH t6-hH t3-hH draw draw draw draw draw draw waste-hS t7-hS draw draw
draw draw draw draw draw draw draw draw draw draw draw draw draw waste-t7 t3-t7 t6-hC t6-hH t6-hD
t7-hC t7-hH t5-t6 draw draw draw draw draw draw draw draw draw draw draw draw draw waste-hC t7-hC
t5-t4 t2-t7 t2-hH t4-t2 t1-t4 t4-t1 t4-t6 t5-t4 draw waste-hD draw draw draw waste-hS draw draw
draw waste-hD draw draw waste-t1 t3-t1
"""
ALL_FACE_UP = _ALL_FACE_UP.split()
PILE_SETTINGS = [PileSettings(left, classic) for left in (False, True) for classic in (False, True)]


def position_of(game, piles, **counters):
    return laid_out(game, piles)._replace(**counters)


def legal(game, position):
    return {game.notation(position, move) for move in game.legal_moves(position)}


def fumble(tab, rng):
    """Drop any card anywhere, and then tap it."""
    piles = tab.view["piles"]
    card = rng.choice([card for pile in piles for card in pile["cards"][-2:]])["id"]
    tab.send("drop", card=card, pile=rng.choice(piles)["name"])
    tab.send("tap", card=card)


def finished(search, limit=50_000):
    """What a search returns, or None if it takes more than `limit` positions."""
    try:
        for _ in range(limit):
            next(search)
    except StopIteration as end:
        return end.value
    return None


class Tab:
    """Talks to Python as the page does, over a `storage` that other tabs may share."""

    def __init__(self, query="?deal=1", storage=None, **remembered):
        query, _, fragment = query.partition("#")
        self.storage = {} if storage is None else storage
        self.engine, self.solver, self.known = Engine(), Engine(), {}
        self.opened = self.send("open", query=query, fragment=fragment, **remembered)

    def send(self, kind, **arguments):
        self.ask(kind, **arguments)
        self.store()
        return self.reply

    def ask(self, kind, **arguments):
        """Until `store`, other tabs know nothing of this, as if it were the same instant."""
        known = {} if kind == "open" else self.known
        keys = self.storage.keys() | known.keys()
        changed = {k: self.storage.get(k) for k in keys if self.storage.get(k) != known.get(k)}
        request = {"type": kind, "stored": changed, "today": TODAY, **arguments}
        self.reply = json.loads(self.engine.handle(json.dumps(request)))
        self.known, self.view = dict(self.storage), self.reply["view"]

    def store(self):
        for entries in (self.storage, self.known):
            for key, text in self.reply["writes"].items():
                if text is None:
                    entries.pop(key, None)
                else:
                    entries[key] = text

    def reloaded(self):
        return Tab(self.view["address"], self.storage, attempt=self.view["attempt"])

    def think(self):
        """Let the solver answer everything that it has been asked. Returns any hint it led to."""
        self.heard = dict(self.reply)
        while self.reply["jobs"]:
            self.solver.handle(json.dumps({"type": "agenda", "jobs": self.reply["jobs"]}))
            while not (finding := json.loads(self.solver.handle('{"type":"work"}'))["finding"]):
                pass
            self.heard |= self.send("searched", finding=finding)
        return self.heard.get("hint")

    def hint(self):
        self.send("hint")
        return self.think()

    @property
    def piles(self):
        return {p["name"]: [card["face"] for card in p["cards"]] for p in self.view["piles"]}

    @property
    def counters(self):
        return {counter["id"]: counter["value"] for counter in self.view["counters"]}

    def card(self, face):
        return next(c["id"] for p in self.view["piles"] for c in p["cards"] if c["face"] == face)

    def control(self, name):
        return next((c for c in self.view["controls"] if c["id"] == name), None)

    def use(self, name):
        request = dict(self.control(name)["request"])
        return self.send(request.pop("type"), **request)

    def offered(self):
        """Every move in the view, with the card and pile that make it."""
        grabs = self.view["grabs"].items()
        return {m: (int(card), pile) for card, g in grabs for pile, m in g["drops"].items()}

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            if self.control(move):
                self.use(move)
            else:
                card, pile = self.offered()[move]
                self.send("drop", card=card, pile=pile)
            assert "refusal" not in self.reply
        return self

    def wait(self, ms):
        self.send(
            "sync", clock={"dealing": self.view["dealing"], "ms": self.view["clock"]["ms"] + ms}
        )

    def results(self):
        return [
            (row["deal"], row["won"]) for row in self.send("statistics")["statistics"]["recent"]
        ]

    def my_games(self):
        """Each list's title, with its games as "name: facts"."""
        return {
            part["title"]: [f"{game['name']}: {', '.join(game['facts'])}" for game in part["games"]]
            for part in self.send("my_games")["my_games"]
        }

    def listed(self, words):
        """The key of the first game in My games whose name and facts have these words."""
        games = (game for part in self.send("my_games")["my_games"] for game in part["games"])
        return next(g["key"] for g in games if words in f"{g['name']}: {', '.join(g['facts'])}")

    def import_file(self, data):
        data = data.encode() if isinstance(data, str) else data
        return self.send("import_file", data=base64.b64encode(data).decode())
