import contextlib
import json
import random
import re
import textwrap
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.cards import RANKS
from game.errors import InputError
from game.formats.board_text import readings
from game.formats.boards import read_board, text_of_file
from game.solvers import solve
from tests.support import FREECELL
from tools.fixtures.moves import random_walk

DEAL = FREECELL.deal(617)
COLUMNS = [[card.face for card in pile] for pile in DEAL.piles[8:]]
PLAIN = "\n".join(map(" ".join, COLUMNS))


def read(text):
    return FREECELL.diagram(read_board(FREECELL, text))


def on_screen(columns, separator=" ", gap=""):
    return "\n".join(separator.join(row) for row in zip_longest(*columns, fillvalue=gap))


TYPED = {
    "plain": PLAIN,
    "lower case, 10": PLAIN.replace("T", "10").lower(),
    "symbols": PLAIN.translate(str.maketrans({"S": "♠\ufe0f", "H": "♡", "C": "♣", "D": "♦"})),
    "suit first": re.sub(r"(\w)(\w)", r"\2\1", PLAIN),
    "commas": PLAIN.replace(" ", ", "),
    "quoted": re.sub(r"\w\w", r'"\g<0>"', PLAIN).replace(" ", ";"),
    "run together": PLAIN.replace(" ", ""),
    "titled and spaced": "FreeCell 617\nDealt as in Windows\n\n" + PLAIN.replace("\n", "\r\n\r\n"),
    "numbered": "\n".join(f"Column {n}: {' '.join(c)}" for n, c in enumerate(COLUMNS, 1)),
    "cascades": "\n".join(f"cascade: {' '.join(column)}" for column in COLUMNS),
    "out of order": "\n".join(f"Pile {n}: {' '.join(COLUMNS[n - 1])}" for n in range(8, 0, -1)),
    "json": json.dumps({"tableau piles": COLUMNS}, indent=1).replace('"T', '"10'),
    "json list": json.dumps(COLUMNS),
    "numeric ranks": re.sub(r"(\w)(\w)", lambda c: f"{c[2]}{RANKS.index(c[1]) + 1}", PLAIN),
    "1 for an ace": PLAIN.replace("A", "1"),
    "one line": " ".join(on_screen(COLUMNS).replace("T", "10").split()),
    "indented rows": textwrap.indent(on_screen(COLUMNS).replace("T", "10"), "    "),
    "on screen": on_screen(COLUMNS),
    "lettered": "A,B,C,D,E,F,G,H\n" + on_screen(COLUMNS, ","),
    "on screen, ruled": "1\t2\t3\t4\t5\t6\t7\t8\n-------\n" + on_screen(COLUMNS, "\t"),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=list(TYPED))
def test_boards_as_people_type_them(text):
    assert read(text) == FREECELL.diagram(DEAL)


AFTER_TWO = [COLUMNS[0][:-1], COLUMNS[1][:-1], *COLUMNS[2:]]
REST = "\n".join(map(" ".join, AFTER_TWO))
WITH_CELLS = {
    "top row": textwrap.indent("JD KS" + " " * 19 + "\n" + on_screen(AFTER_TWO, gap="  "), " "),
    "ninth line": REST + "\nJD KS",
    "a second heading replaces the first": f"FC: 2C 3C 4C\nFC: JD KS\n{REST}",
    "a heading for each cell": f"Cell: JD\nCell: KS\n{REST}",
    "decks": f"Decks: H-0 C-0\nFreecells: JD KS\n{REST}",
}


@pytest.mark.parametrize("text", WITH_CELLS.values(), ids=list(WITH_CELLS))
def test_the_ways_of_writing_cells(text):
    assert read(text) == FREECELL.diagram(FREECELL.replay(DEAL, ["1a", "2b"]))


@pytest.mark.parametrize("heading", ["Decks: S-A", "Founds: S-2\nFounds: S-1", "Home: AS"])
def test_the_ways_of_writing_foundations(heading):
    assert read(f"{heading}\n{PLAIN.replace(' AS', '')}").startswith("Foundations: S-A H-0")


def test_a_half_typed_board_is_sketched_the_way_that_it_runs():
    def sketched(text):
        piles = readings(FREECELL, text).sketch.piles[8:]
        return [[card.face for card in pile] for pile in piles]

    assert sketched(PLAIN[:27]) == [COLUMNS[0], COLUMNS[1][:2], *[[]] * 6]
    assert sketched(on_screen(COLUMNS)[:28]) == [COLUMNS[0][:2], *(c[:1] for c in COLUMNS[1:])]


