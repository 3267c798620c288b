"""What a reply says of how its cards went."""

from game.games import GAMES
from tests.support import ALL_FACE_UP, Tab

RUN = {"t1": "9s KS QS JS TS 9S", "t2": "8S 7S 6S 5S 4S 3S 2S AS", "t3": "5S"}


def ids(tab, name):
    return [card["id"] for p in tab.view["piles"] if p["name"] == name for card in p["cards"]]


def test_a_step_has_the_card_that_moves_and_the_one_that_it_turns():
    tab = Tab("?game=klondike&deal=1")
    *_, under, ace = ids(tab, "t6")
    reply = tab.play("t6-hH").reply
    assert (reply["cue"], reply["undone"]) == ("home", False)
    assert reply["steps"] == [{"cards": [ace, under], "carried": [], "via": ""}]


def test_undo_and_redo_give_the_steps_of_their_turn():
    tab = Tab("?game=klondike-3&deal=1").play("draw")
    steps = tab.reply["steps"]
    assert steps[0]["cards"] == ids(tab, "waste")
    for control, undone in (("undo", True), ("redo", False)):
        reply = tab.use(control)
        assert (reply["steps"], reply["undone"], reply["cue"]) == (steps, undone, "slide")


def test_in_a_finish_each_card_goes_once_and_in_the_order_of_its_foundation():
    tab = Tab("?game=klondike&deal=1").play(ALL_FACE_UP)
    at_home = {suit: len(ids(tab, f"h{suit}")) for suit in "SHCD"}
    gone = [card for step in tab.use("finish")["steps"] for card in step["cards"]]
    for suit, count in at_home.items():
        home = ids(tab, f"h{suit}")
        assert [card for card in gone if card in home] == home[count:]


def test_cards_that_finish_a_run_go_by_way_of_its_column(dealt):
    tab = dealt(GAMES["spider"], RUN)
    carried = ids(tab, "t2")
    [step] = tab.play("t2-t1").reply["steps"]
    assert step == {"cards": ids(tab, "h1") + ids(tab, "t1"), "carried": carried, "via": "t1"}
