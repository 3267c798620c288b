"""Any position, in any layout that we accept, is read as that position or is refused."""

import json
import random
import re
from collections import Counter
from itertools import zip_longest

import pytest

from game.core.cards import RANKS, SUITS
from game.formats.board_text import readings
from game.games import GAMES
from game.games.lessons import up_to
from tests.support import FREECELLS, position_of

SPELLINGS = [
    lambda face: face,
    str.lower,
    lambda face: face.replace("T", "10"),
    lambda face: face.replace("T", "10").translate(str.maketrans("SHCD", "♠♥♣♦")),
    lambda face: face[::-1],
    lambda face: f"{face[1]}{RANKS.index(face[0]) + 1}",
    lambda face: f"{RANKS.index(face[0]) + 1}{face[1]}",
]


def random_position(game, rng):
    """From nearly dealt to nearly won, with columns of all lengths, and often sorted by length,
    which is when rows and columns look most alike."""
    most = rng.choice((0, 0, 1, 5, 12))
    homes = {suit: rng.randint(0, most) for suit in SUITS}
    cards = [rank + suit for suit in SUITS for rank in RANKS[homes[suit] :]]
    rng.shuffle(cards)
    piles = {f"h{suit}": up_to(RANKS[n - 1] + suit) for suit, n in homes.items() if n}
    filled = rng.choice((0, 0.5, 1))
    for cell in game.cell_piles:
        if cards[1:] and rng.random() < filled:
            piles[game.piles[cell].name] = cards.pop()
    columns = [[] for _ in range(len(game.column_piles))]
    used = rng.sample(
        columns, rng.choice((len(game.column_piles), rng.randint(1, len(game.column_piles))))
    )
    for card in cards:
        rng.choice(used).append(card)
    if rng.random() < 0.3:
        columns.sort(key=len, reverse=True)
    return position_of(game, piles | {str(n): " ".join(c) for n, c in enumerate(columns, 1)})


class Board:
    """A position's cards, in one spelling. An empty place is an empty string."""

    def __init__(self, game, position, spell):
        faces = [[spell(card.face) for card in pile] for pile in position.piles]
        self.cells = ["".join(faces[cell]) for cell in game.cell_piles]
        self.homes = ["".join(faces[home][-1:]) for home in game.foundation_piles]
        self.columns = [faces[column] for column in game.column_piles]
        self.rows = list(zip_longest(*self.columns, fillvalue=""))
        self.home_heading = f"Foundations: {' '.join(self.homes)}\n" if any(self.homes) else ""
        cell_heading = f"Freecells: {marked(self.cells)}\n" if any(self.cells) else ""
        self.headings = self.home_heading + cell_heading

    def top_row(self):
        gap = [""] * (len(self.columns) - len(self.cells) - len(self.homes))
        return [*self.cells, *gap, *self.homes]

    def labelled(self, label):
        return lines(f"{label.format(n)} {' '.join(c)}" for n, c in enumerate(self.columns, 1))


def lines(texts):
    return "".join(f"{text}\n" for text in texts)


def marked(places):
    return " ".join(place or "--" for place in places)


ROWS = {
    "dashes": marked,
    "commas": ",".join,
    "tabs": lambda row: "\t".join(row).rstrip(),
    "table": lambda row: f"| {' | '.join(row)} |",
    "left": lambda row: "".join(f"{place:4}" for place in row).rstrip(),
    "right": lambda row: "".join(f"{place:>4}" for place in row).rstrip(),
    "unpadded": lambda row: " ".join(place or "  " for place in row).rstrip(),
    "wide": lambda row: "".join(f"{place:8}" for place in row).rstrip(),
}
LAYOUTS = {
    "colons": lambda b: b.headings + b.labelled(":"),
    "cascades": lambda b: b.headings + b.labelled("cascade:"),
    "named above": lambda b: b.headings + b.labelled("Column {}:\n"),
    "headed rows": lambda b: f"{b.headings}Tableau:\n{lines(map(marked, b.rows))}",
    "headed columns": lambda b: f"{b.headings}Tableau:\n{b.labelled(':')}",
    "named": lambda b: b.headings + b.labelled("Column {}:"),
    "numbered": lambda b: b.headings + b.labelled("{}."),
    "plain": lambda b: b.headings + lines(map(" ".join, b.columns)),
    "spaced": lambda b: b.headings + lines(map("   ".join, b.columns)),
    "columns said": lambda b: f"{b.headings}columns\n{lines(map(', '.join, b.columns))}",
    "cells last": lambda b: b.home_heading + lines([*map(" ".join, b.columns), marked(b.cells)]),
    "cells first": lambda b: b.home_heading + lines([marked(b.cells), *map(" ".join, b.columns)]),
    "json": lambda b: json.dumps(
        {"tableau piles": b.columns, "cells": b.cells, "foundations": b.homes}, ensure_ascii=False
    ),
    "numbered rows": lambda b: (
        b.headings + lines(f"{n}: {marked(row)}" for n, row in enumerate(b.rows, 1))
    ),
    **{
        f"rows, {name}": lambda b, row=row: b.headings + lines(map(row, b.rows))
        for name, row in ROWS.items()
    },
    **{
        f"rows said, {name}": lambda b, row=row: f"{b.headings}rows\n{lines(map(row, b.rows))}"
        for name, row in ROWS.items()
    },
    **{
        f"top row, {name}": lambda b, row=row: lines(map(row, [b.top_row(), *b.rows]))
        for name, row in ROWS.items()
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_position_is_read_rightly_or_refused(layout):
    rng, outcomes = random.Random(layout), Counter()
    for _ in range(200):
        game = rng.choice(FREECELLS)
        position = (
            random_position(game, rng) if rng.random() < 0.9 else game.deal(rng.randint(1, 99))
        )
        text = LAYOUTS[layout](Board(game, position, rng.choice(SPELLINGS)))
        found, problem, *_ = readings(game, text)
        if not problem:
            assert game.diagram(found[0].position) == game.diagram(position), f"{game.id}\n{text}"
        outcomes["refused" if problem else "read"] += 1
    assert outcomes["read"] >= 60


@pytest.mark.parametrize("game", FREECELLS, ids=lambda game: game.id)
def test_rows_that_have_lost_their_gaps_are_never_taken_unasked(game):
    rng, asked = random.Random(game.id), 0
    for _ in range(100):
        position = random_position(game, rng)
        board = Board(game, position, str)
        text = board.headings + lines(" ".join(filter(None, row)) for row in board.rows)
        found, problem, *_ = readings(game, text)
        assert problem or game.diagram(found[0].position) == game.diagram(position), text
        asked += bool(found and problem)
    assert asked > 50


def test_a_deck_on_one_line_is_in_dealt_order_unless_it_says_otherwise():
    for game in FREECELLS:
        opening = game.deal(5)
        deck = sorted((card for pile in opening.piles for card in pile), key=lambda card: card.id)
        board = Board(game, opening, str)
        by_columns = " ".join(card for pile in (*board.columns, board.cells) for card in pile)
        for text in (" ".join(card.face for card in deck), "columns\n" + by_columns):
            found, problem, *_ = readings(game, re.sub(" +", " ", text))
            assert (game.diagram(found[0].position), bool(problem)) == (
                game.diagram(opening),
                False,
            )


@pytest.mark.parametrize("between", [" | ", "  ", "; ", " / "])
def test_columns_marked_off_on_one_line_are_not_taken_for_a_deck(between):
    game = GAMES["freecell"]
    columns = Board(game, game.deal(5), str).columns
    assert readings(game, between.join(map(" ".join, columns))).problem
