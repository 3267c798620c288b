"""The daily deal: which numbers it may have, and the days that a player has won."""

import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from game.rules import Game
from game.table.documents import Json

# Time zones span 26 hours, so a traveller may have won a day that is this far ahead.
_DAYS_AHEAD = 2


def candidates(game: Game, day: date) -> Iterator[int]:
    """The day's deal is the first of these that the solver wins. This list never changes."""
    for attempt in count():
        yield zlib.crc32(f"{game.id} {day} {attempt}".encode()) % game.last_deal + 1


def calendar(won: set[str], today: date) -> Json:
    """A streak is still alive on a day whose deal has not been won yet."""
    recent = (today + timedelta(days) for days in range(_DAYS_AHEAD, -2, -1))
    last = next((day for day in recent if str(day) in won), today)
    streak = next(days for days in count() if str(last - timedelta(days)) not in won)
    return {"won": sorted(won), "streak": streak}
