"""The parts of a board in JSON: our own, Solvitaire's, or just a list of lines."""

import json
import re

from game.core.cards import Card
from game.core.messages import _, sentences
from game.errors import InputError
from game.formats.board_text.parts import Line, Parts, given_twice, no_such_pile
from game.formats.board_text.words import WORD, has_capitals, tidied
from game.rules.game import Game

# A title or a Markdown fence may stand around it.
_JSON = re.compile(r"""\{\s*["']|\[\s*[\["]""")
# Other keys are passed over. These would leave the writer believing that they had counted.
_MEANT_AS_REDEALS = re.compile("re-?deals?|re-?shuffles?|pass(?:es)?")


def parts_of_json(game: Game, text: str) -> Parts | None:
    """None if the text is not meant as JSON."""
    if not (start := _JSON.search(text)):
        return None
    board, parts, keeps_case = _decoded(text, start.start()), Parts(game), has_capitals(text)

    def places(written: object) -> list[Card | None]:
        items = written if isinstance(written, list) else [written]
        flat = [
            one for item in items for one in (item or [""] if isinstance(item, list) else [item])
        ]
        words = tidied(" ".join(str(one or "-") for one in flat))
        return parts.read_words(WORD.findall(words if keeps_case else words.upper()), None)

    fields = board if isinstance(board, dict) else {}
    for key in filter(_MEANT_AS_REDEALS.fullmatch, fields):
        parts.read_redeals(str(fields[key] or 0).removesuffix(".0") if key == "redeals" else key)
    if isinstance(own := fields.get("piles"), dict):
        parts.is_own_form = True
        for name, cards in own.items():
            if (index := parts.pile_named(name)) is None:
                raise InputError(no_such_pile(name))
            parts.add_pile(index, places(cards or []))
        return parts
    lines = fields.get("tableau piles", board)
    if not isinstance(lines, list):
        # Translators: the quoted words are typed in English.
        raise InputError(_("A board in JSON needs its cards under “piles” or “tableau piles”."))
    if fields:
        parts.direction = "columns"
        parts.cells.append(places(fields.get("cells")))
        parts.homes.append(places(fields.get("foundations")))
    for name, cards in fields.items():
        if (index := parts.pile_named(name)) is not None:
            parts.add_pile(index, places(cards))
    for line in map(places, lines if any(isinstance(item, list) for item in lines) else [lines]):
        faces = " ".join(card.face if card else "-" for card in line)
        parts.lines.append(Line(faces, [card for card in line if card]))
    return parts


def _decoded(text: str, start: int) -> object:
    damaged = _("That looks like JSON, but it is not whole or not well formed.")
    # Numbers stay text, since Python refuses to read a very long integer.
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=str)
    try:
        board, end = decoder.raw_decode(text, start)
        if another := _JSON.search(text, end):
            raise json.JSONDecodeError("Extra data", text, another.start())
    except json.JSONDecodeError as error:
        raise InputError(sentences(damaged, _("See line {number}.", number=error.lineno))) from None
    except RecursionError:
        raise InputError(damaged) from None
    return board


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """With keys in lower case. Of two equal keys, `json` itself would drop one in silence."""
    found: dict[str, object] = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in found:
            raise given_twice(written)
        found[key] = value
    return found
