"""What every game must do, checked by random play through the page's own door."""

import json
import random
import re
from collections import Counter

import pytest

from game.errors import InputError
from game.games import GAMES, VARIANTS
from tests.support import PILE_SETTINGS, Tab, legal


def cards_of(position):
    return Counter((card.id, card.rank, card.suit) for pile in position.piles for card in pile)


def faces_of(game, position):
    piles = zip(game.piles, position.piles, strict=True)
    return {pile.name: [card.face for card in cards] for pile, cards in piles}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_random_play(game):
    rng = random.Random(game.id)  # so that variants of one family play other deals
    deal = rng.randint(1, game.rules.last_deal)
    tab, position = Tab(f"?game={game.id}&deal={deal}"), game.deal(deal)
    deck, boards = cards_of(position), [tab.view["piles"]]
    assert len({card_id for card_id, _, _ in deck}) == deck.total()

    seen = set()
    for _ in range(60):
        moves = legal(game, position)
        seen |= {card.id for pile in position.piles for card in pile if card.face_up}
        assert_face_down_cards_stay_secret(tab, position, seen)
        actions = {c["id"] for c in tab.view["controls"] if c["enabled"]} & moves
        assert tab.offered().keys() | actions == moves
        assert ("No legal moves left" in tab.view["status"]) == game.is_stuck(position)
        if not moves:
            break
        try_what_is_not_offered(tab, game, position, rng)

        move = rng.choice(sorted(moves))
        position = game.replay(position, [move])
        tab.play([move])
        assert cards_of(position) == deck
        assert tab.piles == faces_of(game, position)
        boards.append(tab.view["piles"])

    for board in reversed(boards[:-1]):
        tab.send("undo")
        assert tab.view["piles"] == board
    for board in boards[1:]:
        tab = tab.reloaded() if rng.random() < 0.2 else tab
        tab.send("redo")
        assert tab.view["piles"] == board
    for part in ("piles", "grabs", "moves", "dealing", "clock", "controls"):
        assert tab.reloaded().view[part] == tab.view[part]


def assert_face_down_cards_stay_secret(tab, position, seen):
    """None is in the view, and only those seen before are in the jobs for the solver."""
    # An empty foundation's mark names the card that it waits for, wherever that is.
    sent = re.sub(r'"mark": "\w*"', "", json.dumps(tab.reply))
    cards = [card for pile in position.piles for card in pile]
    showing = {card.name for card in cards if card.face_up}
    for card in (card._replace(face_up=True) for card in cards if not card.face_up):
        assert card.id in seen or f'"{card.suit}", {card.id}, false' not in sent
        assert card.name in showing or f'"{card.face}"' not in sent


def try_what_is_not_offered(tab, game, position, rng):
    board, offered = tab.view["piles"], set(tab.offered().values())
    for _ in range(4):
        source, target = rng.choice([pile for pile in board if pile["cards"]]), rng.choice(board)
        card = rng.choice(source["cards"][-2:])["id"]
        if (card, target["name"]) not in offered:
            assert tab.send("drop", card=card, pile=target["name"])["refusal"]
            assert tab.view["piles"] == board
        for written in (f"{source['name']}-{target['name']}", source["name"] + target["name"]):
            if written not in legal(game, position):
                with pytest.raises(InputError):
                    game.parse_move(position, written)


@pytest.mark.parametrize("settings", PILE_SETTINGS)
@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_layouts_place_every_pile_apart(game, settings):
    for layout in VARIANTS[game.id].presentation.layouts(settings):
        assert len(layout.places) == len(game.piles)
        for index, a in enumerate(layout.places):
            for b in layout.places[:index]:
                assert (
                    a.x + a.width <= b.x
                    or b.x + b.width <= a.x
                    or a.y + a.room <= b.y
                    or b.y + b.room <= a.y
                    or a.layer != b.layer
                )
