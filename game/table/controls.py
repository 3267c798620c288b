"""The buttons and keys around the board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.boards import is_entered, reads_boards
from game.games import variant_of
from game.games.advice import Advice
from game.messages import NOTHING, Message, _, pgettext, verbatim
from game.position import Move, Position
from game.rules import Game
from game.storage.save import Save
from game.table import hint_costs, levels
from game.table.ending import shows_loss
from game.table.guided_game import GuidedGame
from game.table.playback import SPEEDS, Playback
from game.table.progress_controls import progress_controls
from game.table.protocol import Control, ControlPlace
from game.table.requests import (
    coaching,
    deals,
    learning,
    moving,
    my_games,
    player_data,
    request,
    reviewing,
    watching,
)
from game.table.review_controls import review_controls
from game.table.table import Table


def controls(table: Table) -> list[Control]:
    copy = Control("copy", _("Copy as text"), "menu", "copy", opens="copy", group="progress")
    may_copy = reads_boards(table.session.game) and not table.guided
    return [*_of_activity(table), *([copy] if may_copy else []), _sound()]


def _of_activity(table: Table) -> list[Control]:
    if table.playback:
        return list(_watching(table.playback))
    if table.guided:
        return [*_actions(table), *_learning(table.guided)]
    if table.review:
        actions = _actions(table) if table.review.awaits_try else ()
        return [*actions, *review_controls(table.review)]
    lost = table.session.can_undo and table.is_lost
    playing, progress = [*_deals(table), *_moving(table)], list(progress_controls(table))
    # The status line has room for two offers, and the review is one.
    has_room = all(control.place != "offer" for control in (*playing, *progress))
    helping = list(_coaching(table, offers_solution=lost and has_room))
    for control in helping:
        control.group = "help"
    has_panel = shows_loss(table)
    review = _review(table, lost=lost and not has_panel)
    return [*(_ways_on(playing, review) if has_panel else playing), review, *helping, *progress]


def _ways_on(playing: list[Control], review: Control) -> list[Control]:
    """After a loss the bar is New game, Review and Undo, with Undo where it always is."""
    undo = next(control for control in playing if control.id == "undo")
    others = [control for control in playing if control is not undo]
    for control in others:
        if control.place in ("bar", "wide") and control.id != "new_game":
            control.place = "menu" if control.place == "wide" else "none"
    return [*others, replace(review, place="bar", keys=()), undo]


def _sound() -> Control:
    return Control("sound", _("Sound"), "none", keys=("m",), request=request(player_data.mute))


def _deals(table: Table) -> Iterator[Control]:
    yield Control("new_game", _("New game"), "bar", "plus", ("n", "f2"), request(deals.new_game))
    yield Control("choose", _("Choose deal"), "wide", "hash", ("g",), opens="choose-deal")
    yield Control("restart", _("Restart deal"), "wide", "rotate-ccw", (), request(deals.restart))
    if reads_boards(table.session.game):
        yield Control("enter", _("Enter a position"), "menu", "pencil-line", opens="enter")
    session = table.session
    is_on_show = levels.shown_level(table.data.settings, session.game, session.deal)
    is_fresh = table.dealt_at_random == session.dealing and not session.turns
    # A hint or a refusal needs the whole of the status line.
    has_room = not (table.hints_given or table.is_refusing)
    if is_fresh and has_room and levels.offered(session.game) and not is_on_show:
        yield Control("level", _("Level"), "offer", "signal", opens="level")
    if way_back := table.attempts.way_back:
        label = _back_label(table.attempts.saved, way_back.save)
        place: ControlPlace = "offer" if way_back.offered and has_room else "menu"
        yield Control("back", label, place, "undo-dot", (), request(my_games.go_back))


def _back_label(here: Save, there: Save) -> Message:
    if there.game is not here.game:
        return _("Back to {game}", game=variant_of(there.game).title)
    if there.deal != here.deal:
        numbered = _("Back to deal #{deal}", deal=there.deal)
        return _("Back to your position") if is_entered(there.deal) else numbered
    if here.assisted and not there.assisted:
        return _("Back to your own game")
    return _("Back to move {number}", number=there.cursor)


def _moving(table: Table) -> Iterator[Control]:
    session, advice = table.session, table.variant.advice
    if advice.has_auto_move:
        yield from _auto_move(table)
    yield from _actions(table)
    hints = session.hints_left
    yield Control(
        "hint",
        _("Hint"),
        "bar",
        "lightbulb",
        ("h",),
        request(coaching.hint),
        enabled=not session.won and hint_costs.may_ask(session),
        badge=NOTHING if hints is None else verbatim(hints),
    )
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
    if _may_finish(advice, session.position):
        yield _finish()
    elif moving.next_across(table):
        label, again = _("Again (hold for more)"), request(moving.again)
        yield Control(
            "again", label, "offer", "chevrons-right", ("a",), again, repeats=True, streams=True
        )


# Each answer of the solver's brings another view of the same position.
@lru_cache(maxsize=1)
def _may_finish(advice: Advice[Game], position: Position) -> bool:
    return bool(advice.finish(position))


def _finish() -> Control:
    return Control("finish", _("Finish"), "offer", "flag", ("e",), request(moving.finish))


def _auto_move(table: Table) -> Iterator[Control]:
    on = table.data.settings["auto_move"]
    switch = request(player_data.configure, name="auto_move", value=not on)
    badge = _("On") if on else _("Off")
    yield Control("auto_move", _("Auto-move"), "bar", "wand-sparkles", (), switch, badge=badge)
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


def _coaching(table: Table, *, offers_solution: bool) -> Iterator[Control]:
    session, verdicts = table.session, table.verdicts
    unwon = not session.won
    if table.variant.lesson:
        lesson = request(learning.start_lesson)
        yield Control("lesson", _("Teach me"), "intro", "graduation-cap", (), lesson)
    label, nudge = _("Any useful move?"), request(coaching.nudge)
    yield Control("nudge", label, "menu", "search", ("q",), nudge, enabled=unwon)
    if session.game.hides_cards:
        peek = request(coaching.peek)
        yield Control("peek", _("Solver's hint"), "menu", "eye", ("s",), peek, enabled=unwon)
    label, watch = _("Watch the solution"), request(watching.watch)
    place: ControlPlace = "loss" if offers_solution and not verdicts.deal_is_lost else "menu"
    yield Control("watch", label, place, "circle-play", ("w",), watch, enabled=unwon)
    if reads_boards(session.game):
        yield Control("paste", _("Paste a solution"), "menu", "clipboard-paste", opens="paste")
    yield Control(
        "rewind",
        _("Back to the last winnable position"),
        "menu",
        "rewind",
        ("b",),
        request(reviewing.rewind),
        enabled=session.can_undo and unwon,
    )


def _review(table: Table, *, lost: bool) -> Control:
    return Control(
        "review",
        _("Review game"),
        "loss" if lost else "menu",
        "scan-search",
        ("v",),
        request(reviewing.review),
        enabled=table.session.can_undo,
        group="progress",
    )


def _learning(guided: GuidedGame) -> Iterator[Control]:
    end = request(learning.end_lesson)
    if guided.session.won:
        yield Control("real_game", _("Play a real game"), "offer", "play", ("n", "f2"), end)
    elif guided.awaits_finish:
        yield _finish()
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
        yield Control("take_over", _("Take over"), "offer", "hand", ("t",), take_over)
