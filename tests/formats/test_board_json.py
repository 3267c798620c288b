import json
import random
from contextlib import suppress
from itertools import chain, islice

import pytest

from game.errors import InputError
from game.formats.boards import read_board
from game.games import GAMES
from game.games.lessons import up_to
from game.solvers import SlicedSearch
from tools.fixtures.moves import random_walk

CARD_GAMES = [game for game in GAMES.values() if game.id != "hanoi"]
each_game = pytest.mark.parametrize("game", CARD_GAMES, ids=lambda game: game.id)


def written(game, position):
    def text(card):
        face = card._replace(face_up=True).face
        return face if card.face_up else face.lower()

    piles = zip(game.piles, position.piles, strict=True)
    return {pile.name: [text(card) for card in cards] for pile, cards in piles if cards}


def read(game, piles, **keys):
    return read_board(game, json.dumps({"piles": piles, **keys}))


def opening(game):
    return written(game, game.deal(1))


def refusal(game, text):
    with pytest.raises(InputError) as error:
        read_board(game, text if isinstance(text, str) else json.dumps({"piles": text}))
    (line,) = str(error.value).splitlines()
    return line


@each_game
def test_any_position_of_play_is_read_back(game):
    for position in list(random_walk(game, game.deal(3), random.Random(3), 150))[::5]:
        piles = written(game, position)
        board = read(game, piles, redeals=position.redeals, legal=["draw"], won=False)
        assert (written(game, board), board.redeals, board.deal) == (piles, position.redeals, 0)
        assert list(game.legal_moves(board)) == list(game.legal_moves(position))
        ids = [card.id for pile in board.piles for card in pile]
        assert ids == list(range(len(ids)))


@each_game
def test_a_jumbled_board_is_refused_or_can_be_played_and_searched(game):
    rng, accepted = random.Random(1), 0
    # In some games careless play ends at once.
    walks = (random_walk(game, game.deal(deal), rng, 60) for deal in range(2, 100))
    for position in islice(chain.from_iterable(walks), 0, 60, 2):
        piles = {pile.name: [] for pile in game.piles} | written(game, position)
        source = rng.choice([pile for pile in piles.values() if pile])
        target = rng.choice(list(piles.values()))
        card = source.pop(rng.randrange(len(source)))
        if target and rng.random() < 0.6:
            source.append(target.pop())
        target.insert(rng.randint(0, len(target)), rng.choice([card, card.swapcase()]))
        with suppress(InputError):
            board = read(game, piles)
            accepted += 1
            assert list(random_walk(game, board, rng, 10))
            assert SlicedSearch(game, board, limit=20).advance(float("inf"))
    assert accepted


@pytest.mark.parametrize("game_id", ["klondike", "spider-2", "tripeaks", "pyramid"])
def test_what_is_unambiguous_is_understood(game_id):
    game = GAMES[game_id]
    piles = opening(game)
    typed = {name.upper(): ", ".join(cards).replace("T", "10") for name, cards in piles.items()}
    typed["STOCK"] = typed["STOCK"].upper()
    assert read(game, typed) == read(game, piles)


def test_covered_peaks_are_face_down_and_pyramid_opens_a_card():
    game = GAMES["tripeaks"]
    upper = {name: [card.upper() for card in cards] for name, cards in opening(game).items()}
    assert written(game, read(game, upper)) == opening(game)
    game = GAMES["pyramid"]
    piles = opening(game)
    piles["stock"] += piles.pop("open")
    assert written(game, read(game, piles)) == opening(game)


def test_spider_runs_that_are_left_out_are_home():
    game, run = GAMES["spider-2"], up_to("KH").split()[::-1]
    board = read(game, {"t1": run[:5], "t2": run[5:], "h3": run})
    assert game.cards_home(board) == 7 * 13
    assert game.is_won(game.replay(board, ["t2-t1"]))
    assert "Missing: 8H." in refusal(game, {"t1": run[:5], "t2": run[6:]})
    assert "whole run" in refusal(game, {"t1": run})
    assert "ace to king" in refusal(game, {"h1": run[:5], "t2": run[5:]})


