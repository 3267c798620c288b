"""An entry of the registry: rules, with their names and their look."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, filterfalse, product
from typing import NamedTuple

from game.core.messages import NOTHING, Message, _, listed
from game.games.lessons import Lesson
from game.look.presentation import Presentation
from game.rules.advice import Advice
from game.rules.game import Game
from game.rules.record import Rules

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


class Choice(NamedTuple):
    label: Message
    value: object
    suffix: str = ""  # of the id


class HouseRule(NamedTuple):
    """A field of the record that the player may choose, with the usual choice first."""

    title: Message
    field: str
    choices: tuple[Choice, ...]


def passes(*counts: int | None) -> HouseRule:
    choices = {
        None: Choice(_("No limit"), None),
        3: Choice(_("Three passes"), 3, "-three-passes"),
        1: Choice(_("One pass"), 1, "-one-pass"),
    }
    usual, *others = (choices[count] for count in counts)
    return HouseRule(_("Passes through the stock"), "passes", (usual._replace(suffix=""), *others))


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
    house_rules: tuple[HouseRule, ...] = ()


@dataclass(frozen=True, eq=False)
class Variant:
    family: Family
    game: Game
    title: Message
    label: Message = NOTHING  # what tells it from the rest of its family
    change: Message = NOTHING  # the same, in a sentence
    guide_section: str = ""  # in its family's guide, if it has one to itself
    mostly_lost: bool = False  # if so, Any deal has to be chosen for it apart from other games
    plain_shuffle: bool = False  # if so, New game deals any deal until a level is chosen
    series: Series | None = None
    is_listed: bool = True  # in Games; the rest are reached by house rules, or by a link

    @cached_property
    def presentation(self) -> Presentation:
        return self.family.presentation(self.game)

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.game)

    @cached_property
    def lesson(self) -> Lesson | None:
        return self.family.lesson(self.game) if self.family.lesson else None

    @property
    def choices(self) -> list[int]:
        """Its place among the choices of each house rule."""
        return [
            [choice.value for choice in rule.choices].index(getattr(self.game.rules, rule.field))
            for rule in self.family.house_rules
        ]


def only_variant(family: Family, rules: Rules, *, mostly_lost: bool = False) -> tuple[Variant, ...]:
    usual = Variant(family, Game(rules, family.id), family.title, mostly_lost=mostly_lost)
    return with_house_rules(usual)


def with_house_rules(*named: Variant) -> tuple[Variant, ...]:
    """These, and one for every other set of their family's house rules. Its id and its title say
    which choices are not the usual ones."""
    family, usual = named[0].family, named[0].game.rules
    by_rules = {variant.game.rules: variant for variant in named}
    for choices in product(*(rule.choices for rule in family.house_rules)):
        chosen = zip(family.house_rules, choices, strict=True)
        rules = usual._replace(**{rule.field: choice.value for rule, choice in chosen})  # type: ignore[arg-type]
        game = Game(rules, family.id + "".join(choice.suffix for choice in choices))
        labels = [choice.label for choice in choices if choice.suffix]
        title = listed([family.title, *labels])
        by_rules.setdefault(
            rules, Variant(family, game, title, plain_shuffle=True, is_listed=False)
        )
    return tuple(by_rules.values())
