"""What stands around the board, and what the sheets list."""

import random
from xml.etree import ElementTree

import pytest

from game.deals.winnable import winnable_deals
from game.games import FAMILIES, GAMES, LISTED
from game.solvers import solve
from tests.storage.test_records import ROUTE, win
from tests.support import Tab, fumble
from tests.table.coaching.test_coach import in_the_bar, offers


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("freecell", {"best", "solvable"}),
        ("crescent", {"home"}),
        ("klondike", {"score"}),
        ("klondike-vegas", {"score", "bank"}),
        ("pyramid", {"pass"}),
    ],
)
def test_a_game_shows_the_deal_moves_time_and_its_own_figures(game, own):
    assert set(Tab(f"?game={game}&deal=1").view["stats"]) == {"deal", "moves", "time"} | own


def test_the_clock_and_the_score_can_be_hidden_and_keep_their_values():
    tab = Tab("?game=klondike-vegas&deal=1")
    tab.send("configure", name="hide_score", value=True)
    assert tab.view["stats"] == ["deal", "moves", "time"]
    tab.send("configure", name="hide_clock", value=True)
    assert (tab.reloaded().view["stats"], tab.counters["score"]) == (["deal", "moves"], -52)


def test_crescent_counts_its_cards_home():
    tab = Tab("?game=crescent&deal=7")
    move = next(move for move in tab.offered() if "-u" in move or "-d" in move)
    assert (tab.counters["home"], tab.play([move]).counters["home"]) == (8, 9)


def test_a_lesson_shows_its_step_and_no_deal_or_clock():
    tab = Tab()
    tab.use("lesson")
    tab.play([tab.reply["hint"]["move"]])
    assert (tab.view["stats"], tab.counters) == (["step"], {"step": 2})


def test_a_rated_deal_shows_its_level_unless_solvable_has_the_room():
    for game, level in (("klondike", "Easy"), ("freecell", "")):
        deal = winnable_deals(GAMES[game], "easy")[0]
        assert Tab(f"?game={game}&deal={deal}").view["level"] == level


@pytest.mark.parametrize("game", FAMILIES)
def test_careless_play_never_crowds_the_status_line_the_bar_or_the_menu(game):
    tab, rng = Tab(f"?game={game}&deal=5"), random.Random(2)
    for turn in range(40):
        tab.use("new_game") if turn % 13 == 12 else fumble(tab, rng)
        controls = tab.view["controls"]
        assert len(offers(tab)) <= 1 and len(in_the_bar(tab)) <= 5
        assert sum(control["main"] for control in controls) <= 1
        assert [c["id"] for c in controls if c["place"] in ("menu", "wide")] == [
            "restart",
            "choose",
        ]


def test_finish_takes_the_place_of_the_games_own_button():
    tab = Tab().play(ROUTE[:-1])
    assert in_the_bar(tab) == ["new_game", "finish", "hint", "redo", "undo"]
    assert tab.control("finish")["main"] and not offers(tab)


def test_a_variant_says_what_it_changes():
    others = [variant for name, variant in LISTED.items() if name not in FAMILIES]
    assert len({str(variant.change) for variant in others} - {""}) == len(others)


@pytest.mark.parametrize("way", ["restart", "undo"])
def test_a_game_that_is_back_at_its_start_is_not_in_progress(way):
    tab = Tab().play("1a")
    assert tab.view["unfinished"] == 1
    tab.use(way)
    assert list(tab.my_games()) == ["Kept aside"]
    assert "0 moves" not in str(tab.my_games())


@pytest.mark.parametrize("game", FAMILIES)
def test_an_unfinished_game_has_a_date_and_a_picture_of_where_it_stands(game):
    rules = GAMES[game]
    deal = next(iter(winnable_deals(rules)), 3)
    tab = Tab(f"?game={game}&deal={deal}")
    pictures = set()
    for move in solve(rules, rules.deal(deal)).moves[:2]:
        [[listed]] = [part["games"] for part in tab.play([move]).send("my_games")["my_games"]]
        pictures.add(tab.send("draw_saved", key=listed["key"])["drawing"]["shapes"])
    assert len(pictures) == 2 and listed["played"] > 0
    assert all(len(ElementTree.fromstring(f"<svg>{shapes}</svg>")) for shapes in pictures)


def test_todays_picture_shows_no_card_that_is_face_down():
    shapes = Tab("?game=klondike&deal=1").send("calendar")["calendar"]["drawing"]["shapes"]
    assert shapes.count("<text") == 7


def test_progress_has_every_game_played_and_any_one_in_depth():
    tab = Tab()
    for ms in (60_000, 30_000):
        win(tab, ms).send("restart")
    tab.send("resume", game="spider", deal=1)
    here = tab.send("statistics")["statistics"]
    glance = [(game["game"], game["won"], game["win_rate"]) for game in here["glance"]]
    assert (here["game"], glance) == ("spider", [("freecell", 2, 100), ("spider", 0, None)])
    [wins] = tab.send("statistics", game="freecell")["statistics"]["kinds"]
    assert (wins["average_ms"], wins["average_moves"]) == (45_000, len(ROUTE))
    tab.send("reset_statistics", game="freecell")
    assert [game["game"] for game in tab.send("statistics")["statistics"]["glance"]] == ["spider"]
