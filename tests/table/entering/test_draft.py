"""Entering a position by taps."""

import random

import pytest

from game.games import GAMES, LISTED
from game.table.requests import REQUESTS
from tests.support import FREECELL, Tab
from tests.table.entering.real_table import free_keys, lit_place, tap_in_deal, tap_in_game_under_way
from tools.fixtures.moves import random_walk

CARD_GAMES = [game_id for game_id in LISTED if game_id != "hanoi"]


def drafting(faces="", game_id="freecell"):
    tab = Tab(f"?game={game_id}&deal=1")
    tab.use("enter")
    for face in faces.split():
        tab.send("put_card", face=face)
    return tab


def light(tab, face):
    pile = next(name for name, faces in tab.piles.items() if face in faces)
    tab.send("light", pile=pile, place=tab.card(face))


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_a_deal_takes_a_tap_for_each_card_that_can_be_seen(game_id):
    game, tab = GAMES[game_id], Tab(f"?game={game_id}&deal=1")
    dealt = Tab(f"?game={game_id}&deal=3")
    seen = sum(face != "??" for faces in dealt.piles.values() for face in faces)
    taps = tap_in_deal(tab, game.deal(3))
    assert taps <= seen - len(game.rules.starts_home.split()) - (not game.hides_cards)
    assert tab.control("draft_play")["main"]
    tab.use("draft_play")
    assert (tab.piles, tab.view["pad"]) == (dealt.piles, None)
    assert not any(key.startswith("draft") for key in tab.storage)


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_a_game_under_way_is_entered_as_it_is_seen(game_id):
    game, tab = GAMES[game_id], Tab(f"?game={game_id}&deal=1")
    *_, position = random_walk(game, game.deal(3), random.Random(3), 40)
    tap_in_game_under_way(tab, game, position)
    assert "refusal" not in tab.use("draft_play")
    for pile, cards in zip(game.piles, position.piles, strict=True):
        entered, shown = tab.piles[pile.name], -1 if pile.kind == "waste" else 0
        assert len(entered) == len(cards)
        assert pile.kind == "out" or entered[shown:] == [card.face for card in cards[shown:]]


def test_a_numbered_deal_is_recognised():
    tab = Tab("?deal=1")
    assert tap_in_deal(tab, FREECELL.deal(617)) == 51
    tab.use("draft_play")
    assert (tab.view["deal"], tab.view["status"]) == ("617", "This is FreeCell #617.")


def test_the_pad_offers_only_the_cards_that_remain_and_a_second_tap_does_nothing():
    tab = drafting("7D 7D TD")
    assert tab.piles["1"][:3] == ["7D", "TD", "--"] and lit_place(tab) == (8, -5)
    assert len(free_keys(tab)) == 50 and "7D" not in free_keys(tab)
    assert "7D" in free_keys(drafting("7D", "spider-4"))
    assert "7D" not in free_keys(drafting("7D 7D", "spider-4"))


def test_a_slip_is_changed_in_place_and_entry_goes_on_where_it_was():
    tab = drafting("7H TD TH")
    light(tab, "7H")
    tab.send("put_card", face="7D")
    tab.send("put_card", face="7H")
    assert tab.piles["1"][:5] == ["7D", "TD", "TH", "7H", "--"]


def test_two_cards_of_a_whole_deal_change_places_in_two_taps():
    tab = Tab("?deal=1")
    tap_in_deal(tab, FREECELL.deal(617))
    light(tab, "7D")
    tab.send("put_card", face="AD")
    assert (tab.piles["1"][0], tab.piles["2"][0], tab.view["pad"]["lit"]) == ("AD", "7D", None)


def test_a_draft_outlasts_closing_and_reloading_and_leaves_the_game_alone():
    tab = Tab("?deal=1").play("1a")
    game = tab.piles
    tab.use("enter")
    tab.send("put_card", face="7D")
    assert "entering" in tab.send("undo")["refusal"]
    again = tab.reloaded()
    assert (again.piles, again.view["pad"]) == (tab.piles, tab.view["pad"])
    again.use("draft_close")
    assert (again.piles, again.view["moves"]) == (game, 1)
    later = again.reloaded()
    later.use("enter")
    assert later.piles == tab.piles
    assert "draft" not in later.send("export")["file"]


def test_clear_can_be_undone():
    tab = drafting("7D TD")
    tab.use("draft_clear")
    assert len(free_keys(tab)) == 52
    tab.use("draft_undo")
    tab.use("draft_undo")
    assert tab.reloaded().piles["1"][:2] == ["7D", "--"]


def test_a_fault_is_named_and_its_pile_is_lit():
    tab = drafting("7D", "klondike")
    assert "still blank" in tab.use("draft_play")["refusal"]
    tab.use("draft_under_way")
    tab.send("light", pile="t1")
    tab.send("put_card", face="2S")
    tab.use("draft_next")
    assert "column 1. 2S cannot lie face up on 7D" in tab.use("draft_play")["refusal"]
    tab.use("draft_remove")
    assert "refusal" not in tab.use("draft_play")


def test_a_damaged_draft_is_kept_aside():
    tab = Tab("?game=freecell&enter", {"draft/freecell": '{"format":2,"piles":["7"]}'})
    assert tab.opened["warnings"] and len(free_keys(tab)) == 52


@pytest.mark.parametrize("game_id", CARD_GAMES)
def test_careless_taps_break_nothing_and_are_all_kept(game_id):
    tab, rng = drafting(game_id=game_id), random.Random(game_id)
    plain = [name for name, (kind, _) in REQUESTS.items() if kind == "draft"]
    plain = sorted(set(plain) - {"light", "put_card", "close_draft", "clear_draft"})
    for _ in range(120):
        if not (tab.view["pad"] or {}).get("is_draft"):
            tab.use("change_position" if tab.control("change_position") else "enter")
        pile = rng.choice(tab.view["piles"])
        place = rng.choice([None, *(card["id"] for card in pile["cards"])])
        face = rng.choice(["??", *(key["face"] for key in tab.view["pad"]["keys"])])
        match rng.randrange(5):
            case 0:
                tab.send("light", pile=pile["name"], place=place)
            case 1:
                tab.send(rng.choice(plain))
            case _:
                tab.send("put_card", face=face)
        ids = [card["id"] for pile in tab.view["piles"] for card in pile["cards"]]
        assert len(ids) == len(set(ids)) and (tab.view["pad"] or {}).get("lit") in (None, *ids)
    assert tab.reloaded().piles == tab.piles
