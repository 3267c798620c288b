"""What the coach can tell a player about their own game."""

from collections.abc import Generator

from game.coach.hints import Hint, hint_from_solver, hint_from_visible_cards
from game.coach.review import Timeline, shortest_known_win, timeline
from game.coach.verdicts import Question
from game.errors import InputError
from game.messages import NOTHING, _, ngettext, sentences
from game.solvers.jobs import Finding
from game.table.board import highlight
from game.table.coach_wording import caveat, hint_text, review_verdict, rewind_outcome, stretches
from game.table.protocol import Review, TurningPoint
from game.table.requests.moving import go_to
from game.table.table import Table, Task


def searched(table: Table, finding: Finding) -> None:
    table.verdicts.learn(finding)
    table.continue_task()


def hint(table: Table) -> Task:
    return _give_hint(table, from_solver=not table.session.game.hides_cards)


def peek(table: Table) -> Task:
    return _give_hint(table, from_solver=True)


def _give_hint(table: Table, *, from_solver: bool) -> Task:
    game, position = table.session.game, table.session.position
    if table.session.won or game.is_stuck(position):
        return
    if table.session.hints_left == 0:
        raise InputError(
            ngettext(
                "You have used the {count} hint for this game.",
                "You have used all {count} hints for this game.",
                game.hint_limit or 0,
            )
        )
    if from_solver:
        found = yield from _await_hint(table)
    else:
        found = hint_from_visible_cards(table.variant.advice, table.session.history)
    text = hint_text(table.variant.presentation, position, found)
    table.message = sentences(text, caveat(game) if from_solver else NOTHING)
    if found.move:
        table.session.hints_used += 1
        table.attempts.save()
        table.events["hint"] = highlight(table.variant, position, found.move)


def _await_hint(table: Table) -> Generator[Question, None, Hint]:
    table.message = _("Looking for a good move…")
    advice, history = table.variant.advice, table.session.history
    while not (found := hint_from_solver(table.verdicts, advice, history)):
        yield Question("win", history[-1])
    return found


def rewind(table: Table) -> Task:
    table.message = _("Looking for the last winnable position…")
    while (found := _timeline(table)).to_ask:
        yield Question("win", found.to_ask)
    moves_back = table.session.cursor - found.last_winnable
    if found.winnable:
        go_to(table, found.last_winnable)
    table.message = sentences(rewind_outcome(found, moves_back), caveat(table.session.game))


def review(table: Table) -> Task:
    """The page gets the review again each time more of it is known."""
    verdicts = table.verdicts
    while (found := _timeline(table)).to_ask:
        table.events["review"] = _review(table, found, done=False)
        yield Question("win", found.to_ask)
    table.events["review"] = _review(table, found, done=False)
    yield Question("win", verdicts.opening)
    if verdicts.status(verdicts.opening) == "solved" and verdicts.can_shorten:
        table.events["review"] = _review(table, found, done=False)
        yield Question("short", verdicts.opening)
    table.events["review"] = _review(table, found, done=True)


def _timeline(table: Table) -> Timeline:
    return timeline(table.verdicts, table.session.history)


def _review(table: Table, found: Timeline, *, done: bool) -> Review:
    one_move_lost_it = found.winnable and found.lost and not found.undecided
    return {
        "done": done,
        "timeline": stretches(found),
        "verdict": review_verdict(found, won=table.session.won),
        "turning_point": _turning_point(table, found.last_winnable) if one_move_lost_it else None,
        "your_moves": len(table.session.written_moves()),
        "solver_moves": shortest_known_win(table.verdicts),
    }


def _turning_point(table: Table, turn: int) -> TurningPoint:
    session, presentation = table.session, table.variant.presentation
    position = session.positions[turn]
    played = session.game.parse_move(position, session.turns[turn].split(" ")[0])
    return {
        "turn": turn,
        "played": presentation.instruction(position, played),
        "better": presentation.instruction(position, table.verdicts.route(position)[0]),
    }
