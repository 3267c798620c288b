"""Klondike, dealt as PySol deals it from Microsoft's shuffle."""

from game.core.messages import _
from game.games.lessons.klondike import lesson
from game.games.variant import HIDDEN, Family, Variant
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

FAMILY = Family(
    "klondike", _("Klondike"), HIDDEN, _("The classic: seven columns and a stock."), lesson=lesson
)

VARIANTS = (
    Variant(
        FAMILY,
        Game(KLONDIKE, "klondike"),
        FAMILY.title,
        "easy",
        _("Draw 1"),
        _("Turn the stock one card at a time."),
    ),
    Variant(
        FAMILY,
        Game(DRAW_THREE, "klondike-3"),
        _("Klondike, Draw 3"),
        "medium",
        _("Draw 3"),
        _("Turn the stock three cards at a time."),
    ),
    Variant(
        FAMILY,
        Game(KLONDIKE._replace(scoring="vegas"), "klondike-vegas"),
        _("Klondike, Vegas 1"),
        "medium",
        _("Vegas 1"),
        _("Draw one, for a stake and a running bank."),
        plain_shuffle=True,
    ),
    Variant(
        FAMILY,
        Game(DRAW_THREE._replace(scoring="vegas"), "klondike-3-vegas"),
        _("Klondike, Vegas 3"),
        "hard",
        _("Vegas 3"),
        _("Draw three, for a stake and a running bank."),
        plain_shuffle=True,
    ),
)
