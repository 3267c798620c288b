"""FreeCell and its relatives. The rules are fc-solve's presets, and the deals pysol-cards's."""

from game.core.messages import Message, _
from game.core.shuffle import FREECELL_PRO_DEALS, MICROSOFT_DEALS
from game.games.lessons.freecell import lesson
from game.games.variant import OPEN, Family, Series, Variant
from game.look.presentation import Presentation
from game.rules.game import Game
from game.rules.record import Rules, face_up

FREECELL = Rules(
    columns=face_up(7, 7, 7, 7, 6, 6, 6, 6),
    cells=4,
    lifts="run_by_cells",
    shuffle="microsoft",
    last_deal=MICROSOFT_DEALS,
    last_extended_deal=FREECELL_PRO_DEALS,
    notation="freecell",
)
_IN_SUIT = FREECELL._replace(builds="suit")
_KINGS_ONLY = _IN_SUIT._replace(spaces="kings")
_RELATIVES = {
    "bakers": _IN_SUIT,
    "eight-off": _KINGS_ONLY._replace(columns=face_up(6) * 8, cells=8, dealt_to_cells=(0, 2, 4, 6)),
    "seahaven": _KINGS_ONLY._replace(columns=face_up(5) * 10, dealt_to_cells=(1, 2)),
}


class _Presentation(Presentation):
    extended_range_name = _("FreeCell Pro")
    more_figures = ("best", "solvable")


FAMILY = Family(
    "freecell",
    _("FreeCell"),
    OPEN,
    _("Every card in view, and nearly every deal can be won."),
    _Presentation,
    lesson,
    more_variants=_("Fewer cells, and FreeCell's relatives"),
)
_MICROSOFTS = Series(
    _("The 32,000"),
    range(1, MICROSOFT_DEALS + 1),
    unwinnable=frozenset({11982}),
    # Translators: each of these four describes a famous deal, on a small button.
    famous={1: _("The first"), 617: _("Tricky"), 1941: _("Very hard"), 11982: _("Impossible")},
)


def _fewer_cells(cells: int, title: Message, label: Message, change: Message) -> Variant:
    game = Game(FREECELL._replace(cells=cells), f"freecell-{cells}")
    return Variant(FAMILY, game, title, label, change, "fewer-cells", cells < 2)


def _relative(game_id: str, title: Message, change: Message) -> Variant:
    game = Game(_RELATIVES[game_id], game_id)
    return Variant(FAMILY, game, title, title, change, guide_section=game_id)


_STANDARD = Game(FREECELL, "freecell")
VARIANTS = (
    Variant(FAMILY, _STANDARD, FAMILY.title, plain_shuffle=True, series=_MICROSOFTS),
    _fewer_cells(3, _("FreeCell, 3 cells"), _("3 cells"), _("One free cell fewer.")),
    _fewer_cells(2, _("FreeCell, 2 cells"), _("2 cells"), _("Half the free cells.")),
    _fewer_cells(1, _("FreeCell, 1 cell"), _("1 cell"), _("Room to set one card aside.")),
    _fewer_cells(0, _("FreeCell, 0 cells"), _("0 cells"), _("No room to set a card aside.")),
    _relative("bakers", _("Baker's Game"), _("Columns build in suit.")),
    _relative("eight-off", _("Eight Off"), _("Eight cells. Columns build in suit.")),
    _relative("seahaven", _("Seahaven Towers"), _("Ten columns, which build in suit.")),
)
