"""An entry of the registry: rules, joined to their presentation and advice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, TypeVar

from game.core.messages import NOTHING, Message, _
from game.formats.reading import Readings
from game.games.advice import Advice
from game.games.lesson import Lesson
from game.games.series import Series
from game.look.presentation import Presentation
from game.rules.game import Game

Rules = TypeVar("Rules", bound=Game)
Hardness = Literal["easy", "medium", "hard"]

# Translators: these four head the kinds of game in the list of games.
OPEN = _("Every card face up")
HIDDEN = _("Cards to turn over")
QUICK = _("Quick to clear")
PUZZLE = _("Puzzles")
KINDS = (OPEN, HIDDEN, QUICK, PUZZLE)


@dataclass(frozen=True, eq=False)
class Family(Generic[Rules]):
    """What the variants of one game share. Its id is its first variant's, and names its guides."""

    id: str
    title: Message
    kind: Message  # one of the `KINDS`
    tagline: Message  # a line on how it plays
    presentation: Callable[[Rules], Presentation[Rules]]
    advice: Callable[[Rules], Advice[Rules]]
    read_board: Callable[[Rules, str], Readings] | None = None
    lesson: Callable[[Rules], Lesson | None] | None = None  # None for rules that it does not fit
    series: Callable[[Rules], Series | None] | None = None  # likewise
    more_variants: Message = NOTHING  # if it has too many to name, what they fold under


@dataclass(frozen=True, eq=False)
class Variant(Generic[Rules]):
    family: Family[Rules]
    game: Rules
    title: Message
    hardness: Hardness  # beside the other games, for an ordinary player
    label: Message = NOTHING  # what tells it from the rest of its family
    change: Message = NOTHING  # the same, in a sentence
    guide_section: str = ""  # in its family's guide, if it has one to itself
    mostly_lost: bool = False  # if so, Any deal has to be chosen for it apart from other games
    plain_shuffle: bool = False  # if so, New game deals any deal until a level is chosen

    @cached_property
    def presentation(self) -> Presentation[Rules]:
        return self.family.presentation(self.game)

    @cached_property
    def advice(self) -> Advice[Rules]:
        return self.family.advice(self.game)

    @cached_property
    def lesson(self) -> Lesson | None:
        return self.family.lesson(self.game) if self.family.lesson else None

    @cached_property
    def series(self) -> Series | None:
        return self.family.series(self.game) if self.family.series else None
