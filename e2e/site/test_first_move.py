"""A returning player moves on the remembered board while Python is still starting."""

from contextlib import contextmanager
from itertools import chain
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.conftest import visits
from game.games import GAMES
from tools.browser.host import Host
from tools.browser.player import PHONE

WORKER = "assets/worker"
RECORD_PILES = """(face) => {
  const card = document.querySelector(`[data-card="${face}"]`);
  window.visited = [];
  new MutationObserver((changes) => visited.push(...changes.map(({ oldValue }) => oldValue)))
    .observe(card, { attributeFilter: ["data-in"], attributeOldValue: true });
}"""


@pytest.fixture(scope="module")
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="module")
def phone(browser, host, kept_copies):
    """Shared, so that each test starts Python only once."""
    with visits(browser.new_context, host, kept_copies) as visit:
        player = visit(**PHONE)
        with player.page.context:
            yield player


@pytest.fixture
def returning(phone, host):
    """Comes back to a deal, at its start. Python starts when the block is left."""

    @contextmanager
    def returning(game, deal=1, meanwhile=lambda: None):
        phone.pick(game).choose(str(deal))
        phone.keys(*"u" * int(phone.stat("moves").inner_text()))
        phone.has_moved(0)
        phone.go("notices.html", ready=False)
        meanwhile()
        phone.devtools.send("Network.clearBrowserCache")
        host.faults[WORKER] = gate = Event()
        try:
            yield phone.go(f"?game={game}&deal={deal}", ready=False)
            assert phone.root.get_attribute("data-state") == "loading"
        finally:
            del host.faults[WORKER]
            gate.set()
        phone.until("ready")

    return returning


def after(game_id, moves, deal=1):
    game = GAMES[game_id]
    piles = game.replay(game.deal(deal), moves.split()).piles
    return {p.name: [c.face for c in cards] for p, cards in zip(game.piles, piles, strict=True)}


def sizes(piles):
    return {name: len(cards) for name, cards in piles.items()}


def pair(player):
    player.tap("p23")
    player.tap("p26")


FIRST_MOVES = {
    "klondike": ("t6-hH", lambda player: player.tap("t6")),
    "spider": ("draw", lambda player: player.keys("d")),
    "tripeaks": ("draw", lambda player: player.tap("stock")),
    "pyramid": ("p23-p26", pair),
    "crescent": ("t4-t15", lambda player: player.swipe("t4", "t15")),
    "hanoi": ("a-c", lambda player: player.keys("1", "Enter", "3", "Enter")),
    "freecell": ("2a", lambda player: player.keys("2", "c")),
}


@pytest.mark.parametrize("game", FIRST_MOVES)
def test_the_first_move_is_drawn_at_once_and_then_confirmed(returning, game):
    (move, make), deal = FIRST_MOVES[game], 3 if game == "hanoi" else 1
    with returning(game, deal) as player:
        faces = sorted(chain(*player.piles().values()))
        make(player)
        assert sizes(player.piles()) == sizes(after(game, move, deal))
        assert sorted(chain(*player.piles().values())) == faces
    player.has_moved(1)
    assert player.piles() == after(game, move, deal)


def test_a_shaky_player_loses_nothing_and_the_board_never_goes_back(returning):
    with returning("freecell") as player:
        player.page.evaluate(RECORD_PILES, "6S")
        player.swipe("1", "2")  # refused
        assert player.box("1")["x"] == player.box("1", 2)["x"]
        player.finger.repeat(player.point("1"), 200)
        assert player.piles() == after("freecell", "1a")
        player.swipe("1", "d")  # a card that the first move uncovered
        player.tap("2")
        player.tap("3")
        player.touch("Undo")
        player.keys("4", "c")
    expect(player.card("6H")).to_have_attribute("data-in", "c")
    assert player.piles() == after("freecell", "1a 1d 2b 4c")
    assert player.page.evaluate("() => visited") == ["1"]


def test_a_tap_on_a_card_that_has_yet_to_be_turned_does_not_play_it(returning):
    with returning("spider", 2) as player:
        player.tap("stock")
        for column in range(1, 11):
            player.tap(f"t{column}")
        player.tap("stock")
    expect(player.stat("rows")).to_have_text("3")
    assert player.piles() == after("spider", "draw draw", 2)


def test_a_move_after_an_undo_is_not_drawn_on_the_board_before_it(returning):
    with returning("freecell") as player:
        player.touch("Undo")
        player.tap("1")
        assert player.piles() == after("freecell", "")
        expect(player.status).to_have_text("One moment…")
    player.has_moved(1)


