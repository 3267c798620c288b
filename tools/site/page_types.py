"""The page's types for requests and replies, written from Python's."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from game.coach.agenda import Agenda
from game.coach.jobs import Progress
from game.core.messages import Message
from game.table.protocol import Envelope, Reply, Request
from game.table.requests import REQUESTS
from game.table.requests.opening import open_table
from tools.files import WEB

PAGE_TYPES = WEB / "scripts" / "protocol.d.ts"
_HEADER = "// `python3 build.py generate` writes this from game/table/protocol.py and the handlers."
_PLAIN: dict[object, str] = {
    str: "string",
    Message: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Request: "Request",
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(f'"{part}"' for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, parts))
        if origin is list or (origin is tuple and parts[-1] is ...):
            item = self.type(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin is dict:
            return f"Record<{self.type(parts[0])}, {self.type(parts[1])}>"
        if hint in _PLAIN:
            return _PLAIN[hint]
        if is_typeddict(hint) or is_dataclass(hint):
            return self._interface(hint)
        if issubclass(hint, tuple):  # JSON writes a named tuple as a list
            return f"[{', '.join(map(self.type, get_type_hints(hint).values()))}]"
        raise TypeError(f"{hint} cannot cross to the page.")

    def _interface(self, record: Any) -> str:
        name: str = record.__name__
        optional = getattr(record, "__optional_keys__", ())
        fields = (
            f"  {field}{'?' * (field in optional)}: {self.type(hint)};\n"
            for field, hint in get_type_hints(record).items()
        )
        text = f"export interface {name} {{\n{''.join(fields)}}}"
        if self.interfaces.setdefault(name, text) != text:
            raise TypeError(f"Two types are called {name}.")
        return name

    def request(self, name: str, handler: Callable[..., object]) -> str:
        """A handler's first argument does not come from the request."""
        fields = [f'type: "{name}"']
        for argument in list(inspect.signature(handler).parameters.values())[1:]:
            optional = argument.default is not argument.empty
            fields.append(f"{argument.name}{'?' * optional}: {self.type(argument.annotation)}")
        return f"{{ {'; '.join(fields)} }}"


def page_types_text() -> str:
    writer = _Writer()
    for record in (Reply, Envelope, Progress):
        writer.type(record)
    requests = [writer.request("open", open_table)]
    requests += (writer.request(name, handler) for name, (_kind, handler) in REQUESTS.items())
    parts = [
        _HEADER,
        "\n  | ".join(["export type Request =", *requests]) + ";",
        f"export type SolverRequest = {writer.request('agenda', Agenda.replace)};",
        *writer.interfaces.values(),
    ]
    return "\n\n".join(parts) + "\n"
