"""Telling, unasked, when moves remain but none of them leads any further."""

from functools import lru_cache

from game.coach.questions import Answer, Question
from game.coach.verdicts import Verdicts
from game.core.position import Position
from game.games import variant_of
from game.rules.game import Game
from game.rules.seen import Remembered, as_seen
from game.rules.unknown import awaited


# Each view asks several times.
@lru_cache(maxsize=4)
def question(game: Game, position: Position, remembered: Remembered) -> Question | None:
    """Its answer is "unsolvable" at a dead end. None if a glance shows a way on."""
    if game.is_won(position) or awaited(position):
        return None
    if game.can_go_in_circles:
        return None if any(game.moves_home(position)) else Question("progress", position)
    if game.ends_quietly and variant_of(game).advice.may_be_stuck(
        seen := as_seen(position, remembered)
    ):
        return Question("visible_progress", seen)
    return None


def is_dead_end(verdicts: Verdicts, asked: Question | None) -> bool:
    answer = verdicts.answer(asked) if asked else None
    return answer is not None and answer.status == "unsolvable"


def note_loss(verdicts: Verdicts, position: Position, asked: Question | None) -> None:
    """A dead end among the cards seen is a loss, though the solver might not prove it one."""
    if verdicts.game.ends_quietly and is_dead_end(verdicts, asked):
        verdicts.record(Question("win", position), Answer("unsolvable"))


def carry_over(verdicts: Verdicts, before: Question | None, after: Question | None) -> None:
    """A move within a dead end stays in it, so the notice need not wait for another proof."""
    if before and after and is_dead_end(verdicts, before):
        game, was, now = verdicts.game, before.position, after.position
        reshuffled = game.can_go_in_circles and now.redeals != was.redeals
        if not reshuffled and game.cards_home(now) == game.cards_home(was):
            verdicts.record(after, Answer("unsolvable"))
