"""All of a player's data as one file, and merging such a file into what is here already."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from game.errors import InputError, quoted
from game.games import find_game
from game.table import records, settings, shelf
from game.table.documents import FORMAT, field, read_document
from game.table.library import Library
from game.table.records import Records
from game.table.save import Save
from game.table.store import ASIDE
from game.table.wording import counted
from game.text import decode

MAX_BYTES = 10_000_000
MAX_MOVES = 100_000
APP = "demilune"


def export(library: Library) -> str:
    store = library.store
    entries, aside = {}, {}
    for key in sorted(store.keys("")):
        text = store.text(key) or ""
        try:
            if key.startswith(ASIDE):
                aside[key] = text
            else:
                entries[key] = read_document(text)
        except InputError:
            aside[store.aside_key(key, text)] = text
    return json.dumps({"app": APP, "format": FORMAT, "entries": entries, "aside": aside})


def import_file(library: Library, data: bytes) -> str:
    """Merge a file, all of it or none. Returns what to tell the player."""
    try:
        entries, aside = _read(data)
        merges = [_check(library, key, text) for key, text in entries.items()]
    except InputError as error:
        cause = str(error).rstrip(".")
        raise InputError(f"That file was not imported: {cause}. Nothing has changed.") from None
    clashes = [key for key, merge in zip(entries, merges, strict=True) if merge()]
    aside |= {library.store.aside_key(key, entries[key]): entries[key] for key in clashes}
    for key, text in aside.items():
        library.store.write(key, library.store.text(key) or text)
    games = sum(key.startswith(shelf.PREFIX) for key in entries) - len(clashes)
    said = f"Imported {counted(games, 'saved game')}, with the file's records and settings."
    if clashes:
        said += (
            f" Kept aside: {counted(len(clashes), 'game')} that you have played differently here."
        )
    return said


def recover(library: Library) -> None:
    """Take back what was kept aside, if this version can read it and its place is free."""
    store = library.store
    for aside_key in store.keys(ASIDE):
        with suppress(InputError):
            if not _check(library, aside_key.split("/", 2)[-1], store.text(aside_key) or "")():
                store.write(aside_key, None)


def _read(data: bytes) -> tuple[dict[str, str], dict[str, str]]:
    if len(data) > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    text = decode(data)
    if not text.strip():
        raise InputError("it is empty")
    if f'"{APP}"' not in text:
        raise InputError("it is not an export from Demilune")
    document = read_document(text)
    entries, aside = field(document, "entries", dict), field(document, "aside", dict)
    if not all(key.startswith(ASIDE) and isinstance(text, str) for key, text in aside.items()):
        raise InputError("its “aside” is missing or wrong")
    if sum(_moves_in(entry) for entry in entries.values()) > MAX_MOVES:
        raise InputError(f"its games have more than {MAX_MOVES:,} moves between them")
    return {key: json.dumps(entry) for key, entry in entries.items()}, aside


def _moves_in(entry: object) -> int:
    turns = str(entry.get("turns", "")) if isinstance(entry, Mapping) else ""
    return turns.count(",") + turns.count(" ")


def _check(library: Library, key: str, text: str) -> Callable[[], bool | None]:
    """Read an entry, changing nothing. Returns what merges it, which is true on a clash."""
    try:
        if key.startswith(shelf.PREFIX):
            save = shelf.read_save(key, text)
            save.restore()
            return partial(_merge_save, library, save)
        if key.startswith(records.PREFIX):
            game, results = (
                find_game(key.removeprefix(records.PREFIX)),
                Records.read(text).history(),
            )
            return partial(library.records.add, game, results)
        if key == settings.KEY:
            return partial(library.settings.adopt, settings.read_settings(text))
        raise InputError("this version does not know it")
    except InputError as error:
        raise InputError(f"in the entry {quoted(key)}, {error}") from None


def _merge_save(library: Library, theirs: Save) -> bool:
    """A save replaces ours only if it contains all our moves. Returns whether they clash."""
    ours = library.shelf.find(theirs.game, theirs.deal)
    if ours and ours.turns:
        same = ours.attempt == theirs.attempt
        if not theirs.turns or (same and f"{ours.turns},".startswith(f"{theirs.turns},")):
            return False
        if not (same and theirs.turns.startswith(f"{ours.turns},")):
            return True
    library.shelf.put_save(theirs)
    return False
