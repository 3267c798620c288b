import re
from typing import get_args

import pytest

from game.coach.hints.follower import Follower
from game.coach.hints.reasons import Principle, Reason, reason
from game.core.cards import UNSEEN, Card
from game.games import GAMES, VARIANTS
from game.games.lessons import up_to
from game.rules.seen import as_seen
from game.table.wording.hints import hint_text, reason_text
from tests.support import position_of

FREECELL = {"1": "AC 8H", "2": "AS KD KH", "3": "9S", "4": "7C", "5": "KC 8D", "6": "QD 6H"}
KLONDIKE = {"t1": "qs 7H", "t2": "8S", "t3": "kd 4C 3D", "t4": "4S", "t5": "jc AH", "t6": "5H"}
PEAK = {"p1": "2c", "waste": "4C"}
SPIDER = {"t1": "9H 7S 6S", "t2": "2H 8S", "t3": "KH 8H", "t4": "KS QS JS TS 9S 8S"}


def reason_for(game_id, piles, moves, remembered=frozenset()):
    game = GAMES[game_id]
    position = position_of(game, piles)
    line = list(game.parse_moves(position, moves.split()))
    return reason(game, as_seen(position, remembered), line)


def said(why):
    return str(reason_text(why))


@pytest.mark.parametrize(
    ("game", "piles", "moves", "text"),
    [
        ("freecell", FREECELL, "1a 1h", "It lets the ace of clubs go home."),
        ("freecell", FREECELL, "2a 2b 2h", "It digs towards the ace of spades."),
        ("freecell", FREECELL, "13 2a", "It builds a run and keeps the cells free."),
        ("freecell", FREECELL, "53 43", "It lets the 7 of clubs follow."),
        ("freecell", FREECELL, "4a 14", "It empties a column."),
        ("freecell", FREECELL | {"a": "8H"}, "a3", "It frees a cell."),
        ("freecell", FREECELL | {"7": "KS AH"}, "7h", "It starts a foundation."),
        (
            "freecell",
            FREECELL | {"7": "KS 2H", "hH": "AH", "hS": "AS", "hC": "AC"},
            "7h",
            "No other card needs it.",
        ),
        (
            "freecell",
            FREECELL | {"hH": up_to("5H")},
            "6h",
            "Its foundation takes the 7 of hearts next.",
        ),
        ("freecell", FREECELL, "6a 1b 1h", "It works towards sending the ace of clubs home."),
        ("freecell", FREECELL, "6a", ""),
        ("klondike", KLONDIKE, "t1-t2", "It turns a card over."),
        ("klondike", KLONDIKE, "t3-t4 t3-t6", "It works towards turning a card over."),
        ("klondike", KLONDIKE | {"waste": "AS"}, "waste-hS", "It starts a foundation."),
        ("klondike-3", KLONDIKE | {"waste": "AS"}, "waste-hS", "It starts a foundation."),
        ("klondike", {"stock": "2s", "t1": "9H"}, "draw", "No card can move."),
        ("spider-2", SPIDER, "t1-t2", "It joins a run in suit."),
        ("spider", SPIDER, "t1-t2", "It makes a longer run."),
        (
            "tripeaks",
            PEAK | {"p4": "5H", "p5": "9S"},
            "p4-waste",
            "It works towards turning a card over.",
        ),
        ("tripeaks", PEAK | {"p2": "5H", "p4": "9S"}, "p2-waste", "It clears a peak."),
        ("spider", SPIDER, "t1-t3", "It puts cards in order."),
        (
            "spider",
            SPIDER | {"t5": "4H " + " ".join(up_to("7S").split()[::-1])},
            "t5-t4",
            "It finishes a run.",
        ),
        ("pyramid", {"p28": "2S", "open": "KH"}, "open-out", "A king needs no partner."),
        ("crescent", {"t1": "2S 9H", "uS": "AS"}, "reshuffle", "No card can move."),
    ],
)
def test_a_reason_says_what_the_move_does_on_the_table(game, piles, moves, text):
    homes = {way + suit: card + suit for way, card in ("uA", "dK") for suit in "SHCD"}
    assert said(reason_for(game, homes | piles, moves)) == text


def test_a_draw_names_the_card_it_is_for_only_if_that_has_been_seen():
    piles, moves = {"stock": "4d 9c", "t1": "5S", "t2": "AH"}, "draw draw waste-t1"
    after_a_pass = reason_for("klondike", piles, moves, remembered={0, 1})
    assert said(after_a_pass) == "That brings up the 4 of diamonds, to play next."
    assert after_a_pass.marked == []
    assert reason_for("klondike", piles, moves) == Reason("stock_unseen", unseen=2)


def test_a_card_that_comes_round_by_drawing_was_not_dug_for():
    piles = {"waste": "8S 2D 4C", "t1": "5H", "t2": "9H"}
    why = reason_for("klondike", piles, "waste-t1 draw draw waste-t2")
    assert why == Reason("comes_into_play")


def test_a_column_is_filled_for_the_row_only_if_the_row_comes_next():
    piles = {f"t{n}": "KS" for n in range(3, 11)} | {"t1": "5S 4S", "stock": "as " * 10}
    assert reason_for("spider", piles, "t1-t2 draw") == Reason("fills_for_deal")
    assert reason_for("spider", piles, "t1-t2") != Reason("fills_for_deal")


def test_the_card_that_a_move_is_for_is_marked():
    assert reason_for("freecell", FREECELL, "1a 1h").marked == [0]
    assert reason_for("klondike", KLONDIKE, "t1-t2").marked == [0]


def test_every_reason_has_words():
    for principle in {name for part in get_args(Principle) for name in get_args(part) or [part]}:
        text = said(Reason(principle, Card.parse("KS")))
        assert text.endswith(".") or principle == "unexplained"


@pytest.mark.parametrize(
    "game_id", ["freecell", "crescent", "klondike-3", "spider", "tripeaks", "pyramid", "hanoi"]
)
def test_nearly_every_hint_of_a_game_has_a_reason_that_shows(game_id):
    game, reasons = GAMES[game_id], []
    follower = Follower(game, game.deal(100_003 if game_id != "hanoi" else 5))
    for hint in follower.follow():
        why = hint.reason(game, follower.seen)
        text = str(hint_text(VARIANTS[game_id].presentation, follower.position, hint, why))
        assert not re.search(r"(pile|column) \d|cell [A-H]|building (up|down)|face-down", text)
        reasons += [why] if why else []
    assert all(why.card.rank != UNSEEN for why in reasons if why.card and " of " in said(why))
    assert sum(why.principle == "unexplained" for why in reasons) < 0.03 * len(reasons)


def test_a_run_of_draws_counts_down_to_the_card_that_it_names():
    variant, runs = VARIANTS["klondike-3"], 0
    follower = Follower(variant.game, variant.game.deal(5))
    for hint in follower.follow():
        why = hint.reason(variant.game, follower.seen)
        text = str(hint_text(variant.presentation, follower.position, hint, why))
        if found := re.fullmatch(
            r"Draw(?: (\d+) times)?\. That brings up the (.*), to play next\.", text
        ):
            after = variant.game.replay(follower.position, ["draw"] * int(found[1] or 1))
            assert after.piles[variant.game.pile_index["waste"]][-1].name == found[2]
            runs += bool(found[1])
    assert runs > 10
