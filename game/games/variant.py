"""An entry of the registry: rules, joined to their presentation and advice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from game.games.advice import Advice
from game.games.lesson import Lesson
from game.games.presentation import Presentation
from game.games.reading import Readings
from game.games.series import Series
from game.messages import NOTHING, Message
from game.rules import Game

Rules = TypeVar("Rules", bound=Game)


@dataclass(frozen=True, eq=False)
class Family(Generic[Rules]):
    """What the variants of one game share. Its id is its first variant's, and names its guides."""

    id: str
    title: Message
    tagline: Message  # for the game picker
    presentation: Callable[[Rules], Presentation[Rules]]
    advice: Callable[[Rules], Advice[Rules]]
    read_board: Callable[[Rules, str], Readings] | None = None
    lesson: Callable[[Rules], Lesson | None] | None = None  # None for rules that it does not fit
    series: Callable[[Rules], Series | None] | None = None  # likewise
    more_variants: Message = NOTHING  # if it has too many to show at once, what they fold under


@dataclass(frozen=True, eq=False)
class Variant(Generic[Rules]):
    family: Family[Rules]
    game: Rules
    title: Message
    label: Message  # what tells it from the rest of its family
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
