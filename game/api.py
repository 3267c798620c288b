"""The page's one way into Python: a JSON request in, a JSON reply out."""

import json

from game.solvers.jobs import Agenda
from game.table.documents import Json
from game.table.requests import (  # noqa: F401
    coaching,
    dealing,
    keeping,
    moving,
    saved_games,
    watching,
)
from game.table.requests.opening import open_table
from game.table.requests.registry import dispatch
from game.table.table import Table
from game.table.view import view

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Engine:
    """What one worker holds. The table's worker gets `open` first, then the requests that the
    modules imported above register. The solver's gets only `agenda` and `work`."""

    def __init__(self) -> None:
        self._agenda = Agenda()
        self._table: Table | None = None

    def handle(self, text: str) -> str:
        return _ENCODER.encode(self._answer(json.loads(text)))

    def _answer(self, request: Json) -> Json:
        name = request.pop("type")
        if name == "agenda":
            self._agenda.replace(request["jobs"])
            return {}
        if name == "work":
            return self._agenda.work()

        stored, clock, run = (request.pop(part, None) for part in ("stored", "clock", "run"))
        if name == "open":
            self._table = open_table(stored or {}, **request)
        elif self._table is None:
            raise ValueError(f"{name!r} came before 'open'.")
        elif stored:
            self._table.library.absorb(stored)
            self._table.catch_up()
        if clock:
            self._table.keep_time(clock["run"], clock["ms"])
        if name != "open":
            dispatch(self._table, name, run, request)
        return _reply(self._table)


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
