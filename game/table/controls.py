"""The buttons and keys around the board."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.boards import reads_boards
from game.rules import Move
from game.table.documents import Json
from game.table.playback import SPEEDS, Playback
from game.table.save import Save
from game.table.table import Table
from game.table.wording import deal_name

# "wide" is in the bar where there is room and in the menu otherwise; "offer" is by the status line.
Place = Literal["bar", "wide", "menu", "offer", "none"]
_REDO_KEYS = ("y", "ctrl+y", "ctrl+shift+z")


class Control(NamedTuple):
    """Using one opens the dialog named by `opens`, or sends `request`, or else its own id."""

    id: str
    label: str
    place: Place
    icon: str = ""
    keys: tuple[str, ...] = ()
    enabled: bool = True
    badge: str = ""
    opens: str = ""
    request: Json | None = None
    repeats: bool = False  # whether holding its key down keeps using it


def controls(table: Table) -> list[Json]:
    if table.playback:
        offered = [*_watching(table.playback)]
    else:
        offered = [*_dealing(table), *_playing(table), *_coaching(table)]
    mute, speaker = ("Mute", "x") if table.library.settings["sound"] else ("Unmute", "2")
    switch = _switch(table, "sound")
    offered.append(Control("sound", mute, "menu", f"volume-{speaker}", ("m",), request=switch))
    return [
        {**control._asdict(), "request": control.request or {"type": control.id}}
        for control in offered
    ]


def _switch(table: Table, setting: str) -> Json:
    return {"type": "configure", "name": setting, "value": not table.library.settings[setting]}


def _dealing(table: Table) -> Iterator[Control]:
    game = table.session.game
    yield Control("new_game", "New game", "bar", "plus", ("n",))
    yield Control("choose", "Choose deal", "wide", "hash", ("g",), opens="choose-deal")
    yield Control("restart", "Restart deal", "wide", "rotate-ccw")
    yield Control("daily", "Daily deal", "menu", "calendar-days", opens="daily")
    if reads_boards(game):
        yield Control("enter", "Enter a position", "menu", "pencil-line", opens="enter")
    if way_back := table.attempts.way_back:
        label = _back_label(table.attempts.saved, way_back.save)
        place: Place = "offer" if way_back.offered else "menu"
        yield Control("back", label, place, "undo-dot", request={"type": "go_back"})


def _back_label(here: Save, there: Save) -> str:
    if there.game is not here.game:
        return f"Back to {there.game.title}"
    if there.deal != here.deal:
        return f"Back to {deal_name(there.deal)}"
    if here.assisted and not there.assisted:
        return "Back to your own game"
    return f"Back to move {there.cursor}"


def _playing(table: Table) -> Iterator[Control]:
    session, game = table.session, table.session.game
    if game.has_auto_move:
        on, switch = table.library.settings["auto_move"], _switch(table, "auto_move")
        badge = "On" if on else "Off"
        yield Control("auto_move", "Auto-move", "bar", "wand-sparkles", badge=badge, request=switch)
        yield Control("send_safe", "Send safe cards home", "none", keys=("a",))
    for name, label, icon, key, uses in game.action_buttons:
        enabled = Move(action=name) in game.actions(session.position)
        left = str(uses - session.position.redeals) if uses else ""
        # The stock is its own button, and the bar has no room for both that and Auto-move.
        place: Place = "none" if game.has_auto_move else "bar"
        act = {"type": "act", "name": name}
        yield Control(name, label, place, icon, (key,), enabled, left, request=act)
    hints = session.hints_left
    can_hint, hints_badge = not session.won and hints != 0, "" if hints is None else str(hints)
    yield Control("hint", "Hint", "bar", "lightbulb", ("h",), can_hint, hints_badge)
    yield Control("redo", "Redo", "bar", "redo-2", _REDO_KEYS, session.can_redo, repeats=True)
    can_undo = session.can_undo or table.attempts.just_restarted
    yield Control("undo", "Undo", "bar", "undo-2", ("u", "ctrl+z"), can_undo, repeats=True)
    if game.finish(session.position):
        yield Control("finish", "Finish", "offer", "flag", ("e",))


def _coaching(table: Table) -> Iterator[Control]:
    session, coach = table.session, table.coach
    went_wrong = session.can_undo and coach.is_lost(session.position)
    hopeful = coach.status(coach.opening) != "unsolvable"
    place: Place = "offer" if went_wrong and hopeful else "menu"
    label = "Back to the last winnable position"
    if session.game.hides_cards:
        yield Control("peek", "Solver's hint", "menu", "eye", ("s",), not session.won)
    yield Control("watch", "Watch the solution", "menu", "circle-play", ("w",), not session.won)
    yield Control("review", "Review game", "menu", "scan-search", opens="review")
    yield Control("rewind", label, place, "rewind", ("b",), session.can_undo and not session.won)


def _watching(playback: Playback) -> Iterator[Control]:
    run = "Pause" if playback.playing else "Play"
    back, on = playback.shown > 0, not playback.at_end
    yield Control("step_back", "Back", "bar", "step-back", (",",), back, repeats=True)
    yield Control("play_or_pause", run, "bar", run.lower(), ("p",))
    yield Control("step_on", "Step", "bar", "step-forward", (".",), on, repeats=True)
    yield Control("change_speed", "Speed", "bar", "gauge", ("s",), badge=SPEEDS[playback.speed][0])
    yield Control("stop_watching", "Stop", "bar", "x", ("escape",))
    yield Control("take_over", "Take over", "offer", "hand", ("t",))
