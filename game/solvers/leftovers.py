"""Frees a large search's memory a little at a time, during the searches that follow it.

All at once would take hundreds of milliseconds, in which no request could be heard.
"""

import weakref
from typing import Any

Container = dict[Any, Any] | set[Any] | list[Any]

FEW = 2_000  # items; so small a container is freed at once
FREED_AT_ONCE = 100  # many more than a step of any search adds

waiting: list[Container] = []


def free_after(owner: object, *containers: Container) -> None:
    """Have these emptied once the owner has gone. Nothing may use them after that."""
    weakref.finalize(owner, lambda: waiting.extend(c for c in containers if len(c) > FEW))


def free_some() -> None:
    container = waiting[-1]
    take = container.popitem if isinstance(container, dict) else container.pop
    for _ in range(min(len(container), FREED_AT_ONCE)):
        take()
    if not container:
        waiting[:] = filter(None, waiting)
