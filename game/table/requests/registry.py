"""The list of requests, and what each may assume."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from game.errors import InputError
from game.table.documents import Json
from game.table.table import Errand, Table

# play: about the player's own game, so dropped if it was meant for an earlier deal.
# watch: about a playback. change: may bring another deal. aside: disturbs nothing.
Kind = Literal["play", "watch", "change", "aside"]
Handler = TypeVar("Handler", bound=Callable[..., Errand | None])


class _Entry(NamedTuple):
    kind: Kind
    handler: Callable[..., Errand | None]


_REQUESTS: dict[str, _Entry] = {}


def request(kind: Kind) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _REQUESTS[handler.__name__] = _Entry(kind, handler)
        return handler

    return register


def dispatch(table: Table, name: str, run: str | None, arguments: Json) -> None:
    kind, handler = _REQUESTS[name]
    if kind == "play" and run not in (None, table.session.run):
        return
    if kind == "watch" and not table.playback:
        return
    if kind != "aside":
        table.interrupt()
    try:
        if kind == "play" and table.playback:
            raise InputError("You are watching. Take over, or close, to play.")
        if errand := handler(table, **arguments):
            table.begin(errand)
    except InputError as refusal:
        table.refuse(refusal)
