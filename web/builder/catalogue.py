"""The message catalogue: extracting it with Babel, and compiling it for the site."""

import base64
import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from game.messages import use_catalogue
from web.builder.files import ROOT, WEB

TEMPLATE = WEB / "locales" / "messages.pot"
# In place of the time of the build, so that the same source always gives the same site.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_SCRIPTS = "web/scripts/"
_SOURCES = {
    "game": [("cli.py", "ignore"), ("**.py", "python")],
    "web/builder": [("**.py", "python")],
    "web/pages": [("**.jinja", "jinja2.ext:babel_extract")],
    "web/scripts": [("**.js", "javascript")],
}
_OPTIONS: dict[str, dict[str, object]] = {
    "**.jinja": {"silent": "false"},
    "**.js": {"parse_template_string": True},
}
_HEADER = r"""# Every text for players. `python3 build.py generate` writes this file.
msgid ""
msgstr ""
"Project-Id-Version: Demilune\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def english() -> Catalog:
    """The messages are their own English, so this holds none."""
    return Catalog("en_GB")


def extracted() -> Catalog:
    catalogue = Catalog()
    for folder, methods in _SOURCES.items():
        found = extract_from_dir(
            ROOT / folder, methods, _OPTIONS, comment_tags=["Translators:"], strip_comment_tags=True
        )
        for file, _line, message, comments, context in found:
            # With no line numbers, the template changes only when a message does.
            place = f"{folder}/{file}", 0
            catalogue.add(message, None, [place], auto_comments=comments, context=context)
    return catalogue


def template_text() -> str:
    """Babel's own header has the time in it, and would differ at every extraction."""
    written = BytesIO()
    write_po(written, extracted(), width=100, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


def _compiled(catalogue: Catalog) -> bytes:
    catalogue.creation_date = catalogue.revision_date = _NO_DATE
    written = BytesIO()
    write_mo(written, catalogue)
    return written.getvalue()


def for_page(catalogue: Catalog) -> dict[str, object]:
    """What `web/scripts/catalogue.js` reads."""
    messages = {}
    for message in catalogue:
        if message.string and any(file.startswith(_SCRIPTS) for file, _line in message.locations):
            key = message.id if isinstance(message.id, str) else message.id[0]
            messages[key] = [message.string] if isinstance(message.string, str) else message.string
    # The page's security policy forbids evaluating the plural rule, so it goes as a table.
    plural_form = gettext.c2py(catalogue.plural_expr)
    return {
        "forScripts": {
            "locale": str(catalogue.locale).replace("_", "-"),
            "pluralForms": [plural_form(count) for count in range(200)],
            "messages": messages,
        },
        "forPython": base64.b64encode(_compiled(catalogue)).decode(),
    }


@contextmanager
def in_use(catalogue: Catalog) -> Iterator[None]:
    """Inside this, messages come out in the catalogue's language."""
    use_catalogue(gettext.GNUTranslations(BytesIO(_compiled(catalogue))))
    try:
        yield
    finally:
        use_catalogue(gettext.NullTranslations())
