"""Reading what the first release stored.

Its keys are not ours, so a tab that still runs it cannot touch our entries. Whatever that tab
writes is read like an import.
"""

from game.core.messages import _
from game.errors import InputError
from game.storage.documents import field, read_document
from game.storage.saves.save import Save
from game.storage.settings import Choice, checked

GAME = "game/"
RECORDS = "records/"
SETTINGS = "settings"
# Then a checksum and a key: text that could not be read, or an imported game that clashed.
ASIDE = "aside/"


def owns(key: str) -> bool:
    return key == SETTINGS or key.startswith((GAME, RECORDS, ASIDE))


def read_save(key: str, text: str) -> Save:
    document = read_document(text, newest=1)
    added = {"home": 0, "finished": False, "outcome": "", "given_up": False, "instead_of": []}
    save = Save.read(document | added | {"changed": field(document, "touched", int)})
    if key != f"{GAME}{save.game.id}/{save.deal}":
        raise InputError(_("It is filed under another deal."))
    return save


def read_rows(text: str) -> list[object]:
    return field(read_document(text, newest=1), "results", list)


def read_settings(text: str) -> dict[str, Choice]:
    chosen = field(read_document(text, newest=1), "chosen", dict)
    return {name: Choice(checked(name, value)) for name, value in chosen.items()}
