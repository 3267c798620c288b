"""One deal played by hints alone. It runs in CPython and in Pyodide."""

import json
import time
from collections.abc import Callable
from typing import TypedDict

from game.api import Engine
from game.coach.hints.follower import Follower
from game.core.position import Move
from game.games import VARIANTS
from game.table.wording.hints import hint_text


class Followed(TypedDict):
    end: str
    hints: list[tuple[str | None, float, bool]]
    redeals: int
    line: list[Move]


def cpu_ms() -> float:
    return 1000 * time.process_time()


def followed(game_id: str, deal: int, clock: Callable[[], float] = cpu_ms) -> Followed:
    """How it ended, and for each hint its reason, its time and whether it needed a search."""
    variant = VARIANTS[game_id]
    follower = Follower(variant.game, variant.game.deal(deal))
    hints: list[tuple[str | None, float, bool]] = []
    began, searched, line = clock(), 0, list[Move]()
    for hint in follower.follow():
        why = hint.reason(variant.game, follower.seen)
        str(hint_text(variant.presentation, follower.position, hint, why))
        fresh = follower.searches > searched
        hints.append((why.principle if why else None, clock() - began, fresh))
        line += hint.line[:1]
        began, searched = clock(), follower.searches
    end = "won" if follower.won else hint.kind
    return {"end": end, "hints": hints, "redeals": follower.position.redeals, "line": line}


def move_times(
    game_id: str, deal: int, line: list[Move], clock: Callable[[], float]
) -> list[float]:
    """From each request to its reply, with the save and the view."""
    engine, game, times = Engine(), VARIANTS[game_id].game, []
    engine.handle(json.dumps({"type": "open", "query": f"?game={game_id}&deal={deal}"}))
    position = game.deal(deal)
    for move in line:
        request: dict[str, object] = {"type": "act", "name": move.action}
        if not move.action:
            card, pile = position.moved_card(move).id, game.piles[move.target].name
            request = {"type": "drop", "card": card, "pile": pile}
        began = clock()
        reply = engine.handle(json.dumps(request))
        times.append(clock() - began)
        if "refusal" in json.loads(reply):
            return times[:-1]  # the game has finished itself
        position = game.apply(position, move)
    return times
