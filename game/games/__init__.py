"""The registry: one entry for each variant, in the order that the picker shows them."""

from dataclasses import replace
from typing import Any

from game.core.messages import Message, _, pgettext
from game.errors import InputError, quoted
from game.games.crescent import CRESCENT, Crescent
from game.games.freecell import FREECELL, FreeCell
from game.games.freecell.rules import BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS
from game.games.hanoi import HANOI, Hanoi
from game.games.klondike import KLONDIKE, Klondike
from game.games.pyramid import PYRAMID, Pyramid
from game.games.spider import SPIDER, Spider
from game.games.tripeaks import TRIPEAKS, TriPeaks
from game.games.variant import Hardness, Variant
from game.rules.game import Game


def _fewer_cells(cells: int, title: Message, label: Message, change: Message) -> Variant[FreeCell]:
    game = FreeCell(id=f"freecell-{cells}", cells=cells)
    hardness: Hardness = "medium" if cells == 3 else "hard"
    return Variant(FREECELL, game, title, hardness, label, change, "fewer-cells", cells < 2)


def _relative(
    game_id: str, rules: FreeCell, title: Message, hardness: Hardness, change: Message
) -> Variant[FreeCell]:
    game = replace(rules, id=game_id)
    return Variant(FREECELL, game, title, hardness, title, change, guide_section=game_id)


_REGISTRY: tuple[Variant[Any], ...] = (
    Variant(FREECELL, FreeCell(id="freecell"), _("FreeCell"), "medium", plain_shuffle=True),
    _fewer_cells(3, _("FreeCell, 3 cells"), _("3 cells"), _("One free cell fewer.")),
    _fewer_cells(2, _("FreeCell, 2 cells"), _("2 cells"), _("Half the free cells.")),
    _fewer_cells(1, _("FreeCell, 1 cell"), _("1 cell"), _("Room to set one card aside.")),
    _fewer_cells(0, _("FreeCell, 0 cells"), _("0 cells"), _("No room to set a card aside.")),
    _relative("bakers", BAKERS_GAME, _("Baker's Game"), "hard", _("Columns build in suit.")),
    _relative(
        "eight-off", EIGHT_OFF, _("Eight Off"), "medium", _("Eight cells. Columns build in suit.")
    ),
    _relative(
        "seahaven",
        SEAHAVEN_TOWERS,
        _("Seahaven Towers"),
        "medium",
        _("Ten columns, which build in suit."),
    ),
    Variant(
        CRESCENT,
        Crescent(id="crescent"),
        _("Crescent"),
        "medium",
        _("Standard"),
        _("A reshuffle deals the piles afresh."),
        plain_shuffle=True,
    ),
    Variant(
        CRESCENT,
        Crescent(id="crescent-classic", classic=True),
        _("Classic Crescent"),
        "hard",
        pgettext("rules", "Classic"),
        _("A reshuffle only brings each pile's bottom card to the top."),
    ),
    Variant(
        KLONDIKE,
        Klondike(id="klondike"),
        _("Klondike"),
        "easy",
        _("Draw 1"),
        _("Turn the stock one card at a time."),
    ),
    Variant(
        KLONDIKE,
        Klondike(id="klondike-3", draw=3),
        _("Klondike, Draw 3"),
        "medium",
        _("Draw 3"),
        _("Turn the stock three cards at a time."),
    ),
    Variant(
        KLONDIKE,
        Klondike(id="klondike-vegas", vegas=True),
        _("Klondike, Vegas 1"),
        "medium",
        _("Vegas 1"),
        _("Draw one, for a stake and a running bank."),
        plain_shuffle=True,
    ),
    Variant(
        KLONDIKE,
        Klondike(id="klondike-3-vegas", draw=3, vegas=True),
        _("Klondike, Vegas 3"),
        "hard",
        _("Vegas 3"),
        _("Draw three, for a stake and a running bank."),
        plain_shuffle=True,
    ),
    Variant(
        SPIDER,
        Spider(id="spider"),
        _("Spider"),
        "easy",
        _("1 suit"),
        _("Every run moves together."),
    ),
    Variant(
        SPIDER,
        Spider(id="spider-2", suits=2),
        _("Spider, 2 suits"),
        "medium",
        _("2 suits"),
        _("Only a run in one suit moves together."),
    ),
    Variant(
        SPIDER,
        Spider(id="spider-4", suits=4),
        _("Spider, 4 suits"),
        "hard",
        _("4 suits"),
        _("Two full decks, so runs in one suit are rare."),
    ),
    Variant(TRIPEAKS, TriPeaks(id="tripeaks"), _("TriPeaks"), "easy"),
    Variant(PYRAMID, Pyramid(id="pyramid"), _("Pyramid"), "medium"),
    Variant(HANOI, Hanoi(id="hanoi"), _("Tower of Hanoi"), "easy"),
)

VARIANTS: dict[str, Variant[Game]] = {variant.game.id: variant for variant in _REGISTRY}
GAMES = {game_id: variant.game for game_id, variant in VARIANTS.items()}
FAMILIES = {variant.family.id: variant.family for variant in VARIANTS.values()}
DEFAULT_GAME = GAMES["freecell"]
WITH_SERIES = VARIANTS["freecell"]  # the one whose deals have a map in Progress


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
