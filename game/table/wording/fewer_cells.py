"""How few cells a deal needs, in words."""

from game.coach.fewest_cells import Fewest
from game.core.messages import Message, _, ngettext


def fewest_text(fewest: Fewest) -> Message:
    if fewest.question:
        return _("Finding how few cells this deal needs…")
    if not fewest.game:
        if fewest.proved:
            return _("This deal cannot be won with fewer cells.")
        return _("The solver found no way to win this deal with fewer cells.")
    if not fewest.game.rules.cells:
        return _("The solver can win it with no cells at all.")
    if fewest.proved:
        return ngettext(
            "The solver can win it with {count} cell, but not with fewer.",
            "The solver can win it with {count} cells, but not with fewer.",
            fewest.game.rules.cells,
        )
    return ngettext(
        "The solver can win it with {count} cell.",
        "The solver can win it with {count} cells.",
        fewest.game.rules.cells,
    )


def offer_label(cells: int) -> Message:
    if not cells:
        return _("Try with no cells")
    return ngettext("Try with {count} cell", "Try with {count} cells", cells)
