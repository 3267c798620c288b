"""What the daily deals that have been won add up to. A day counts if any game's was won."""

from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from itertools import takewhile

from game.deals.daily import days_in_month, month_of, parse_day
from game.errors import InputError

# Time zones span 26 hours, so a traveller may have won a day that is this far ahead.
_DAYS_AHEAD = 2


def streak(won: set[str], today: date) -> int:
    """It still stands on a day whose deal has not been won yet."""
    recent = (today + timedelta(days) for days in range(_DAYS_AHEAD, -2, -1))
    return max(_in_a_row(won, last, -1) for last in recent)


def run_through(won: set[str], day: date) -> int:
    """How many days in a row are won, around one that is."""
    return _in_a_row(won, day, -1) + _in_a_row(won, day, 1) - 1


def _in_a_row(won: set[str], first: date, step: int) -> int:
    numbers = range(first.toordinal(), date.max.toordinal() + 1 if step > 0 else 0, step)
    return len(list(takewhile(lambda number: str(date.fromordinal(number)) in won, numbers)))


def full_months(won: set[str]) -> list[str]:
    days = set()
    for text in won:
        with suppress(InputError):  # an imported file may call anything a day
            days.add(parse_day(text))
    months = Counter(day.replace(day=1) for day in days)
    return sorted(month_of(first) for first, wins in months.items() if wins == days_in_month(first))
