"""Pasting boards and solutions, and copying one's own."""

import base64
import json
import textwrap
from urllib.parse import quote

import pytest

from game.cli.show import shown
from game.deals.winnable import winnable_deals
from game.formats.boards import read_board
from game.formats.published import published_moves
from game.games import GAMES, LISTED
from game.games.lessons import up_to
from game.solvers import solve
from game.table.views.board import drawing
from tests.formats.published import PUBLISHED
from tests.support import FREECELL, FREECELLS, Tab, position_of

MOVES = PUBLISHED[617]
BOARD = FREECELL.diagram(FREECELL.deal(617))


def preview(tab, text, **picked):
    return tab.send("preview", text=text, **picked)["entry"]


def watch_to_the_end(tab):
    while tab.view["tick_ms"]:
        tab.send("tick")
    return tab


def is_all_home(tab):
    return all(len(tab.piles[f"h{suit}"]) == 13 for suit in "SHCD")


@pytest.mark.parametrize("deal", PUBLISHED)
def test_a_published_solution_is_watched_to_its_win_and_sets_no_record(deal):
    tab = Tab("?deal=1").play("1a")
    tab.send("enter", text=f"{deal}: {PUBLISHED[deal]}")
    assert tab.view["deal"] == str(deal)
    assert is_all_home(watch_to_the_end(tab.reloaded()))
    assert tab.results() == []
    assert Tab("?deal=1", tab.storage).view["moves"] == 1


WAYS = {
    "catalogue": "#617 A. Player\n" + MOVES.replace(" 2a ", " 2a\r\n"),
    "titled": f"Game 617\n\nMoves: {MOVES.replace(' ', ', ')}.",
    "capitals": f"\ufeffDEAL #617 {MOVES.upper()}",
    "bare number": f"617 {MOVES}",
    "a move to a line": "617\n" + MOVES.replace(" ", "\n"),
    "labelled": f"Deal: 617\n{MOVES}",
    "counted": "#617\n" + "\n".join(f"{n}. {move}" for n, move in enumerate(MOVES.split(), 1)),
    "quoted and signed": f"> Game number 617\n> {MOVES}\n63 moves, 1998",
    "with a remark": f"617. {MOVES[:-6]}\n1a 1b and all the rest go home by themselves",
    "in German": f"Spiel 617\n{MOVES}",
    "in German, on one line": f"Spiel 617: {MOVES}",
    "Microsoft's": f"MS 617\n\n{MOVES}",
    "with a footer": f"617: {MOVES}\n\nSent from thread #42",
    "with a tag": f"617: {MOVES} #42",
    "fenced": f"```text\n617\n{MOVES}\n```",
    "as code": f"Deal 617: `{MOVES}`",
    "with no spaces": f"617: {MOVES.replace(' ', '')}",
    "with no spaces, wrapped": "#617\n" + textwrap.fill(MOVES.replace(" ", ""), 20),
    "after a board": f"{BOARD}\n{MOVES}",
    "as fc-solve prints": f"{BOARD}\n-=-=-=-=-=-=\n\n{MOVES}\n\nThis scan generated 25 states.",
}


@pytest.mark.parametrize("text", WAYS.values(), ids=list(WAYS))
def test_solutions_as_people_paste_them(text):
    entry = preview(Tab("?deal=1"), text)
    assert entry["status"].endswith(": a win in 112 moves. 49 cards go home unwritten.")
    assert entry["drawing"] == drawing(FREECELL, FREECELL.deal(617))


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("FreeCell #4 (2 cells)", "freecell-2"),
        ("#4 with two freecells", "freecell-2"),
        ("Eight Off 4", "eight-off"),
        ("Seahaven #4", "seahaven"),
        ("Bakers #4", "bakers"),
    ],
)
def test_a_title_says_which_game_a_solution_or_a_board_is_for(title, game):
    opening = GAMES[game].deal(4)
    for rest in (" ".join(solve(GAMES[game], opening).moves), GAMES[game].diagram(opening)):
        tab = Tab("?deal=1")
        tab.send("enter", text=f"{title}\n{rest}")
        assert (tab.view["game"], tab.piles) == (game, Tab(f"?game={game}&deal=4").piles)


def test_where_a_solution_is_asked_for_it_is_moves_that_are_missed():
    tab = Tab()
    assert "No moves" in preview(tab, "#617\n8-3 5-3", wants_moves=True)["status"]
    assert "No moves" in tab.send("enter", text="", wants_moves=True)["refusal"]


