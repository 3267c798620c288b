"""No text reaches a player except through the catalogue."""

import ast
import json
import random
import re
import string

import pytest

from game.core.messages import ngettext
from game.games import FAMILIES, GAMES
from tests.storage.every_request import REQUESTS, send
from tests.storage.test_storage import PLAYED, SAVE, edited
from tests.support import Tab, fumble
from tools.files import ROOT, WEB
from tools.fixtures import pseudo_language
from tools.fixtures.pseudo_language import has_english
from tools.fixtures.saved_data import exported, stored
from tools.text.catalogue import extracted

# The parts of a reply that are for scripts, and never shown.
NOT_TEXT = {
    *("jobs", "writes", "links", "address", "answers", "link", "file", "settings", "grabs"),
    *("game", "dealing", "attempt", "id", "key", "keys", "icon", "place", "opens", "request"),
    *("face", "mark", "action", "cue", "steps", "hint", "kind", "pile", "stats", "layouts"),
    *("daily_game", "marks", "better", "levels", "texts", "drawing", "of", "position", "state"),
    *("pieces", "example"),
}


@pytest.fixture(scope="module")
def language():
    return pseudo_language.language()


@pytest.fixture
def english(language, monkeypatch):
    """Fills with the English in every reply, while the pseudo-language is in use."""
    found, ask = set(), Tab.ask

    def ask_and_look(tab, *arguments, **named):
        ask(tab, *arguments, **named)
        found.update(filter(has_english, texts(tab.reply)))

    monkeypatch.setattr(Tab, "ask", ask_and_look)
    monkeypatch.setattr("game.coach.searches.POSITION_LIMIT", 1000)
    with language.in_use():
        yield found


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from texts(item)
    elif isinstance(value, dict):
        hidden = NOT_TEXT | {"name"} if "cards" in value else NOT_TEXT  # a pile's is notation
        hidden = hidden | {"games"} if "medals" in value else hidden  # a calendar's are states
        yield from texts([item for key, item in value.items() if key not in hidden])


@pytest.mark.parametrize("game", FAMILIES)
def test_careless_play_shows_no_english(english, game):
    tab, rng = Tab(f"?game={game}&deal=5"), random.Random(1)
    for _ in range(25):
        fumble(tab, rng)
        if hint := tab.hint():
            tab.play([hint["move"]])
    for request in (
        "nudge",
        "outlook",
        "peek",
        "review",
        "rewind",
        "watch",
        "tick",
        "take_over",
        "my_games",
    ):
        send(tab, request)
    assert english == set()


def test_a_review_shows_no_english(english):
    tab = Tab().play("1a 2b 3c 4d")
    send(tab, "review")
    tab.use("review_answer")
    tab.use("review_previous")
    tab.use("review_find")
    tab.play("5d").think()
    assert english == set()


def test_no_request_shows_english(english):
    for name, arguments in REQUESTS.items():
        tab = Tab("?game=klondike&deal=1" if name == "act" else "?deal=7", stored("2"))
        send(tab, name, **(arguments(tab, 1) if arguments else {}))
    assert english == set()


def test_bad_input_is_refused_with_no_english(english):
    for query in ("?deal=x", "?deal=", "?deal=1#moves=1a+1a", "?game=hanoi#board=x"):
        assert Tab(query).view["status"]
    assert Tab("?deal=2", PLAYED | {SAVE: edited(PLAYED[SAVE], turns="1a,1a")}).opened["warnings"]
    tab = Tab("?deal=7").play("1a")
    for board in ("", "AS KH x", GAMES["freecell"].diagram(GAMES["freecell"].deal(1))[:-3]):
        assert tab.send("enter", text=board)["refusal"]
    for file in (b"", b"{", b"[]"):
        assert tab.import_file(file)["refusal"]
    assert tab.import_file(exported("2"))["imported"]
    assert english == set()


def test_text_from_outside_the_catalogue_would_be_seen(english, monkeypatch):
    monkeypatch.setattr("game.table.views.view.caveat", lambda game: "Mind the gap.")
    Tab()
    assert english == {"Mind the gap."}


def test_the_language_chooses_the_plural_form(language):
    with language.in_use():
        marks = [str(ngettext("{count} move", "{count} moves", n))[-1] for n in (1, 2, 5, 11, 21)]
    assert "".join(marks) == "¹²³³¹"


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_every_message_in_python_is_a_literal_and_gets_its_arguments():
    """Babel cannot extract any other, and a missing argument would fail only when shown."""
    calls = [
        node
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext")
    ]
    assert len(calls) > 200
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        given |= {"count"} if call.func.id == "ngettext" else set()
        for text in call.args[1:2] if call.func.id == "pgettext" else call.args[:2]:
            assert placeholders(ast.literal_eval(text)) == given, ast.unparse(call)


def test_every_phrase_in_the_scripts_is_in_the_catalogue():
    """This reaches the failures that a browser test does not bring about."""
    messages = json.dumps([message.id for message in extracted()], ensure_ascii=False)
    scripts = "".join(path.read_text("utf-8") for path in (WEB / "scripts").rglob("*.js"))
    code = re.sub(r"/\*.*?\*/|// [^\n]*", "", scripts, flags=re.DOTALL)
    phrases = [text for _, text in re.findall(r"([\"`])([A-Z][a-z]+ .*?)\1", code)]
    assert len(phrases) > 30
    assert [phrase for phrase in phrases if f'"{phrase}"' not in messages] == []
