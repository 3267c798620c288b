"""The buttons and keys around the board."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from game.coach.fewest_cells import fewest_cells
from game.core.messages import NOTHING, Message, _, pgettext, verbatim
from game.core.position import Move, Position
from game.formats.boards import is_entered
from game.games import variant_of
from game.rules.advice import Advice
from game.storage.saves.save import Save
from game.table.guided_game import GuidedGame
from game.table.playback import SPEEDS, Playback
from game.table.protocol import Control, ControlPlace
from game.table.requests import (
    coaching,
    deals,
    drafting,
    learning,
    moving,
    my_games,
    player_data,
    request,
    watching,
)
from game.table.table import Table
from game.table.views.ladder import ladder
from game.table.views.pad import draft_controls
from game.table.views.progress_controls import progress_controls
from game.table.views.puzzle_controls import puzzle_controls
from game.table.views.review_controls import review_controls
from game.table.wording.ending import shows_loss
from game.table.wording.fewer_cells import offer_label


def controls(table: Table) -> list[Control]:
    helps = ladder(table)
    is_looking_on = table.playback or table.guided or table.review or table.puzzle or table.draft
    own = _looking_on(table, helps) if is_looking_on else _playing(table, helps)
    made = [*own, *_solver(table), _sound()]
    # The status line has room for one offer, and the first is the most pressing.
    for control in [control for control in made if control.offered][1:]:
        control.offered = False
    return made


def _playing(table: Table, helps: dict[str, Control]) -> list[Control]:
    new_game, bar = _new_game(), list(_moving(table, helps["hint"]))
    is_lost, has_panel = table.session.can_undo and table.is_lost, shows_loss(table)
    if has_panel:
        new_game.main, bar = True, _ways_on(bar, helps["review"])
        helps["watch"].offered = (
            is_lost and helps["review"].enabled and not table.verdicts.deal_is_lost
        )
    else:
        helps["review"].offered = is_lost and helps["review"].enabled
    choices = _deals(table, "menu" if has_panel else "wide")
    return [new_game, *choices, *bar, *_offers(table), *progress_controls(table), *helps.values()]


def _looking_on(table: Table, helps: dict[str, Control]) -> list[Control]:
    own: list[Control] = []
    rungs = {name: _out_of_reach(rung) for name, rung in helps.items()}
    if table.draft:
        own += draft_controls(table, table.draft)
    # A wrong try plays itself out, and the puzzle's own buttons stay.
    elif table.puzzle and not (table.playback and table.puzzle.has_answer):
        own += (c for c in _actions(table) if c.enabled and table.puzzle.awaits_try)
        own += puzzle_controls(table.puzzle)
    elif table.playback:
        own += _watching(table.playback)
    elif table.guided:
        own += _learning(table, table.guided)
    elif table.review:
        own += _actions(table) if table.review.awaits_try else ()
        own += review_controls(table.review)
        rungs["rewind"] = helps["rewind"]
    return [*own, *_deals(table, "menu"), *rungs.values()]


def _out_of_reach(control: Control) -> Control:
    """It keeps its place in its sheet, and using it says what has to be closed first."""
    return replace(control, enabled=False, keys=())


def _ways_on(bar: list[Control], review: Control) -> list[Control]:
    """After a loss the bar is New game, Review and Undo, with Undo where it always is."""
    *others, undo = bar
    for control in others:
        control.place = "none"
    return [*others, replace(review, place="bar", keys=()), undo]


def _sound() -> Control:
    return Control("sound", _("Sound"), "none", keys=("m",), request=request(player_data.mute))


def _new_game() -> Control:
    return Control("new_game", _("New game"), "bar", "plus", ("n", "f2"), request(deals.new_game))


def _deals(table: Table, place: ControlPlace) -> Iterator[Control]:
    label, note = _("Restart deal"), _("The same cards, from the start")
    restart = request(deals.restart)
    if not (table.guided or table.puzzle or table.draft):
        yield Control("restart", label, place, "rotate-ccw", (), restart, note=note)
    label, note = _("Choose deal"), _("By number, or from easy to hard")
    yield Control("choose", label, place, "hash", ("g",), opens="choose-deal", note=note)


def _solver(table: Table) -> Iterator[Control]:
    if table.guided or table.puzzle:
        return
    if table.game.tableau:
        label, note = _("Enter a position"), _("From a real deck, or another app.")
        enter = request(drafting.open_draft)
        yield Control("enter", label, "solver", "pencil-line", (), enter, note=note)
        if table.session.board and not table.draft:
            label, note = _("Change this position"), _("If a card was entered wrongly.")
            change = request(drafting.change_position)
            yield Control("change_position", label, "solver", "eraser", (), change, note=note)
    label, note = _("Paste a solution"), _("Watch a list of moves being played.")
    yield Control("paste", label, "solver", "clipboard-paste", opens="paste", note=note)
    if table.draft:
        return
    label, note = _("Copy as text"), _("This position, your moves or the solution.")
    yield Control("copy", label, "solver", "copy", opens="copy", note=note)
    if fewest_cells(table.verdicts):
        label, note = _("Fewest cells"), _("Find how few free cells can win this deal.")
        count = request(coaching.count_cells)
        yield Control("count_cells", label, "solver", "columns-4", (), count, note=note)


def _offers(table: Table) -> Iterator[Control]:
    if table.fewest and table.fewest.game:
        label, try_it = offer_label(table.fewest.game.rules.cells), request(deals.try_fewer_cells)
        yield Control("fewer_cells", label, "none", "columns-4", (), try_it, offered=True)
    if moving.next_across(table) and not _may_finish(table.variant.advice, table.session.position):
        label, again = _("Again (hold for more)"), request(moving.again)
        yield Control(
            "again",
            label,
            "none",
            "chevrons-right",
            ("a",),
            again,
            repeats=True,
            streams=True,
            offered=True,
        )
    if way_back := table.attempts.way_back:
        label, back = _back_label(table.attempts.saved, way_back.save), request(my_games.go_back)
        # A hint or a refusal needs the whole of the status line.
        offered = way_back.offered and not (table.hints_given or table.is_refusing)
        yield Control("back", label, "choose", "undo-dot", (), back, offered=offered)


def _back_label(here: Save, there: Save) -> Message:
    if there.game is not here.game:
        return _("Back to {game}", game=variant_of(there.game).title)
    if there.deal != here.deal:
        numbered = _("Back to deal #{deal}", deal=there.deal)
        return _("Back to your position") if is_entered(there.deal) else numbered
    if here.assisted and not there.assisted:
        return _("Back to your own game")
    return _("Back to move {number}", number=there.cursor)


def _moving(table: Table, hint: Control) -> Iterator[Control]:
    session, advice = table.session, table.variant.advice
    own = [*(_auto_move(table) if advice.has_auto_move else ()), *_actions(table)]
    yield from _with_finish(own) if _may_finish(advice, session.position) else own
    badge = NOTHING if session.hints_left is None else verbatim(session.hints_left)
    yield replace(hint, place="bar", keys=("h",), badge=badge, note=NOTHING, cost=NOTHING)
    yield Control(
        "redo",
        _("Redo"),
        "bar",
        "redo-2",
        ("y", "ctrl+y", "ctrl+shift+z"),
        request(moving.redo),
        enabled=session.can_redo,
        repeats=True,
    )
    yield Control(
        "undo",
        _("Undo"),
        "bar",
        "undo-2",
        ("u", "ctrl+z"),
        request(moving.undo),
        enabled=session.can_undo or table.attempts.just_restarted,
        repeats=True,
    )


# Each answer of the solver's brings another view of the same position.
@lru_cache(maxsize=1)
def _may_finish(advice: Advice, position: Position) -> bool:
    return bool(advice.finish(position))


def _with_finish(own: Iterable[Control]) -> list[Control]:
    """Finish takes the place of the game's own button, whose key still works."""
    finish = Control(
        "finish", _("Finish"), "bar", "flag", ("e",), request(moving.finish), main=True
    )
    return [finish, *(replace(control, place="none") for control in own)]


