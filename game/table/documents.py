"""Stored text is JSON with a format version. This reads it without trusting it."""

import json
from typing import Any, TypeVar

from game.errors import InputError

Json = dict[str, Any]
Value = TypeVar("Value")

FORMAT = 2
# JavaScript's largest exact integer: nothing that we write is larger.
LARGEST = 2**53 - 1


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def write_document(**fields: object) -> str:
    return compact({"format": FORMAT, **fields})


def read_document(text: str, newest: int = FORMAT) -> Json:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("it is cut short or is not JSON") from None
    version = field(document, "format", int)
    if version > newest:
        raise InputError("it comes from a newer version of Demilune")
    if version < 1:
        raise InputError("its format is unknown")
    return dict(document)


def field(document: object, name: str, kind: type[Value]) -> Value:
    """A field that must be there with exactly this type. Integers are never negative."""
    value = document.get(name) if isinstance(document, dict) else None
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= LARGEST):
        raise InputError(f"its “{name}” is missing or wrong")
    return value


def strings(document: object, name: str) -> list[str]:
    values = field(document, name, list)
    if not all(isinstance(value, str) for value in values):
        raise InputError(f"its “{name}” is missing or wrong")
    return values