WITH_A_MARK = ["utf-8-sig", "utf-16"]
WITH_NO_MARK = ["utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ["utf-8", *WITH_A_MARK, *WITH_NO_MARK, "cp1252"])
@pytest.mark.parametrize("text", [PLAIN, f"Réussite – “617”\r\n{PLAIN}"], ids=["plain", "titled"])
def test_the_encodings_that_windows_saves(text, encoding):
    assert read(text_of_file(text.encode(encoding))) == FREECELL.diagram(DEAL)


@pytest.mark.parametrize("encoding", ["utf-8", *WITH_A_MARK, *WITH_NO_MARK])
def test_suit_symbols_in_a_file(encoding):
    for deal in range(1, 51):
        board = FREECELL.diagram(FREECELL.deal(deal))
        columns = board.split("\n", 2)[2].replace(": ", "")
        typed = columns.translate(str.maketrans("SHCD", "♠♥♣♦"))
        assert read(text_of_file(typed.encode(encoding))) == board


def test_a_board_with_no_digit_in_it():
    board = "Foundations: S-Q H-K C-K D-K\nFreecells: - - - -\n: KS" + "\n:" * 7
    assert read(text_of_file(board.encode())) == board


def test_a_hard_space_from_windows_1252_parts_two_cards():
    typed = PLAIN.replace(" ", "\N{NO-BREAK SPACE}")
    assert read(text_of_file(typed.encode("cp1252"))) == FREECELL.diagram(DEAL)


@pytest.mark.parametrize(("separator", "gap"), [("\t", ""), (",", ""), ("  ", "  "), (" ", "--")])
def test_a_game_under_way_is_read_rightly_or_not_at_all(separator, gap):
    position, understood = DEAL, 0
    for move in solve(FREECELL, DEAL).moves[:60]:
        position = FREECELL.replay(position, [move])
        diagram = FREECELL.diagram(position)
        headings = "\n".join(diagram.splitlines()[:2]) + "\n"
        columns = [[card.face for card in pile] for pile in position.piles[8:]]
        for text in (on_screen(columns, separator, gap), "\n".join(map(separator.join, columns))):
            with contextlib.suppress(InputError):
                assert read(headings + text) == diagram
                understood += 1
    assert understood > 60


def test_every_diagram_reads_back():
    for position in random_walk(FREECELL, DEAL, random.Random(1), 50):
        assert read(FREECELL.diagram(position)) == FREECELL.diagram(position)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("AS", "7H"), "Missing: AS. Too many: 7H."),
        (PLAIN + " d", "Line 8: “D” is not a card"),
        (PLAIN.replace("\n", " ", 1), "7 columns"),
        ("Cells: AS AH AC AD 2S\n" + PLAIN, "only 4 free cells"),
        (REST + "\n7N QV", "Line 9: “7N” is not a card.* Missing: KS, JD."),
        ("Free cells: 3F\n" + REST, "Line 1: “3F” is not a card"),
        (json.dumps({"tableau piles": [["7N"]]}), "^“7N” is not a card"),
        (json.dumps({"tableau piles": COLUMNS})[:-1], "not whole"),
        ("Foundations: KS KH KC KD\n" + ":\n" * 8, "No columns"),
        ("Dear diary", "No columns"),
        ("AS," * 3000, "2,948 cards too many"),
        ("AS " * 4000, "too long"),
    ],
    ids=[
        "twice",
        "stray",
        "seven",
        "cells",
        "short",
        "heading",
        "in json",
        "cut json",
        "won",
        "prose",
        "many",
        "long",
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_an_ambiguous_board_is_explained_and_a_word_settles_it():
    cards = iter(PLAIN.split())
    text = "\n".join(" ".join(next(cards) for _ in range(n)) for n in (8, 8, 7, 7, 6, 6, 5, 5))
    with pytest.raises(InputError, match="could be columns"):
        read(text)
    assert read("Rows\n" + text) != read("columns:\n" + text)


@given(st.integers(0, len(PLAIN)), st.integers(0, 4), st.text("AS10H:,-\t\n ♦x", max_size=5))
def test_any_slip_gives_a_whole_deck_or_a_clear_error(start, cut, typed):
    for text in (PLAIN, TYPED["on screen"], FREECELL.diagram(DEAL)):
        try:
            position = read_board(FREECELL, text[:start] + typed + text[start + cut :])
        except InputError as error:
            assert str(error).isprintable()
        else:
            assert sorted(c.face for p in position.piles for c in p) == sorted(PLAIN.split())