def _auto_move(table: Table) -> Iterator[Control]:
    on = table.data.settings["auto_move"]
    switch = request(player_data.configure, name="auto_move", value=not on)
    badge = _("On") if on else _("Off")
    yield Control(
        "auto_move", _("Auto-move"), "bar", "wand-sparkles", (), switch, badge=badge, lit=bool(on)
    )
    keys, send_safe = ("a", "right-click"), request(moving.send_safe)
    yield Control("send_safe", _("Send safe cards home"), "none", keys=keys, request=send_safe)


def _actions(table: Table) -> Iterator[Control]:
    variant, position = table.variant, table.position
    # The stock is its own button, and the bar has no room for both that and Auto-move.
    place: ControlPlace = "none" if variant.advice.has_auto_move else "bar"
    for button in variant.presentation.buttons:
        yield Control(
            button.name,
            button.label,
            place,
            button.icon,
            (button.key,),
            request(moving.act, name=button.name),
            enabled=Move(action=button.name) in variant.game.actions(position),
            badge=verbatim(button.uses - position.redeals) if button.uses else NOTHING,
            repeats=button.repeats,
        )


def _learning(table: Table, guided: GuidedGame) -> Iterator[Control]:
    end = request(learning.end_lesson)
    if guided.session.won:
        yield Control(
            "real_game", _("Play a real game"), "bar", "play", ("n", "f2"), end, main=True
        )
    else:
        yield from _with_finish(_actions(table)) if guided.awaits_finish else _actions(table)
    again = request(learning.show_step)
    yield Control(
        "show_step",
        _("Show me"),
        "bar",
        "lightbulb",
        ("h",),
        again,
        enabled=bool(guided.good_moves),
    )
    label = _("Skip") if guided.steps_left > 1 else _("Close")
    yield Control("end_lesson", label, "bar", "x", ("k",), end)


def _watching(playback: Playback) -> Iterator[Control]:
    yield Control(
        "step_back",
        pgettext("playback", "Back"),
        "bar",
        "step-back",
        (",",),
        request(watching.step_back),
        enabled=playback.shown > 0,
        repeats=True,
    )
    if playback.playing:
        label, icon = pgettext("playback", "Pause"), "pause"
    else:
        label, icon = pgettext("playback", "Play"), "play"
    yield Control("play_or_pause", label, "bar", icon, ("p",), request(watching.play_or_pause))
    yield Control(
        "step_on",
        pgettext("playback", "Step"),
        "bar",
        "step-forward",
        (".",),
        request(watching.step_on),
        enabled=not playback.at_end,
        repeats=True,
    )
    speed, change = verbatim(SPEEDS[playback.speed].label), request(watching.change_speed)
    yield Control("change_speed", _("Speed"), "bar", "gauge", ("s",), change, badge=speed)
    stop = request(watching.stop_watching)
    yield Control("stop_watching", pgettext("playback", "Stop"), "bar", "x", ("escape",), stop)
    if playback.can_take_over and not playback.is_won:
        take_over = request(watching.take_over)
        yield Control("take_over", _("Take over"), "none", "hand", ("t",), take_over, offered=True)
