"""Opening a review and using it, as its tests do."""

from game.storage.saves.save import Save
from tests.support import Tab
from tools.benchmark.coach.lost_games import session_of


def resumed(game, deal, turns):
    session = session_of(game, deal, turns)
    return Tab(f"?game={game}&deal={deal}", {f"saved/{game}/{deal}": Save.of(session).text()})


def used(tab, *controls):
    for control in controls:
        tab.use(control)
        tab.think()
    return tab


def tried(tab, move):
    tab.play([move]).think()
    return tab.view["status"]


def stretches(tab):
    return [(part["kind"], part["start"], part["end"]) for part in tab.view["review"]["stretches"]]


def arrows(tab):
    return {arrow["kind"]: arrow for arrow in tab.view["arrows"]}