def test_moves_with_no_deal_are_for_the_one_on_the_table():
    assert preview(Tab("?deal=617"), MOVES)["status"].startswith("FreeCell #617: a win")
    status = preview(Tab("?deal=1"), MOVES)["status"]
    assert "tried in FreeCell #1." in status and "put its number in front" in status


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("617: " + MOVES.replace("c5", "c9"), "Move 7 cannot be played. “c9” is not"),
        ("617: " + MOVES.replace("1a 1b", "1a\n1x"), "Move 63 cannot be played. “1x” is not"),
        (f"3: {PUBLISHED[3]}\n617: {MOVES}", "more than one deal"),
        ("617: " + MOVES.replace("c5", "c0").replace(" ", ""), "Move 7 cannot be played. “c0”"),
        ("617: 83 53\n6a 6b (which is really the key to this whole deal)", "“(which”"),
        (f"{BOARD}\nMove a card from stack 4 to the foundations", "-m -snx"),
        (f"0: {MOVES}", "“0” is not a FreeCell deal"),
        (f"{BOARD.replace('7D', '7H')}\n{MOVES}", "Missing: 7D"),
        (BOARD.replace(": 7D TD TH KD 4C 4S JD", "7D 35 4C"), "“35” is not a card"),
        ("617: " + "12 21 " * 6000, "too long"),
    ],
    ids=[
        "move",
        "last move",
        "two",
        "packed",
        "remark",
        "in words",
        "deal",
        "board",
        "no moves",
        "long",
    ],
)
def test_a_fault_is_named_and_the_game_stays(text, cause):
    tab = Tab("?deal=1").play("1a")
    assert cause in preview(tab, text)["status"]
    assert tab.view["status"] == ""
    assert cause in tab.send("enter", text=text)["refusal"]
    assert (tab.view["deal"], tab.view["moves"]) == ("1", 1)


def test_unwritten_moves_are_aces_twos_and_cards_that_nothing_needs():
    def played(piles, written):
        position, notations = position_of(FREECELL, piles), []
        for move in published_moves(FREECELL, position, written.split()):
            notations.append(FREECELL.notation(position, move))
            position = FREECELL.apply(position, move)
        return " ".join(notations)

    assert played({"1": "KS 3H 2H AH 9C"}, "1a") == "1a 1h 1h"
    assert played({"1": "3H 9C", "hH": "AH 2H", "hS": "AS 2S", "hC": "AC 2C"}, "1a") == "1a 1h"
    assert played({"1": "AH", "2": "KS 9C"}, "") == ""
    run = {"1": "2D 9S 8H 7S", "hS": up_to("AS")}
    assert (played(run, "12"), played(run, "12v2"), played(run, "12v1")) == ("12v3", "12v2", "12")


def test_a_solution_that_shifts_a_lone_card_can_be_taken_over_and_reloaded():
    homes = {f"h{suit}": up_to("K" + suit) for suit in "HCD"}
    position = position_of(FREECELL, homes | {"hS": up_to("TS"), "1": "KS", "2": "JS QS"})
    tab = Tab()
    tab.send("enter", text=FREECELL.diagram(position) + "\n13 21 2h 1h 3h")
    tab.send("step_on")
    tab.send("take_over")
    assert [tab.reloaded().piles[name] for name in "123"] == [["KS"], ["JS"], ["QS"]]


@pytest.mark.parametrize("game", FREECELLS[:3] + FREECELLS[5:], ids=lambda game: game.id)
@pytest.mark.parametrize("entered", [False, True], ids=["dealt", "entered"])
def test_a_copied_game_and_position_read_back_on_any_table(game, entered):
    tab = Tab(f"?game={game.id}&deal=2")
    if entered:
        tab.send("choose", text=f"?game={game.id}#board={quote(game.diagram(game.deal(2)))}")
    assert tab.send("write_text")["texts"]["game"] == ""
    for moves in (
        solve(game, game.deal(2)).moves[:30][start:end] for start, end in ((0, 1), (1, 30))
    ):
        texts = tab.play(moves).send("write_text")["texts"]
        friend = Tab("?game=freecell-1&deal=9")
        friend.send("enter", text=texts["game"])
        assert (friend.view["game"], watch_to_the_end(friend).piles) == (game.id, tab.piles)
        friend.send("enter", text=texts["position"])
        assert (friend.view["deal"], friend.piles) == ("Entered", tab.piles)


def test_a_copied_game_has_its_auto_moves_and_a_playback_gives_the_position_shown():
    tab = Tab("?deal=1")
    tab.send("configure", name="auto_move", value=True)
    texts = tab.play("6a 6b").send("write_text")["texts"]
    assert texts["game"] == "FreeCell #1\n6a 6b 6h 6h\n"
    tab.send("enter", text="617: 83")
    tab.send("step_on")
    assert tab.control("copy")
    diagram = FREECELL.diagram(FREECELL.replay(FREECELL.deal(617), ["83"]))
    assert tab.send("write_text")["texts"]["position"] == f"FreeCell\n{diagram}\n"


