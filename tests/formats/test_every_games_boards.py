"""Any position of any game, in each form that we read, is read as that position."""

import json
import random
from itertools import filterfalse, islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from game.cli.show import shown
from game.errors import InputError
from game.formats.board_text import readings
from game.formats.board_text.words import cards_in
from game.formats.boards import example, read_board, write_board, written_card
from game.formats.game_names import named_game, written_name
from game.formats.solutions import Opening
from game.games import GAMES, LISTED
from game.rules.seen import as_seen
from game.rules.unknown import deduced, has_unseen
from tools.fixtures.moves import random_walk

INPUTS = Path(__file__).with_name("inputs")
CARD_GAMES = [game_id for game_id in LISTED if game_id != "hanoi"]


def of_kind(game, position, kind, write=written_card):
    return [[write(card) for card in position.piles[index]] for index in game.of_kind(kind)]


def own_json(game, position):
    piles = zip(game.piles, position.piles, strict=True)
    cards = {pile.name: list(map(written_card, cards)) for pile, cards in piles}
    return json.dumps({"piles": cards, "redeals": position.redeals})


def solvitaire(game, position):
    def write(card):
        face = written_card(card)
        return face[0].upper().replace("T", "10") + face[1]

    board = {"tableau piles": of_kind(game, position, "column", write)}
    for kind in {"stock", "waste", "reserve"} & set(game.kinds):
        board[kind] = of_kind(game, position, kind, write)[0]
    homes = of_kind(game, position, "foundation", write) + of_kind(game, position, "run", write)
    if game.rules.decks > 1 and game.foundation_piles:
        homes = [home[-1:] for home in homes]
    board["foundations"] = [card for home in homes for card in home]
    board["cells"] = of_kind(game, position, "cell", write)
    return json.dumps(board | {"redeals": position.redeals}, indent=2)


def headings(game, position, write):
    lines = [f"Redeals: {position.redeals}"] * bool(position.redeals)
    for kind, name in {"stock": "Talon", "waste": "Waste", "reserve": "Reserve"}.items():
        for cards in of_kind(game, position, kind, write):
            lines.append(f"{name}: {' '.join(cards[:: -1 if kind == 'stock' else 1])}")
    for kind in ("open", "out"):
        lines += (f"{kind}: {' '.join(c)}" for c in of_kind(game, position, kind, write))
    homes = of_kind(game, position, "foundation") + of_kind(game, position, "run")
    tops = [card for home in homes for card in home[0 if game.rules.deals_base else -1 :]]
    lines.append("Foundations: " + " ".join(tops))
    cells = (cell[0] if cell else "-" for cell in of_kind(game, position, "cell"))
    return [*lines, f"Freecells: {' '.join(cells)}"]


def pysol(game, position):
    def write(card):
        face = card._replace(face_up=True).face
        return face if card.face_up else f"<{face}>"

    columns = (": " + " ".join(cards) for cards in of_kind(game, position, "column", write))
    return "\n".join([*headings(game, position, write), *columns])


def typed_rows(game, position):
    def write(card):
        return written_card(card).replace("T", "10").replace("t", "10")

    if game.spots:
        places = (cards[0] if cards else "-" for cards in of_kind(game, position, "pattern", write))
        rows = [list(islice(places, len(row))) for row in game.rules.pattern]
    else:
        columns = of_kind(game, position, "column", write)
        depth = max(map(len, columns))
        rows = [[(column[n:] or ["-"])[0] for column in columns] for n in range(depth)]
    return "\n".join(["Rows", *map(" ".join, rows), "", *headings(game, position, write)])


def with_twin_foundations_in_order(game, position):
    """Other forms do not say which of a suit's two foundations was begun."""
    piles = list(position.piles)
    for first, second in (pair for pair in game.foundations_of.values() if pair[1:]):
        if not piles[first]:
            piles[first], piles[second] = piles[second], ()
    return position._replace(piles=tuple(piles))


FORMS = {
    "own text": write_board,
    "own JSON": own_json,
    "Solvitaire": solvitaire,
    "pysol-cards": pysol,
    "typed rows": typed_rows,
}


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_random_positions_are_read_back_from_every_form(game_id):
    game = GAMES[game_id]
    # The other programs have no pattern of cards.
    forms = [name for name in FORMS if not game.spots or name.startswith(("own", "typed"))]

    @settings(max_examples=8)
    @given(st.integers(1, 30_000), st.integers(0, 120), st.booleans())
    def reads_back(deal, moves, hides):
        walk = random_walk(game, game.deal(deal), random.Random(deal), moves + 1)
        *_, position = filterfalse(game.is_won, walk)
        position = deduced(game, as_seen(position)) if hides else position
        position = with_twin_foundations_in_order(game, position)
        for name in forms:
            text = f"{written_name(game)}\n{FORMS[name](game, position)}"
            assert named_game(text, GAMES["golf"]) is game
            assert write_board(game, read_board(game, text)) == write_board(game, position), text

    reads_back()


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_what_show_prints_is_read_back_with_its_face_down_cards_unknown(game_id):
    game = GAMES[game_id]
    for position in list(random_walk(game, game.deal(4), random.Random(4), 90))[::9]:
        for as_json in (False, True):
            printed = shown(game, position, as_json)
            assert shown(game, read_board(game, printed), as_json) == printed


