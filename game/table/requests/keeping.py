"""Settings, records and files."""

from base64 import b64decode
from datetime import date

from game.table import backup, daily
from game.table.links import replay_address
from game.table.requests.dealing import resume
from game.table.requests.registry import request
from game.table.table import Table


@request("aside")
def sync(table: Table) -> None:
    """Nothing to do: every request brings the news from other tabs."""


@request("aside")
def configure(table: Table, name: str, value: object) -> None:
    table.library.settings[name] = value


@request("aside")
def statistics(table: Table) -> None:
    table.events["statistics"] = table.summary()


@request("aside")
def reset_statistics(table: Table) -> None:
    table.library.records.reset(table.session.game)


@request("aside")
def calendar(table: Table, today: str) -> None:
    history = table.library.records.of(table.session.game).history()
    table.events["calendar"] = daily.calendar(history, date.fromisoformat(today))


@request("aside")
def replay_link(table: Table) -> None:
    table.events["link"] = replay_address(table.session)


@request("aside")
def export(table: Table) -> None:
    table.events["file"] = backup.export(table.library)


@request("change")
def import_file(table: Table, data: str) -> None:
    table.events["imported"] = backup.import_file(table.library, b64decode(data))
    table.catch_up()
    if not table.session.started and (theirs := table.library.previous(table.session)):
        resume(table, theirs.game.id, theirs.deal)
