"""Stored text is JSON with a format version. This reads it without trusting it."""

import json
from typing import Any, TypeVar

from game.core.messages import _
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
        raise InputError(_("It is cut short or is not JSON.")) from None
    return checked_document(document, newest)


def checked_document(document: Json, newest: int = FORMAT) -> Json:
    version = field(document, "format", int)
    if version > newest:
        raise InputError(_("It comes from a newer version of Demilune."))
    if version < 1:
        raise InputError(_("Its format is unknown."))
    return document


def wrong_field(name: str) -> InputError:
    return InputError(_("Its “{field}” is missing or wrong.", field=name))


def field(document: object, name: str, kind: type[Value]) -> Value:
    """A field that must be there with exactly this type. Integers are never negative."""
    value = document.get(name) if isinstance(document, dict) else None
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= LARGEST):
        raise wrong_field(name)
    return value


def optional(document: Json, name: str, kind: type[Value]) -> Value | None:
    """A field that may be missing or null. Integers may be negative."""
    value = document.get(name)
    if value is None:
        return None
    if type(value) is not kind or (isinstance(value, int) and abs(value) > LARGEST):
        raise wrong_field(name)
    return value


def strings(document: object, name: str) -> list[str]:
    values = field(document, name, list)
    if not all(isinstance(value, str) for value in values):
        raise wrong_field(name)
    return values
