"""I'm stuck: every kind of help, in the order of how much it gives away."""

from collections.abc import Iterator

from game.core.messages import NOTHING, Message, _, sentences
from game.rules.unknown import has_unseen
from game.table import hint_costs
from game.table.protocol import Control, Request
from game.table.requests import coaching, learning, request, reviewing, watching
from game.table.table import Table


def ladder(table: Table) -> dict[str, Control]:
    return {rung.id: rung for rung in _rungs(table)}


def _rungs(table: Table) -> Iterator[Control]:
    session, saved = table.session, table.attempts.saved
    unwon = not session.won
    can_solve = unwon and not has_unseen(session.position)
    can_review = session.can_undo and not session.has_unknown_cards
    is_clean = saved.clean and saved.counts and not saved.won
    spoils = _("A win counts, but not as clean.") if is_clean else _("Costs your record nothing.")
    uses_a_hint = NOTHING if session.hints_left is None else _("Uses a hint.")

    def rung(
        name: str,
        label: Message,
        icon: str,
        key: str,
        asks: Request,
        note: Message,
        *,
        enabled: bool = unwon,
        also: Message = NOTHING,
    ) -> Control:
        cost = sentences(spoils, also)
        return Control(
            name, label, "stuck", icon, tuple(key), asks, enabled=enabled, note=note, cost=cost
        )

    label, note = _("Any useful move?"), _("Says if there is one, but not which.")
    yield rung("nudge", label, "search", "q", request(coaching.nudge), note)
    label, note = _("Can this still be won?"), _("Says yes or no, and shows no move.")
    asks = request(coaching.outlook)
    yield rung("outlook", label, "circle-help", "i", asks, note, enabled=can_solve)
    may_hint = unwon and hint_costs.may_ask(session)
    label, note, asks = _("Hint"), _("Shows one good move, and why."), request(coaching.hint)
    yield rung("hint", label, "lightbulb", "", asks, note, enabled=may_hint, also=uses_a_hint)
    if session.game.hides_cards:
        label, note = _("Solver's hint"), _("The same, from seeing every card.")
        yield rung("peek", label, "eye", "s", request(coaching.peek), note, enabled=can_solve)
    label, note = _("Back to the last winnable position"), _("Undoes the moves that lost the win.")
    asks = request(reviewing.rewind)
    yield rung("rewind", label, "rewind", "b", asks, note, enabled=can_review and unwon)
    label, note = _("Review game"), _("Shows the move that lost, and a better one.")
    asks = request(reviewing.review)
    yield rung("review", label, "scan-search", "v", asks, note, enabled=can_review)
    label, note = _("Watch the solution"), _("Shows every move to the win.")
    also = _("If you take over, the game sets no record.")
    asks = request(watching.watch)
    yield rung("watch", label, "circle-play", "w", asks, note, enabled=can_solve, also=also)
    if table.variant.lesson:
        start, note = request(learning.start_lesson), _("A short lesson. Your own game waits.")
        yield Control("lesson", _("Teach me"), "lesson", "graduation-cap", (), start, note=note)
