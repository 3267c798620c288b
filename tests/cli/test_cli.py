import json
import math
import random
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.cli.show import shown
from game.core.position import DRAW
from game.deals.winnable import winnable_deals
from game.formats.boards import read_board
from game.games import GAMES, LISTED
from game.solvers import SlicedSearch, solve
from tests.formats.published import PUBLISHED
from tests.support import IGNORED_ACE, legal
from tools.fixtures.moves import random_walk


@pytest.fixture
def demilune(capsys):
    def run(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run


def test_show_prints_a_board_for_fc_solve(demilune):
    lines = demilune("show", "freecell", "1", "--moves", "1b").splitlines()
    assert lines[:3] == [
        "Foundations: S-0 H-0 C-0 D-0",
        "Freecells: - 6S - -",
        ": JD KD 2S 4C 3S 6D",
    ]


def test_show_plays_moves_with_no_auto_moves(demilune):
    shown = json.loads(demilune("show", "freecell", "1", "--moves", "6a 6b", "--json"))
    assert (shown["piles"]["6"][-1], shown["piles"]["hC"], shown["won"]) == ("AC", [], False)
    assert "6h" in shown["legal"]


@pytest.mark.parametrize("deal", PUBLISHED)
def test_auto_reads_moves_as_players_publish_them(demilune, capsys, deal):
    command = ["show", "freecell", str(deal), "--moves", PUBLISHED[deal], "--json"]
    assert json.loads(demilune(*command, "--auto"))["won"]
    assert main(command) == 2
    assert "cannot be played" in capsys.readouterr().err


def test_auto_is_refused_in_other_games(capsys):
    assert main(["show", "klondike", "1", "--auto"]) == 2
    assert "only for FreeCell" in capsys.readouterr().err


def test_a_board_in_solvitaires_json_is_read(demilune, tmp_path):
    columns = list(json.loads(demilune("show", "bakers", "1", "--json"))["piles"].values())[8:]
    (board := tmp_path / "board.json").write_text(json.dumps({"tableau piles": columns}))
    assert demilune("show", "bakers", "--board", str(board)) == demilune("show", "bakers", "1")


def test_solve_prints_a_line_a_deal_whose_moves_win(demilune):
    printed = demilune("solve", "freecell", "3-4", "--moves", "1a", "--json")
    reports = [json.loads(line) for line in printed.splitlines()]
    assert [report["deal"] for report in reports] == [3, 4]
    for report in reports:
        assert list(report) == ["deal", "status", "moves", "positions", "seconds"]
        moves = " ".join(["1a", *report["moves"]])
        shown = demilune("show", "freecell", str(report["deal"]), "--moves", moves, "--json")
        assert json.loads(shown)["won"]


def test_an_undecided_search_is_no_error(demilune):
    assert "undecided" in demilune("solve", "freecell", "11982", "--seconds", "1e-9")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required"),
        ("show poker 1", "poker"),
        ("show freecell 0", "1 to 32000"),
        ("show freecell 1 --moves 1a,1a", "Move 2"),
        ("solve freecell 5-2", "backwards"),
        ("solve freecell 1 --seconds nan", "seconds"),
        ("solve freecell", "either a deal number or --board"),
        ("solve freecell --board nowhere", "Cannot read"),
        ("solve freecell 1 --memory 0", "above zero"),
        ("puzzle 2027-13-01", "is not a day"),
        ("puzzle --game spider", "has no puzzles"),
        ("play --site nowhere", "nowhere"),
    ],
)
def test_bad_input_exits_2_with_one_line(command, cause, capsys):
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("given", "game"),
    [
        ("2027-01-04", "freecell"),
        ("0001-01-02", "crescent"),
        ("2031-05-05 --game bakers", "bakers"),
    ],
)
def test_a_puzzles_good_moves_are_those_that_solve_wins_after(demilune, given, game):
    puzzle = json.loads(demilune("puzzle", *given.split(), "--json"))
    assert (list(puzzle), puzzle["game"]) == (["game", "deal", "moves", "good"], game)
    at = (game, str(puzzle["deal"]), "--json", "--moves", " ".join(puzzle["moves"]))
    for move in json.loads(demilune("show", *at))["legal"]:
        status = json.loads(demilune("solve", *at, "--moves", move))["status"]
        assert status == ("solved" if move in puzzle["good"] else "unsolvable")
    assert puzzle["good"][0] not in demilune("puzzle", *given.split()).split()


