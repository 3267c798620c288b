"""The player's preferences."""

from game.difficulty import LEVELS
from game.errors import InputError, quoted
from game.table.documents import Json, field, read_document, write_document
from game.table.store import Store

KEY = "settings"
_SWITCH = (False, True)
# Each setting's possible values, the default first.
CHOICES: dict[str, tuple[bool | str, ...]] = {
    "auto_move": _SWITCH,
    "extended_deals": _SWITCH,
    "sound": (True, False),
    "theme": ("dark", "light", "contrast"),
    "tap": ("moves", "picks_up"),
    "four_colour": _SWITCH,
    "large_print": _SWITCH,
    "left_handed": _SWITCH,
    "show_winnable": _SWITCH,
    "deals": ("any", "winnable", *LEVELS),
    "hide_clock": _SWITCH,
}


def _check(name: str, value: object) -> None:
    if not any(value == choice and type(value) is type(choice) for choice in CHOICES[name]):
        raise InputError(f"{quoted(str(value))} is not a choice for “{name}”")


def read_settings(text: str) -> Json:
    """The settings that the player has changed. Names we do not know are carried along."""
    chosen = field(read_document(text), "chosen", dict)
    for name in chosen.keys() & CHOICES.keys():
        _check(name, chosen[name])
    return chosen


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.chosen: Json = {}

    def refresh(self) -> None:
        self.chosen = self._store.load(KEY, read_settings, "The list of settings") or {}

    def __getitem__(self, name: str) -> bool | str:
        value: bool | str = self.chosen.get(name, CHOICES[name][0])
        return value

    def __setitem__(self, name: str, value: object) -> None:
        _check(name, value)
        self._keep(self.chosen | {name: value})

    def adopt(self, others: Json) -> None:
        """Take another device's choices wherever none has been made here."""
        self._keep(others | self.chosen)

    def _keep(self, chosen: Json) -> None:
        self.chosen = chosen
        self._store.write(KEY, write_document(chosen=chosen))

    def values(self) -> Json:
        return {name: self[name] for name in CHOICES}
