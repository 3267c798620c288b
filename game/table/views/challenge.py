"""A friend's challenge: what there is to beat, and at the end the two results side by side."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.messages import NOTHING, Message, _, ngettext, sentences, verbatim
from game.table.challenge import Challenge
from game.table.protocol import ChallengeView, Comparison
from game.table.table import Table
from game.table.wording.names import clock_text

_UNKNOWN = verbatim("–")


class Win(NamedTuple):
    elapsed_ms: int
    moves: int
    score: int | None
    clean: bool | None


def our_win(table: Table) -> Win | None:
    """This game if it is won. Friends often play a daily deal apart, so else an earlier win."""
    session = table.session
    if session.won:
        return Win(session.elapsed_ms, session.cursor, session.score, table.attempts.saved.clean)
    best = table.data.records.best_win(session.game, session.deal)
    return Win(best.elapsed_ms, best.moves, best.score, best.clean) if best else None


def to_beat(table: Table, theirs: Challenge) -> Message:
    target = ngettext(
        "To beat: {time} and {count} move.",
        "To beat: {time} and {count} moves.",
        len(theirs.turns),
        time=clock_text(theirs.elapsed_ms),
    )
    return sentences(NOTHING if table.session.turns else _("A friend challenges you."), target)


def challenge_view(table: Table, theirs: Challenge) -> ChallengeView:
    ours = our_win(table)
    ms, moves, score, clean = ours or (None,) * 4
    # Times are compared as they are shown.
    seconds, their_seconds = None if ms is None else ms // 1000, theirs.elapsed_ms // 1000
    rows = [
        _row(_("Time"), seconds, their_seconds, lambda s: clock_text(s * 1000), best=min),
        _row(_("Moves"), moves, len(theirs.turns), verbatim, best=min),
        _row(_("Score"), score, theirs.score, verbatim, best=max),
        _row(_("No undo or hint"), clean, theirs.clean, _yes_or_no, best=max),
    ]
    verdict = _verdict(rows[0], rows[1]) if ours else NOTHING
    if ours and not table.session.won:
        verdict = sentences(_("You have won this deal before."), verdict)
    if table.session.score is None:
        del rows[2]
    return {"rows": rows, "verdict": verdict}


def _row(
    label: Message,
    ours: int | None,
    theirs: int,
    words: Callable[[int], Message],
    best: Callable[[int, int], int],
) -> Comparison:
    row = Comparison(label, _UNKNOWN if ours is None else words(ours), words(theirs), "neither")
    if ours is not None and ours != theirs:
        row.better = "ours" if best(ours, theirs) == ours else "theirs"
    return row


def _yes_or_no(answer: int) -> Message:
    return _("Yes") if answer else _("No")


def _verdict(time: Comparison, moves: Comparison) -> Message:
    if time.better == moves.better == "ours":
        return _("You beat your friend on time and on moves!")
    of_time = {"ours": _("You were faster."), "theirs": _("Your friend was faster.")}
    of_moves = {"ours": _("You took fewer moves."), "theirs": _("Your friend took fewer moves.")}
    leads = sentences(of_time.get(time.better, NOTHING), of_moves.get(moves.better, NOTHING))
    return leads or _("A dead heat.")
