"""The daily deal: which numbers it may have, and the days that a player has won."""

import zlib
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count

from game.rules import Game
from game.table.documents import Json
from game.table.records import Result


def candidates(game: Game, day: date) -> Iterator[int]:
    """The day's deal is the first of these that the solver wins. This list never changes."""
    for attempt in count():
        yield zlib.crc32(f"{game.id} {day} {attempt}".encode()) % game.last_deal + 1


def calendar(history: Iterable[Result], today: date) -> Json:
    """A streak is still alive on a day whose deal has not been won yet."""
    won = {result.daily for result in history if result.won and result.daily}
    last = today if str(today) in won else today - timedelta(1)
    streak = next(days for days in count() if str(last - timedelta(days)) not in won)
    return {"won": sorted(won), "streak": streak}
