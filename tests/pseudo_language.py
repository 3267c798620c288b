"""A language in which every message is its English, written in Cyrillic letters. Any word left
in Latin letters has escaped the catalogue."""

import re
import string

from babel.messages.catalog import Catalog

from tools.text.catalogue import template
from tools.text.languages import Language

_LOWER = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _LOWER + _LOWER.upper())
# Russian has three plural forms, and each ends in its own mark.
FORM_MARKS = "¹²³"
# Cards in notation, the keys and cells that go by one letter, and the product's name.
_SAME_IN_EVERY_LANGUAGE = re.compile(r"\b(?:[A2-9TJQK][SHCD]|[A-Z]|F\d+|Demilune)\b")


def translated(english):
    return re.sub(
        r"({\w+})|[A-Za-z]", lambda found: found[1] or found[0].translate(_LETTERS), english
    )


def language():
    """Its guides are left in English."""
    pseudo = Catalog("ru")
    for message in list(template("messages"))[1:]:
        if message.pluralizable:
            text = [translated(message.id[1]) + mark for mark in FORM_MARKS]
        else:
            text = translated(message.id)
        pseudo.add(message.id, text, message.locations, context=message.context)
    return Language("ru", pseudo, Catalog("ru"))


def has_english(text):
    """Quoted words are the player's own."""
    rest = _SAME_IN_EVERY_LANGUAGE.sub("", re.sub("“.*?”", "", text))
    return bool(re.search("[A-Za-z]", rest))
