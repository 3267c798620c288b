from game.coach.hints.follower import Follower
from game.coach.planners import tripeaks
from game.coach.planners.plans import Plans
from game.coach.planners.tripeaks.chance import ONE, Chances, features
from game.core.position import DRAW
from game.games import GAMES
from game.rules.seen import as_seen, shows_unseen
from game.rules.unknown import deck
from game.solvers import written_out
from tests.support import finished, position_of

GAME = GAMES["tripeaks"]


def board(waste, **piles):
    """Every card that is not named lies in the waste, under its top card."""
    named = " ".join([waste, *piles.values()]).upper().split()
    faces = ("A23456789TJQK"[rank - 1] + suit for rank, suit in deck(GAME))
    played = " ".join(face for face in faces if face not in named)
    return as_seen(position_of(GAME, {**piles, "waste": f"{played} {waste}"}))


def lines(seen):
    return [written_out(GAME, seen, line)[0] for line in finished(tripeaks.plan(GAME, seen)).lines]


def test_it_plays_the_streak_that_clears_the_peaks():
    seen = board("5S", p1="6H", p2="4C", p3="5D", stock="ks qs")
    assert lines(seen)[0] in (
        ["p1-waste", "p3-waste", "p2-waste"],
        ["p2-waste", "p3-waste", "p1-waste"],
    )
    seen = board("5S", p1="6H", p2="6C", p3="7D")
    assert len(lines(seen)[0]) == 3


def test_it_takes_the_card_that_the_stock_cannot_reach():
    assert lines(board("5S", p1="6H", p2="4C", stock="7s 7h")) == [["p2-waste"]]


def test_equal_cards_are_offered_in_turn():
    found = lines(board("5S", p1="6H", p2="6C", stock="7s 7h"))
    assert sorted(found) == [["p1-waste"], ["p2-waste"]]


def test_only_a_game_with_no_move_is_called_lost():
    assert finished(tripeaks.plan(GAME, board("5S", p1="9H"))) == Plans(lost=True)
    assert lines(board("5S", p1="9H", stock="ks")) == [["draw"]]


def test_lines_stop_at_an_unseen_card_and_hold_back_no_card_that_turns_one_up():
    held_back = 0
    for deal in range(100_001, 100_004):
        follower = Follower(GAME, GAME.deal(deal))
        list(follower.follow())
        for position in follower.history[20:]:
            seen = as_seen(position)
            plans = finished(tripeaks.plan(GAME, seen))
            assert plans.lost == GAME.is_stuck(position)
            assert len({line[0] for line in plans.lines}) == len(plans.lines)
            for line in plans.lines:
                after = seen
                for move in line:
                    assert not shows_unseen(after)
                    assert move in GAME.legal_moves(after)
                    after = GAME.apply(after, move)
            if plans.lines and plans.lines[0] == (DRAW,):
                plays = [move for move in GAME.legal_moves(seen) if move != DRAW]
                held_back += bool(plays)
                assert not any(shows_unseen(GAME.apply(seen, move)) for move in plays)
    assert held_back


def test_the_features_of_a_small_position():
    # Two summits, of ranks 4 and 5, and a stock of one 3 and three 9s.
    in_play = tuple({3: 1, 4: 1, 5: 1, 9: 3}.get(rank, 0) for rank in range(13))
    table = 0b11, ((0, 4), (1, 5)), in_play
    found = features(*table, stock=4)
    assert (found.draw_fits, found.next_streak) == (ONE // 4, 2 * ONE // 4)
    assert (found.stranded, found.unlinked, found.covered_summits) == (0, 0, 0)
    assert 0 < Chances(tripeaks.weights_for(GAME), 4).of(*table) < ONE
