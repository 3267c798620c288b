"""All of a player's data as one file, and merging such a file into what is here already."""

import json
from collections import defaultdict

from game.errors import InputError, quoted
from game.table import format_1
from game.table.contents import Contents, count_moves
from game.table.dealer import resumed_first
from game.table.documents import FORMAT, compact, field, read_document
from game.table.library import Library
from game.table.save import Save
from game.table.store import UNREADABLE, unreadable_key
from game.table.wording import counted, full_name
from game.text import decode

# A browser stores about 5.3 million characters, and JSON takes at most six bytes for one.
MAX_BYTES = 32_000_000
# Only format 1 kept whole games under `aside`, and let in 100,000 moves a file.
MAX_MOVES_ASIDE = 300_000
MOST_NAMED = 3
APP = "demilune"


def export(library: Library) -> str:
    """Whatever Import's own reader would refuse goes under `aside`, as text."""
    entries = dict(sorted(library.store.entries().items()))
    aside = {key: entries.pop(key) for key in library.store.entries(UNREADABLE)}
    while failures := Contents(entries).failures:
        for key in failures:
            text = entries.pop(key)
            aside[unreadable_key(key, text)] = text
    documents = {key: json.loads(text) for key, text in entries.items()}
    return compact({"app": APP, "format": FORMAT, "entries": documents, "aside": aside})


def import_file(library: Library, data: bytes, on_table: Save) -> str:
    """Merge a file, all of it or none. Returns what to tell the player."""
    try:
        contents = _read(data)
    except InputError as error:
        cause = str(error).rstrip(".")
        raise InputError(f"That file was not imported: {cause}. Nothing has changed.") from None
    library.merge(contents)
    games = [save for save in contents.saves.values() if save.unfinished]
    said = f"Imported {counted(len(games), 'saved game')}, with the file's records and settings."
    if names := _kept_aside(library, games, on_table):
        more = f"; and {len(names) - MOST_NAMED:,} more" if names[MOST_NAMED:] else ""
        said += f" Kept aside in My games: {'; '.join(names[:MOST_NAMED])}{more}."
    return said


def _read(data: bytes) -> Contents:
    if len(data) > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    text = decode(data)
    if not text.strip():
        raise InputError("it is empty")
    if f'"{APP}"' not in text:
        raise InputError("it is not an export from Demilune")
    document = read_document(text)
    entries = {key: compact(entry) for key, entry in field(document, "entries", dict).items()}
    aside = field(document, "aside", dict)
    for key, kept in aside.items():
        if not (key.startswith((UNREADABLE, format_1.ASIDE)) and isinstance(kept, str)):
            raise InputError("its “aside” is missing or wrong")
    games = (kept for key, kept in aside.items() if _is_game_aside(key))
    if sum(map(count_moves, games)) > MAX_MOVES_ASIDE:
        raise InputError(f"the games that it keeps aside have more than {MAX_MOVES_ASIDE:,} moves")
    contents = Contents(entries | aside)
    for key, error in contents.failures.items():
        raise InputError(f"in the entry {quoted(key)}, {error}")
    return contents


def _is_game_aside(key: str) -> bool:
    return key.startswith(format_1.ASIDE) and f"/{format_1.RECORDS}" not in key


def _kept_aside(library: Library, games: list[Save], on_table: Save) -> list[str]:
    """The deals that now lead to some other game than one of these."""
    by_deal = defaultdict(list)
    for save in games:
        by_deal[save.game, save.deal].append(save)
    names = []
    for (game, deal), saves in by_deal.items():
        here = library.shelf.at(game, deal)
        resumed = next((s for s in here if s.attempt == on_table.attempt), resumed_first(here)[0])
        if not all(map(resumed.contains, saves)):
            names.append(full_name(game, deal))
    return names
