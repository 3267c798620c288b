"""What training remembers: the lost games that were studied, and the player's tries at puzzles.

A note never changes, and its key follows from its text. Merging is therefore a union, of which the
newest are kept.
"""

import zlib
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from game.core.messages import _
from game.errors import InputError
from game.games import GAMES, find_game
from game.rules.game import Game
from game.storage.documents import field, read_document, write_document, wrong_field
from game.storage.session import Session
from game.storage.store import Store

STUDIED, TRIED = PREFIXES = "studied/", "tried/"
MOST_NOTES, MOST_STUDIED = 1_000, 200
LONGEST_NOTE = 4_000  # characters


class Studied(NamedTuple):
    """A lost game, and its mistake if one was found."""

    game: Game
    at: int  # the time of its last move
    day: str  # on which it was studied
    deal: int
    attempt: str
    habit: str = ""
    turns: str = ""  # before the mistake, as in a save
    played: str = ""
    better: str = ""  # a line in its place
    proved: bool = False  # whether a win was there before the move, and none after

    @property
    def name(self) -> str:
        """Of the position, as a puzzle."""
        return f"m{zlib.crc32(f'{self.deal} {self.turns}'.encode(errors='replace')):08x}"

    def restore(self) -> Session:
        """The game up to the mistake, with all that is said of it checked against the rules."""
        session = Session(self.game, self.deal)
        for turn in filter(None, self.turns.split(",")):
            session.play_written(turn)
        for line in (self.played, self.better):
            self.game.replay(session.position, line.split(" "))
        return session


class Tried(NamedTuple):
    """One move in a go at a puzzle. With no move, the player asked for the answer."""

    game: Game
    at: int
    day: str
    puzzle: str
    move: str = ""
    good: bool = False


Note = Studied | Tried
Kind = TypeVar("Kind", Studied, Tried)


def _text(note: Note) -> str:
    return write_document(**note._asdict() | {"game": note.game.id})


def _key(note: Note) -> str:
    prefix = STUDIED if isinstance(note, Studied) else TRIED
    return f"{prefix}{note.game.id}/{note.at}-{zlib.crc32(_text(note).encode()):08x}"


def fits(note: Note) -> bool:
    return len(_text(note)) <= LONGEST_NOTE


def read_note(key: str, text: str) -> Note:
    if len(text) > LONGEST_NOTE:
        raise InputError(_("It is too long."))
    document = read_document(text)
    game = find_game(field(document, "game", str))
    kind = Studied if key.startswith(STUDIED) else Tried
    fields = list(kind.__annotations__.items())[1:]
    note = kind(game, *(field(document, name, of_type) for name, of_type in fields))
    if not _is_day(note.day):
        raise wrong_field("day")
    if isinstance(note, Studied) and not 1 <= note.deal <= game.rules.last_extended_deal:
        raise InputError(_("Its deal number is out of range."))
    return note


def _is_day(text: str) -> bool:
    try:
        return str(date.fromisoformat(text)) == text
    except ValueError:
        return False


class Training:
    """Nothing is read until it is asked for, so a start pays nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, Note | None] = {}

    def notes(self, kind: type[Kind]) -> list[Kind]:
        """The oldest first."""
        return [note for note in self._all().values() if isinstance(note, kind)]

    def add(self, notes: Iterable[Note]) -> None:
        arriving = {_key(note): note for note in notes if fits(note)}
        known = self._all() | arriving
        newest = sorted(known, key=lambda key: (known[key].at, key), reverse=True)
        too_old = set([key for key in newest if key.startswith(STUDIED)][MOST_STUDIED:])
        kept = set([key for key in newest if key not in too_old][:MOST_NOTES])
        for key in known.keys() - kept:
            self._store.write(key, None)
        for key in kept & arriving.keys():
            self._store.write(key, _text(arriving[key]))

    def full_since(self) -> int:
        """A note as old as this would be dropped as soon as it was added."""
        limited = (list(self._all().values()), MOST_NOTES), (self.notes(Studied), MOST_STUDIED)
        return max((notes[-most].at for notes, most in limited if len(notes) >= most), default=-1)

    def restore(self, note: Studied) -> Session | None:
        """One that cannot be replayed is kept as unreadable."""
        try:
            return note.restore()
        except InputError as error:
            for key in [key for key, other in self._all().items() if other == note]:
                self._store.keep_unreadable(key, _text(note), error)
            return None

    def _all(self) -> dict[str, Note]:
        stored = (key for prefix in PREFIXES for key in self._store.entries(prefix))
        # Those of a game that only a later release knows are left for that release.
        self._read = {
            key: self._read.get(key) or self._store.load(key, partial(read_note, key))
            for key in stored
            if key.split("/")[1] in GAMES
        }
        found = [(note.at, key, note) for key, note in self._read.items() if note]
        return {key: note for _at, key, note in sorted(found)}
