"""One entry in the registry is all that a variant needs."""

import pytest

from game.core.messages import verbatim
from game.games import GAMES, VARIANTS
from game.games.crescent import CRESCENT, Crescent
from game.games.freecell import FREECELL, FreeCell
from game.games.klondike import KLONDIKE, Klondike
from game.games.lesson import up_to
from game.games.pyramid import PYRAMID, Pyramid
from game.games.variant import Variant
from tests.rules import test_contract as contract
from tests.support import SEATINGS, Tab, legal, position_of

NEW = [
    (FREECELL, FreeCell(id="no-cells", cells=0)),
    (FREECELL, FreeCell(id="in-suit", builds="suit", unlimited_runs=True)),
    (FREECELL, FreeCell(id="wide", cells=8, columns=10, spaces="kings")),
    (KLONDIKE, Klondike(id="two-passes", draw=2, passes=2)),
    (CRESCENT, Crescent(id="one-reshuffle", reshuffles=1)),
    (PYRAMID, Pyramid(id="one-pass", passes=1)),
]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for family, game in NEW:
        title = verbatim(game.id)
        monkeypatch.setitem(VARIANTS, game.id, Variant(family, game, title, title))
        monkeypatch.setitem(GAMES, game.id, game)


@pytest.mark.parametrize("game", [game for _, game in NEW], ids=lambda game: game.id)
def test_it_keeps_the_contract(game):
    contract.test_random_play(game, seed=0)
    for seating in SEATINGS:
        contract.test_layouts_place_every_pile_apart(game, seating)


@pytest.mark.parametrize("game", ["no-cells", "in-suit", "wide"])
def test_its_boards_are_read_by_its_own_rules(game):
    dealt = Tab(f"?game={game}&deal=1")
    entered = Tab(f"?game={game}")
    entered.send("enter", text=GAMES[game].diagram(GAMES[game].deal(1)))
    assert (entered.view["deal"], entered.piles) == ("Entered", dealt.piles)


def test_its_hints_win_and_the_win_is_recorded(dealt):
    homes = {f"h{suit}": up_to("J" + suit) for suit in "SHCD"}
    tab = dealt(GAMES["no-cells"], homes | {"1": "QS KH QH KS", "2": "QC KD QD KC"})
    while hint := tab.hint():
        tab.play([hint["move"]])
    assert tab.results() == [(1, True)]


def test_freecells_record_decides_what_builds_and_what_fills_a_space():
    piles = {"1": "AC 7H", "2": "8H", "3": "8S", "4": "AD KS"}

    def moves(**rules):
        game = FreeCell(cells=0, columns=5, **rules)
        return legal(game, position_of(game, piles))

    assert moves() == {"13", "15", "45"}
    assert moves(builds="suit") == {"12", "15", "45"}
    assert moves(spaces="kings") == {"13", "45"}


def test_klondikes_record_limits_the_passes(dealt):
    tab = dealt(GAMES["two-passes"], {"stock": "5c 9c", "t1": "2H"}).play("draw draw draw")
    assert tab.send("act", name="draw")["refusal"] == "That was the last pass."
