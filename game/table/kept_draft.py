"""A game's draft in the store, so that it outlasts a reload."""

import re

from game.core.cards import FACE, Card
from game.formats.board_text.words import UNKNOWN
from game.formats.boards import written_card
from game.rules.game import Game
from game.rules.unknown import deck
from game.storage.documents import (
    field,
    optional,
    read_document,
    strings,
    write_document,
    wrong_field,
)
from game.storage.store import DRAFT, Store
from game.table.draft import BLANK, Draft

BLANK_FACE = "--"
_FACELESS = {BLANK_FACE: BLANK, "??": UNKNOWN}


def keep(store: Store, draft: Draft) -> None:
    piles = [
        " ".join(BLANK_FACE if card == BLANK else written_card(card) for card in pile)
        for pile in draft.piles
    ]
    pile, depth = draft.lit or (None, None)
    text = write_document(
        piles=piles, is_deal=draft.is_deal, redeals=draft.redeals, pile=pile, depth=depth
    )
    store.write(DRAFT + draft.game.id, None if draft == Draft.of_deal(draft.game) else text)


def forget(store: Store, game: Game) -> None:
    store.write(DRAFT + game.id, None)


def kept(store: Store, game: Game) -> Draft:
    """Or else a fresh one."""
    return store.load(DRAFT + game.id, lambda text: _read(game, text)) or Draft.of_deal(game)


def _read(game: Game, text: str) -> Draft:
    document = read_document(text)
    piles = tuple(tuple(map(_card, pile.split())) for pile in strings(document, "piles"))
    if len(piles) != len(game.piles) or sum(map(len, piles)) > deck(game).total():
        raise wrong_field("piles")
    lit = None
    if optional(document, "pile", int) is not None:
        pile, depth = lit = field(document, "pile", int), field(document, "depth", int)
        if pile >= len(piles) or depth > len(piles[pile]):
            raise wrong_field("pile")
    redeals = min(field(document, "redeals", int), game.rules.most_redeals)
    return Draft(game, piles, field(document, "is_deal", bool), lit, redeals)


def _card(word: str) -> Card:
    if re.fullmatch(FACE, word.upper()):
        return Card.parse(word.upper())._replace(face_up=word.isupper())
    if word not in _FACELESS:
        raise wrong_field("piles")
    return _FACELESS[word]
