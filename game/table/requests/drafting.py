"""Entering a position by taps, on the table. The player's own game waits under it."""

from game.core.cards import Card, card_label
from game.core.messages import NOTHING, _, sentences
from game.errors import InputError
from game.formats.board_checks import first_fault, ready_to_play
from game.formats.board_text.words import UNKNOWN
from game.formats.solutions import Opening
from game.table import kept_draft
from game.table.draft import Draft
from game.table.requests.deals import play_entered
from game.table.table import Table


def open_draft(table: Table) -> None:
    table.show_draft()


def change_position(table: Table) -> None:
    """Undo leads back to any draft that this replaces."""
    position = table.session.position
    if table.session.board and table.session.game.tableau:
        table.show_draft()
        _change(table, Draft.of_position(table.game, position))


def _draft(table: Table) -> Draft:
    if table.draft is None:
        raise ValueError("No position is being entered.")
    return table.draft


def _change(table: Table, draft: Draft, *, can_undo: bool = True) -> None:
    if draft != table.draft:
        table.drafts[len(table.drafts) - (not can_undo) :] = [draft]
        kept_draft.keep(table.data.store, draft)
        _say_where(table)


def _say_where(table: Table) -> None:
    if lit := _draft(table).lit:
        table.events["announcement"] = table.variant.presentation.piles[lit[0]].label


def light(table: Table, pile: str, place: int | None = None) -> None:
    """`place` is the id of the card that was tapped."""
    _change(table, _draft(table).lit_at(table.game.pile_index[pile], place), can_undo=False)


def next_pile(table: Table) -> None:
    _change(table, _draft(table).at_next_pile(), can_undo=False)


def put_card(table: Table, face: str) -> None:
    card, before = UNKNOWN if face == UNKNOWN.face else Card.parse(face), _draft(table)
    _change(table, before.with_card(card))
    if table.draft is not before:
        where = table.events.get("announcement", NOTHING)
        table.events.update({"announcement": sentences(card_label(card), where), "cue": "move"})


def remove_card(table: Table) -> None:
    _change(table, _draft(table).without_card())


def draft_under_way(table: Table) -> None:
    if _draft(table).is_deal:
        _change(table, _draft(table).under_way())


def count_redeal(table: Table) -> None:
    _change(table, _draft(table).with_another_redeal())


def clear_draft(table: Table) -> None:
    _change(table, Draft.of_deal(table.game))


def undo_draft(table: Table) -> None:
    if table.drafts[1:]:
        table.drafts.pop()
        kept_draft.keep(table.data.store, _draft(table))
        _say_where(table)


def close_draft(table: Table) -> None:
    table.drafts = []
    table.events["announcement"] = _("Back in your game.")


def play_draft(table: Table) -> None:
    draft, game = _draft(table), table.game
    if draft.has_blanks:
        raise InputError(_("Some places are still blank."))
    if fault := first_fault(game, draft.position):
        if fault.pile is not None:
            _change(table, draft.lit_at(fault.pile), can_undo=False)
        raise InputError(fault.message)
    kept_draft.forget(table.data.store, game)
    play_entered(table, Opening.recognised(game, ready_to_play(game, draft.position)))
