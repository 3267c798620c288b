"""The buttons and keys around the board."""

from typing import Literal, NamedTuple

from game.session import Session
from game.table.documents import Json
from game.table.save import Save
from game.table.settings import Settings


class Control(NamedTuple):
    """Using one sends `request` to the table, or opens the dialog named by `opens`."""

    id: str
    label: str
    # "wide" is in the bar where there is room and in the menu otherwise; "offer" is by the status.
    place: Literal["bar", "wide", "menu", "offer", "none"]
    icon: str = ""
    keys: tuple[str, ...] = ()
    enabled: bool = True
    badge: str = ""
    opens: str = ""
    request: Json | None = None


def way_back(save: Save) -> Json:
    return {
        "label": f"Back to deal #{save.deal}",
        "request": {"type": "resume", "game": save.game.id, "deal": save.deal},
    }


def controls(session: Session, settings: Settings, previous: Save | None) -> list[Json]:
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
    offered += [
        Control("hint", "Hint", "bar", "lightbulb", ("h",), not session.won),
        Control("redo", "Redo", "bar", "redo-2", ("y", "ctrl+y", "ctrl+shift+z"), session.can_redo),
        Control("undo", "Undo", "bar", "undo-2", ("u", "ctrl+z"), session.can_undo),
    ]
    if game.finish(session.position):
        offered.append(Control("finish", "Finish", "offer", "flag", ("e",)))
    if previous:
        offered.append(Control("back", place="menu", icon="undo-dot", **way_back(previous)))
    return [
        {**control._asdict(), "request": control.request or {"type": control.id}}
        for control in offered
    ]
