"""The buttons for a challenge, and those that lead on from a win."""

from collections.abc import Iterator

from game.core.messages import _
from game.table import order
from game.table.protocol import Control
from game.table.requests import deals, request, watching
from game.table.table import Table
from game.table.views.challenge import our_win


def progress_controls(table: Table) -> Iterator[Control]:
    if table.challenge:
        yield from _challenge(table)
    if table.session.won:
        yield from _after_win(table)


def _challenge(table: Table) -> Iterator[Control]:
    session = table.session
    is_over = session.won or session.game.is_stuck(session.position)
    label, note = _("Challenge"), _("Your result beside your friend's.")
    offered = is_over or not session.turns
    yield Control(
        "challenge", label, "share", "swords", opens="challenge", offered=offered, note=note
    )
    # Not every friend can win it, but each has to try before the route is given away.
    has_won = our_win(table) is not None
    if session.turns or session.restarts or has_won:
        label = _("Watch their route") if is_over or has_won else _("Give in and watch their route")
        watch = request(watching.watch_challenge)
        yield Control("watch_challenge", label, "challenge", "circle-play", (), watch)


def _after_win(table: Table) -> Iterator[Control]:
    session = table.session
    if session.daily:
        yield Control("more_dailies", _("Daily deals"), "win", "calendar-days", opens="today")
    # A player who chose this deal by its number may be working through them.
    chosen = not (session.daily or session.challenge or table.dealt_at_random == session.dealing)
    series = table.variant.series
    may_start = chosen and series and session.deal in series.deals
    is_in_order = table.data.settings["in_order"] and order.place(table) == session.deal
    if (
        may_start
        and not is_in_order
        and (deal := order.unsolved_after(table, session.game, session.deal))
    ):
        label = _("Play in order: #{deal}", deal=deal)
        yield Control("in_order", label, "win", "list-ordered", (), request(deals.play_in_order))