@pytest.mark.parametrize(
    ("name", "game_id", "deal"),
    [
        ("klondike-solvitaire.json", "klondike-3", 7),
        ("klondike-pysol-text.txt", "klondike-3", 7),
        ("pyramid-typed.txt", "pyramid", 3),
        ("tripeaks-one-line.txt", "tripeaks", 3),
    ],
)
def test_other_peoples_files_are_the_deals_that_they_were_made_from(name, game_id, deal):
    game = GAMES[game_id]
    board = read_board(game, (INPUTS / name).read_text())
    assert write_board(game, board) == write_board(game, game.deal(deal))


@pytest.mark.parametrize("stock", ["Stock: 50 cards", "stock: 50", "Stock 50 cards", ""])
def test_a_typed_spider_table_is_its_deal_as_a_player_sees_it(stock):
    game, text = GAMES["spider-2"], (INPUTS / "spider-typed.txt").read_text()
    board = read_board(game, text.replace("Stock: 50 cards", stock))
    assert write_board(game, board) == write_board(game, as_seen(game.deal(3)))


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("yukon", "yukon"),
        ("golf", "golf"),
        ("black_hole", "black-hole"),
        ("bakers_dozen", "bakers-dozen"),
        ("beleaguered_castle", "castle"),
        ("simple_simon", "simple-simon"),
    ],
)
def test_pysol_cards_own_text_is_read_as_a_fresh_deal(theirs, ours):
    game = GAMES[ours]
    text = PysolGame(theirs, 7, RandomBase.DEALS_MS, 13).calc_layout_string(CardRenderer(True))
    board = read_board(game, text)
    assert [[c.face_up for c in pile] for pile in board.piles] == [
        [c.face_up for c in pile] for pile in game.deal(1).piles
    ]
    last_column = text.split()[-len(board.piles[-1]) :]
    assert [card._replace(face_up=True).face for card in board.piles[-1]] == [
        word.strip("<>") for word in last_column
    ]


@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_a_deal_with_no_card_marked_has_its_own_face_down(change):
    game, text = GAMES["klondike"], (INPUTS / "klondike-pysol-text.txt").read_text()
    assert read_board(game, change(text.replace("<", "").replace(">", ""))) == read_board(
        game, text
    )


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_a_lost_or_a_doubled_card_never_gives_another_position(game_id):
    game, rng = GAMES[game_id], random.Random(game_id)
    lines = [line.split() for line in typed_rows(game, game.deal(2)).splitlines()]
    for _ in range(30):
        changed = [list(words) for words in lines]
        places = [(line, n) for line in changed for n, word in enumerate(line) if cards_in(word)]
        words, place = rng.choice(places)
        words[place : place + 1] = words[place : place + 1] * rng.choice((0, 2))
        found, problem, *_ = readings(game, "\n".join(map(" ".join, changed)))
        assert problem or write_board(game, found[0].position) == write_board(game, game.deal(2))


def test_what_could_be_meant_two_ways_is_asked_about():
    klondike, scorpion = GAMES["klondike"], GAMES["scorpion"]
    deck = sorted((card for pile in scorpion.deal(1).piles for card in pile), key=lambda c: c.id)
    faces = [card._replace(face_up=True).face for card in deck]
    square = "\n".join(" ".join(faces[n : n + 7]) for n in range(0, 49, 7))
    for game, text in ((klondike, " ".join(faces)), (scorpion, square)):
        found, problem, *_ = readings(game, text)
        assert len(found) == 2 and problem


def test_unknown_cards_must_make_up_the_deck():
    game, text = GAMES["spider-2"], (INPUTS / "spider-typed.txt").read_text()
    for stock, cause in (("40", "10 cards are missing"), ("51", "1 card too many")):
        with pytest.raises(InputError, match=cause):
            read_board(game, text.replace("50", stock))
    with pytest.raises(InputError, match=r"^Spider has no 4H, 9H, QH"):
        read_board(GAMES["spider"], text)


def test_cards_that_can_be_deduced_are_known():
    game = GAMES["black-hole"]
    *_, position = random_walk(game, game.deal(1), random.Random(1), 6)
    *buried, top = (card.face for card in position.piles[game.pile_index["waste"]])
    text = write_board(game, position).replace(" ".join(buried), f"{len(buried)} cards", 1)
    board = read_board(game, text)
    assert buried[1:] and not has_unseen(board) and board.piles[0][-1].face == top


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_the_example_has_no_slip(game_id):
    problem = str(readings(GAMES[game_id], example(GAMES[game_id])).problem)
    assert "missing" in problem and "not a card" not in problem


@pytest.mark.parametrize(
    ("title", "on_table", "meant"),
    [
        ("Spider Solitaire (two suits)", "freecell", "spider-2"),
        ("Spider", "spider-4", "spider-4"),
        ("Spider, 1 suit", "spider-4", "spider"),
        ("Klondike #7, draw three", "golf", "klondike-3"),
        ("Baker's Game, a kind of FreeCell", "freecell", "bakers"),
        ("Baker’s Dozen", "bakers", "bakers-dozen"),
        ("Freecells: - - - -", "bakers", "bakers"),
        ('{"game": "tripeaks"}', "golf", "tripeaks"),
    ],
)
def test_a_title_names_its_game(title, on_table, meant):
    assert named_game(title, GAMES[on_table]).id == meant


@settings(max_examples=12)
@given(st.integers(1, 32_000) | st.integers(1, 2**33 - 1))
def test_a_numbered_deals_opening_is_recognised(deal):
    game = GAMES["freecell"]
    text = write_board(game, game.deal(deal))
    assert Opening.recognised(game, read_board(game, text)) == (game, deal, "")
    swapped = text.replace("AS", "--").replace("KH", "AS").replace("--", "KH")
    assert Opening.recognised(game, read_board(game, swapped)).board
