"""Looking back over the player's own game. Only `rewind` and `play_on` change it."""

from collections.abc import Callable, Mapping

from game.coach.review.blame import first_move
from game.coach.review.timeline import search_briefly, search_in_full, timeline
from game.core.messages import _, sentences
from game.errors import InputError
from game.table.playback import Playback
from game.table.requests import moving
from game.table.review import Review
from game.table.table import Table, Task
from game.table.wording.review import found_text, rewind_outcome
from game.table.wording.verdicts import caveat, check_known


def rewind(table: Table) -> Task:
    check_known(table.session.has_unknown_cards)
    table.review = None
    table.message = _("Looking for the last winnable position…")
    for search in (search_briefly, search_in_full):
        yield from search(table.verdicts, table.session.history)
    found = timeline(table.verdicts, table.session.history)
    moves_back = table.session.cursor - found.last_winnable
    if found.winnable:
        moving.go_to(table, found.last_winnable)
        if table.session.turns:  # to hear that no move need be taken back is help too
            table.attempts.note_help()
    table.message = sentences(rewind_outcome(found, moves_back), caveat(table.session.game))


def review(table: Table) -> None:
    if not table.session.can_undo:
        raise InputError(_("There is no move to review yet."))
    check_known(table.session.has_unknown_cards)
    table.verdicts.forget_failures()
    table.attempts.note_help()
    table.review = Review(table.session, table.verdicts)
    table.note_review()


def _review(table: Table) -> Review:
    if table.review is None:
        raise ValueError("Nothing is being reviewed.")
    return table.review


def review_turn(table: Table, turn: int) -> None:
    shown = _review(table)
    shown.show(turn)
    if shown.turn:
        before, move = (
            shown.session.positions[shown.turn - 1],
            first_move(shown.session, shown.turn - 1),
        )
        table.events["announcement"] = table.variant.presentation.announcement(before, move)


def review_step(table: Table, by: int) -> None:
    review_turn(table, _review(table).turn + by)


def see_answer(table: Table) -> None:
    if (point := _review(table).turning_point) and point.better:
        _review(table).show(point.turn, answer=True)


def close_review(table: Table) -> None:
    table.review = None
    table.events["announcement"] = _("Back in your game.")


def watch_better_route(table: Table) -> None:
    """The better line from the turning point, or a shorter win. Stop leads back here."""
    shown = _review(table)
    point = shown.turning_point
    turn, route = (point.turn, point.better) if point else (0, shown.short_route)
    if route:
        table.playback = Playback(table.session.game, shown.session.positions[turn], route, turn)
        table.playback.can_take_over = False


def find_better_move(table: Table) -> None:
    shown = _review(table)
    if shown.turning_point and shown.has_exercise:
        table.verdicts.forget_failures()
        shown.show(shown.turning_point.turn)
        shown.exercise = shown.session.branch(shown.turn)


def play_in_review(
    table: Table, handler: Callable[..., object], arguments: Mapping[str, object]
) -> None:
    """Stands in for any request that would play the player's own game."""
    shown = _review(table)
    if shown.exercise and handler in moving.GESTURES:
        if shown.awaits_try:  # a second tap must not sweep the verdict on the first away
            handler(table, **arguments)
    elif handler is not review:
        raise InputError(_("This is a review. Close it to play your game."))


def play_on(table: Table) -> None:
    """Go back to the position that is shown. A try goes along, unless it is known to lose."""
    shown = _review(table)
    table.review = None
    if shown.exercise and shown.tried and shown.try_outlook != "unsolvable":
        _play_instead(table, shown.exercise.turns)
    elif shown.turn < shown.turns:
        moving.go_to(table, shown.turn)
        table.message = _("Your move. Redo still has the moves that you played.")


def go_on_if_found(table: Table) -> None:
    """A try that keeps the win ends the review, and the game goes on from it."""
    if (shown := table.review) and shown.try_outlook == "solved":
        play_on(table)
        if not table.session.won:
            table.message = found_text(shuffle_to_come=shown.has_shuffle_to_come)


def _play_instead(table: Table, turns: list[str]) -> None:
    """A move after going back would wipe out the later ones, but a restart keeps them aside."""
    old = table.session
    if table.attempts.saved.outcome == "won":  # its result stands, and restarting would add one
        moving.go_to(table, len(turns) - 1)
        table.message = _("Your move.")
    else:
        table.attempts.restart()
        new = table.session
        new.elapsed_ms, new.hints_used, new.assisted = old.elapsed_ms, old.hints_used, old.assisted
        new.hints_paid = old.hints_paid
        table.message = _("Your move. The moves that you played before are kept in My games.")
    for turn in turns[table.session.cursor :]:
        table.session.play_written(turn)
    table.moved(played=True)
    if table.session.won:
        table.interrupt()
