"""Days, puzzles and lost games, as the tests of training need them."""

import json
from datetime import date, timedelta

from game.deals import puzzles
from game.games import GAMES
from game.solvers import solve
from tests.support import FREECELL, TODAY, Tab

# Filling the cells from the first four columns loses these deals of FreeCell.
LOSING, DEALS = ["1a", "2b", "3c", "4d"], [1, 9, 10, 19]


def later(days):
    return str(date.fromisoformat(TODAY) + timedelta(days))


class Days(Tab):
    """A tab whose day can be moved on."""

    day = TODAY

    def ask(self, kind, **arguments):
        super().ask(kind, **{"today": self.day} | arguments)

    def idle(self):
        """Leave it alone until it has nothing left to study. Returns how many slices that took."""
        slices = 0
        while any((progress := self.work(idle=True)).values()):
            slices += 1
            if progress.get("to_store"):
                self.send("sync")
        return slices

    def work(self, idle):
        return json.loads(self.engine.handle(json.dumps({"type": "work", "idle": idle})))

    def todays(self):
        return self.send("calendar")["calendar"]["puzzle"]

    def keys(self, prefix):
        return sorted(key for key in self.storage if key.startswith(prefix))

    def lose(self, deal):
        """A game of FreeCell, which is then given up for another."""
        self.send("replay", deal=deal, game="freecell")
        self.play(LOSING).send("replay", deal=1000 + deal)
        return self.play([next(iter(self.offered()))])


def good_and_bad(tab):
    """Of the numbered or daily puzzle that is open, read from its address."""
    game, name = GAMES[tab.view["game"]], tab.view["address"].partition("puzzle=")[2]
    index = puzzles.index_of_day(game, date.fromisoformat(name)) if "-" in name else int(name) - 1
    found = puzzles.puzzle(game, index)
    lasting = sorted(found.good, key=lambda move: game.can_be_taken_back(found.position, move))
    bad = [move for move in game.legal_moves(found.position) if move not in found.good]
    return ([game.notation(found.position, move) for move in moves] for moves in (lasting, bad))


def winning_move(tab):
    """In a mistake from `Days.lose`."""
    deal = int(tab.view["deal"])
    position = FREECELL.replay(FREECELL.deal(deal), LOSING[: tab.view["moves"]])
    return solve(FREECELL, position).moves[0]
