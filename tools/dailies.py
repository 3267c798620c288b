"""Fixes more months' daily deals for the games that have a table of them.

A deal once fixed is never changed.
"""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from datetime import date

from game.deals import daily
from game.games import GAMES
from game.rules.game import Game
from game.solvers import SlicedSearch
from tools.files import announce

# Well below the app's limit, so that a daily deal's verdict and hints come soon on a phone.
POSITIONS = 20_000
# FreeCell with no cells needs about 500 on an average day.
MOST_CANDIDATES = 10_000


def is_won(game: Game, deal: int, positions: int) -> bool:
    report = SlicedSearch(game, game.deal(deal), "win", positions).advance(math.inf)
    return report is not None and report.status == "solved"


def first_won(game: Game, day: date, positions: int) -> int:
    for index in range(MOST_CANDIDATES):
        if is_won(game, daily.candidate(game, day, index), positions):
            return index
    raise SystemExit(f"No candidate for {day} was won in {game.id}. Give more --positions.")


def choose(game_id: str, month: str, positions: int) -> str:
    game, first = GAMES[game_id], date.fromisoformat(f"{month}-01")
    days = (first.replace(day=number + 1) for number in range(daily.days_in_month(first)))
    return " ".join(str(first_won(game, day, positions)) for day in days)


def months_of(period: str) -> list[str]:
    """A year's months, or the one month that is named."""
    if "-" in period:
        return [daily.month_of(date.fromisoformat(f"{period}-01"))]
    return [daily.month_of(date(int(period), month, 1)) for month in range(1, 13)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py dailies", description=__doc__)
    parser.add_argument("periods", nargs="*", type=months_of, metavar="YYYY[-MM]")
    parser.add_argument("--positions", type=int, default=POSITIONS, help="the solver's limit")
    arguments = parser.parse_args()
    table = daily.choices()
    periods = arguments.periods or [months_of(str(year)) for year in daily.YEARS]
    months = dict.fromkeys(month for period in periods for month in period)
    missing = [(game, m) for m in months for game in table if m not in table[game]]
    with ProcessPoolExecutor() as pool:
        found = {place: pool.submit(choose, *place, arguments.positions) for place in missing}
        for (game_id, month), chosen in found.items():
            table[game_id][month] = chosen.result()
            # Written as it goes, since a year takes many minutes.
            daily.TABLE.write_text(json.dumps(table, indent=2, sort_keys=True) + "\n", "utf-8")
            announce(f"Fixed {game_id}, {month}")


if __name__ == "__main__":
    main()
