"""Every language is whole and reads properly, and what is wrong in one falls back to English."""

import random
import re
import shutil
from functools import cache

import pytest
from babel import Locale

from game.core.cards import SUITS, Card, card_label, card_name
from game.core.messages import Message, _, ngettext
from game.formats.deal_numbers import parse_deal
from game.games import FAMILIES, GAMES
from game.table.wording.names import full_name
from tests.support import Tab, fumble
from tools.text import guides
from tools.text.catalogue import DOMAINS, LOCALES, language_folders, read, template
from tools.text.languages import read_language
from tools.text.translation_faults import fault, plural_forms

FOLDERS = {folder.name: folder for folder in language_folders()}
DECK = [Card(rank, suit) for suit in SUITS for rank in range(1, 14)]
# A preposition that should have merged with the card's article.
UNCONTRACTED = {
    "es": r"\b(a|de) el\b",
    "fr": r"\b(à|de) le (\d|roi|valet)",
    "pt_BR": r"\b(a|de|em|por) [oa] ",
}


@cache
def language(locale):
    return read_language(FOLDERS[locale])


@pytest.fixture(params=FOLDERS)
def in_use(request):
    with language(request.param).in_use():
        yield language(request.param)


def test_each_language_is_named_in_its_own_words():
    names = {
        "Español",
        "Français",
        "Deutsch",
        "Português (Brasil)",
        "Русский",
        "日本語",
        "简体中文",
    }
    assert {language(locale).name for locale in FOLDERS} >= names | {"العربية"}


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("locale", FOLDERS)
def test_no_message_is_missing_or_has_a_wrong_placeholder(locale, domain):
    translated = read(FOLDERS[locale], domain)
    faults = {m.id: fault(domain, m, translated) for m in template(domain) if m.id}
    assert {english: wrong for english, wrong in faults.items() if wrong} == {}


@pytest.mark.parametrize("locale", FOLDERS)
def test_the_plural_forms_are_those_of_the_unicode_locale_data(locale):
    forms = plural_forms(language(locale).messages)
    # As the page looks them up.
    ours = [forms[count if count < 100 else 100 + count % 100] for count in range(1200)]
    theirs = [Locale.parse(locale).plural_form(count) for count in range(1200)]
    assert len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == len(set(theirs))


def test_every_card_has_a_name_of_its_own(in_use):
    for name in (card_label, card_name):
        assert len({str(name(card)) for card in DECK}) == len(DECK)


def test_every_sentence_reads_properly_with_every_rank(in_use):
    about_cards = [
        message.id
        for message in template("messages")
        if "{card}" in message.id and message.locations[0][0].startswith("game/")
    ]
    assert len(about_cards) > 40
    for english in about_cards:
        for name in map(card_name, DECK[:13]):
            names = {"card": name, "under": name, "other": name, "pile": "…", "value": 4}
            sentence = str(Message(english, names))
            assert not sentence[0].islower(), sentence
            assert not re.search(UNCONTRACTED.get(in_use.locale, "$^"), sentence), sentence


def test_a_deal_is_understood_as_the_app_writes_it(in_use):
    for game in GAMES.values():
        assert parse_deal(game, str(full_name(game, 617))) == 617
    assert parse_deal(GAMES["freecell"], str(_("#{deal}", deal=617))) == 617


def careless_play(game):
    tab, rng = Tab(f"?game={game}&deal=5"), random.Random(1)
    for _turn in range(12):
        fumble(tab, rng)
    piles = {pile["name"]: [card["face"] for card in pile["cards"]] for pile in tab.view["piles"]}
    controls = [(control["id"], control["keys"]) for control in tab.view["controls"]]
    return piles, controls, tab.view["address"], tab.view["deal"], tab.view["grabs"]


@pytest.mark.parametrize("game", FAMILIES)
def test_notation_keys_and_links_are_the_same_in_every_language(game):
    english = careless_play(game)
    for locale in FOLDERS:
        with language(locale).in_use():
            assert careless_play(game) == english


def test_a_file_from_a_windows_editor_reads_the_same_or_is_refused_by_name(tmp_path):
    folder = shutil.copytree(LOCALES / "ru", tmp_path / "ru")
    file = folder / "messages.po"
    text = file.read_text("utf-8")
    file.write_text(text, "utf-8-sig", newline="\r\n")
    assert read_language(folder).for_the_table() == language("ru").for_the_table()
    file.write_text(text, "cp1251", errors="replace")
    with pytest.raises(ValueError, match=r"messages\.po is not a \.po file in UTF-8"):
        read_language(folder)


def spoiled(tmp_path, domain, english, entry):
    """Russian, with one entry written another way."""
    folder = shutil.copytree(LOCALES / "ru", tmp_path / "ru")
    file = folder / f"{domain}.po"
    entries = file.read_text("utf-8").split("\n\n")
    [place] = [n for n, text in enumerate(entries) if f'\nmsgid "{english}"\n' in text]
    entries[place] = entry.replace("ENGLISH", f'msgid "{english}"\n')
    file.write_text("\n\n".join(entries), "utf-8")
    return folder


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("", "not translated"),
        ('ENGLISH msgstr ""', "not translated"),
        ('#, fuzzy\nENGLISH msgstr "Ход {number}"', "fuzzy"),
        ('ENGLISH msgstr "Ход {номер}"', "{number}"),
        ('ENGLISH msgstr "Ход"', "{number}"),
        ('ENGLISH msgstr "Ход {number} {"', "{number}"),
        ('ENGLISH msgstr "Ход {number.real}"', "{number}"),
    ],
)
def test_a_wrong_message_is_reported_and_stays_english(tmp_path, entry, cause):
    folder = spoiled(tmp_path, "messages", "Move {number}", entry)
    english = template("messages")["Move {number}"]
    assert cause in fault("messages", english, read(folder, "messages"))
    with read_language(folder).in_use():
        assert (str(_("Move {number}", number=3)), str(_("Yes"))) == ("Move 3", "Да")


def test_a_plural_form_that_serves_many_numbers_must_show_the_number(tmp_path):
    forms = ["один ход", "{count} хода", "{count} ходов"]
    entry = 'ENGLISH msgid_plural "{count} moves"\n'
    entry += "\n".join(f'msgstr[{form}] "{text}"' for form, text in enumerate(forms))
    with read_language(spoiled(tmp_path, "messages", "{count} move", entry)).in_use():
        assert str(ngettext("{count} move", "{count} moves", 21)) == "21 moves"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<img src=x> Правила", "&lt;img src=x&gt; Правила"),
        ("[Правила](https://example.org)", "Rules"),
        ("", "Rules"),
    ],
)
def test_a_guides_translation_adds_no_markup(tmp_path, text, shown):
    russian = read_language(spoiled(tmp_path, "guides", "Rules", f'ENGLISH msgstr "{text}"'))
    content = guides.render("freecell", russian.in_a_guide)["freecell"].content
    assert f"<h2>{shown}</h2>" in content and '<h2 id="bakers">Игра Бейкера' in content
