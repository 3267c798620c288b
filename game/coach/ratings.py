"""How good a move looks with no search, from what the player can see."""

from typing import Literal

from game.core.cards import KING, Card
from game.core.position import Cards, Move, Position
from game.rules.advice import is_spare
from game.rules.game import Game

# A draw is worth 0.
AIMLESS = -10  # no hint offers a move that is no better than this
SAFE_HOME = 100
LEAVES_PLAY = 45
BUILDS = 30  # plus the card's rank, so that high cards are built first
IN_SUIT = 80  # where only that moves together, it comes before any other building
FILLS_ROOM = -10  # a cell or a column
TURNS_A_CARD = 20
UNCOVERS_NEEDED = (24, 14, 8, 4)  # by the number of cards still on it
FREES_A_CARD = 3
CAN_BE_FOLLOWED = 10  # on the waste

# What a move is good for in itself, whatever comes after it.
Merit = Literal[
    "empties_column",
    "frees_a_cell",
    "keeps_cells_free",
    "joins_in_suit",
    "lengthens_run",
    "fills_for_deal",
    "builds",
    "comes_into_play",
    "clears_peak",
    "needs_no_partner",
    "thins_stock",
]


def rate(game: Game, position: Position, move: Move) -> int:
    """Higher is better. A card's new place counts against the one that it leaves."""
    if move.action:
        return 0
    if not game.tableau:  # no game of cards
        return AIMLESS
    card, left = position.moved_card(move), position.left_behind(move)
    if game.rules.clears_tableau:
        return _rate_clearing(game, position, move)
    if game.piles[move.source].home:
        lets_a_card_home = game.ends_at_home(move) and any(game.moves_home(position.after(move)))
        return LEAVES_PLAY if lets_a_card_home else AIMLESS
    if game.only_changes_column(position, move):
        return AIMLESS
    if game.ends_at_home(move):
        return SAFE_HOME if game.rules.either_way or is_spare(game, position, card) else LEAVES_PLAY
    rating = _worth_of_place(game, card, move.target, position.piles[move.target])
    if game.kinds[move.source] != "waste":
        rating -= _worth_of_place(game, card, move.source, left)
    rating += TURNS_A_CARD * position.turns_a_card(move)
    # To trade one place for its equal is worth it only for the card just under.
    for under, worth in zip(reversed(left), UNCOVERS_NEEDED[: None if rating else 1], strict=False):
        if under.face_up and game.homes_for(position, under):
            return rating + worth
    # Mixed runs are sorted into suits by parting them, so that is no worse than aimless.
    sorts_suits = game.rules.lifts == "run_in_suit" and game.rules.suits > 1
    return AIMLESS if not rating or (rating < 0 and sorts_suits) else rating


def _worth_of_place(game: Game, card: Card, index: int, pile: Cards) -> int:
    if not pile:
        is_its_own = game.rules.spaces == "kings" and card.rank == KING
        return BUILDS if is_its_own and index in game.column_piles else FILLS_ROOM
    if not (pile[-1].face_up and game.follows(card, pile[-1])):
        return 0
    in_suit = game.rules.lifts == "run_in_suit" and card.suit == pile[-1].suit
    return BUILDS + card.rank + IN_SUIT * in_suit


def _rate_clearing(game: Game, position: Position, move: Move) -> int:
    after, taken = position.after(move), position.moved_card(move)
    if game.rules.home == "pairs":
        after = game.apply(position, move)
    free = [after.piles[n][-1] for n in game.tableau if game.liftable(after, n)]
    can_be_followed = game.rules.home == "waste" and any(
        card.face_up and game.follows(card, taken) for card in free
    )
    cleared = game.cards_home(after) - game.cards_home(position)
    return 1 + LEAVES_PLAY * cleared + FREES_A_CARD * len(free) + CAN_BE_FOLLOWED * can_be_followed


def merit(game: Game, position: Position, move: Move) -> Merit | None:
    rules, source, target = game.rules, game.kinds[move.source], game.kinds[move.target]
    if target == "out":
        return "needs_no_partner"
    if rules.home == "pairs":
        return None if move.source in game.tableau or move.target in game.tableau else "thins_stock"
    if game.is_summit(move.source):
        return "clears_peak"
    if source == "cell":
        return "frees_a_cell"
    if source in ("waste", "reserve"):
        return "comes_into_play" if target == "column" else None
    if source != "column" or rules.either_way:
        return None
    is_built = target == "column" and position.piles[move.target]
    if rules.home == "runs" and not is_built:
        needs_filling = rules.stock == "row" and game.cards_in(position, "stock")
        return "fills_for_deal" if needs_filling else None
    if not (left := position.left_behind(move)):
        return None if rules.spaces == "nothing" else "empties_column"
    if not is_built:
        return None
    if rules.cells:
        return "keeps_cells_free"
    card = position.moved_card(move)
    is_run = left[-1].face_up and game.follows(card, left[-1])
    if is_run and game.hides_cards and move.cards < game.liftable(position, move.source):
        return None
    if rules.home == "runs" and position.joins_in_suit(move):
        return "joins_in_suit" if rules.suits > 1 else "lengthens_run"
    return "builds"
