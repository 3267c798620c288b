"""How few cells a deal needs, and New game where most deals are lost."""

import pytest

from game.coach import searches
from game.games import GAMES
from game.solvers import solve
from tests.support import FREECELL, Tab


def asked(game_id, deal, entered=False):
    game, tab = GAMES[game_id], Tab(f"?game={game_id}&deal={deal}")
    if entered:
        tab.send("enter", text=game.diagram(game.deal(deal)))
    tab.use("count_cells")
    return tab


@pytest.mark.parametrize("entered", [False, True], ids=["dealt", "entered"])
def test_the_solver_says_how_few_cells_will_do_and_offers_them(entered):
    tab = asked("freecell", 3, entered)
    assert tab.view["status"].endswith("…") and not tab.control("fewer_cells")
    tab.think()
    assert tab.view["status"] == "The solver can win it with 2 cells, but not with fewer."
    assert tab.control("fewer_cells")["label"] == "Try with 2 cells"
    tab.use("fewer_cells")
    tab.send("try_fewer_cells")  # a double tap
    assert tab.reloaded().piles == Tab("?game=freecell-2&deal=3").piles
    assert not tab.control("fewer_cells")


def test_the_offer_goes_with_the_next_move_and_leaves_a_win_clean():
    tab = asked("freecell", 3)
    tab.think()
    first, *rest = solve(FREECELL, FREECELL.deal(3)).moves
    assert not tab.play([first]).control("fewer_cells")
    assert tab.play(rest).reply["clean"]
    tab.use("count_cells")
    assert tab.control("fewer_cells")["offered"]


@pytest.mark.parametrize(
    ("game", "deal", "said", "offer"),
    [
        ("freecell", 25904, "The solver can win it with no cells at all.", "Try with no cells"),
        ("freecell-2", 3, "This deal cannot be won with fewer cells.", None),
    ],
)
def test_what_is_said(game, deal, said, offer):
    tab = asked(game, deal)
    tab.think()
    assert (tab.view["status"], (tab.control("fewer_cells") or {}).get("label")) == (said, offer)


@pytest.mark.parametrize("game", ["freecell-0", "bakers", "klondike"])
def test_a_game_with_no_fewer_cells_to_try_has_no_such_question(game):
    assert not Tab(f"?game={game}&deal=2").control("count_cells")


def test_a_search_that_gives_up_claims_no_proof(monkeypatch):
    tab = asked("freecell", 3)
    monkeypatch.setattr(searches, "POSITION_LIMIT", 20)
    tab.think()
    assert tab.view["status"] == "The solver found no way to win this deal with fewer cells."


def test_nor_has_a_position_that_starts_with_a_cell_in_use():
    tab = Tab()
    tab.send("enter", text=FREECELL.diagram(FREECELL.replay(FREECELL.deal(1), ["1a"])))
    assert not tab.control("count_cells")


@pytest.mark.parametrize("game", ["freecell-0", "freecell-1"])
def test_where_most_deals_are_lost_the_first_and_the_next_are_winnable(game):
    tab = Tab(f"?game={game}")
    first = tab.view["deal"]
    tab.think()
    assert (tab.view["solvable"], tab.view["settings"]["deals"]) == ("yes", "winnable")
    tab.play([next(iter(tab.offered()))]).send("new_game")
    tab.think()
    assert tab.view["solvable"] == "yes"
    assert tab.view["deal"] != first
    assert tab.view["deal_field"]["levels"] == ["winnable", "any"]


def test_that_choice_is_apart_from_the_other_games():
    tab = Tab("?game=klondike&deal=1")
    tab.send("configure", name="deals", value="hard")
    tab.send("resume", game="freecell-0", deal=1)
    assert tab.view["settings"]["deals"] == "winnable"
    tab.send("new_game", level="any")
    assert (tab.view["status"].endswith("…"), tab.view["settings"]["deals"]) == (False, "any")
    tab.send("resume", game="klondike")
    assert (tab.view["settings"]["deals"], tab.results()) == ("hard", [])
