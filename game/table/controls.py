"""The buttons and keys around the board."""

from typing import Literal, NamedTuple

from game.rules import Move
from game.table.documents import Json
from game.table.table import Table

# "wide" is in the bar where there is room and in the menu otherwise; "offer" is by the status line.
Place = Literal["bar", "wide", "menu", "offer", "none"]
_REDO_KEYS = ("y", "ctrl+y", "ctrl+shift+z")


class Control(NamedTuple):
    """Using one sends `request` to the table, or opens the dialog named by `opens`."""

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
    session, settings = table.session, table.library.settings
    game = session.game
    offered = [
        Control("new_game", "New game", "bar", "plus", ("n",)),
        Control("choose", "Choose deal", "wide", "hash", ("g",), opens="choose-deal"),
        Control("restart", "Restart deal", "wide", "rotate-ccw"),
    ]
    if game.has_auto_move:
        on = settings["auto_move"]
        switch = {"type": "set", "name": "auto_move", "value": not on}
        badge = "On" if on else "Off"
        offered += [
            Control("auto_move", "Auto-move", "bar", "wand-sparkles", badge=badge, request=switch),
            Control("send_safe", "Send safe cards home", "none", keys=("a",)),
        ]
    for name, label, icon, key, uses in game.action_buttons:
        enabled = Move(action=name) in game.actions(session.position)
        left, act = str(uses - session.position.redeals), {"type": "act", "name": name}
        offered.append(Control(name, label, "bar", icon, (key,), enabled, left, request=act))
    hints = session.hints_left
    can_hint, hints_badge = not session.won and hints != 0, "" if hints is None else str(hints)
    sound = {"type": "set", "name": "sound", "value": not settings["sound"]}
    mute, speaker = ("Mute", "volume-x") if settings["sound"] else ("Unmute", "volume-2")
    offered += [
        Control("sound", mute, "menu", speaker, ("m",), request=sound),
        Control("hint", "Hint", "bar", "lightbulb", ("h",), can_hint, hints_badge),
        Control("redo", "Redo", "bar", "redo-2", _REDO_KEYS, session.can_redo, repeats=True),
        Control("undo", "Undo", "bar", "undo-2", ("u", "ctrl+z"), session.can_undo, repeats=True),
    ]
    if game.finish(session.position):
        offered.append(Control("finish", "Finish", "offer", "flag", ("e",)))
    if previous := table.library.previous(session):
        back = {"type": "resume", "game": game.id, "deal": previous.deal}
        label = f"Back to deal #{previous.deal}"
        place: Place = "offer" if table.offers_way_back else "menu"
        offered.append(Control("back", label, place, "undo-dot", request=back))
    return [
        {**control._asdict(), "request": control.request or {"type": control.id}}
        for control in offered
    ]
