"""Which language a player gets, changing it, and what that downloads."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.site.test_offline import CHECK_FOR_UPDATE, cached, downloaded
from tools.browser.looks import boxes
from tools.browser.player import PHONE
from tools.site.offline import language_of

# What could be seen at each frame, from the very first.
WATCH_FRAMES = """window.seen = new Set();
(function look() {
  if (document.body?.checkVisibility()) seen.add(document.body.innerText);
  requestAnimationFrame(look);
})()"""
LIST_CACHED = """async () => {
  const cache = await caches.open(`demilune:${new URL(".", location).pathname}`);
  return (await cache.keys()).map(({ url }) => url.split("?")[0]);
}"""


def languages_among(urls):
    return {language_of(url.partition("/demilune/")[2]) for url in urls} - {None}


def open_settings(player):
    for dialog in ("menu", "settings"):
        player.page.locator(f'[data-opens="{dialog}"]').click()


def choose_language(player, name):
    if not player.page.locator("#settings").is_visible():
        open_settings(player)
    player.page.locator("#language").select_option(label=name)


def speaks(player, tag):
    expect(player.root).to_have_attribute("lang", tag)
    return player.until("ready")


def test_the_language_follows_the_browser(visit, host):
    player = visit("notices.html", ready=False)
    for preferred, tag in {
        "es-MX,en": "es",
        "pt-PT": "pt-BR",
        "zh-CN": "zh-Hans",
        "nl-BE,fr-BE,en": "fr",
        "en-GB,de": "en",
        "fi": "en",
        "ar-EG": "ar",
    }.items():
        browser = {"userAgent": "any", "acceptLanguage": preferred}
        player.devtools.send("Emulation.setUserAgentOverride", browser)
        player.go("guides/spider.html", ready=False)
        expect(player.root).to_have_attribute("lang", tag)
        expect(player.root).to_have_attribute("dir", "rtl" if tag == "ar" else "ltr")
        english = [player.page.title(), player.page.locator("h1").inner_text()]
        assert ["How to play" in text for text in english] == [tag == "en"] * 2


def test_no_frame_is_in_english(visit, host):
    player = visit("notices.html", ready=False, locale="ru")
    player.page.add_init_script(WATCH_FRAMES)
    host.faults["/languages/ru/"] = host.faults["/main-"] = gate = Event()
    with player.page.expect_request("**/languages/ru/*"):
        player.page.goto(f"{host.url}?deal=1", wait_until="commit")
    gate.set()
    player.until("ready")
    player.page.wait_for_function("() => [...seen].some((text) => text.includes('Солитер'))")
    assert not re.search(
        "[a-z]{3}", "".join(player.page.evaluate("[...seen]")).replace("Demilune", "")
    )


def test_changing_it_keeps_the_game_and_the_link(visit, host):
    player = visit("?game=klondike&deal=7", locale="de-DE")
    player.keys("d", "d")
    player.has_moved(2)
    piles, address = player.piles(), player.page.url
    player.page.add_init_script(WATCH_FRAMES)
    choose_language(player, "日本語")
    speaks(player, "ja").has_moved(2)
    assert (player.piles(), player.page.url) == (piles, address)
    expect(player.page.locator("#language")).to_be_focused()
    expect(player.page.locator("#settings")).to_contain_text("言語モデル")
    assert "Klondike" not in "".join(player.page.evaluate("[...seen]"))
    manifest = player.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == [] and "スパイダー" in manifest["data"]

    choose_language(player, "English")
    speaks(player, "en").keys("Escape")
    expect(player.button("Menu")).to_be_focused()
    player.keys("u")
    player.has_moved(1)
    player.go("guides/klondike.html", ready=False)
    expect(player.page.locator("h1")).to_have_text("How to play Klondike")
    choose_language(player.go(""), "Same as the browser")
    speaks(player, "de").has_moved(1)


def test_a_change_that_would_lose_moves_is_refused(visit):
    player = visit().fill_storage()
    player.click("1")
    expect(player.page.get_by_text("storage is full.").first).to_be_visible()
    choose_language(player, "Deutsch")
    expect(player.page.locator("#language-error")).to_contain_text("until your game can be saved")
    expect(player.page.locator("#language")).to_have_value("")
    player.has_moved(1)


def test_a_missing_translation_leaves_the_game_in_english(visit, host):
    host.faults["/languages/"] = "missing"
    player = speaks(visit(locale="fr"), "en")
    player.click("1")
    player.has_moved(1)
    expect(player.button("Undo")).to_be_visible()


def test_a_host_that_forbids_inline_scripts_has_the_game_in_english(visit):
    player = visit("notices.html", ready=False, locale="fr")
    policy = {"Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'"}
    policy["Content-Type"] = "text/html"
    player.page.route(
        re.compile(r"\?deal=1$"),
        lambda route: route.fulfill(response=route.fetch(), headers=policy),
    )
    speaks(player.go("?deal=1"), "en").from_menu("Settings")
    expect(player.page.get_by_label("Sound")).to_be_visible()
    expect(player.page.get_by_label("Language")).to_have_count(0)


def test_only_the_languages_in_use_are_fetched_and_kept(visit, host, release):
    player = cached(visit(locale="ru", first_start=True, service_workers="allow", solver=True))
    expect(player.stat("solvable")).to_have_text("да")
    assert languages_among(host.requests) == {"ru"}
    assert downloaded(host) <= 6_500_000
    choose_language(player, "Deutsch")
    cached(speaks(player, "de"))

    release(changed="languages/")
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert languages_among(host.requests) == {"ru", "de"}
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.keys("Escape")
    player.page.locator(".note .secondary").click()
    expect(player.page.locator("[data-next]")).to_have_count(1)
    assert languages_among(speaks(player, "de").page.evaluate(LIST_CACHED)) == {"ru", "de"}

    choose_language(player, "Français")
    expect(player.page.locator("#language-error")).to_contain_text("Verbindung")
    choose_language(player, "Русский")
    speaks(player, "ru").go("guides/pyramid-faq.html", ready=False)
    expect(player.page.locator("h1")).to_contain_text("Пирамид")


@pytest.mark.parametrize(
    ("locale", "day", "first_column", "last_deal"),
    [
        ("en-US", "March 1, 2027", 2, "8,589,934,591"),
        ("de-AT", "1. März 2027", 1, "8\xa0589\xa0934\xa0591"),
        ("ar-EG", "1 مارس 2027", 3, "8,589,934,591"),
    ],
)
def test_dates_numbers_and_the_week_are_the_regions(visit, locale, day, first_column, last_deal):
    monday = "2027-03-01"
    player = visit(f"?game=freecell&daily={monday}", locale=locale, today=monday)
    expect(player.status).to_contain_text(day)
    assert last_deal in player.page.locator("#deal-option").text_content()
    for dialog in ("menu", "today"):
        player.page.locator(f'[data-opens="{dialog}"]').click()
    first = player.page.locator("#days button").first
    expect(first).to_have_css("grid-column-start", str(first_column))


def test_arabic_reads_from_the_right_around_the_same_board(visit):
    def lefts(player, selector):
        return [round(box["left"]) for box in boxes(player.page.locator(selector))]

    english, arabic = (visit(locale=locale, **PHONE) for locale in ("en", "ar"))
    for part in ("[data-pile]", "[data-card] .index", "[data-card] .index svg"):
        assert lefts(arabic, part) == lefts(english, part)
    assert lefts(arabic, "#stats > div") == sorted(lefts(arabic, "#stats > div"), reverse=True)
    # Undo stays under the right thumb.
    assert lefts(arabic, "#bar button") == sorted(lefts(arabic, "#bar button"))
    arabic.keys("1", "ArrowRight")
    assert arabic.cursor() == "2"
    arabic.swipe("1", "a")
    arabic.has_moved(1)
    arabic.keys("g")
    arabic.page.locator("#deal-number").fill("١١٬٩٨٢")
    arabic.keys("Enter")
    expect(arabic.stat("deal")).to_have_text("11982")