def test_redeals_are_those_used():
    game = GAMES["crescent"]
    assert list(game.actions(read(game, opening(game), redeals=2.0)))
    assert not list(game.actions(read(game, opening(game), redeals=3)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AS 2S", "50 cards are missing"),
        ('{"piles":\n{"p1": AS}}', "not well formed. See line 2."),
        ('{"piles": {}}\n{"piles": {}}', "See line 2."),
        ("p1: AS\n2S", "“2S” names no pile"),
        ("p1: AS\nredeals: two", "from 0 to 2"),
        ("[" * 9_000, "not well formed"),
        ("[" * 100_000, "too long"),
        ("[]", "No columns"),
        ('{"t1": ["AS"]}', "under “piles”"),
        ('{"piles": {"t99": []}}', "no pile called “t99”"),
        ('{"piles": {"p1": [], "P1": []}}', "“P1” twice"),
        ('{"piles": {"p1": [7]}}', "“7” is not a card"),
        ('{"piles": {"p1": ["??"]}}', "51 cards are missing"),
        ('{"piles": {"p1": ["1H\\n2"]}}', "not a card"),
        ('{"piles": {}}', "52 cards are missing"),
        ('{"piles": {}, "passes": 1}', "“redeals”"),
        *(
            (f'{{"piles": {{}}, "redeals": {used}}}', "from 0 to 2")
            for used in ("3", "-1", "0.5", "true", "NaN", "9" * 5000)
        ),
    ],
    ids=lambda text: text[:40],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    assert cause in refusal(GAMES["pyramid"], text)


def carry(source, target, count=1):
    def change(piles):
        for _ in range(count):
            piles.setdefault(target, []).append(piles[source].pop().upper())

    return change


def rewrite(name, place, how):
    def change(piles):
        piles[name][place] = how(piles[name][place])

    return change


@pytest.mark.parametrize(
    ("game_id", "change", "cause"),
    [
        ("freecell", rewrite("1", 0, lambda card: "AS"), "Missing: JD. Too many: AS."),
        ("freecell", rewrite("1", 0, str.lower), "JD cannot lie face down"),
        ("freecell", carry("1", "a", 2), "1 card at most"),
        ("freecell", carry("1", "hS"), "6S where it must have AS"),
        ("crescent", carry("uS", "t1"), "spades building up. It is empty"),
        ("crescent", carry("uS", "dS"), "always has a card"),
        ("crescent", carry("dD", "dS"), "KD where it must have QS"),
        ("klondike", rewrite("t3", -1, str.lower), "column 3. 5C cannot lie face down"),
        ("klondike", rewrite("t3", 0, str.upper), "9S cannot lie face down"),
        ("klondike", rewrite("t3", 1, str.upper), "5C cannot lie face up on 9S"),
        ("spider", rewrite("t1", 0, lambda card: "7h"), "Spider has no 7H"),
        ("spider", carry("stock", "t1"), "rows of 10"),
        ("tripeaks", carry("waste", "stock"), "waste. It is empty"),
        ("tripeaks", carry("p1", "waste"), "another covers it"),
        ("tripeaks", rewrite("p28", 0, str.lower), "face down"),
        ("golf", carry("stock", "t1"), "columns hold more"),
        ("golf", rewrite("t1", 0, str.lower), "face down"),
        ("yukon", rewrite("t7", -1, str.lower), "column 7. 3S cannot lie face down"),
        ("pyramid", carry("stock", "open"), "1 card at most"),
        ("pyramid", carry("p28", "waste"), "stock and the waste hold more"),
    ],
)
def test_an_impossible_board_is_refused_with_its_cause(game_id, change, cause):
    piles = opening(GAMES[game_id])
    change(piles)
    assert cause in refusal(GAMES[game_id], piles)


def test_freecell_keeps_its_text_form():
    game = GAMES["freecell"]
    assert read_board(game, game.diagram(game.deal(1))) == read(game, opening(game))


def test_an_impossible_tower_is_refused():
    assert "Missing: 3O" in refusal(GAMES["hanoi"], {"a": "4O 2O AO"})
    assert "3O cannot lie face up on 2O" in refusal(GAMES["hanoi"], {"a": "2O 3O AO"})
