"""Each day's deal. The older games have a table of their own, which `build.py dailies` extends.
Every other game that Games lists goes round the first of its winnable deals."""

import calendar
import json
import pkgutil
import re
import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from game.core.messages import _
from game.deals.winnable import winnable_deals
from game.errors import InputError, quoted
from game.games import GAMES, variant_of
from game.rules.game import Game

# By game and then by month, each day's choice among its candidates: "0 0 1 0 …".
Choices = dict[str, dict[str, str]]

TABLE = Path(__file__).with_name("daily.json")
# Any month that the table lacks repeats one of these years'. Four keep the leap days in step.
YEARS = range(2026, 2030)
# Neither may ever change. They have no common factor, so no deal comes twice in a year.
ROUND, STRIDE = 367, 101


@cache
def choices() -> Choices:
    # In a browser the package is a zip, which has no files to open.
    table: Choices = json.loads(pkgutil.get_data("game.deals", TABLE.name) or b"")
    return table


def candidate(game: Game, day: date, index: int) -> int:
    """The table counts along this list, so it must never change."""
    return zlib.crc32(f"{game.id} {day} {index}".encode()) % game.rules.last_deal + 1


def daily_deal(game: Game, day: date) -> int:
    """
    >>> from game.games import find_game
    >>> daily_deal(find_game("freecell"), date(2027, 1, 1))
    30198
    """
    if not (months := choices().get(game.id)):
        if not (variant := variant_of(game)).is_listed:
            raise InputError(_("{game} has no daily deal.", game=variant.title))
        return winnable_deals(game)[day.toordinal() * STRIDE % ROUND]
    if month_of(day) not in months:
        day = day.replace(year=YEARS[(day.year - YEARS.start) % len(YEARS)])
    return candidate(game, day, int(months[month_of(day)].split()[day.day - 1]))


def featured(game: Game) -> Game:
    """The game whose daily deal Today shows first while this one is on the table."""
    variant = variant_of(game)
    return game if variant.is_listed else GAMES[variant.family.id]


def days_in_month(day: date) -> int:
    return calendar.monthrange(day.year, day.month)[1]


def month_of(day: date) -> str:
    return day.isoformat()[:7]


def parse_day(text: str) -> date:
    # Python also reads week numbers, and dates with no hyphens.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text := text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise InputError(_("{text} is not a day. Write it like 2027-01-31.", text=quoted(text)))
