"""What is said of a game that can go no further."""

from game.core.messages import Message, _, ngettext
from game.core.position import Position
from game.games.variant import Variant
from game.table.table import Table


def why_over(table: Table) -> Message | None:
    """None while the player, from what they can see, may yet get somewhere."""
    game, position = table.session.game, table.session.position
    if game.is_stuck(position):
        return _stuck(table.variant, position)
    if not table.at_dead_end:
        return None
    if game.ends_quietly:
        return _("No move leads any further.")
    if any(game.actions(position)):
        return None
    return ngettext(
        "Cards can still move, but no further card can get home ({home} of {count} card did).",
        "Cards can still move, but no further card can get home ({home} of {count} cards did).",
        game.cards_to_win(position),
        home=game.cards_home(position),
    )


def shows_loss(table: Table) -> bool:
    """One who has undone a move is looking for a way out, and needs the usual buttons."""
    session = table.session
    if (
        table.playback
        or table.review
        or table.guided
        or table.puzzle
        or table.draft
        or session.can_redo
    ):
        return False
    return session.can_undo and why_over(table) is not None


def _stuck(variant: Variant, position: Position) -> Message:
    home, cards = variant.game.cards_home(position), variant.game.cards_to_win(position)
    if variant.presentation.clears_cards:
        return ngettext(
            "No legal moves left: {cleared} of {count} card cleared.",
            "No legal moves left: {cleared} of {count} cards cleared.",
            cards,
            cleared=home,
        )
    return ngettext(
        "No legal moves left: {home} of {count} card got home.",
        "No legal moves left: {home} of {count} cards got home.",
        cards,
        home=home,
    )
