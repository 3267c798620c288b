"""The parts of a board's text, before we know which way its cards run."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.cards import Card
from game.core.messages import Message, _
from game.errors import InputError, quoted
from game.formats.board_text.words import cards_in, places_in
from game.rules.game import Game

_DISC = re.compile("[A2-9T]O", re.IGNORECASE | re.ASCII)


class Line(NamedTuple):
    text: str  # without its label
    cards: list[Card]
    labelled: bool = False
    name: str = ""  # in its label
    number: int | None = None  # likewise

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" "))


class Slip(NamedTuple):
    word: str
    line: int | None

    @property
    def message(self) -> Message:
        word = quoted(self.word)
        if self.word.endswith(":"):
            return no_such_pile(self.word[:-1])
        if self.line is None:
            return _("{word} is not a card. Write cards like 7H.", word=word)
        return _(
            "Line {number}: {word} is not a card. Write cards like 7H.", number=self.line, word=word
        )


@dataclass
class Parts:
    game: Game
    # One list for each heading. A cell that is marked as empty is None.
    homes: list[list[Card | None]] = field(default_factory=list)
    cells: list[list[Card | None]] = field(default_factory=list)
    piles: dict[int, list[Card]] = field(default_factory=dict)  # those that it names, deepest first
    is_own_form: bool = False  # if so, it names every pile that has a card
    redeals: int = 0
    lines: list[Line] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)  # each as the count of lines above it
    direction: Literal["", "rows", "columns"] = ""
    bad_words: list[Slip] = field(default_factory=list)  # among cards
    suspect_words: list[Slip] = field(default_factory=list)  # on lines that were passed over

    def read_words(self, words: list[str], number: int | None) -> list[Card | None]:
        if "peg" in self.game.kinds and all(map(_DISC.fullmatch, words)):
            return [Card.parse(word.upper()) for word in words]
        self.bad_words += (Slip(word, number) for word in words if cards_in(word) is None)
        return places_in(words)

    def pile_named(self, name: str) -> int | None:
        """By its name in notation, or by another program's."""
        name = name.lower()
        name = {"talon": "stock", "deck": "stock", "hole": "waste"}.get(name, name)
        return self.game.pile_in_lower_case.get(name)

    def add_pile(self, index: int, places: list[Card | None]) -> None:
        if index in self.piles:
            raise given_twice(self.game.piles[index].name)
        self.piles[index] = [card for card in places if card]

    def read_redeals(self, written: str) -> None:
        allowed = list(map(str, range(self.game.rules.most_redeals + 1)))
        if written not in allowed:
            # Translators: the quoted word is typed in English.
            wanted = _("Give the redeals used as “redeals”, from 0 to {last}.", last=allowed[-1])
            raise InputError(wanted)
        self.redeals = int(written)


def no_such_pile(name: str) -> Message:
    return _("This game has no pile called {name}.", name=quoted(name))


def given_twice(name: str) -> InputError:
    return InputError(_("The board gives {name} twice.", name=quoted(name)))
