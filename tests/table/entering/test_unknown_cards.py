"""Playing on from a position whose face-down cards only the player's own table has."""

import random

import pytest

from game.coach.hints.follower import Follower
from game.core.cards import UNSEEN, Card
from game.deals.winnable import winnable_deals
from game.formats.boards import board_number, read_board, write_board
from game.games import GAMES, LISTED
from game.rules.seen import as_seen
from game.rules.unknown import awaited, spent_pile
from game.solvers import SlicedSearch
from game.storage.saves.save import Save
from tests.support import Tab
from tests.table.entering.real_table import entered, free_keys, name_cards
from tools.fixtures.moves import random_walk

HIDING = [game_id for game_id in LISTED if GAMES[game_id].hides_cards]
KLONDIKE = GAMES["klondike"]


def follow_hints(game_id, deal, most):
    game, tab = GAMES[game_id], entered(game_id, deal)
    numbered, position = Tab(f"?game={game_id}&deal={deal}"), game.deal(deal)
    while tab.view["moves"] < most and tab.view["in_progress"]:
        ours, theirs = tab.hint(), numbered.hint()
        assert bool(ours) == bool(theirs)
        if not ours:
            break
        assert (ours["move"], tab.view["status"]) == (theirs["move"], numbered.view["status"])
        position = game.replay(position, [ours["move"]])
        name_cards(tab.play(ours["move"]), position)
        assert tab.piles == numbered.play(ours["move"]).piles
        assert tab.counters.get("score") == numbered.counters.get("score")
    return tab


@pytest.mark.parametrize("game_id", HIDING)
def test_the_hints_are_those_of_the_numbered_deal(game_id):
    assert follow_hints(game_id, winnable_deals(GAMES[game_id])[0], most=12).view["moves"]


@pytest.mark.parametrize(("game_id", "deal"), [("klondike", 1), ("spider", 1), ("pyramid", 9)])
def test_a_game_is_coached_to_its_win_and_can_be_replayed(game_id, deal):
    tab = follow_hints(game_id, deal, most=400)
    assert not tab.view["in_progress"] and tab.results() == []
    assert tab.reloaded().piles == tab.piles
    friend = Tab(tab.send("replay_link")["link"])
    while friend.view["tick_ms"]:
        friend.send("tick")
    assert friend.piles == tab.piles
    text = tab.send("write_text")["texts"]["game"]
    assert ": a win in" in Tab().send("preview", text=text)["entry"]["status"]


def test_nothing_moves_until_the_card_is_named_and_a_reload_asks_again():
    tab = entered("klondike", 1).play("draw")
    assert (tab.view["status"], tab.view["grabs"]) == ("Which card turned up?", {})
    assert len(free_keys(tab)) == 52 - 7
    for request in ("hint", "draw"):
        assert "First tap the card" in tab.use(request)["refusal"]
    again = tab.reloaded()
    assert (again.view["pad"], again.piles["waste"]) == (tab.view["pad"], ["--"])
    for face in (tab.piles["t1"][0], "2S", "3S"):
        again.send("name_card", face=face)
    assert (again.piles["waste"], again.view["moves"]) == (["2S"], 1)


def test_undo_takes_back_a_wrong_answer_and_redo_keeps_the_right_ones():
    tab = entered("klondike-3", 1).play("draw")
    for face in ("2S", "3S", "4S"):
        tab.send("name_card", face=face)
    tab.send("undo")
    assert tab.reloaded().piles["waste"] == ["2S", "3S", "--"]
    tab.send("name_card", face="5S")
    tab.play("draw").send("undo")
    tab.send("undo")
    assert tab.piles["waste"] == []
    tab.send("redo")
    assert tab.piles["waste"] == ["2S", "3S", "5S"]


def test_auto_move_takes_a_card_that_has_just_been_named():
    tab = entered("klondike", 7)
    tab.send("configure", name="auto_move", value=True)
    ace = next(face for face in free_keys(tab.play("draw")) if face[0] == "A")
    tab.send("name_card", face=ace)
    assert (tab.reloaded().piles[f"h{ace[1]}"], tab.view["moves"]) == ([ace], 1)


def test_an_earlier_slip_is_mended_in_the_position_as_it_stands():
    tab = entered("klondike", 1).play("draw")
    tab.send("name_card", face="2S")
    tab.play("draw").use("change_position")
    tab.send("put_card", face="3S")
    tab.use("draft_play")
    assert (tab.piles["waste"], len(tab.piles["stock"])) == (["2S", "3S"], 22)


