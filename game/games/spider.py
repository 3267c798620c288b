"""Spider: two decks in ten columns, in one, two or four suits."""

from game.core.messages import _
from game.games.lessons.spider import lesson
from game.games.variant import HIDDEN, Choice, Family, HouseRule, Variant, with_house_rules
from game.rules.game import Game
from game.rules.record import Rules

SPIDER = Rules(
    columns=((5, 1),) * 4 + ((4, 1),) * 6,
    decks=2,
    builds="any_suit",
    lifts="run_in_suit",
    home="runs",
    stock="row",
    scoring="spider",
    notation="counted_into_spaces",
)
ONE_SUIT = Game(SPIDER._replace(suits=1), "spider")
TWO_SUITS = Game(SPIDER._replace(suits=2), "spider-2")
FOUR_SUITS = Game(SPIDER, "spider-4")

_SUITS = HouseRule(
    _("Suits"),
    "suits",
    (Choice(_("1 suit"), 1), Choice(_("2 suits"), 2, "-2"), Choice(_("4 suits"), 4, "-4")),
)
_DEALING = HouseRule(
    _("With an empty column"),
    "stock",
    (
        Choice(_("Fill it first"), "row"),
        Choice(_("Deal anyway"), "row_over_spaces", "-deal-anyway"),
    ),
)

FAMILY = Family(
    "spider",
    _("Spider"),
    HIDDEN,
    _("Two decks, ten columns and eight long runs."),
    lesson=lesson,
    house_rules=(_SUITS, _DEALING),
)
VARIANTS = with_house_rules(
    Variant(FAMILY, ONE_SUIT, FAMILY.title, _("1 suit"), _("Every run moves together.")),
    Variant(
        FAMILY,
        TWO_SUITS,
        _("Spider, 2 suits"),
        _("2 suits"),
        _("Only a run in one suit moves together."),
    ),
    Variant(
        FAMILY,
        FOUR_SUITS,
        _("Spider, 4 suits"),
        _("4 suits"),
        _("Two full decks, so runs in one suit are rare."),
    ),
)
