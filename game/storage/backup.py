"""All of a player's data as one file, and merging such a file into what is here already."""

import json
from collections import defaultdict
from typing import NamedTuple

from game.core.messages import _, ngettext, sentences
from game.errors import InputError, quoted
from game.rules.game import Game
from game.storage import format_1
from game.storage.contents import Contents, count_moves
from game.storage.documents import FORMAT, Json, checked_document, compact, field, wrong_field
from game.storage.player_data import PlayerData
from game.storage.records import all_records
from game.storage.records.record_entries import unpacked_text
from game.storage.saves import marks
from game.storage.saves.save import Save
from game.storage.saves.saved_games import resumed_first
from game.storage.store import DRAFT, UNREADABLE, unreadable_key

# A browser stores about 5.3 million characters, and JSON takes at most six bytes for one.
MAX_BYTES = 32_000_000
# Only format 1 kept whole games under `aside`, and let in 100,000 moves a file.
MAX_MOVES_ASIDE = 300_000
APP = "demilune"


class Imported(NamedTuple):
    games: int
    results: int
    for_later: int  # entries that only a later release knows
    kept_aside: list[tuple[Game, int]]  # the deals that lead to some other game than the file's


def export(data: PlayerData) -> str:
    """Whatever Import's own reader would refuse goes under `aside`, as text."""
    entries = {
        k: text for k, text in sorted(data.store.entries().items()) if not k.startswith(DRAFT)
    }
    for key, text in data.store.entries(all_records.PREFIX).items():
        entries[key] = unpacked_text(key, text)
    unreadable = {key: entries.pop(key) for key in data.store.entries(UNREADABLE)}
    while failures := Contents(entries).failures:
        for key in failures:
            text = entries.pop(key)
            unreadable[unreadable_key(key, text)] = text
    documents = {key: json.loads(text) for key, text in entries.items()}
    return compact({"app": APP, "format": FORMAT, "entries": documents, "aside": unreadable})


def import_file(data: PlayerData, file: bytes, on_table: Save) -> Imported:
    """Merge a file, all of it or none."""
    contents = _contents(_document(file))
    data.merge(contents)
    games = [save for save in contents.saves.values() if save.unfinished]
    games = [save for save in games if not data.is_won(save)]
    results = sum(map(len, contents.records.values()))
    for_later = sum(not key.startswith(marks.PREFIXES) for key in contents.carried)
    return Imported(len(games), results, for_later, _kept_aside(data, games, on_table))


def _document(file: bytes) -> Json:
    if len(file) > MAX_BYTES:
        raise InputError(_("It is larger than {size} MB.", size=MAX_BYTES // 1_000_000))
    if not file.strip():
        raise InputError(_("It is empty."))
    try:
        document = json.loads(file)
    except (ValueError, RecursionError):
        raise InputError(_("It is cut short, or is not an export from Demilune.")) from None
    if not isinstance(document, dict) or document.get("app") != APP:
        raise InputError(_("It is not an export from Demilune."))
    return checked_document(document)


def _contents(document: Json) -> Contents:
    entries = {key: compact(entry) for key, entry in field(document, "entries", dict).items()}
    # Unreadable entries, and in format 1 also games that were kept aside.
    as_text = field(document, "aside", dict)
    for key, kept in as_text.items():
        if not (key.startswith((UNREADABLE, format_1.ASIDE)) and isinstance(kept, str)):
            raise wrong_field("aside")
    games = (kept for key, kept in as_text.items() if _is_game_aside(key))
    if sum(map(count_moves, games)) > MAX_MOVES_ASIDE:
        raise InputError(
            ngettext(
                "The games that it keeps aside have more than {count} move.",
                "The games that it keeps aside have more than {count} moves.",
                MAX_MOVES_ASIDE,
            )
        )
    contents = Contents(entries | as_text)
    for key, error in contents.failures.items():
        raise InputError(sentences(_("The entry {key} is wrong.", key=quoted(key)), error.message))
    return contents


def _is_game_aside(key: str) -> bool:
    return key.startswith(format_1.ASIDE) and f"/{format_1.RECORDS}" not in key


def _kept_aside(data: PlayerData, games: list[Save], on_table: Save) -> list[tuple[Game, int]]:
    by_deal = defaultdict(list)
    for save in games:
        by_deal[save.game, save.deal].append(save)
    deals = []
    for (game, deal), saves in by_deal.items():
        here = data.saves.at(game, deal)
        resumed = [s for s in here if s.contains(on_table)] or resumed_first(here)
        if resumed and not all(map(resumed[0].contains, saves)):
            deals.append((game, deal))
    return deals
