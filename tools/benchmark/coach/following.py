"""One deal played by hints alone. It runs in CPython and in Pyodide."""

import time
from collections.abc import Callable
from typing import TypedDict

from game.coach.hints.follower import Follower
from game.games import VARIANTS
from game.table.wording.hints import hint_text


class Followed(TypedDict):
    end: str
    hints: list[tuple[str | None, float, bool]]
    redeals: int


def cpu_ms() -> float:
    return 1000 * time.process_time()


def followed(game_id: str, deal: int, clock: Callable[[], float] = cpu_ms) -> Followed:
    """How it ended, and for each hint its reason, its time and whether it needed a search."""
    variant = VARIANTS[game_id]
    follower = Follower(variant.game, variant.game.deal(deal))
    hints: list[tuple[str | None, float, bool]] = []
    began, searched = clock(), 0
    for hint in follower.follow():
        why = hint.reason(variant.game, follower.seen)
        str(hint_text(variant.presentation, follower.position, hint, why))
        fresh = follower.searches > searched
        hints.append((why.principle if why else None, clock() - began, fresh))
        began, searched = clock(), follower.searches
    end = "won" if follower.won else hint.kind
    return {"end": end, "hints": hints, "redeals": follower.position.redeals}
