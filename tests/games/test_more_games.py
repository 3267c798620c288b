"""What the records of the less known games have that no other does."""

import pytest

from game.coach.hints.reasons import reason
from game.core.cards import KING
from game.errors import InputError
from game.formats.boards import read_board
from game.games import GAMES, VARIANTS
from game.games.lessons import up_to
from game.table.wording.hints import reason_text
from tests.rules.golden_deals import written
from tests.support import legal, position_of

CANFIELD, SCORPION = GAMES["canfield"], GAMES["scorpion"]
COLUMNS = {"t1": "9H", "t2": "9D", "t3": "KH", "t4": "AS"}


def run_of(suit):
    return " ".join(up_to(f"K{suit}").split()[::-1])


@pytest.mark.parametrize(
    ("game", "columns", "stock"),
    [
        ("russian", "0+1 1+5 2+5 3+5 4+5 5+5 6+5", 0),
        ("scorpion", "3+4 " * 4 + "0+7 " * 3, 3),
        ("forty-thieves", "0+4 " * 10, 64),
        ("canfield", "0+1 " * 4, 34),
        ("easthaven", "2+1 " * 7, 31),
        ("spiderette", "0+1 1+1 2+1 3+1 4+1 5+1 6+1", 24),
        ("simple-simon", "0+8 0+8 0+8 0+7 0+6 0+5 0+4 0+3 0+2 0+1", 0),
        ("castle", "0+6 " * 8, 0),
        ("bakers-dozen", "0+4 " * 13, 0),
        ("black-hole", "0+3 " * 17, 0),
    ],
)
def test_the_deal(game, columns, stock):
    game = GAMES[game]
    start = game.deal(1)
    ups = [[card.face_up for card in start.piles[column]] for column in game.column_piles]
    assert [f"{up.count(False)}+{up.count(True)}" for up in ups] == columns.split()
    assert game.cards_in(start, "stock") == stock


def test_bakers_dozen_sinks_its_kings():
    for deal in range(1, 20):
        for column in GAMES["bakers-dozen"].deal(deal).piles:
            kings = [card.rank == KING for card in column]
            assert kings == sorted(kings, reverse=True)


def test_canfields_foundations_start_at_the_base_and_wrap(dealt):
    piles = COLUMNS | {"hS": "9S TS JS QS KS"}
    assert {"t1-hH", "t2-hD", "t4-hS", "t3-t4"} == legal(CANFIELD, position_of(CANFIELD, piles))
    tab = dealt(CANFIELD, piles)
    assert [pile["mark"] for pile in tab.view["piles"] if pile["home"]] == ["9S", "9H", "9C", "9D"]
    king = tab.view["piles"][-2]["cards"][0]["id"]
    why = tab.send("drop", card=king, pile="hH")["refusal"]
    assert why == "That foundation needs the 9 of hearts next."
    assert (
        tab.send("drop", card=king, pile="reserve")["refusal"] == "Cards cannot go to the reserve."
    )


def test_the_reserve_fills_a_space_while_it_lasts(dealt):
    tab = dealt(CANFIELD, COLUMNS | {"hS": "9S", "reserve": "2c 5D"}).play("t1-hH")
    assert (tab.piles["t1"], tab.piles["reserve"]) == (["5D"], ["2C"])
    assert tab.play("t2-hD t3-t4").piles["t3"] == []
    assert "t1-t3" in tab.offered()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\nt1: 6D\nt2: 2S", "\nt1:\nt2: 6D 2S", "would have filled it"),
        ("hH: 7H\nhC:\nhD:\nt1: 6D", "hH:\nhC:\nhD:\nt1: 7H 6D", "dealt home"),
        ("hD:\nt1: 6D", "hD: 6D\nt1:", "6D where it must have 7D"),
    ],
)
def test_a_canfield_board_that_the_rules_rule_out_is_refused(old, new, cause):
    text = written(CANFIELD, 1).replace(" | ", "\n")
    assert old in text
    with pytest.raises(InputError, match=cause):
        read_board(CANFIELD, text.replace(old, new))


def test_scorpions_three_cards_go_to_the_first_columns_even_over_a_space():
    start = position_of(SCORPION, {"stock": "4c 8s 6h", "t2": "KD", "t4": "2D"})
    columns = SCORPION.replay(start, ["draw"]).piles[-7:]
    assert [[card.face for card in pile] for pile in columns[:4]] == [
        ["6H"],
        ["KD", "8S"],
        ["4C"],
        ["2D"],
    ]


def test_every_whole_run_that_a_move_uncovers_leaves():
    piles = {"t1": f"{run_of('S')} {run_of('H')} 5D", "t2": "6D"}
    after = SCORPION.replay(position_of(SCORPION, piles), ["t1-t2"])
    assert SCORPION.cards_home(after) == 2 * KING


def test_finish_waits_for_the_reserve_to_be_seen():
    homes = {f"h{suit}": up_to(f"K{suit}") for suit in "HCD"} | {"hS": up_to("9S")}
    piles = homes | {"t1": "KS", "reserve": "qs JS", "stock": "ts"}
    assert VARIANTS["canfield"].advice.finish(position_of(CANFIELD, piles)) == []


def test_a_card_that_can_only_go_to_and_fro_ends_the_game(dealt):
    columns = ("2S 9S 8S", "2H 9H", "2C KS", "2D KH", "3S KC", "3H KD", "3C 5S", "3D 5H")
    piles = {f"t{n}": cards for n, cards in enumerate(columns, 1)}
    tab = dealt(GAMES["castle"], piles | {f"h{suit}": f"A{suit}" for suit in "SHCD"}).play("t1-t2")
    tab.think()
    assert tab.view["lost"] and "No move leads any further" in tab.view["status"]


def test_a_hint_knows_that_an_ace_follows_canfields_king():
    position = position_of(CANFIELD, {"hS": "QS", "t1": "3D KS", "t2": "9H AS 5D"})
    why = reason(CANFIELD, position, [CANFIELD.parse_move(position, "t1-hS")])
    assert str(reason_text(why)) == "Its foundation takes the ace of spades next."
