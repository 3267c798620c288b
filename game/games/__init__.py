"""The registry: one entry for each variant, in the order that the picker shows them."""

from dataclasses import replace
from typing import Any

from game.errors import InputError, quoted
from game.games.crescent import CRESCENT, Crescent
from game.games.freecell import FREECELL, FreeCell
from game.games.freecell.rules import BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS
from game.games.hanoi import HANOI, Hanoi
from game.games.klondike import KLONDIKE, Klondike
from game.games.pyramid import PYRAMID, Pyramid
from game.games.spider import SPIDER, Spider
from game.games.tripeaks import TRIPEAKS, TriPeaks
from game.games.variant import Variant
from game.messages import Message, _, pgettext
from game.rules import Game


def _fewer_cells(
    cells: int, title: Message, label: Message, *, mostly_lost: bool = False
) -> Variant[FreeCell]:
    game = FreeCell(id=f"freecell-{cells}", cells=cells)
    return Variant(FREECELL, game, title, label, "fewer-cells", mostly_lost)


def _relative(game_id: str, rules: FreeCell, title: Message, label: Message) -> Variant[FreeCell]:
    return Variant(FREECELL, replace(rules, id=game_id), title, label, guide_section=game_id)


_REGISTRY: tuple[Variant[Any], ...] = (
    Variant(FREECELL, FreeCell(id="freecell"), _("FreeCell"), _("Standard"), plain_shuffle=True),
    _fewer_cells(3, _("FreeCell, 3 cells"), _("3 cells")),
    _fewer_cells(2, _("FreeCell, 2 cells"), _("2 cells")),
    _fewer_cells(1, _("FreeCell, 1 cell"), _("1 cell"), mostly_lost=True),
    _fewer_cells(0, _("FreeCell, 0 cells"), _("0 cells"), mostly_lost=True),
    _relative("bakers", BAKERS_GAME, _("Baker's Game"), _("Baker's")),
    _relative("eight-off", EIGHT_OFF, _("Eight Off"), _("Eight Off")),
    _relative("seahaven", SEAHAVEN_TOWERS, _("Seahaven Towers"), _("Seahaven")),
    Variant(CRESCENT, Crescent(id="crescent"), _("Crescent"), _("Standard"), plain_shuffle=True),
    Variant(
        CRESCENT,
        Crescent(id="crescent-classic", classic=True),
        _("Classic Crescent"),
        pgettext("rules", "Classic"),
    ),
    Variant(KLONDIKE, Klondike(id="klondike"), _("Klondike"), _("Draw 1")),
    Variant(KLONDIKE, Klondike(id="klondike-3", draw=3), _("Klondike, Draw 3"), _("Draw 3")),
    Variant(
        KLONDIKE,
        Klondike(id="klondike-vegas", vegas=True),
        _("Klondike, Vegas 1"),
        _("Vegas 1"),
        plain_shuffle=True,
    ),
    Variant(
        KLONDIKE,
        Klondike(id="klondike-3-vegas", draw=3, vegas=True),
        _("Klondike, Vegas 3"),
        _("Vegas 3"),
        plain_shuffle=True,
    ),
    Variant(SPIDER, Spider(id="spider"), _("Spider"), _("1 suit")),
    Variant(SPIDER, Spider(id="spider-2", suits=2), _("Spider, 2 suits"), _("2 suits")),
    Variant(SPIDER, Spider(id="spider-4", suits=4), _("Spider, 4 suits"), _("4 suits")),
    Variant(TRIPEAKS, TriPeaks(id="tripeaks"), _("TriPeaks"), _("Standard")),
    Variant(PYRAMID, Pyramid(id="pyramid"), _("Pyramid"), _("Standard")),
    Variant(HANOI, Hanoi(id="hanoi"), _("Tower of Hanoi"), _("Standard")),
)

VARIANTS: dict[str, Variant[Game]] = {variant.game.id: variant for variant in _REGISTRY}
GAMES = {game_id: variant.game for game_id, variant in VARIANTS.items()}
FAMILIES = {variant.family.id: variant.family for variant in VARIANTS.values()}
DEFAULT_GAME = GAMES["freecell"]


def find_game(game_id: str) -> Game:
    """The rules of the variant with this id."""
    try:
        return GAMES[game_id.strip().lower()]
    except KeyError:
        raise InputError(
            _(
                "There is no game called {name}. The games are {ids}.",
                name=quoted(game_id),
                ids=", ".join(GAMES),
            )
        ) from None


def variant_of(game: Game) -> Variant[Game]:
    return VARIANTS[game.id]
