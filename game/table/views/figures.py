"""The row of figures above the board."""

from game.core.messages import NOTHING, Message, _, verbatim
from game.deals.winnable import LEVELS
from game.look.presentation import Counter
from game.table import levels
from game.table.table import Table

_HIDDEN_BY = {"time": "hide_clock", "score": "hide_score", "bank": "hide_score"}


def deal(table: Table) -> Message:
    if table.guided:
        return _("Lesson")
    # Translators: stands in place of the deal number, for a position that was typed in.
    return _("Entered") if table.in_play.board else verbatim(table.in_play.deal)


def level(table: Table) -> Message:
    if puzzle := table.puzzle:
        return NOTHING if puzzle.level is None else levels.NAMES[LEVELS[puzzle.level]]
    if table.guided:
        return NOTHING
    return levels.shown_level(table.data.settings, table.game, table.session.deal)


def counters(table: Table) -> list[Counter]:
    session, own = table.session, table.variant.presentation.counters(table.position)
    if guided := table.guided:
        step = min(guided.session.cursor + 1, guided.length)
        return [Counter("step", _("Lesson"), step, guided.length), *own]
    if puzzle := table.puzzle:
        return own if puzzle.is_example else [Counter("tries", _("Tries"), puzzle.go.tries), *own]
    if session.game.opening_score is None or table.playback or table.review:
        return own
    if (bankroll := table.attempts.bankroll(session.game)) is not None:
        # Translators: short for the bankroll, the sum of the scores of all games.
        own = [Counter("bank", _("Bank"), bankroll), *own]
    return [Counter("score", _("Score"), session.tally.score.points), *own]


def shown(table: Table, own: list[Counter], *, with_outlook: bool) -> list[str]:
    """The hooks of those that can be seen. The others keep their values."""
    names = [counter.id for counter in own if not table.draft]
    if table.puzzle:
        names += ["deal"]
    elif not (table.guided or table.draft):
        names += ["deal", "moves", "time", *table.variant.presentation.more_figures]
    hidden = {name for name, setting in _HIDDEN_BY.items() if table.data.settings[setting]}
    return [name for name in names if name not in hidden] + ["winnable"] * with_outlook
