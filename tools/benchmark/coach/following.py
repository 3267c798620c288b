"""One deal played by hints alone. It runs in CPython and in Pyodide."""

import time

from game.coach.hints.follower import Follower
from game.games import VARIANTS
from game.table.wording.hints import hint_text


def cpu_ms():
    return 1000 * time.process_time()


def followed(game_id, deal, clock=cpu_ms):
    """How it ended, and for each hint its reason, its time and whether it needed a search."""
    variant = VARIANTS[game_id]
    follower, hints = Follower(variant.game, variant.game.deal(deal)), []
    began, searched = clock(), 0
    for hint in follower.follow():
        why = hint.reason(variant.game, follower.seen)
        str(hint_text(variant.presentation, follower.position, hint, why))
        fresh = follower.searches > searched
        hints.append((why and why.principle, clock() - began, fresh))
        began, searched = clock(), follower.searches
    end = "won" if follower.won else hint.kind
    return {"end": end, "hints": hints, "redeals": follower.position.redeals}
