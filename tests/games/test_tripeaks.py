from game.games import GAMES
from tests.support import legal, position_of

TRIPEAKS = GAMES["tripeaks"]


def test_the_deal():
    piles = TRIPEAKS.deal(1).piles
    assert [pile[0].face_up for pile in piles[:28]] == [False] * 18 + [True] * 10
    assert [len(pile) for pile in piles[28:]] == [23, 1]


def test_one_rank_either_way_with_king_and_ace_adjacent():
    position = position_of(TRIPEAKS, {"p19": "AS", "p20": "QH", "p21": "KD", "waste": "KC"})
    assert legal(TRIPEAKS, position) == {"p19-waste", "p20-waste"}


def test_a_card_turns_over_when_both_on_it_have_gone(dealt):
    tab = dealt(TRIPEAKS, {"p10": "9c", "p19": "2S", "p20": "3H", "waste": "AC"})
    assert tab.play("p19-waste").piles["p10"] == ["??"]
    assert tab.play("p20-waste").piles["p10"] == ["9C"]
    assert tab.view["status"].startswith("No legal moves left: 27 of 28")


def test_streaks_score_and_the_stock_is_dealt_once(dealt):
    piles = {"p1": "9C", "p27": "2S", "p28": "3H", "stock": "8d", "waste": "AC"}
    tab, scores = dealt(TRIPEAKS, piles), []
    for move in ("p27-waste", "p28-waste", "draw"):
        scores.append(tab.play([move]).counters["score"])
    assert "only one pass" in tab.send("act", name="draw")["refusal"]
    assert [*scores, tab.play("p1-waste").counters["score"]] == [1, 3, 3, 19]
    assert tab.results() == [(1, True)]