def test_a_move_that_python_refuses_is_taken_back_with_the_reason(returning, phone):
    def list_an_illegal_move():
        phone.page.evaluate("""() => {
          const kept = JSON.parse(localStorage["demilune:page/view"]);
          for (const grab of Object.values(kept.view.grabs)) grab.drops.hS = "1h";
          localStorage["demilune:page/view"] = JSON.stringify(kept);
        }""")

    with returning("freecell", meanwhile=list_an_illegal_move) as player:
        player.swipe("1", "hS")
        assert player.piles()["hS"] == ["6S"]
    expect(player.status).to_contain_text("needs the ace of spades")
    assert player.piles() == after("freecell", "")


def test_moves_are_dropped_if_another_tab_has_played_on(returning):
    with returning("freecell", 2) as player:
        player.tap("1")
        player.swipe("2", "d")
        player.keys("3", "c")
        player.page.evaluate("""() => {
          for (const [key, text] of Object.entries(localStorage)) {
            const save = key.startsWith("demilune:data/saved/") && JSON.parse(text);
            if (save.deal !== 2) continue;
            localStorage[key] = JSON.stringify({ ...save, turns: "8a", cursor: 1 });
          }
        }""")
    expect(player.page.get_by_text("Your move was not made")).to_be_visible()
    player.touch("Dismiss")
    player.tap("7")
    expect(player.card(after("freecell", "", 2)["7"][-1])).not_to_have_attribute("data-in", "7")
    player.has_moved(2)
    assert sizes(player.piles())["1"] == 7
    expect(player.page.locator(".dragged")).to_have_count(0)


def test_court_pictures_do_not_wait_for_a_slow_python(returning):
    with returning("freecell") as player:
        court = player.card("KD").locator(".court")
        expect(court).not_to_have_css("background-image", "none")


def test_three_taps_on_one_column_play_three_cards(returning):
    with returning("freecell") as player:
        for _ in range(3):
            player.tap("1")
    player.has_moved(3)
    assert len(player.piles()["1"]) == 4


@pytest.mark.parametrize("mishap", ["full storage", "update", "another link"])
def test_moves_that_were_shown_outlast_reloads_before_python_is_up(returning, phone, mishap):
    meanwhile = phone.fill_storage if mishap == "full storage" else lambda: None
    with returning("freecell", meanwhile=meanwhile) as player:
        player.tap("1")
        player.swipe("1", "d")
        for _ in range(2):
            player.page.reload(wait_until="domcontentloaded")
            assert player.piles() == after("freecell", "1a")
        if mishap == "update":  # which has no use for the last release's view
            player.go("notices.html", ready=False)
            player.page.evaluate("() => localStorage.removeItem('demilune:page/view')")
            player.go("?deal=1", ready=False)
        if mishap == "another link":
            player.go("?game=hanoi", ready=False)
    player.pick("freecell").has_moved(2)
    player.page.evaluate("() => localStorage.removeItem('filler')")
    assert player.reload().piles() == after("freecell", "1a 1d")


def test_a_move_outlasts_a_start_that_fails(returning, host):
    with returning("freecell") as player:
        host.faults["runtime/"] = "missing"
        player.tap("1")
        host.faults[WORKER].set()
        player.until("failed")
        del host.faults["runtime/"]
        host.faults[WORKER].clear()
        player.touch("Retry")
        assert player.until("loading").piles() == after("freecell", "1a")
    player.has_moved(1)
    assert player.piles() == after("freecell", "1a")


def test_with_storage_full_the_remembered_board_is_still_the_last_one(phone, host):
    phone.pick("freecell").choose("3").fill_storage()
    phone.play([("1", "a", 1), ("2", "b", 1)], phone.swipe)
    phone.devtools.send("Network.clearBrowserCache")
    host.faults[WORKER] = gate = Event()
    phone.page.reload(wait_until="domcontentloaded")
    shown = phone.piles()
    phone.swipe("3", "c")
    del host.faults[WORKER]
    gate.set()
    phone.until("ready").has_moved(3)
    phone.page.evaluate("() => localStorage.removeItem('filler')")
    assert shown == after("freecell", "1a 2b", 3)
    phone.reload()


def test_a_move_that_another_tab_has_made_for_this_one_is_not_called_unmade(returning, phone):
    with returning("freecell", 4) as player:
        player.tap("1")
        player.page.evaluate("""() => {
          localStorage.removeItem("demilune:page/unanswered");
          for (const [key, text] of Object.entries(localStorage)) {
            const save = key.startsWith("demilune:data/saved/") && JSON.parse(text);
            if (save.deal !== 4) continue;
            localStorage[key] = JSON.stringify({ ...save, turns: "1a", cursor: 1 });
          }
        }""")
    player.has_moved(1)
    expect(player.page.get_by_text("Your move was not made")).to_have_count(0)
