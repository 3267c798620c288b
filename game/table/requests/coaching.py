"""Hints, and the solver's answers that they wait for."""

from game.coach.fewest_cells import fewest_cells
from game.coach.hints import choosing as hints
from game.coach.hints.choosing import Hint
from game.coach.jobs import Finding
from game.coach.questions import Asking, Question
from game.core.messages import NOTHING, _, ngettext, sentences
from game.errors import InputError
from game.rules.unknown import has_unseen
from game.table import hint_costs
from game.table.table import Table, Task
from game.table.views.board import highlight
from game.table.wording.fewer_cells import fewest_text
from game.table.wording.hints import hint_text, nudge_text
from game.table.wording.verdicts import caveat, check_known, outlook_text


def searched(table: Table, finding: Finding) -> None:
    (table.puzzle or table).verdicts.learn(finding)
    table.continue_task()


def hint(table: Table) -> Task:
    return _give_hint(table, peeking=False)


def peek(table: Table) -> Task:
    check_known(has_unseen(table.session.position))
    return _give_hint(table, peeking=True)


def nudge(table: Table) -> Task:
    """It gives no move away, so it costs no hint."""
    if not _is_over(table):
        found = yield from _best(table, peeking=False)
        why = found.reason(table.session.game, table.session.seen())
        table.message = nudge_text(found, why, table.verdicts.deal_status)
        table.attempts.note_help()


def outlook(table: Table) -> Task:
    """Whether the game can still be won, and nothing of how."""
    if _is_over(table):
        return
    verdicts, position = table.verdicts, table.session.position
    check_known(has_unseen(position))
    table.message = _("Looking for a solution…")
    if verdicts.outlook(position) is None:
        yield Question("win", position)
    status = verdicts.outlook(position)
    if status == "unsolvable":
        yield Question("win", verdicts.opening)
    table.message = sentences(outlook_text(status, verdicts.deal_status), caveat(verdicts.game))
    if status != "unknown":
        table.attempts.note_help()


def count_cells(table: Table) -> Task:
    """It tells only of the deal, as Solvable does, and so is no help."""
    while fewest := fewest_cells(table.verdicts):
        table.fewest, table.message = fewest, fewest_text(fewest)
        if not fewest.question:
            return
        yield fewest.question


def _is_over(table: Table) -> bool:
    return table.session.won or table.session.game.is_stuck(table.session.position)


def _give_hint(table: Table, *, peeking: bool) -> Task:
    session, game = table.session, table.session.game
    if _is_over(table):
        return
    if not hint_costs.may_ask(session):
        raise InputError(
            ngettext(
                "You have used the {count} hint for this game.",
                "You have used all {count} hints for this game.",
                game.hint_limit or 0,
            )
        )
    given = table.hints_given.setdefault(peeking, [])
    asked_before = bool(given)
    found = yield from (_next(table, given) if given else _best(table, peeking=peeking))
    # Another tab may have saved this game meanwhile, and the table then has a new session.
    session = table.session
    why = found.reason(game, session.seen())
    deal = table.verdicts.deal_status
    text = hint_text(table.variant.presentation, session.position, found, why, deal)
    table.message = sentences(text, caveat(game) if peeking else NOTHING)
    if not found.move:
        return
    if not asked_before:
        hint_costs.charge(session, found.move)
        table.attempts.note_help()
    table.verdicts.hinted.setdefault(session.position, set()).add(found.move)
    # A guess is not kept, since the solver may do better when it is asked again.
    if found.kind != "guess_without_route":
        given.append(found)
    marked = why.marked if why else []
    table.events["hint"] = highlight(table.variant, session.position, found.move, marked)


def _best(table: Table, *, peeking: bool) -> Asking[Hint]:
    table.message = _("Looking for a good move…")
    if peeking:
        return hints.solver_hint(table.verdicts, table.session.history)
    return hints.hint(table.verdicts, table.session.history, table.session.seen())


def _next(table: Table, given: list[Hint]) -> Asking[Hint]:
    """After the last good move they come round again, the longest ago first."""
    table.message = _("Looking for another good move…")
    found = yield from hints.another(
        table.verdicts, table.session.history, table.session.seen(), given
    )
    return found or given.pop(0)
