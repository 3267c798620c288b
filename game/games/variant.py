"""An entry of the registry: rules, joined to their presentation and advice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from game.games.advice import Advice
from game.games.lesson import Lesson
from game.games.presentation import Presentation
from game.games.series import Series
from game.messages import Message
from game.position import Position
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
    read_board: Callable[[Rules, str], Position] | None = None
    lesson: Callable[[Rules], Lesson | None] | None = None  # None for rules that it does not fit
    series: Callable[[Rules], Series | None] | None = None  # likewise


@dataclass(frozen=True, eq=False)
class Variant(Generic[Rules]):
    family: Family[Rules]
    game: Rules
    title: Message
    label: Message  # what tells it from the rest of its family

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