def test_a_board_from_a_file_is_solved(demilune, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(demilune("show", "freecell", "5", "--moves", "1a"), "utf-16")
    report = json.loads(demilune("solve", "freecell", "--board", str(board), "--json"))
    assert (report["deal"], report["status"]) == (None, "solved")
    moves = " ".join(["1a", *report["moves"]])
    assert json.loads(demilune("show", "freecell", "5", "--moves", moves, "--json"))["won"]


def test_hint_gives_a_legal_move_with_its_reason(demilune):
    hint = json.loads(demilune("hint", "klondike", "1", "--json"))
    assert list(hint) == ["move", "text"] and hint["text"].count(".") == 2
    assert hint["move"] in json.loads(demilune("show", "klondike", "1", "--json"))["legal"]
    assert hint["text"] in demilune("hint", "klondike", "1")


def test_hint_has_no_move_in_a_lost_game(demilune):
    hint = json.loads(demilune("hint", "freecell", "1", "--moves", "2a 2b 2c 2d", "--json"))
    assert hint["move"] is None and "lost" in hint["text"]


@pytest.mark.parametrize("game", ["crescent", "tripeaks"])
def test_follow_prints_a_line_a_deal_with_the_moves_that_it_played(demilune, game):
    lines = demilune("hint", game, "1-2", "--follow", "--json").splitlines()
    for deal, followed in zip((1, 2), map(json.loads, lines), strict=True):
        assert list(followed) == ["deal", "won", "moves"] and followed["deal"] == deal
        shown = demilune("show", game, str(deal), "--moves", " ".join(followed["moves"]), "--json")
        assert json.loads(shown)["won"] == followed["won"] and len(followed["moves"]) > 5


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3", "spider-2", "tripeaks", "pyramid"])
def test_a_boards_face_down_cards_never_change_its_hint(demilune, tmp_path, game_id):
    game, rng, board = GAMES[game_id], random.Random(3), tmp_path / "board.json"
    for position in list(random_walk(game, game.deal(100_005), rng, 21))[::10]:
        cards = [card for pile in position.piles for card in pile]
        hidden = [card._replace(face_up=True).face.lower() for card in cards if not card.face_up]
        said = set()
        for _ in range(3):
            faces = iter(rng.sample(hidden, len(hidden)))
            piles = {
                pile.name: [card.face if card.face_up else next(faces) for card in cards]
                for pile, cards in zip(game.piles, position.piles, strict=True)
            }
            board.write_text(json.dumps({"piles": piles}))
            said.add(demilune("hint", game_id, "--board", str(board), "--json"))
        (hint,) = map(json.loads, said)
        assert hint["move"] in legal(game, position) or "lost" in hint["text"]


def test_options_may_come_anywhere_and_moves_in_any_case_and_in_parts(demilune):
    expected = demilune("show", "freecell", "1", "--moves", "6a 6b", "--json")
    assert demilune("show", "freecell", "--json", "1", "--moves", "6A", "--moves", "6B") == expected
    assert demilune("show", "crescent", "1", "--moves", "T9-DD Reshuffle") == demilune(
        "show", "crescent", "1", "--moves", "t9-dD reshuffle"
    )


def test_each_hint_of_a_range_names_its_deal(demilune):
    lines = demilune("hint", "freecell", "3-4", "--json").splitlines()
    assert [json.loads(line)["deal"] for line in lines] == [3, 4]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_board_that_was_shown_does_not_regain_its_passes(demilune, tmp_path, form):
    position = ["pyramid", "3", "--moves", "draw " * 74]
    (board := tmp_path / "board").write_text(demilune("show", *position, *form))
    assert "no solution" in demilune("solve", *position)
    assert "no solution" in demilune("solve", "pyramid", "--board", str(board))


def known_positions(game, deal, rng):
    """Where cards are hidden, it takes good play and much drawing to see them all."""
    start = game.deal(deal)
    yield from random_walk(game, start, rng, 150)
    if game.hides_cards:
        route = SlicedSearch(game, start, limit=3000).advance(math.inf).moves
        moves = list(game.parse_moves(start, route))
        for made in range(max(0, len(moves) - 30), len(moves) + 1, 5):
            position = reduce(game.apply, moves[:made], start)
            while position.face_down() and game.cards_in(position, "stock"):
                if DRAW not in game.actions(position):
                    break
                position = game.apply(position, DRAW)
            yield from random_walk(game, position, rng, 5)


@pytest.mark.parametrize("game_id", [*LISTED, "golf-wrap", "pyramid-one-pass"])
def test_whatever_is_shown_with_no_card_unknown_reads_back_the_same(game_id):
    game = GAMES[game_id]

    def facts(position):
        faces = [[card.face for card in pile] for pile in position.piles]
        return faces, position.redeals, legal(game, position)

    checked = []

    @settings(max_examples=6)
    @given(st.sampled_from(winnable_deals(game)[:400] or range(1, 400)), st.integers())
    def reads_back(deal, seed):
        walk = known_positions(game, deal, random.Random(seed))
        for position in [position for position in walk if not position.face_down()][::-7]:
            checked.append(position)
            for as_json in (False, True):
                assert facts(read_board(game, shown(game, position, as_json))) == facts(position)

    reads_back()
    assert checked


def test_a_search_that_fills_its_memory_is_undecided_and_the_next_deal_follows(demilune):
    printed = demilune("solve", "freecell-2", "982-983", "--memory", "3", "--json")
    full, after = map(json.loads, printed.splitlines())
    assert (full["status"], after["status"]) == ("unknown", "solved")
    assert full["positions"] < 20_000


@pytest.mark.parametrize(
    ("game", "deal", "moves", "verdict", "number"),
    [
        ("klondike-3", 13, IGNORED_ACE, "mistake", 46),
        ("tripeaks", 6, ["draw"] * 23, "mistake", 1),
        ("freecell", 1, ["1a", "2b", "3c", "4d"], "mistake", 4),
        (
            "tripeaks",
            100001,
            ["p22-waste", "p23-waste", "p21-waste", "draw", "p12-waste", "p20-waste"],
            "luck",
            6,
        ),
        ("pyramid", 1, ["draw"], "unwinnable", None),
        ("crescent", 7, [], "unknown", None),  # only a shuffle to come could say
        ("hanoi", 3, solve(GAMES["hanoi"], GAMES["hanoi"].deal(3)).moves, "winnable", None),
    ],
)
def test_review_names_the_losing_move_and_one_that_wins(
    demilune, game, deal, moves, verdict, number
):
    said = json.loads(demilune("review", game, str(deal), "--moves", " ".join(moves), "--json"))
    assert (said["verdict"], said["move"], bool(said["better"])) == (verdict, number, bool(number))
    assert said["text"] in demilune("review", game, str(deal), "--moves", " ".join(moves))
    if number:
        rules, before = GAMES[game], moves[: number - 1]
        ends = (
            rules.replay(rules.deal(deal), [*before, m])
            for m in (moves[number - 1], said["better"])
        )
        assert [solve(rules, end).status for end in ends] == ["unsolvable", "solved"]


def test_an_entered_crescent_board_has_no_shuffle_to_come(demilune, tmp_path, capsys):
    (file := tmp_path / "board.json").write_text(demilune("show", "crescent", "840048", "--json"))
    board = ("crescent", "--board", str(file), "--json")
    assert json.loads(demilune("solve", *board))["status"] == "unknown"
    entered = json.loads(demilune("hint", *board, "--follow"))["moves"]
    dealt = json.loads(demilune("hint", "crescent", "840048", "--follow", "--json"))["moves"]
    assert entered == dealt[: dealt.index("reshuffle") + 1]
    assert main(["solve", *board, "--moves", "reshuffle"]) == 2
    assert "Move 1 shuffles a board that has no deal" in capsys.readouterr().err


def test_a_board_with_unknown_cards_gets_hints_and_no_verdict(demilune, tmp_path, capsys):
    (file := tmp_path / "board.json").write_text(demilune("show", "klondike-3", "7", "--json"))
    board = ("klondike-3", "--board", str(file), "--json")
    assert demilune("show", *board) == file.read_text()
    assert demilune("hint", *board) == demilune("hint", "klondike-3", "7", "--json")
    assert json.loads(demilune("hint", *board, "--follow"))["moves"] == ["draw"]
    assert json.loads(demilune("hint", *board, "--moves", "draw"))["move"] is None
    assert demilune("show", *board, "--moves", "draw JC AD 7H") == demilune(
        "show", "klondike-3", "7", "--moves", "draw", "--json"
    )
    for command, cause in (
        (["solve", *board], "needs every face"),
        (["review", *board, "--moves", "draw"], "needs every face"),
        (["show", *board, "--moves", "draw draw"], "Write which it is first"),
    ):
        assert main(command) == 2
        assert cause in capsys.readouterr().err


def test_a_board_that_names_another_game_is_refused(demilune, tmp_path, capsys):
    (file := tmp_path / "board.txt").write_text("FreeCell\n" + demilune("show", "freecell-2", "1"))
    assert demilune("show", "freecell-2", "--board", str(file))
    assert main(["show", "bakers", "--board", str(file)]) == 2
    assert "names the game freecell, not bakers" in capsys.readouterr().err
