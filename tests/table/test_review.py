"""A review as a player meets it. test_review_findings.py tests what it rests on."""

import re

import pytest

from game.coach import jobs
from game.games import GAMES
from game.session import Session
from game.solvers import solve
from game.storage.save import Save
from tests.support import FREECELL, Tab

CARELESS = ["1a", "2b", "3c", "4d"]
LOST_AT = 4
# Each ends with the draw that lost the game.
TRIPEAKS = {
    "bad_move": (
        100002,
        "28 19 25 - 23 26 27 18 24 15 - - - 21 17 - - 9 - 22 16 13 12 20 11 10 - 14 4 -",
    ),
    "bad_luck": (
        100001,
        "22 23 21 - 12 25 - - - 26 - 16 - - - - - - - - 20 - 27 28 19 17 11 - 10 8 -",
    ),
}


def resumed(game, deal, turns):
    session = Session(GAMES[game], deal)
    for turn in turns:
        session.play_written(turn)
    return Tab(f"?game={game}&deal={deal}", {f"saved/{game}/{deal}": Save.of(session).text()})


def tripeaks(judgement):
    deal, slots = TRIPEAKS[judgement]
    return resumed("tripeaks", deal, ["draw" if n == "-" else f"p{n}-waste" for n in slots.split()])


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
    return {arrow["kind"]: arrow for arrow in tab.view["review"]["arrows"]}


def winning_move():
    return solve(FREECELL, FREECELL.replay(FREECELL.deal(1), CARELESS[: LOST_AT - 1])).moves[0]


@pytest.fixture
def lost():
    return used(Tab().play(CARELESS), "review")


def test_the_timeline_fills_in_as_the_solver_answers():
    tab = Tab().play(CARELESS)
    tab.use("review")
    assert stretches(tab) == [("undecided", 0, 3), ("lost", 3, 4)]
    tab.send("review_turn", turn=1)  # which must not put an end to the search
    assert not tab.view["review"]["done"]
    tab.think()
    assert stretches(tab) == [("winnable", 0, LOST_AT - 1), ("lost", LOST_AT - 1, 4)]
    assert tab.view["review"]["done"] and tab.view["moves"] == 1


def test_scrubbing_shows_each_position_and_stores_nothing(lost):
    stored, board = dict(lost.storage), lost.piles
    assert lost.view["status"] == f"Move {LOST_AT} lost the game."
    for asked, turn in ((2, 2), (-5, 0), (99, 4), (1, 1)):
        view = lost.send("review_turn", turn=asked)["view"]
        assert lost.piles == Tab().play(CARELESS[:turn]).piles
        assert (view["moves"], view["grabs"], view["clock"]["ticking"]) == (turn, {}, False)
    assert view["status"].startswith("Move 1 of 4. Moved the 6 of spades to free cell A.")
    assert used(lost, "review_next", "review_next", "review_previous").view["moves"] == 2
    for request in ("undo", "hint", "watch"):
        assert "This is a review" in lost.send(request)["refusal"]
    assert lost.send("review")["view"]["moves"] == 2
    assert lost.storage == stored
    again = lost.reloaded()
    assert (again.piles, again.view["review"]) == (board, None)
    assert used(lost, "review_close").piles == board


def test_the_losing_move_is_drawn_beside_a_better_one_and_explained(lost):
    status = used(lost, "review_point").view["status"]
    assert re.fullmatch(r"Move 4 lost the game. This .*cell.*\. Better: Move the .*", status)
    played, better = arrows(lost)["played"], arrows(lost)["better"]
    assert (played["cards"], played["pile"]) == ([lost.card("6H")], "d")
    used(lost, "review_find").send("drop", card=better["cards"][0], pile=better["pile"])
    lost.think()
    assert "still winnable" in lost.view["status"]


def test_each_try_is_judged_and_the_answer_is_hidden_meanwhile(lost):
    stored = dict(lost.storage)
    assert list(arrows(used(lost, "review_find"))) == ["played"]
    assert "Better" not in lost.view["status"]
    assert "played before" in tried(lost, "4d")
    before = FREECELL.replay(FREECELL.deal(1), CARELESS[:3])
    words = {"solved": "still winnable", "unsolvable": "also loses"}
    found = set()
    for move in ("1d", "2d", "3d", "5d", "6d", "7d", "8d"):
        status = solve(FREECELL, FREECELL.replay(before, [move])).status
        assert words[status] in tried(used(lost, "review_again"), move)
        found.add(status)
    assert found == words.keys()
    assert list(arrows(used(lost, "review_answer"))) == ["played", "better"]
    assert lost.storage == stored


def test_a_try_that_the_solver_cannot_decide_is_called_so(lost, monkeypatch):
    monkeypatch.setattr(jobs, "POSITION_LIMIT", 0)
    move = next(move for move in ("7d", "8d") if move != winning_move())
    assert tried(used(lost, "review_find"), move).startswith("Undecided")


