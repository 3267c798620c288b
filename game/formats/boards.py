"""Positions that a player enters, as text."""

import json
import zlib
from collections.abc import Sequence
from itertools import islice, takewhile

from game.core.cards import Card
from game.core.position import Cards, Position
from game.errors import InputError
from game.formats.board_text import readings
from game.formats.board_text.words import WORD, cards_in, tidied
from game.rules.game import Game
from game.rules.seen import as_seen

# An entered position is filed under a number that no real deal has.
_FIRST_NUMBER = 2**40
_MOST_MARKS = 6  # a longer row of unknown cards is written as a count


def read_board(game: Game, text: str, reading: int | None = None) -> Position:
    """Read a position in any of the forms that docs/formats.md describes. Text that leaves doubt
    is refused, unless the player has picked one of its `readings`."""
    found, problem, *_rest = readings(game, text)
    if reading is not None and 0 <= reading < len(found):
        return found[reading].position
    if problem:
        raise InputError(problem)
    return found[0].position


def written_card(card: Card) -> str:
    """In lower case if it is face down and yet known."""
    return card.known_face if card.face_up else card.known_face.lower()


def _words(cards: Cards) -> list[str]:
    unknown = len(list(takewhile(lambda card: not card.rank, cards)))
    if unknown <= _MOST_MARKS:
        return list(map(written_card, cards))
    return [f"{unknown} cards", *map(written_card, cards[unknown:])]


def write_board(game: Game, position: Position) -> str:
    """With all that is known of it. Saves are filed by this text, so FreeCell's never changes."""
    if game.rules.notation == "freecell":
        return game.diagram(position)
    lines = [
        " ".join([f"{pile.name}:", *_words(cards)])
        for pile, cards in zip(game.piles, position.piles, strict=True)
        if cards or not pile.home
    ]
    return "\n".join(lines + [f"redeals: {position.redeals}"] * bool(position.redeals))


def example(game: Game) -> str:
    """The start of a deal, as a player would type it."""
    opening = as_seen(game.deal(1))
    lines = [" ".join(card.face for card in opening.piles[n]) for n in game.tableau]
    if game.spots:
        places = iter(lines)
        lines = [" ".join(islice(places, len(row))) for row in game.rules.pattern]
    lines = [*lines[:3], "…"]
    for index, kind in enumerate(game.kinds):
        if kind in ("stock", "reserve", "open", "waste") and (cards := opening.piles[index]):
            lines.append(f"{kind.title()}: {' '.join(_words(cards))}")
    tops = [card.face for home in game.foundation_piles for card in opening.piles[home]]
    lines += [f"Foundations: {' '.join(tops) or 'AS 3H'}"] * bool(game.foundation_piles)
    return "\n".join(lines + ["Free cells: KD"] * bool(game.cell_piles))


def parted_at_slips(text: str, slips: Sequence[str]) -> list[str]:
    """The text in pieces, of which every second one is a word at fault."""
    wrong, done = {slip.upper() for slip in slips}, 0
    pieces: list[str] = []
    for found in WORD.finditer(text):
        word = tidied(found[0]).upper().strip("[]{}")
        faces = (card.known_face for card in cards_in(word) or ())
        if not wrong.isdisjoint([word, *faces]):
            pieces += text[done : found.start()], found[0]
            done = found.end()
    return [*pieces, text[done:]]


def text_of_file(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def board_number(board: str) -> int:
    return _FIRST_NUMBER + zlib.crc32(board.encode(errors="replace"))


def is_entered(deal: int) -> bool:
    return deal >= _FIRST_NUMBER
