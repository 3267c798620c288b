"""Settings, records and files."""

from base64 import b64decode
from datetime import date

from game.errors import InputError
from game.messages import _, sentences
from game.storage import backup
from game.storage.records import Result
from game.storage.statistics import calendar_of, figures
from game.table.links import replay_address
from game.table.protocol import RecentGame
from game.table.table import Table
from game.table.wording import import_report

RECENT = 20


def sync(table: Table) -> None:
    """Nothing to do: every request brings the changes that other tabs have made."""


def configure(table: Table, name: str, value: bool | str) -> None:
    table.data.settings[name] = value


def statistics(table: Table) -> None:
    results = table.attempts.results(table.session.game)
    recent = [_recent_game(result) for result in results[-RECENT:]]
    table.events["statistics"] = {**figures(results), "recent": recent}


def _recent_game(result: Result) -> RecentGame:
    return {
        "attempt": result.attempt,
        "deal": result.deal,
        "won": result.won,
        "elapsed_ms": result.elapsed_ms,
        "moves": result.moves,
        "home": result.home,
    }


def reset_statistics(table: Table) -> None:
    table.data.records.reset(table.session.game)


def calendar(table: Table, today: str) -> None:
    won = table.data.records.of(table.session.game).days_won()
    table.events["calendar"] = calendar_of(won, date.fromisoformat(today))


def replay_link(table: Table) -> None:
    table.events["link"] = replay_address(table.session, table.session.written_moves())


def export(table: Table) -> None:
    table.events["file"] = backup.export(table.data)


def import_file(table: Table, data: str) -> None:
    try:
        imported = backup.import_file(table.data, b64decode(data), table.attempts.saved)
    except InputError as error:
        refusal = _("That file was not imported."), error.message, _("Nothing has changed.")
        raise InputError(sentences(*refusal)) from None
    table.events["imported"] = import_report(imported)
    table.catch_up()
    table.attempts.save()  # so that it is still the last game played