def test_playing_on_from_a_position_keeps_the_later_moves_for_redo(lost):
    board = lost.piles
    used(lost, "review_point", "review_play_on")
    assert (lost.view["review"], lost.reloaded().view["moves"]) == (None, LOST_AT - 1)
    assert used(lost, "redo").piles == board


def test_playing_on_after_a_good_try_keeps_the_try_and_the_old_game():
    tab = Tab().play(CARELESS[:1])
    tab.wait(5000)
    old, attempt = tab.play(CARELESS[1:]).piles, tab.view["attempt"]
    tried(used(tab, "review", "review_find"), winning_move())
    board = tab.piles
    used(tab, "review_play_on").send("play_on")
    assert (tab.piles, tab.reloaded().piles, tab.view["moves"]) == (board, board, LOST_AT)
    assert (tab.view["attempt"], tab.view["clock"]["ms"], tab.results()) == (attempt, 5000, [])
    assert used(tab, "back").piles == old


def test_a_move_in_another_tab_closes_the_review_and_drops_a_late_try():
    tab = Tab().play(CARELESS)
    other = tab.reloaded()
    used(tab, "review", "review_find")
    other.send("undo")
    tab.send("drop", card=tab.card("6H"), pile="d", dealing=tab.view["dealing"])
    assert (tab.view["review"], tab.piles) == (None, other.piles)
    assert "changed elsewhere" in tab.view["status"]


def test_a_new_game_or_going_back_ends_the_review(lost):
    assert used(lost, "new_game").view["review"] is None
    assert "no move to review" in lost.send("review")["refusal"]
    assert used(lost, "back", "review", "rewind").view["review"] is None
    assert lost.view["moves"] == LOST_AT - 1


def test_undecided_positions_blame_no_move(monkeypatch):
    tab = Tab()
    tab.think()
    monkeypatch.setattr(jobs, "POSITION_LIMIT", 0)
    used(tab.play(CARELESS), "review")
    assert "could not decide" in tab.view["status"] and not tab.control("review_find")
    assert "could be won" in used(tab, "review_point").view["status"]


def test_with_cards_unseen_a_bad_move_is_blamed():
    tab = used(tripeaks("bad_move"), "review", "review_point")
    assert "This drew while the 3 of diamonds could still be played." in tab.view["status"]
    assert arrows(tab)["played"]["label"] == "Draw"
    assert "played before" in tried(used(tab, "review_find"), "draw")


def test_bad_luck_is_not_blamed_and_sets_no_exercise():
    tab = used(tripeaks("bad_luck"), "review", "review_point")
    assert tab.view["status"].startswith("Bad luck")
    assert list(arrows(tab)) == ["played"] and not tab.control("review_find")
    assert tab.send("find_better_move")["view"]["grabs"] == {}


def test_a_win_shows_its_detours_and_a_short_route():
    # The smallest disc goes there and back, and later takes three moves for one.
    route = solve(GAMES["hanoi"], GAMES["hanoi"].deal(3)).moves
    (first, last), spare = route[-1].split("-"), route[1].split("-")[1]
    slow = [f"{first}-{spare}", f"{spare}-{first}", f"{first}-{spare}", f"{spare}-{last}"]
    tab = used(resumed("hanoi", 3, [*slow[:2], *route[:-1], *slow]), "review")
    summary = "You won in 12 moves. Detours cost 5 moves. The short route takes 7 moves."
    assert tab.view["status"] == summary
    assert stretches(tab) == [("winnable", 0, 12), ("detour", 0, 2), ("detour", 8, 12)]
    assert "Moves 1 to 2 came back" in used(tab, "review_detour").view["status"]
    assert "done in 1 move. This detour cost 3" in used(tab, "review_detour").view["status"]
    assert list(arrows(tab)) == ["played", "better"]
    assert used(tab, "review_watch").view["moves"] == 0 and not tab.control("take_over")
    assert used(tab, "stop_watching").view["review"]["turn"] == 8


def test_a_win_with_auto_move_has_one_count():
    tab = Tab()
    tab.send("configure", name="auto_move", value=True)
    columns = ["TH KS QH", "TS KH QS", "TC KD QC JD", "TD KC QD JC", "JH", "JS", "", ""]
    board = "\n: ".join(["Foundations: H-9 C-9 D-9 S-9", *columns])
    assert "refusal" not in tab.send("enter", text=board)
    tab.play("5a a5")
    while tab.view["in_progress"]:
        tab.play([tab.hint()["move"]])
    moves = tab.view["moves"]
    assert moves < len(tab.send("replay_link")["link"].partition("moves=")[2].split("+"))
    review = used(tab, "review").view["review"]
    assert (review["turns"], review["legend"][0]["label"]) == (moves, f"{moves} winnable")
    status = tab.view["status"]
    assert status.startswith(f"You won in {moves} moves.")
    used(tab, "review_watch")
    while tab.view["tick_ms"]:
        tab.send("tick")
    assert f"The short route takes {tab.view['moves']} moves." in status
    assert tab.view["moves"] < moves and sum(len(tab.piles[f"h{suit}"]) for suit in "SHCD") == 52
