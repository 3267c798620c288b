"""What a view lists of each move, which the page draws while Python starts."""

import random

import pytest

from game.games import FAMILIES, GAMES
from game.table.views.outcomes import outcomes
from tests.support import Tab, position_of


def ids(view):
    return {pile["name"]: [card["id"] for card in pile["cards"]] for pile in view["piles"]}


def listed(view):
    """Each request that the view lists as a move, with its outcome."""
    if outcome := view["outcomes"].get("draw"):
        yield {"kind": "act", "name": "draw"}, outcome
    for card, grab in ((int(card), grab) for card, grab in view["grabs"].items()):
        source = next(pile for pile in ids(view).values() if card in pile)
        ways = [({"kind": "drop", "pile": pile}, pile) for pile in grab["drops"]]
        ways += [({"kind": "shortcut", "key": key}, pile) for key, pile in grab["keys"].items()]
        ways += [({"kind": "tap"}, grab["tap_to"])] if grab["tap_to"] else []
        for way, pile in ways:
            plain = {"arrivals": {pile: source[source.index(card) :]}, "turned_down": []}
            yield {**way, "card": card}, view["outcomes"].get(grab["drops"][pile], plain)


@pytest.mark.parametrize("game", [*FAMILIES, "klondike-3", "eight-off"])
def test_every_listed_move_puts_its_cards_where_the_view_said(game):
    tab, rng = Tab(f"?game={game}&deal=5"), random.Random(1)
    for _ in range(15):
        view = tab.view
        moves = list(listed(view))
        assert ("draw" in view["outcomes"]) == (tab.control("draw") or {}).get("enabled", False)
        for card, grab in view["grabs"].items():
            assert grab["tap_to"] or "refusal" in tab.send("tap", card=int(card))
        for request, outcome in rng.sample(moves, min(3, len(moves))):
            assert "refusal" not in tab.send(**request)
            for pile, cards in outcome["arrivals"].items():
                assert ids(tab.view)[pile][-len(cards) :] == cards
            tab.send("undo")
        if moves:
            tab.send(**rng.choice(moves)[0])


def test_turning_the_waste_over_lists_its_cards_as_turned_down():
    tab = Tab("?game=klondike-3&deal=1").play(["draw"] * 8)
    waste = ids(tab.view)["waste"]
    assert tab.view["outcomes"] == {
        "draw": {"arrivals": {"stock": waste[::-1]}, "turned_down": sorted(waste)}
    }


def test_a_draw_does_not_tell_that_a_hidden_card_would_complete_a_run():
    spider = GAMES["spider"]
    columns = {f"t{n}": "9S" for n in range(2, 11)} | {"t1": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"}
    position = position_of(spider, columns | {"stock": "AS"})
    hidden = tuple(card._replace(face_up=False) for card in position.piles[0])
    position = position._replace(piles=(hidden, *position.piles[1:]))
    assert spider.cards_home(spider.replay(position, ["draw"])) == 13
    assert outcomes(spider, position)["draw"]["arrivals"] == {"t1": [hidden[0].id]}


def test_a_reshuffle_is_not_shown_before_it_is_spent():
    assert Tab("?game=crescent&deal=1").view["outcomes"] == {}
