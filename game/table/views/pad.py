"""The pad of cards, which fills a draft's places and names the cards that turn up."""

from collections.abc import Iterator, Mapping

from game.core.cards import SUITS, Card, card_label
from game.core.messages import Message, _
from game.formats.board_checks import first_fault
from game.formats.board_text.words import UNKNOWN
from game.rules.unknown import awaited, deck, unseen_faces
from game.table.draft import Choice, Draft
from game.table.protocol import Control, Key, Pad
from game.table.requests import drafting, request
from game.table.table import Table


def pad(table: Table) -> Pad | None:
    if draft := table.draft:
        return Pad(keys=_keys(draft.choices()), lit=draft.lit_id, is_draft=True)
    if not (awaited := table.awaited):
        return None
    left = set(unseen_faces(table.game, table.position))
    cards = (Card(*face) for face in deck(table.game))
    keys = _keys({card: "free" if card in left else "gone" for card in cards})
    return Pad(keys=keys, lit=awaited.id, is_draft=False)


def _keys(choices: Mapping[Card, Choice]) -> list[Key]:
    cards = sorted(choices, key=lambda card: (SUITS.index(card.suit), card.rank))
    return [Key(face=card.face, name=card_label(card), state=choices[card]) for card in cards]


def draft_status(draft: Draft) -> Message:
    if not draft.lit:
        return _("Check the cards. Tap any that is wrong, to change it.")
    kind = draft.game.kinds[draft.lit[0]]
    if draft.asks_for_base:
        return _("Tap the card that was dealt home.")
    if draft.is_deal or draft.has_blanks or kind in ("cell", "pattern", "open"):
        return _("Tap the card for the lit place.")
    if kind == "run":
        return _("Tap the king of each finished run.")
    if draft.grows(draft.lit[0]):
        return _("Tap this pile's cards, the deepest first.")
    return _("Tap this pile's top card.")


def draft_controls(table: Table, draft: Draft) -> Iterator[Control]:
    if draft.is_deal:
        # Translators: a small button, for entering a game that is under way and not a fresh deal.
        label, asks = _("Mid-game"), request(drafting.draft_under_way)
        yield Control("draft_under_way", label, "none", "shuffle", (), asks, offered=True)
    else:
        yield from _under_way(draft)
    yield Control("draft_text", _("Type"), "bar", "keyboard", opens="enter")
    yield Control("draft_clear", _("Clear"), "bar", "trash-2", (), request(drafting.clear_draft))
    undo, can_undo = request(drafting.undo_draft), bool(table.drafts[1:])
    keys = "u", "ctrl+z"
    yield Control(
        "draft_undo", _("Undo"), "bar", "undo-2", keys, undo, enabled=can_undo, repeats=True
    )
    play = request(drafting.play_draft)
    yield Control("draft_play", _("Play it"), "bar", "play", ("p",), play, main=_looks_whole(draft))
    yield Control("draft_close", _("Close"), "bar", "x", ("escape",), request(drafting.close_draft))


def _looks_whole(draft: Draft) -> bool:
    """Any few cards make a position, if all the others may lie in the stock."""
    game, position = draft.game, draft.position
    is_begun = game.cards_in(position, "stock") <= deck(game).total() - game.tableau_size
    return is_begun and not (awaited(position) or first_fault(game, position))


def _under_way(draft: Draft) -> Iterator[Control]:
    game = draft.game
    if game.rules.most_redeals:
        label, count = _("Redeals: {number}", number=draft.redeals), request(drafting.count_redeal)
        yield Control("draft_redeals", label, "none", "rotate-ccw", (), count, offered=True)
    if game.hides_cards:
        label, put = _("Face down"), request(drafting.put_card, face=UNKNOWN.face)
        yield Control(
            "draft_face_down",
            label,
            "pad",
            "layers",
            ("-",),
            put,
            enabled=draft.takes_face_down,
            repeats=True,
            streams=True,
        )
    remove, go_on = request(drafting.remove_card), request(drafting.next_pile)
    yield Control(
        "draft_remove", _("Remove"), "pad", "delete", ("backspace",), remove, repeats=True
    )
    yield Control("draft_next", _("Next pile"), "pad", "chevron-right", (".",), go_on, repeats=True)
