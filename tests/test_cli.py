import json
import random

import pytest

from game.cli import main
from game.games import GAMES
from tests.games.published import PUBLISHED
from tests.support import legal, random_walk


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
        ("play --site nowhere", "nowhere"),
    ],
)
def test_bad_input_exits_2_with_one_line(command, cause, capsys):
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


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
