"""From text to piles of cards, just as they are written."""

import json
import re

from game.core.cards import Card
from game.core.messages import verbatim
from game.core.position import Cards, Position
from game.errors import InputError, quoted
from game.rules.game import Game

_EXAMPLE = '{"piles": {"NAME": ["7H", "6S"]}}'
_CARD = re.compile("(?:10|[A2-9TJQK])[SHCDO]", re.IGNORECASE | re.ASCII)
# Other keys are passed over. These would leave the writer believing that they had counted.
_MEANT_AS_REDEALS = re.compile("re-?deals?|re-?shuffles?|pass(?:es)?")


def refusal(text: str) -> InputError:
    return InputError(verbatim(text))


def parse(game: Game, board: object) -> Position:
    written = board.get("piles") if isinstance(board, dict) else None
    if not (isinstance(board, dict) and isinstance(written, dict)):
        raise refusal(f'The board needs "piles", with a list of cards by name: {_EXAMPLE}')
    names = {pile.name.lower(): pile.name for pile in game.piles}
    for name in written:
        if name not in names:
            known = " ".join(names.values())
            raise refusal(f"This game has no pile called {quoted(name)}. Its piles are: {known}")
    piles = tuple(_pile(name, written.get(key)) for key, name in names.items())
    most_redeals = game.rules.reshuffles + (game.rules.passes or 1) - 1
    return Position(piles, redeals=_redeals(board, most_redeals))


def from_json(text: str) -> object:
    try:
        # As floats, since Python refuses to read a very long integer.
        return json.loads(text.lstrip("\ufeff"), object_pairs_hook=_object, parse_int=float)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise refusal(f"The board is not JSON ({where}: {error.msg}). Write {_EXAMPLE}") from None
    except RecursionError:
        raise refusal(f"The board's JSON is nested too deeply. Write {_EXAMPLE}") from None


def from_lines(text: str) -> object:
    """A line to a pile, as "NAME: CARDS", and perhaps one for the redeals."""
    lines = [line.partition(":") for line in text.splitlines() if line.strip()]
    for name, colon, _cards in lines:
        if not colon:
            raise refusal(f"The line {quoted(name)} names no pile. Write it like t1: 7H 6S")
    piles = _object([(name, cards) for name, _colon, cards in lines])
    used = str(piles.pop("redeals", "0")).strip()
    return {"piles": piles, "redeals": float(used) if used.isdecimal() else used}


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """With keys in lower case. Of two equal keys, `json` itself would drop one in silence."""
    found: dict[str, object] = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in found:
            raise refusal(f"The board gives {quoted(written)} twice.")
        found[key] = value
    return found


def _redeals(board: dict[str, object], most: int) -> int:
    for key in board:
        if key != "redeals" and _MEANT_AS_REDEALS.fullmatch(key):
            raise refusal(f'A board has no {quoted(key)}. Give the number used as "redeals".')
    used = board.get("redeals", 0.0)
    if isinstance(used, float) and used in range(most + 1):
        return int(used)
    if most:
        raise refusal(f'"redeals" is the number used so far: a whole number from 0 to {most}.')
    raise refusal('This game counts no redeals. Leave "redeals" out.')


def _pile(name: str, written: object) -> Cards:
    if written is None:
        return ()
    if isinstance(written, str):
        written = written.replace(",", " ").split()
    if not (isinstance(written, list) and all(isinstance(card, str) for card in written)):
        raise refusal(f'Pile {name} must be a list of cards in quotes, like ["7H", "6S"].')
    return tuple(_card(name, card.strip()) for card in written)


def _card(pile: str, text: str) -> Card:
    if text == "??":
        raise refusal(
            f"Pile {pile} has a card written ??. A board needs every face: "
            "write a face-down card in lower case, like 7h."
        )
    if not _CARD.fullmatch(text):
        raise refusal(f"Pile {pile}: {quoted(text)} is not a card. Write cards like 7H.")
    if not (text.isupper() or text.islower()):
        raise refusal(
            f"Pile {pile}: {quoted(text)} mixes cases. "
            f"Write {text.upper()} if it is face up, or {text.lower()} if it is face down."
        )
    return Card.parse(text.upper().replace("10", "T"))._replace(face_up=text.isupper())
