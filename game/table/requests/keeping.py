"""Settings, records and files."""

from base64 import b64decode
from datetime import date

from game.table import backup, daily
from game.table.links import replay_address
from game.table.requests.registry import request
from game.table.statistics import summary
from game.table.table import Table


@request("aside")
def sync(table: Table) -> None:
    """Nothing to do: every request brings the news from other tabs."""


@request("aside")
def configure(table: Table, name: str, value: object) -> None:
    table.library.settings[name] = value


@request("aside")
def statistics(table: Table) -> None:
    table.events["statistics"] = summary(table.attempts.results(table.session.game))


@request("aside")
def reset_statistics(table: Table) -> None:
    table.library.records.reset(table.session.game)


@request("aside")
def calendar(table: Table, today: str) -> None:
    won = table.library.records.of(table.session.game).days_won()
    table.events["calendar"] = daily.calendar(won, date.fromisoformat(today))


@request("aside")
def replay_link(table: Table) -> None:
    table.events["link"] = replay_address(table.session, table.session.written_moves())


@request("aside")
def export(table: Table) -> None:
    table.events["file"] = backup.export(table.library)


@request("aside")
def import_file(table: Table, data: str) -> None:
    table.events["imported"] = backup.import_file(
        table.library, b64decode(data), table.attempts.saved
    )
    table.catch_up()
    table.attempts.save()  # so that it is still the last game played
