"""Text for players. A message is a whole sentence or label from the catalogue, with named
arguments, and stays data until it is shown. docs/development.md has the rules for writing one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache, reduce
from gettext import NullTranslations

_catalogue = NullTranslations()
_write_number: Callable[[int], str] = "{:,}".format
_write_day: Callable[[str], str] = str


@dataclass(eq=False, slots=True)
class Message:
    """`str` gives it in the language in use.

    >>> str(ngettext("{count} card is on {pile}.", "{count} cards are on {pile}.", 1200, pile=3))
    '1,200 cards are on 3.'
    """

    english: str
    arguments: Mapping[str, "Message | str | int"] = field(default_factory=dict)
    plural: str = ""
    count: int = 0
    context: str = ""

    def __bool__(self) -> bool:
        return bool(self.english)

    def __str__(self) -> str:
        return translated(self)


NOTHING = Message("")


# Every view repeats the names of all the cards and piles.
@lru_cache(maxsize=512)
def translated(message: Message) -> str:
    if not message:
        return ""  # gettext keeps the catalogue's header under the empty message
    if message.plural:
        text = _catalogue.ngettext(message.english, message.plural, message.count)
    elif message.context:
        text = _catalogue.pgettext(message.context, message.english)
    else:
        text = _catalogue.gettext(message.english)
    count = {"count": grouped(message.count)} if message.plural else {}
    filled = text.format(**count, **message.arguments)
    # A translation may move a name to the start of the sentence.
    if text[0] == "{" and message.english[0].isupper():
        return filled[:1].upper() + filled[1:]
    return filled


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    translated.cache_clear()


def use_formats(write_number: Callable[[int], str], write_day: Callable[[str], str]) -> None:
    """The page lends its `Intl`. A day goes to it as YYYY-MM-DD."""
    global _write_number, _write_day
    _write_number, _write_day = write_number, write_day
    translated.cache_clear()


def _(english: str, /, **arguments: Message | str | int) -> Message:
    return Message(english, arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: Message | str | int) -> Message:
    """The number is the argument `count`."""
    return Message(one, arguments, plural=many, count=count)


def pgettext(context: str, english: str, /, **arguments: Message | str | int) -> Message:
    """For a label whose English has another meaning elsewhere."""
    return Message(english, arguments, context=context)


def verbatim(text: str | int) -> Message:
    """Text that is the same in every language, such as a number."""
    return Message("{text}", {"text": text})


def grouped(number: int) -> str:
    return _write_number(number)


def long_date(day: date) -> str:
    return _write_day(day.isoformat())


def sentences(*parts: Message) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""

    def join(first: Message, second: Message) -> Message:
        # Translators: two whole sentences.
        return _("{first} {second}", first=first, second=second)

    return reduce(join, [part for part in parts if part] or [NOTHING])


def listed(items: Iterable[Message]) -> Message:
    def join(items: Message, last: Message) -> Message:
        # Translators: adds one more item to a list.
        return _("{items}, {last}", items=items, last=last)

    return reduce(join, items)


def untranslated(message: Message) -> str:
    """For a name that goes into a file."""
    arguments = message.arguments.items()
    filled = {name: untranslated(v) if isinstance(v, Message) else v for name, v in arguments}
    return message.english.format(**filled)
