"""The gettext files in web/locales: extracting the templates with Babel, and keeping each
language's .po files in step with them."""

from functools import cache
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.files import ROOT, WEB
from tools.text import guides

LOCALES = WEB / "locales"
DOMAINS = ("messages", "guides")
_SOURCES = {
    "game": [("cli/**", "ignore"), ("**.py", "python")],
    "tools": [("site/*.py", "python"), ("text/*.py", "python")],
    "web/pages": [("**.jinja", "jinja2.ext:babel_extract")],
    "web/scripts": [("**.js", "javascript")],
}
_OPTIONS: dict[str, dict[str, object]] = {
    "**.jinja": {"silent": "false"},
    "**.js": {"parse_template_string": True},
}
_HEADER = r"""# Text for players. `python3 build.py generate` writes this file.
msgid ""
msgstr ""
"Project-Id-Version: Demilune\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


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


def _text(catalogue: Catalog, *, omit_header: bool) -> str:
    written = BytesIO()
    write_po(
        written,
        catalogue,
        width=100,
        omit_header=omit_header,
        include_lineno=False,
        ignore_obsolete=True,
    )
    return written.getvalue().decode().rstrip() + "\n"


def template_texts() -> dict[Path, str]:
    """Babel's own header has the time in it, and would differ at every extraction."""
    return {
        LOCALES / "messages.pot": _HEADER + _text(extracted(), omit_header=True),
        LOCALES / "guides.pot": _HEADER + _text(guides.extracted(), omit_header=True),
    }


@cache
def template(domain: str) -> Catalog:
    return read_po(BytesIO((LOCALES / f"{domain}.pot").read_bytes()))


def language_folders() -> list[Path]:
    return sorted(folder for folder in LOCALES.iterdir() if folder.is_dir())


def read(folder: Path, domain: str) -> Catalog:
    """The folder's name is its locale. A file that is not there yet is an empty one."""
    file = folder / f"{domain}.po"
    if not file.exists():
        return Catalog(folder.name, header_comment="", project="Demilune", fuzzy=False)
    try:
        return read_po(StringIO(file.read_text("utf-8-sig")), folder.name, abort_invalid=True)
    except (UnicodeDecodeError, PoFileError) as error:
        raise ValueError(f"{file} is not a .po file in UTF-8: {error}") from None


def update_translations() -> None:
    """A new message comes in empty. A reworded one keeps its translation, marked fuzzy."""
    for folder in language_folders():
        for domain in DOMAINS:
            translated = read(folder, domain)
            translated.update(template(domain), update_creation_date=False)
            text = _text(translated, omit_header=False)
            (folder / f"{domain}.po").write_text(text, "utf-8", newline="\n")
