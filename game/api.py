"""The page's one way into Python: a JSON request in, a JSON reply out."""

import json

from game.errors import InputError
from game.solvers.jobs import Agenda
from game.table.backup import recover
from game.table.documents import Json
from game.table.library import Library
from game.table.shelf import shelf_key
from game.table.table import Table
from game.table.view import view

# These mean nothing once another deal is on the table.
_ABOUT_THIS_DEAL = {"tap", "drop", "shortcut", "act", "send_safe", "finish", "undo", "redo", "hint"}
_FROM_THE_PLAYER = {
    *_ABOUT_THIS_DEAL,
    "new_game",
    "choose",
    "replay",
    "reset_statistics",
    "resume",
    "restart",
}
_IN_THE_BACKGROUND = {"searched", "sync", "statistics", "set", "export", "import_file"}


class Engine:
    """What one worker holds. The table's worker gets `open` first; the solver's gets only
    `agenda` and `work`. docs/architecture.md lists the requests."""

    def __init__(self) -> None:
        self._agenda = Agenda()
        self._table: Table | None = None

    def handle(self, text: str) -> str:
        return json.dumps(self._answer(json.loads(text)), separators=(",", ":"))

    def _answer(self, request: Json) -> Json:
        kind = request.pop("type")
        if kind == "agenda":
            self._agenda.replace(request["jobs"])
            return {}
        if kind == "work":
            return self._agenda.work()

        stored, clock, run = (request.pop(name, None) for name in ("stored", "clock", "run"))
        if kind == "open":
            library = Library()
            library.absorb(stored or {})
            recover(library)
            self._table = Table(library, **request)
        elif self._table is None:
            raise ValueError(f"{kind!r} came before 'open'.")
        elif stored:
            self._table.library.absorb(stored)
            if shelf_key(self._table.session.game, self._table.session.deal) in stored:
                self._table.catch_up()
        table = self._table
        if clock:
            table.keep_time(clock["run"], clock["ms"])
        stale = kind in _ABOUT_THIS_DEAL and run not in (None, table.session.run)
        if kind != "open" and not stale:
            _dispatch(table, kind, request)
        return _reply(table)


def _dispatch(table: Table, kind: str, arguments: Json) -> None:
    if kind in _FROM_THE_PLAYER:
        table.message, table.wants_hint = "", False
    elif kind not in _IN_THE_BACKGROUND:
        raise ValueError(f"There is no request called {kind!r}.")
    try:
        getattr(table, kind)(**arguments)
    except InputError as refusal:
        table.message = str(refusal)
        table.events.update(refusal=table.message, cue="refuse")


def _reply(table: Table) -> Json:
    store = table.library.store
    reply = {
        "view": view(table),
        "jobs": table.coach.jobs(table.questions()),
        "writes": store.take_writes(),
        "warnings": store.warnings,
        **table.events,
    }
    table.events, store.warnings = {}, []
    return reply
