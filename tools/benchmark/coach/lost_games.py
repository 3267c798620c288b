"""Lost games to review, and reviewing one as the app does. It runs in CPython and in Pyodide."""

import random
from collections.abc import Callable, Iterable

from game.coach import dead_ends
from game.coach.hints.follower import Follower, answer_at_once
from game.coach.verdicts import Verdicts
from game.games import GAMES
from game.storage.session import Session
from game.table.review import Review
from tools.benchmark.coach.following import cpu_ms

# Moves at random can go on for ever without losing.
MOST_CARELESS_MOVES = 200


def session_of(game_id: str, deal: int, moves: Iterable[str]) -> Session:
    session = Session(GAMES[game_id], deal)
    for move in moves:
        session.play_written(move)
    return session


def is_over(session: Session) -> bool:
    """Whether the table would say, unasked, that the game is lost."""
    game, position = session.game, session.position
    if game.is_stuck(position):
        return True
    verdicts = Verdicts(game, position)
    if question := dead_ends.question(game, position, session.tally.remembered):
        answer_at_once(verdicts, question)
    return dead_ends.is_dead_end(verdicts, question) and not game.shuffles_to_come(position)


def lost_game(game_id: str, careless: bool, deal: int) -> list[str] | None:
    """Its moves, or None if it was not lost. A careless player follows Hint for a random share of
    Hint's game, and then makes any move that leads to a new position."""
    game, rng = GAMES[game_id], random.Random(deal)
    follower, session = Follower(game, game.deal(deal)), Session(game, deal)
    hinted = [hint.move for hint in follower.follow() if hint.move]
    for move in hinted[: rng.randrange(len(hinted) + 1)] if careless else hinted:
        session.play([move])
    if not careless:
        return None if follower.won or not hinted else session.turns
    visited = set(session.positions)
    for made in range(MOST_CARELESS_MOVES):
        if is_over(session):
            return session.turns if made else None
        moves = game.legal_moves(session.position)
        fresh = [move for move in moves if game.apply(session.position, move) not in visited]
        # A stock has to be gone through again to get anywhere.
        if session.won or not (choices := fresh or list(game.actions(session.position))):
            return None
        session.play([rng.choice(choices)])
        visited.add(session.position)
    return None


def reviewed(
    session: Session, clock: Callable[[], float] = cpu_ms
) -> tuple[Review, dict[str, float]]:
    """The finished review, and the time to its losing move, its first verdict and its end."""
    began, review = clock(), Review(session, Verdicts(session.game, session.positions[0]))
    times: dict[str, float] = {}
    while True:
        for name, has_come in (("move", review.knows_losing_move), ("verdict", review.blame)):
            if has_come or review.done:
                times.setdefault(name, clock() - began)
        if review.done:
            return review, times | {"end": clock() - began}
        answer_at_once(review.verdicts, next(review.questions()))
        review.continue_study()
