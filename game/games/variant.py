"""An entry of the registry: rules, with their names and their look."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, filterfalse
from typing import Literal, NamedTuple

from game.core.messages import NOTHING, Message, _
from game.games.lessons import Lesson
from game.look.presentation import Presentation
from game.rules.advice import Advice
from game.rules.game import Game

Hardness = Literal["easy", "medium", "hard"]
# Translators: these four head the kinds of game in the list of games.
OPEN = _("Every card face up")
HIDDEN = _("Cards to turn over")
QUICK = _("Quick to clear")
PUZZLE = _("Puzzles")
KINDS = (OPEN, HIDDEN, QUICK, PUZZLE)


class Series(NamedTuple):
    """Numbered deals that players set out to win, all of them."""

    title: Message
    deals: range
    unwinnable: frozenset[int]
    famous: Mapping[int, Message]  # each with what it is known for

    def next_unsolved(self, won: Container[int], after: int = 0) -> int | None:
        """Past the last deal it comes round to any that were skipped."""
        order = chain(range(after + 1, self.deals.stop), range(self.deals.start, after + 1))
        unsolved = filterfalse(won.__contains__, order)
        return next((deal for deal in unsolved if deal not in self.unwinnable), None)


@dataclass(frozen=True, eq=False)
class Family:
    """What the variants of one game share. Its id is its first variant's, and names its guides."""

    id: str
    title: Message
    kind: Message  # one of the `KINDS`
    tagline: Message  # a line on how it plays
    presentation: type[Presentation] = Presentation
    lesson: Callable[[Game], Lesson | None] | None = None  # None for rules that it does not fit
    more_variants: Message = NOTHING  # if it has too many to name, what they fold under


@dataclass(frozen=True, eq=False)
class Variant:
    family: Family
    game: Game
    title: Message
    hardness: Hardness  # beside the other games, for an ordinary player
    label: Message = NOTHING  # what tells it from the rest of its family
    change: Message = NOTHING  # the same, in a sentence
    guide_section: str = ""  # in its family's guide, if it has one to itself
    mostly_lost: bool = False  # if so, Any deal has to be chosen for it apart from other games
    plain_shuffle: bool = False  # if so, New game deals any deal until a level is chosen
    series: Series | None = None

    @cached_property
    def presentation(self) -> Presentation:
        return self.family.presentation(self.game)

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.game)

    @cached_property
    def lesson(self) -> Lesson | None:
        return self.family.lesson(self.game) if self.family.lesson else None
