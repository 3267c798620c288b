"""What the review's benchmark checks of thousands of lost games, on a few."""

import pytest

from e2e.benchmark.lost_games import lost_game, reviewed, session_of
from e2e.benchmark.reviews import checked
from game.coach import searches
from game.coach.follower import Follower
from game.games import GAMES

LOST_BY_HINT = {"klondike-3": 100004, "spider-2": 100014, "tripeaks": 100005, "pyramid": 100086}
LOST_BY_CARELESSNESS = {
    "klondike-3": (100011, 100018),
    "spider-2": (100001, 100005),
    "tripeaks": range(100001, 100009),
    "pyramid": (100001, 100003, 100004, 100007),
}
WRONG = {"mistake called luck", "hint called a mistake", "better move fails"}


@pytest.mark.parametrize(("game", "deal"), LOST_BY_HINT.items())
def test_a_game_that_hint_lost_was_bad_luck(game, deal):
    verdict, facts = checked(game, (deal, lost_game(game, False, deal)))
    assert (verdict, facts - {"unproved"}) == ("luck", set())


@pytest.mark.parametrize(("game", "deals"), LOST_BY_CARELESSNESS.items())
def test_careless_play_is_blamed_only_where_hint_does_better(game, deals):
    found = [checked(game, (deal, lost_game(game, True, deal))) for deal in deals]
    assert "mistake" in dict(found) and not any(facts & WRONG for _, facts in found)


def test_no_crescent_move_is_blamed_for_how_a_later_shuffle_fell(monkeypatch):
    """A blamed move is worse in plain sight: Hint gets more cards home before it shuffles."""
    monkeypatch.setattr(searches, "POSITION_LIMIT", 8_000)
    game, blamed = GAMES["crescent"], 0
    for deal in range(100001, 100005):
        session = session_of("crescent", deal, lost_game("crescent", True, deal) or [])
        point = reviewed(session)[0].turning_point
        if (
            point
            and point.mistake
            and game.shuffles_to_come(start := session.positions[point.turn])
        ):
            follower = Follower(game, session.positions[0])
            follower.catch_up(
                list(game.parse_moves(session.positions[0], session.turns[: point.turn]))
            )
            next((hint for hint in follower.follow() if hint.move.action), None)
            own = (
                position
                for position in session.positions[point.turn :]
                if position.redeals == start.redeals
            )
            assert game.cards_home(follower.position) > max(map(game.cards_home, own))
            blamed += 1
    assert blamed
