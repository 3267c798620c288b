"""The site in a pseudo-language: any English on the page has escaped the catalogue."""

import json

import pytest
from playwright.sync_api import expect

from tools.browser.player import winning_route
from tools.fixtures import pseudo_language
from tools.fixtures.pseudo_language import has_english, translated
from tools.fixtures.saved_data import stored
from tools.site.assemble import build_site

# Hidden text too.
READ_TEXT = """() => {
  const texts = [];
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!parent.closest("script, noscript, option[lang]")) texts.push(data);
  }
  for (const name of ["aria-label", "title", "alt", "data-caption"])
    for (const node of document.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
  return [...texts, document.querySelector("[name=description]").content];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    build_site(folder, [pseudo_language.language()])
    return folder


def english_on(page):
    return [text for text in page.evaluate(READ_TEXT) if has_english(text)]


def test_no_english_is_left_on_the_page(visit, site):
    player = visit("notices.html", ready=False, locale="ru").store(stored("2"))
    page = player.page
    player.resume("freecell", 3, winning_route("freecell", 3)[:-1])
    expect(player.root).to_have_attribute("lang", "ru")

    page.locator("#board .grabbable").focus()
    player.keys("Enter")
    expect(page.locator("#announcer")).to_contain_text(translated("Picked up"))
    assert english_on(page) == []
    player.keys("e")
    expect(page.locator("#win")).to_be_visible()
    player.keys("Escape", "u", "v")
    expect(page.locator("#timeline-key li").first).to_be_visible()
    assert english_on(page) == []
    player.keys("Escape")

    filled = {
        "progress": "#results li",
        "games": "#game-lists li",
        "today": "#streak:not(:empty)",
        "map": "#map-tiles button",
        "choose-deal": "#deal-history:not(:empty)",
        "keys": "#key-list kbd",
    }
    for dialog, part in filled.items():
        page.locator(f"#{dialog}").evaluate("dialog => dialog.dispatchEvent(new Event('opening'))")
        expect(page.locator(part).first).to_be_attached()
    page.locator("#game-lists .round").first.dispatch_event("click")
    expect(page.locator("#discard [data-text=warning]")).not_to_be_empty()
    assert english_on(page) == []
    # The count is 0, for which Russian has its third form.
    expect(page.locator("#streak")).to_contain_text(pseudo_language.FORM_MARKS[2])

    manifest = json.loads((site / "manifest-ru.webmanifest").read_bytes())
    names = [manifest["name"], manifest["description"], *(s["name"] for s in manifest["shortcuts"])]
    assert list(filter(has_english, names)) == []


def test_no_english_is_left_around_a_guide_or_in_a_failure(visit, host):
    player = visit("guides/freecell.html", ready=False, locale="ru")
    player.page.evaluate("""() => {
      document.querySelector("main").remove();
      document.title = document.querySelector("[name=description]").content = "";
    }""")
    assert english_on(player.page) == []

    host.faults["pyodide.asm.wasm"] = "missing"
    player.go("", ready=False).until("failed")
    cause = translated("The file {name} is missing").format(name="pyodide.asm.wasm")
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
