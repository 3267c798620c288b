"""The languages of the site: English, and one for each folder in web/locales."""

import base64
import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo

from game.core.messages import pgettext, use_catalogue
from tools.text import catalogue, translation_faults
from tools.text.translation_faults import forms, plural_forms

# Translators: put the name of your own language, in its own words.
_OWN_NAME = pgettext("this language", "English")
# In place of the time of the build, so that the same source always gives the same site.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass
class Language:
    """Its catalogues hold only what can be used. Any other message stays English."""

    locale: str
    messages: Catalog
    guides: Catalog

    @property
    def tag(self) -> str:
        return self.locale.replace("_", "-")

    @property
    def is_translation(self) -> bool:
        return self.locale != "en"

    @property
    def direction(self) -> str:
        return Locale.parse(self.locale).text_direction

    @property
    def manifest(self) -> str:
        """An installed app looks for its manifest where it first found it, so there is no hash."""
        return f"manifest-{self.tag}.webmanifest" if self.is_translation else "manifest.webmanifest"

    @cached_property
    def name(self) -> str:
        with self.in_use():
            return str(_OWN_NAME)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Inside this, messages come out in this language."""
        use_catalogue(gettext.GNUTranslations(BytesIO(_compiled(self.messages))))
        try:
            yield
        finally:
            use_catalogue(gettext.NullTranslations())

    def in_a_guide(self, english: str) -> str:
        message = self.guides.get(english)
        return forms(message)[0] if message else english

    def for_the_table(self) -> dict[str, object]:
        """The catalogues of a `Translation` in `web/scripts/types.d.ts`."""
        in_scripts = {
            message.id if isinstance(message.id, str) else message.id[0]: forms(message)
            for message in self.messages
            if _is_used_in("web/scripts/", message)
        }
        in_python = _only(self.messages, lambda message: _is_used_in("game/", message))
        return {
            # The page's security policy forbids evaluating the plural rule, so it goes as a table.
            "forScripts": {"pluralForms": plural_forms(self.messages), "messages": in_scripts},
            "forPython": base64.b64encode(_compiled(in_python)).decode(),
        }


ENGLISH = Language("en", Catalog("en"), Catalog("en"))


def _is_used_in(folder: str, message: Message) -> bool:
    return any(file.startswith(folder) for file, _line in message.locations)


def _only(whole: Catalog, is_kept: Callable[[Message], bool]) -> Catalog:
    part = Catalog(whole.locale)
    part.mime_headers = [("Plural-Forms", whole.plural_forms)]
    for message in whole:
        if message.id and is_kept(message):
            part[message.id] = message
    return part


def _compiled(messages: Catalog) -> bytes:
    messages.creation_date = messages.revision_date = _NO_DATE
    written = BytesIO()
    write_mo(written, messages)
    return written.getvalue()


def _usable(folder: Path, domain: str) -> Catalog:
    template, translated = catalogue.template(domain), catalogue.read(folder, domain)

    def is_usable(message: Message) -> bool:
        english = template.get(message.id, message.context)
        if english is None:
            return False
        message.locations = english.locations  # a translator's tool may have dropped them
        return not translation_faults.fault(domain, english, translated)

    return _only(translated, is_usable)


def read_language(folder: Path) -> Language:
    return Language(folder.name, _usable(folder, "messages"), _usable(folder, "guides"))


def translations() -> list[Language]:
    return [read_language(folder) for folder in catalogue.language_folders()]
