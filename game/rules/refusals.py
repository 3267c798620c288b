"""Why a move is not allowed, in sentences that all games share."""

from game.core.cards import KING, Card, card_name
from game.core.messages import Message, _, ngettext
from game.core.position import Position
from game.rules.game import Game


def refusal(game: Game, position: Position, source: int, cards: int, target: int | None) -> Message:
    """Why these cards cannot go to `target`, or with no target, why a tap leaves them."""
    if game.kinds[source] == "peg":
        return (
            _("Only the top disc can move.")
            if cards > 1
            else _("A disc cannot go on a smaller one.")
        )
    if cards > game.liftable(position, source):
        return _not_lifted(game, position, source, cards)
    card = position.piles[source][-cards]
    if game.rules.home == "pairs":
        if card.rank == KING:
            return _("A king leaves alone: just tap it.")
        return _(
            "The {card} needs a free card worth {value} to make 13.",
            card=card_name(card),
            value=KING - card.rank,
        )
    if game.rules.home == "waste":
        if target not in (None, waste := game.pile_index["waste"]):
            return _("Cards go only to the waste.")
        return _does_not_follow(game, card_name(card), card_name(position.piles[waste][-1]))
    if target is None:
        return _no_place(game, position, card, cards)
    return _not_taken(game, position, source, cards, target)


def action_refusal(game: Game, position: Position) -> Message:
    if game.rules.reshuffles:
        return _("There is no reshuffle left.")
    if game.rules.stock == "none":
        return _("That cannot be done now.")
    if game.rules.deals_rows:
        if game.cards_in(position, "stock"):
            return _("Put a card in every empty column before you deal.")
        return _("The stock is empty.")
    if game.rules.home == "waste":
        return _("The stock is empty, and there is only one pass.")
    if game.cards_in(position, "waste"):
        return _("That was the last pass.")
    if game.rules.stock == "open":
        return _("No cards are left to draw.")
    return _("The stock and the waste are both empty.")


def _not_lifted(game: Game, position: Position, source: int, cards: int) -> Message:
    rules, kind = game.rules, game.kinds[source]
    if kind == "run":
        return _("A finished run stays where it is.")
    if kind == "out":
        return _("Those cards are out of the game.")
    if kind == "foundation" and rules.home == "foundations" and not rules.comes_back:
        return _("Cards on a foundation are final. Undo can take a move back.")
    if kind == "foundation" and cards == 1:
        return _("A foundation keeps its starting card.")
    if rules.home == "waste" and source not in game.tableau:
        if rules.pattern:
            return _("Only cards from the peaks can be played.")
        return _("Only cards from the columns can be played.")
    if rules.clears_tableau:
        return _("That card is still covered.")
    if not position.piles[source][-cards].face_up:
        return _("That card is face down.")
    if rules.lifts == "card":
        return _("Only the top card of a pile can move.")
    if kind != "column":
        return _("Only the top card can move.")
    if rules.builds == "suit" or rules.lifts == "run_in_suit":
        return _("Only a run in one suit can move together.")
    if rules.builds == "any_suit":
        return _("Only a run can move: cards that count down.")
    return _("Only a run can move: cards that count down in alternating colours.")


def _no_place(game: Game, position: Position, card: Card, cards: int) -> Message:
    if game.rules.either_way:
        return _("The {card} cannot go home yet.", card=card_name(card))
    if game.rules.lifts == "run_by_cells":
        limits = [
            game.run_limit(position, column)
            for column in game.column_piles
            for pile in [position.piles[column]]
            if (game.follows(card, pile[-1]) if pile else game.fills_space(card))
        ]
        if not limits:
            return _("There is no place for the {card}.", card=card_name(card))
        if max(limits) < cards:
            return _too_long(max(limits))
    return _("There is no better place for the {card}.", card=card_name(card))


def _not_taken(game: Game, position: Position, source: int, cards: int, target: int) -> Message:
    kind, pile, card = game.kinds[target], position.piles[target], position.piles[source][-cards]
    if kind == "foundation":
        return _not_next(game.wanted_rank(position, target), game.piles[target].suit, cards)
    if kind == "cell":
        if source in game.cell_piles:
            return _("A card cannot move from one free cell to another.")
        if all(position.piles[cell] for cell in game.cell_piles):
            return _("The free cells are full.")
        return _("A free cell holds only one card.")
    if kind != "column":
        if game.rules.home == "runs":
            return _("A run leaves by itself, once it goes from king to ace in one suit.")
        if kind == "reserve":
            return _("Cards cannot go to the reserve.")
        if kind == "stock":
            return _("Cards cannot go back to the stock.")
        return _("Cards cannot go back to the waste.")
    if game.piles[source].home and not game.rules.comes_back:
        return _("A card that is home can only cross to its suit's other foundation.")
    if pile and not game.follows(card, pile[-1]):
        return _does_not_follow(game, card_name(card), card_name(pile[-1]))
    if not pile and not game.fills_space(card):
        if game.rules.spaces == "kings":
            return _("Only a king can go into an empty column.")
        return _("An empty pile takes no card.")
    if cards == 1:
        return _("Moving a column's only card to an empty column changes nothing.")
    return _too_long(game.run_limit(position, target))


def _not_next(wanted_rank: int, suit: str, cards: int) -> Message:
    if cards > 1:
        return _("Cards go to a foundation one at a time.")
    if not 1 <= wanted_rank <= KING:
        return _("That foundation is complete.")
    return _("That foundation needs the {card} next.", card=card_name(Card(wanted_rank, suit)))


def _does_not_follow(game: Game, card: Message, under: Message) -> Message:
    if game.rules.either_way and game.rules.builds == "any_suit":
        return _("You need a card one rank above or below the {card}.", card=under)
    if game.rules.either_way:
        return _(
            "The {card} cannot go on the {under}: build in suit, one rank up or down.",
            card=card,
            under=under,
        )
    if game.rules.builds == "suit":
        return _("The {card} cannot go on the {under}: build down in suit.", card=card, under=under)
    if game.rules.builds == "any_suit":
        return _("The {card} can only go on a card one rank higher.", card=card)
    return _(
        "The {card} cannot go on the {under}: build down in alternating colours.",
        card=card,
        under=under,
    )


def _too_long(limit: int) -> Message:
    return ngettext(
        "You can move at most {count} card at once.",
        "You can move at most {count} cards at once.",
        limit,
    )
