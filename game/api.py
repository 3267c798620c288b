"""The page's one way into Python: a JSON request in, a JSON reply out."""

import json
from datetime import date
from typing import Any

from game.coach.agenda import SLICE_SECONDS, Agenda
from game.coach.jobs import Progress
from game.core.messages import Message, translated
from game.table.protocol import Reply
from game.table.requests import dispatch
from game.table.requests.opening import open_table
from game.table.table import Table
from game.table.views.view import view
from game.table.wording.names import warning


def _as_json(value: object) -> object:
    """Messages are put into words here. Anything else that JSON lacks is a dataclass."""
    return translated(value) if isinstance(value, Message) else vars(value)


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_as_json)


class Engine:
    """What one worker holds. The table's worker gets `open` first, then the requests listed in
    `game.table.requests`. Either worker gets `agenda` and `work`."""

    def __init__(self) -> None:
        self._agenda = Agenda()
        self._table: Table | None = None

    def handle(self, text: str) -> str:
        return _ENCODER.encode(self._answer(json.loads(text)))

    def _answer(self, request: dict[str, Any]) -> Reply | Progress | dict[str, object]:
        name = request.pop("type")
        if name == "agenda":
            self._agenda.replace(**request)
            return {}
        if name == "work":
            return self._work(**request)

        stored = request.pop("stored", {})
        clock = request.pop("clock", None)
        dealing = request.pop("dealing", None)
        today = request.pop("today", None) or str(date.today())
        if name == "open":
            self._table = open_table(stored, today=today, **request)
        elif self._table is None:
            raise ValueError(f"{name!r} came before 'open'.")
        elif stored:
            self._table.data.absorb(stored)
            self._table.catch_up()
        self._table.attempts.today = today
        if clock:
            self._table.keep_time(clock)
        if name != "open":
            dispatch(self._table, name, dealing, request)
        self._table.note_outlook()
        return _reply(self._table)

    def _work(self, quick: bool = False, idle: bool = False) -> Progress:
        """An `idle` table with nothing to search for studies lost games."""
        progress, table = self._agenda.work(quick), self._table
        if idle and table and not any(progress.values()):
            progress["busy"] = table.study.work(SLICE_SECONDS, table.attempts.today)
            if table.data.store.has_writes:
                return Progress(finding=None, busy=False, gave_up=False, to_store=True)
        return progress


def _reply(table: Table) -> Reply:
    # The view comes first, since making it may read an entry and find that it is damaged.
    shown, store = view(table), table.data.store
    events, table.events = table.events, {}
    return {
        **events,
        "view": shown,
        "jobs": table.jobs(),
        "writes": store.take_writes(),
        "warnings": [warning(entry) for entry in store.take_unreadable()],
    }
