"""Which deals New game brings: winnable ones, easy, medium and hard ones, or any."""

from random import Random

import pytest

from game.coach.simple_player import ease
from game.core.messages import verbatim
from game.deals import daily
from game.deals.winnable import LEVELS, NOT_WON, level_of, row_name, rows, winnable_deals
from game.games import GAMES, LISTED, VARIANTS
from game.games.pyramid import FAMILY, RULES
from game.games.variant import Variant
from game.rules.game import Game
from game.solvers import solve
from tests.support import Tab
from tools.winnable import ENOUGH, TRIES, ease_if_won, letter, scale_of

CARD_GAMES = [*(name for name in LISTED if name != "hanoi"), "klondike-vegas", "klondike-3-vegas"]
PLAIN = ["freecell", "crescent", "vegas", "vegas-3", "klondike-vegas", "klondike-3-vegas"]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("game.table.dealer.random_deal", lambda last: rng.randint(1, last))


def new_game(tab, **arguments):
    """With no solver at work, so a deal that had to be searched for would never come."""
    return int(tab.send("new_game", **arguments)["view"]["deal"])


def test_the_levels_lie_apart_and_in_order():
    scale = scale_of(list(range(1, 100)))
    levels = [scale.level(ease) for ease in (25, 26, 40, 65, 79, 80)]
    assert levels == ["hard", "winnable", "medium", "medium", "winnable", "easy"]


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_every_card_game_has_enough_deals_of_each_level(game_id):
    game, row = GAMES[game_id], rows()[row_name(GAMES[game_id])]
    enough = ENOUGH if game_id in daily.choices() else daily.ROUND
    assert len(winnable_deals(game)) >= enough or len(row) == game.rules.last_deal
    if not VARIANTS[game_id].mostly_lost:
        assert min(len(winnable_deals(game, level)) for level in LEVELS) > 50


@pytest.mark.parametrize("game_id", list(rows()))
def test_the_table_says_what_the_solver_finds(game_id):
    game, rng = GAMES[game_id], Random(game_id)
    for level in ("winnable", *LEVELS):
        for deal in rng.choices(deals := winnable_deals(game, level), k=bool(deals)):
            assert solve(game, game.deal(deal)).status == "solved"


@pytest.mark.parametrize("game_id", ["yukon", "golf", "castle", "spiderette"])
def test_the_table_says_what_the_simple_player_finds(game_id):
    game, rng = GAMES[game_id], Random(game_id)
    easy, medium, hard = (
        [ease(game, deal, TRIES) for deal in rng.sample(winnable_deals(game, level), 4)]
        for level in LEVELS
    )
    assert min(easy) > max(medium) and min(medium) > max(hard)


def test_a_deal_that_cannot_be_won_is_not_hard():
    game = GAMES["pyramid"]
    assert solve(game, game.deal(1)).status == "unsolvable"
    assert letter(scale_of([1, 2, 3]), ease_if_won(game, 1)) == rows()["pyramid"][0] == NOT_WON


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_with_no_setting_touched_a_deal_is_winnable_unless_the_shuffle_must_be_plain(game_id):
    tab = Tab(f"?game={game_id}")
    deals = [int(tab.view["deal"]), *(new_game(tab) for _ in range(10))]
    assert (set(deals) <= set(winnable_deals(GAMES[game_id]))) == (game_id not in PLAIN)
    assert max(deals) <= 999_999 and all(map(int.__ne__, deals, deals[1:]))


def test_a_stored_choice_of_any_deal_holds():
    tab = Tab("?game=klondike", {"setting/deals": '{"format":2,"value":"any"}'})
    assert tab.view["settings"]["deals"] == "any"
    assert max(new_game(tab) for _ in range(3)) > len(rows()["klondike"])


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_holds_across_moves_reloads_and_games_and_stays_on_show(level):
    tab = Tab("?game=spider&deal=999999")
    tab.send("resume", game="tripeaks")
    new_game(tab, level=level)
    tab = tab.play("draw").reloaded()
    assert tab.view["level"] == level.capitalize() and tab.view["moves"] == 1
    assert level_of(GAMES["tripeaks"], new_game(tab)) == level
    for game in ("spider", "freecell", "klondike-vegas"):
        view = tab.send("resume", game=game)["view"]
        assert (level_of(GAMES[game], int(view["deal"])), view["level"].lower()) == (level, level)
    for link in ("?game=pyramid", "?game=tripeaks&new"):
        assert Tab(link, tab.storage).view["level"].lower() == level


def test_a_game_in_progress_is_not_given_up_for_the_level():
    tab = Tab("?game=klondike&deal=999999").play("draw")
    tab.send("resume", game="tripeaks")
    new_game(tab, level="hard")
    view = tab.send("resume", game="klondike")["view"]
    assert (view["deal"], view["moves"], view["level"]) == ("999999", 1, "")


def test_a_deal_that_has_been_played_waits_until_the_others_have(monkeypatch):
    monkeypatch.setattr("game.table.dealer.winnable_deals", lambda game, level: (2, 3, 4, 5))
    tab, dealt = Tab("?game=tripeaks&deal=1"), []
    for _ in range(4):
        dealt.append(new_game(tab))
        tab.play(solve(GAMES["tripeaks"], GAMES["tripeaks"].deal(dealt[-1])).moves)
    assert sorted(dealt) == [2, 3, 4, 5] and new_game(tab) in dealt


def test_an_unknown_level_is_refused():
    tab = Tab()
    assert "not a choice" in tab.send("new_game", level="brutal")["refusal"]
    assert tab.view["deal"] == "1"


def test_hanoi_goes_by_its_sequence_whatever_the_level():
    assert new_game(Tab("?game=hanoi&deal=3"), level="hard") == 4


def test_a_variant_that_is_not_in_the_table_yet_offers_no_level(monkeypatch):
    game, title = Game(RULES._replace(passes=4), "four-passes"), verbatim("Four passes")
    monkeypatch.setitem(VARIANTS, game.id, Variant(FAMILY, game, title))
    monkeypatch.setitem(GAMES, game.id, game)
    tab = Tab(f"?game={game.id}&deal=1")
    assert new_game(tab, level="hard") != 1
    assert (tab.view["deal_field"]["levels"], tab.view["level"]) == ([], "")