def test_the_player_picks_between_two_readings():
    cards = iter(BOARD.replace(":", "").split()[10:])
    text = "\n".join(" ".join(next(cards) for _ in range(n)) for n in (8, 8, 7, 7, 6, 6, 5, 5))
    tab = Tab()
    entry = preview(tab, text)
    assert (entry["readings"], entry["reading"]) == (["Columns", "Rows"], None)
    assert "could be columns" in tab.send("enter", text=text)["refusal"]
    for reading, first_column in enumerate((["7D", "TD"], ["7D", "7S"])):
        sketch = preview(tab, text, reading=reading)["drawing"]
        tab.send("enter", text=text, reading=reading)
        assert sketch == drawing(FREECELL, read_board(FREECELL, text, reading))
        assert tab.piles["1"][:2] == first_column


def test_every_beginning_of_a_board_is_previewed_and_changes_nothing():
    tab = Tab("?game=seahaven&deal=1")
    text = GAMES["seahaven"].diagram(GAMES["seahaven"].deal(2))
    for end in range(1, len(text) + 1):
        entry = preview(tab, text[:end])
        assert (bool(entry["drawing"]), tab.reply["writes"]) == (True, {})
    assert entry["status"] == "This is Seahaven Towers #2."


def test_a_solution_in_windows_1252_may_have_hard_spaces():
    tab, file = Tab(), "Game 1\n1a\N{NO-BREAK SPACE}2b".encode("cp1252")
    text = tab.send("read_text", data=base64.b64encode(file).decode())["file"]
    assert "2 moves" in tab.send("preview", text=text)["entry"]["status"]


def test_a_slip_is_marked_where_it_was_typed():
    text = BOARD.replace("AS", "7♥").replace("QC", "Q©")
    pieces = preview(Tab(), text)["pieces"]
    assert ("".join(pieces), sorted(pieces[1::2])) == (text, ["7H", "7♥", "Q©"])


@pytest.mark.parametrize(("copied", "on_table"), [("bakers", "freecell"), ("freecell", "bakers")])
def test_a_copied_position_is_read_under_its_own_rules(copied, on_table):
    text = Tab(f"?game={copied}&deal=5").play("1a").send("write_text")["texts"]["position"]
    assert Tab(f"?game={on_table}").send("enter", text=text)["view"]["game"] == copied


@pytest.mark.parametrize("game_id", GAMES)
def test_every_games_copies_name_it_and_read_back_the_same(game_id):
    tab = Tab(f"?game={game_id}&deal=5")
    for _ in range(6):
        can_draw = (tab.control("draw") or {}).get("enabled")
        tab.play([*tab.offered(), *["draw"] * bool(can_draw)][-1:])
    texts = tab.send("write_text")["texts"]
    for text in filter(None, texts.values()):
        friend = Tab("?game=spider-2&deal=9")
        assert "refusal" not in friend.send("enter", text=text)
        assert (friend.view["game"], watch_to_the_end(friend).piles) == (game_id, tab.piles)


def test_a_copied_position_gives_no_face_down_card_away():
    text = Tab("?game=klondike&deal=5").send("write_text")["texts"]["position"]
    assert text.count("??") == 21 and "stock: 24 cards" in text


@pytest.mark.parametrize("game_id", LISTED)
def test_the_solvers_own_solution_is_copied_and_replays_to_a_win(game_id):
    game = GAMES[game_id]
    tab = Tab(
        f"?game={game_id}&deal={[*winnable_deals(game, 'easy'), *winnable_deals(game), 3][0]}"
    )
    tab.send("find_solution")
    tab.think()
    assert preview(Tab(), tab.heard["solution"]["text"])["status"].count(": a win in ") == 1


def test_a_copied_solution_keeps_the_players_moves_and_is_help():
    tab = Tab("?deal=1").play("1a")
    tab.send("find_solution")
    tab.think()
    assert tab.heard["solution"]["text"].startswith("FreeCell #1\n1a ")
    assert tab.control("hint") and '"clean":false' in "".join(tab.storage.values())


@pytest.mark.parametrize("game_id", ["freecell", "spider"])
def test_a_board_in_json_is_no_solution_though_it_lists_moves(game_id):
    game, tab = GAMES[game_id], Tab(f"?game={game_id}&deal=1")
    text = json.dumps(json.loads(shown(game, game.deal(3), as_json=True)), indent=1)
    tab.send("enter", text=text)
    assert tab.piles == Tab(f"?game={game_id}&deal=3").piles


@pytest.mark.parametrize("text", ["x", "a: 2O"])
def test_a_tower_that_is_half_typed_is_previewed(text):
    assert preview(Tab("?game=hanoi"), text)["status"]
