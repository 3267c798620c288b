"""The error for anything a person typed, linked to or stored."""

QUOTE_LIMIT = 40


class InputError(ValueError):
    """Bad input. The message is one line, fit to show to a player."""


def quoted(text: str) -> str:
    """Someone else's text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:QUOTE_LIMIT])
    return f"“{shown.strip()}{'…' if len(text) > QUOTE_LIMIT else ''}”"
