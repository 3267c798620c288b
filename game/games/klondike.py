"""Klondike, dealt as PySol deals it from Microsoft's shuffle."""

from game.core.messages import _
from game.games.lessons.klondike import lesson
from game.games.variant import HIDDEN, Choice, Family, HouseRule, Variant, passes, with_house_rules
from game.rules.game import Game
from game.rules.record import Rules

KLONDIKE = Rules(
    columns=tuple((down, 1) for down in range(7)),
    shuffle="microsoft",
    deals_from="right",
    spaces="kings",
    comes_back=True,
    stock="waste",
    passes=None,
    scoring="klondike",
    notation="uncounted",
)
DRAW_THREE = KLONDIKE._replace(draw=3)

_DRAW = HouseRule(
    _("Cards at a time"), "draw", (Choice(_("Draw 1"), 1), Choice(_("Draw 3"), 3, "-3"))
)
_SCORING = HouseRule(
    _("Score"),
    "scoring",
    (Choice(_("Standard scoring"), "klondike"), Choice(_("Vegas scoring"), "vegas", "-vegas")),
)

FAMILY = Family(
    "klondike",
    _("Klondike"),
    HIDDEN,
    _("The classic: seven columns and a stock."),
    lesson=lesson,
    house_rules=(_DRAW, passes(None, 3, 1), _SCORING),
)

VARIANTS = with_house_rules(
    Variant(
        FAMILY,
        Game(KLONDIKE, "klondike"),
        FAMILY.title,
        _("Draw 1"),
        _("Turn the stock one card at a time."),
    ),
    Variant(
        FAMILY,
        Game(DRAW_THREE, "klondike-3"),
        _("Klondike, Draw 3"),
        _("Draw 3"),
        _("Turn the stock three cards at a time."),
    ),
    Variant(
        FAMILY,
        Game(KLONDIKE._replace(scoring="vegas", passes=1), "vegas"),
        _("Klondike, Vegas 1"),
        _("Vegas 1"),
        _("Draw one, in one pass, for a stake."),
        plain_shuffle=True,
    ),
    Variant(
        FAMILY,
        Game(DRAW_THREE._replace(scoring="vegas", passes=3), "vegas-3"),
        _("Klondike, Vegas 3"),
        _("Vegas 3"),
        _("Draw three, in three passes, for a stake."),
        plain_shuffle=True,
    ),
)
