"""The player's preferences. Each has its own entry, so that tabs do not undo each other's."""

from contextlib import suppress

from game.errors import InputError, quoted
from game.messages import _
from game.storage.documents import Json, read_document, write_document
from game.storage.store import Store

PREFIX = "setting/"
_SWITCH = (False, True)
# Each setting's possible values, the default first.
CHOICES: dict[str, tuple[bool | str, ...]] = {
    "auto_move": _SWITCH,
    "extended_deals": _SWITCH,
    "sound": (True, False),
    "theme": ("dark", "green", "burgundy", "walnut", "light", "contrast"),
    "back": ("moon", "lattice", "sun", "waves"),
    "face": ("classic", "bold"),
    "speed": ("normal", "slow", "fast", "off"),
    "tap": ("moves", "picks_up"),
    "four_colour": _SWITCH,
    "large_print": _SWITCH,
    "left_handed": _SWITCH,
    "classic_stock": _SWITCH,
    "show_winnable": _SWITCH,
    "deals": ("any", "winnable", "easy", "medium", "hard"),
    "lost_deals": _SWITCH,  # stands in for "deals" where most deals cannot be won
    "in_order": _SWITCH,
    "hide_clock": _SWITCH,
}


def checked(name: str, value: object) -> object:
    """Names that we do not know are carried along."""
    if name in CHOICES:
        known = any(value == choice and type(value) is type(choice) for choice in CHOICES[name])
    else:
        known = isinstance(value, int | str)
    if not known:
        raise InputError(
            _(
                "{value} is not a choice for {setting}.",
                value=quoted(str(value)),
                setting=quoted(name),
            )
        )
    return value


def read_setting(key: str, text: str) -> Json:
    name = key.removeprefix(PREFIX)
    return {name: checked(name, read_document(text).get("value"))}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen: Json = {}

    def refresh(self, key: str) -> None:
        """A choice that cannot be read may be a later release's, so it is left where it is."""
        self._chosen.pop(key.removeprefix(PREFIX), None)
        with suppress(InputError):
            self._chosen |= read_setting(key, self._store.text(key) or "")

    def __getitem__(self, name: str) -> bool | str:
        value: bool | str = self._chosen.get(name, CHOICES[name][0])
        return value

    def __setitem__(self, name: str, value: object) -> None:
        self._chosen[name] = checked(name, value)
        self._store.write(PREFIX + name, write_document(value=value))

    def number(self, name: str) -> int:
        """A setting that is no choice from a list. It is 0 until it is set."""
        value = self._chosen.get(name)
        return value if type(value) is int else 0

    def adopt(self, others: Json) -> None:
        """Take another device's choices wherever none has been made here."""
        for name, value in others.items():
            if self._store.text(PREFIX + name) is None:
                self[name] = value

    def values(self) -> dict[str, bool | str]:
        return {name: self[name] for name in CHOICES}
