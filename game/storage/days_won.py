"""What the daily deals that have been won add up to. A day counts if any game's was won."""

from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from itertools import count

from game.daily import days_in_month, month_of, parse_day
from game.errors import InputError

# Time zones span 26 hours, so a traveller may have won a day that is this far ahead.
_DAYS_AHEAD = 2


def streak(won: set[str], today: date) -> int:
    """It still stands on a day whose deal has not been won yet."""
    recent = (today + timedelta(days) for days in range(_DAYS_AHEAD, -2, -1))
    last = next((day for day in recent if str(day) in won), today)
    return next(days for days in count() if str(last - timedelta(days)) not in won)


def full_months(won: set[str]) -> list[str]:
    days = set()
    for text in won:
        with suppress(InputError):  # an imported file may call anything a day
            days.add(parse_day(text))
    months = Counter(day.replace(day=1) for day in days)
    return sorted(month_of(first) for first, wins in months.items() if wins == days_in_month(first))
