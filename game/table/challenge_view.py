"""A friend's challenge: what there is to beat, and at the end the two results side by side."""

from game.challenge import Challenge
from game.messages import NOTHING, Message, _, ngettext, sentences, verbatim
from game.table.protocol import ChallengeView, Comparison
from game.table.table import Table
from game.table.wording import clock_text

_UNKNOWN = verbatim("–")


def to_beat(theirs: Challenge) -> Message:
    return ngettext(
        "To beat: {time} and {count} move.",
        "To beat: {time} and {count} moves.",
        len(theirs.turns),
        time=clock_text(theirs.elapsed_ms),
    )


def challenge_view(table: Table, theirs: Challenge) -> ChallengeView:
    session, clean = table.session, table.attempts.saved.clean

    def row(label: Message, ours: Message, other: Message, lead: int) -> Comparison:
        if not session.won:
            ours, lead = _UNKNOWN, 0
        return Comparison(
            label, ours, other, "ours" if lead > 0 else "theirs" if lead < 0 else "neither"
        )

    # Times are compared as they are shown.
    seconds_saved = theirs.elapsed_ms // 1000 - session.elapsed_ms // 1000
    moves_saved = len(theirs.turns) - session.cursor
    rows = [
        row(
            _("Time"), clock_text(session.elapsed_ms), clock_text(theirs.elapsed_ms), seconds_saved
        ),
        row(_("Moves"), verbatim(session.cursor), verbatim(len(theirs.turns)), moves_saved),
    ]
    if (score := session.score) is not None:
        rows.append(row(_("Score"), verbatim(score), verbatim(theirs.score), score - theirs.score))
    lead = 0 if clean is None else clean - theirs.clean
    rows.append(row(_("No undo or hint"), _yes_or_no(clean), _yes_or_no(theirs.clean), lead))
    verdict = _verdict(seconds_saved, moves_saved) if session.won else NOTHING
    return {"rows": rows, "verdict": verdict}


def _yes_or_no(answer: bool | None) -> Message:
    return _UNKNOWN if answer is None else _("Yes") if answer else _("No")


def _verdict(seconds_saved: int, moves_saved: int) -> Message:
    if seconds_saved > 0 and moves_saved > 0:
        return _("You beat your friend on time and on moves!")
    if not (seconds_saved or moves_saved):
        return _("A dead heat.")
    time = _("You were faster.") if seconds_saved > 0 else _("Your friend was faster.")
    moves = _("You took fewer moves.") if moves_saved > 0 else _("Your friend took fewer moves.")
    return sentences(time if seconds_saved else NOTHING, moves if moves_saved else NOTHING)
