"""What the coach can tell a player about their own game."""

from game.coach import hints
from game.coach.jobs import Finding
from game.errors import InputError
from game.messages import NOTHING, _, ngettext, sentences
from game.table.board import highlight
from game.table.coach_wording import caveat
from game.table.hint_wording import hint_text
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
    table.message = _("Looking for a good move…")
    if from_solver:
        found = yield from hints.solver_hint(table.verdicts, table.session.history)
    else:
        found = yield from hints.hint(table.verdicts, table.session.history, table.session.seen())
    text = hint_text(table.variant.presentation, position, found)
    table.message = sentences(text, caveat(game) if from_solver else NOTHING)
    if found.move:
        table.session.hints_used += 1
        table.attempts.save()
        table.events["hint"] = highlight(table.variant, position, found.move)
