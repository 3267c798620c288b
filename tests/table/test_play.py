import pytest

from game.coach import searches
from game.solvers import solve
from tests.support import FREECELL, Tab

ROUTE = solve(FREECELL, FREECELL.deal(1)).moves


def test_one_undo_takes_back_a_move_and_its_auto_moves():
    tab = Tab()
    assert tab.control("auto_move")["badge"] == "Off"
    tab.use("auto_move")
    before = tab.play("6a").piles
    after = tab.play("6b").piles
    assert (after["hC"], after["hS"], tab.view["moves"]) == (["AC"], ["AS"], 2)
    tab.send("undo")
    assert tab.piles == before
    tab.use("auto_move")
    tab = tab.reloaded()
    tab.send("redo")
    assert tab.piles == after


def test_a_new_move_ends_what_could_be_redone():
    tab = Tab().play("1a")
    tab.send("undo")
    assert not tab.play("2a").control("redo")["enabled"]


def test_the_a_key_sends_safe_cards_as_one_move():
    tab = Tab()
    assert "No card is safe" in tab.use("send_safe")["refusal"]
    tab.play("6a 6b").use("send_safe")
    assert (tab.piles["hC"], tab.piles["hS"], tab.view["moves"]) == (["AC"], ["AS"], 3)


def test_no_legal_moves_is_said_only_while_it_is_true():
    tab = Tab().play("1a 2b 3c 4d")
    assert tab.view["status"].startswith("No legal moves left")
    tab.send("undo")
    assert tab.view["status"] == ""


def test_finish_is_offered_once_the_rest_is_trivial():
    tab, route = Tab(), iter(ROUTE)
    while not tab.control("finish"):
        tab.play([next(route)])
    assert all(move.endswith("h") for move in route)
    tab.use("finish")
    assert tab.view["status"].startswith("You won")


def test_solvable_follows_the_search(monkeypatch):
    tab = Tab()
    assert tab.view["solvable"] == "checking…"
    tab.think()
    assert tab.view["solvable"] == "yes"
    monkeypatch.setattr(searches, "POSITION_LIMIT", 50)
    tab.send("choose", text="11982")
    assert tab.view["solvable"] == "checking…"
    tab.think()
    assert tab.view["solvable"] == "not found yet"


@pytest.mark.parametrize("auto_move", [False, True])
@pytest.mark.parametrize("deal", [1, 2, 617])
def test_following_hints_wins(deal, auto_move):
    tab = Tab(f"?deal={deal}")
    tab.send("configure", name="auto_move", value=auto_move)
    for _ in range(300):
        if not (hint := tab.hint()):
            break
        assert hint["seconds"] == 6
        tab.play([hint["move"]])
    assert tab.view["status"].startswith("You won")


def test_a_lost_position_gets_a_verdict_instead_of_a_hint():
    tab = Tab().play("2a 2b 2c 2d")
    assert tab.hint() is None
    assert "This position is lost" in tab.view["status"]


def test_guesses_say_so_and_never_go_in_a_circle(monkeypatch):
    monkeypatch.setattr(searches, "POSITION_LIMIT", 0)
    tab, seen = Tab("?deal=11982"), []
    while hint := tab.hint():
        assert tab.view["status"].startswith("A guess")
        assert tab.play([hint["move"]]).piles not in seen
        seen.append(tab.piles)
    assert seen


def test_a_move_withdraws_a_hint_that_is_still_being_sought():
    tab = Tab()
    tab.send("hint")
    assert tab.play("1a").think() is None


def test_a_request_for_an_earlier_deal_is_dropped():
    tab = Tab()
    card, dealing = tab.card("6S"), tab.view["dealing"]
    tab.send("restart")
    tab.send("tap", card=card, dealing=dealing)
    assert tab.view["moves"] == 0
