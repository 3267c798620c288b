"""The error for anything a person typed, linked to or stored."""

from game.core.messages import Message, _

QUOTE_LIMIT = 40


class InputError(ValueError):
    """Bad input. The message is one line, fit to show to a player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def quoted(text: str) -> Message:
    """Someone else's text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:QUOTE_LIMIT])
    return _("“{text}”", text=shown.strip() + ("…" if len(text) > QUOTE_LIMIT else ""))
