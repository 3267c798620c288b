"""The list of every unfinished game, and of anything kept aside."""

from game.table.attempts import Attempts
from game.table.dealer import resumed_first
from game.table.documents import Json
from game.table.library import Library
from game.table.save import Save
from game.table.store import UNREADABLE, describe
from game.table.wording import counted, full_name

_NOTES = {
    "In progress": "",
    "Counted as lost": "Resume one, and the loss is lifted.",
    "Kept aside": "Other tries at a deal, and anything that could not be opened.",
}


def sections(library: Library, attempts: Attempts) -> list[Json]:
    saves = [save for save in library.shelf.recent() if save.unfinished]
    games = {save.game for save in saves}
    lost = {r.attempt for game in games for r in attempts.results(game) if not r.won}
    resumed = {(save.game, save.deal): save for save in reversed(resumed_first(saves))}
    rows: dict[str, list[Json]] = {title: [] for title in _NOTES}
    for save in saves:
        first, on_table = resumed[save.game, save.deal], save.key == attempts.saved.key
        title = "Counted as lost" if save.attempt in lost else "In progress"
        rows[title if on_table or save is first else "Kept aside"].append(
            _row(save, first, on_table)
        )
    for key in library.store.entries(UNREADABLE):
        name = describe(key.split("/", 2)[-1])
        rows["Kept aside"].append(
            {"key": key, "name": name, "facts": ["Could not be opened"], "resumes": False}
        )
    return [_section(title, listed) for title, listed in rows.items() if listed]


def _section(title: str, rows: list[Json]) -> Json:
    """`all` names the whole list, for the question before it is discarded."""
    whole = (
        f"all {len(rows):,} games under “{title}”" if rows[1:] and title != "In progress" else ""
    )
    return {"title": title, "note": _NOTES[title], "games": rows, "all": whole}


def _row(save: Save, first: Save, on_table: bool) -> Json:
    facts = {
        counted(save.cursor, "move"): True,
        "On the table": on_table,
        "Taken over": save.assisted,
        "Before a restart": save.attempt == first.attempt and save.restarts < first.restarts,
        f"Daily deal for {save.daily}": bool(save.daily),
    }
    return {
        "key": save.key,
        "name": full_name(save.game, save.deal),
        "facts": [fact for fact, holds in facts.items() if holds],
        "resumes": True,
    }