def test_a_card_that_was_named_wrongly_and_is_buried_can_still_be_given_its_place():
    tab = entered("klondike", 1)
    for face in ("2S", "3S"):
        tab.play("draw").send("name_card", face=face)
    tab.play("draw").use("change_position")
    tab.send("put_card", face="2S")
    tab.use("draft_play")
    assert (tab.piles["waste"], tab.view["pad"]) == (["??", "3S", "2S"], None)


def test_a_save_with_named_cards_opens_as_it_was_stored():
    board = "stock: 30 cards\nt1: 20 cards 7H\nt2: 8S"
    save = Save(KLONDIKE, board_number(board), board, "a", turns="t1-t2 2C,draw", cursor=2)
    tab = Tab("?game=klondike", {"saved/klondike/1": save.text()})
    assert (tab.piles["t1"][-2:], tab.piles["waste"]) == (["??", "2C"], ["--"])


def test_a_board_with_a_deduced_card_in_its_waste_resumes_after_a_reload():
    position = GAMES["vegas"].replay(KLONDIKE.deal(7), ["draw", "draw"])
    tab = Tab("?game=vegas")
    tab.send("enter", text=write_board(KLONDIKE, position).replace("JC AD", "?? AD"))
    assert tab.play("draw").reloaded().view["moves"] == 1


def test_no_verdict_rests_on_an_unknown_card():
    tab = entered("klondike", 1)
    tab.think()
    assert tab.view["solvable"] == "not found yet" and "not known" in tab.view["solvable_help"]
    name_cards(tab.play("draw"), KLONDIKE.replay(KLONDIKE.deal(1), ["draw"]))
    for name in ("peek", "outlook", "watch", "review", "rewind"):
        assert not tab.control(name)["enabled"]
        assert "not known" in tab.use(name)["refusal"]
    assert "not known" in tab.send("find_solution")["solution"]["why_not"]


def test_a_restart_remembers_the_cards_so_that_the_solver_can_take_over():
    game, tab = GAMES["pyramid"], entered("pyramid", 3)
    position = game.deal(3)
    for _ in range(23):
        name_cards(tab.play("draw"), position := game.replay(position, ["draw"]))
    tab.use("restart")
    tab.think()
    assert (tab.view["moves"], tab.reloaded().view["dealing"]) == (0, tab.view["dealing"])
    assert tab.view["solvable"] == "yes" and not tab.play("draw").view["pad"]


def test_a_crescent_reshuffle_is_asked_for_card_by_card():
    game, tab = GAMES["crescent"], entered("crescent", 3)
    name_cards(tab.play("reshuffle"), game.replay(game.deal(3), ["reshuffle"]))
    assert tab.reloaded().piles == Tab("?game=crescent&deal=3").play("reshuffle").piles
    assert tab.hint() and not tab.control("hint")["badge"]


def with_buried_cards_unknown(game, position):
    piles = list(as_seen(position).piles)
    for index in {*game.of_kind("waste"), spent_pile(game)} - {None}:
        buried = len(piles[index]) - (game.kinds[index] == "waste")
        piles[index] = (Card(UNSEEN, "", 0, False),) * buried + piles[index][max(0, buried) :]
    return read_board(game, write_board(game, position._replace(piles=tuple(piles))))


@pytest.mark.parametrize("game_id", [name for name in HIDING if "waste" in GAMES[name].kinds])
def test_hint_copes_with_a_waste_that_the_player_cannot_see_into(game_id):
    game, hints = GAMES[game_id], 0
    for deal in range(1, 5):
        *_, true = random_walk(game, game.deal(deal), random.Random(deal), 9 * deal)
        follower = Follower(game, with_buried_cards_unknown(game, true))
        while not follower.won and len(follower.history) < 40:
            hint = follower.hint()
            if hint.kind == "lost":
                assert SlicedSearch(game, true, limit=2000).advance(60).status != "solved"
            if not hint.move:
                break
            hint.reason(game, follower.seen)
            hints, true = hints + 1, game.replay(true, [game.notation(true, hint.move)])
            follower.play(hint.move)
            while (card := awaited(follower.position)) and not follower.won:
                pile, above = follower.position.locate(card.id)
                follower.play(game.parse_move(follower.position, true.piles[pile][-above].face))
    assert hints > 4
