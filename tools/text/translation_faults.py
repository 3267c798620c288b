"""Why a translation cannot be used. The build then leaves it in English, and a test fails."""

import gettext
import re
from collections import Counter

from babel.messages.catalog import Catalog, Message

from tools.text.guides import MARKDOWN

# No language's plural rule looks past the last two digits, once a count has three.
_COUNTS = range(200)
_BRACES = re.compile(r"\{\w*\}|[{}]")


def forms(message: Message) -> list[str]:
    return [message.string or ""] if isinstance(message.string, str | None) else [*message.string]


def plural_forms(catalogue: Catalog) -> list[int]:
    """Which of a message's forms each count takes."""
    return list(map(gettext.c2py(catalogue.plural_expr), _COUNTS))


def _in_message(english: Message, message: Message, catalogue: Catalog) -> str:
    wanted = set(_BRACES.findall(english.id if isinstance(english.id, str) else english.id[1]))
    texts = forms(message)
    if len(texts) != (expected := catalogue.num_plurals if english.pluralizable else 1):
        return f"it needs {expected} forms"
    uses = Counter(plural_forms(catalogue) if english.pluralizable else ())
    for form, text in enumerate(texts):
        # A form for one number alone may spell it out, as Arabic does for 1 and 2.
        optional = {"{count}"} if uses[form] == 1 else set()
        if set(_BRACES.findall(text)) | optional != wanted | optional:
            return f"its placeholders must be {' '.join(sorted(wanted)) or 'none'}"
    return ""


def _markup(text: str) -> Counter[tuple[str, ...]]:
    return Counter(
        (token.type, token.content, str(token.attrGet("href")))
        for token in MARKDOWN.parseInline(text)[0].children or ()
        if token.type != "text"
    )


def fault(domain: str, english: Message, catalogue: Catalog) -> str:
    """What is wrong with the catalogue's translation of this message, if anything is."""
    message = catalogue.get(english.id, english.context)
    if message is None or not all(forms(message)):
        return "it is not translated"
    if message.fuzzy:
        return "it is marked fuzzy"
    if domain == "messages":
        return _in_message(english, message, catalogue)
    if _markup(forms(message)[0]) != _markup(str(english.id)):
        return "its bold text, code and links must be those of the English"
    return ""
