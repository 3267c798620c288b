"""Choosing among legal moves with no search: for a tap, Auto-move and Finish."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain

from game.core.cards import KING, Card
from game.core.position import Move, Position
from game.rules.game import Game
from game.rules.seen import unseen_in_stock
from game.rules.unknown import awaited, has_unseen


def is_spare(game: Game, position: Position, card: Card) -> bool:
    """Of a card that can go home: whether all that could be built on it are there already, and
    any twin of it could follow."""
    before, lower = (card.rank - game.base_rank(position)) % KING, card.rank - 1 or KING
    behind = (home for home in game.foundation_piles if len(position.piles[home]) < before)
    suits = (game.piles[home].suit for home in behind)
    return not any(s == card.suit or game.follows(Card(lower, s), card) for s in suits)


class Advice:
    """It uses only what the player can see."""

    def __init__(self, game: Game) -> None:
        self.game = game
        rules = game.rules
        self.has_auto_move = bool(game.foundation_piles) and not rules.either_way
        # Otherwise a tap could as well mean any of the card's places, and only picks it up.
        self.taps_build = bool(game.column_piles) and not (rules.either_way or rules.clears_tableau)
        # Drawing more than one, taking a card from the waste changes which cards come up later.
        waste = game.of_kind("waste") if rules.draw == 1 else ()
        sources = (*game.cell_piles, *game.column_piles, *game.of_kind("reserve"), *waste)
        self._safe_sources = sources if self.has_auto_move else ()

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's legal moves a tap makes, if any."""
        game = self.game
        if not self.taps_build:
            return next(filter(self._leaves_play, moves), None)

        def preference(move: Move) -> tuple[bool, bool, int]:
            target = position.piles[move.target]
            if not target or game.piles[move.target].home:
                # An empty column is worth more than a cell, so a single card takes the cell.
                return game.piles[move.target].home, False, move.target in game.cell_piles
            if game.rules.lifts == "run_in_suit":
                is_joined = position.joins_in_suit(move)
                return False, True, is_joined * game.liftable(position, move.target)
            # With every card in view, bury the fewest loose ones.
            loose = 0 if game.hides_cards else len(target) - game.liftable(position, move.target)
            return False, True, -loose

        useful = [move for move in moves if not game.only_changes_column(position, move)]
        return max(useful, key=preference, default=None)

    def _leaves_play(self, move: Move) -> bool:
        game = self.game
        arrives = game.kinds[move.target] in ("foundation", "out") or game.rules.home == "waste"
        return arrives and not game.piles[move.source].home

    def safe_moves_now(self, position: Position) -> Iterator[Move]:
        """The moves home that Auto-move would make."""
        game = self.game
        for source in self._safe_sources:
            for card in position.piles[source][-1:]:
                if (homes := game.homes_for(position, card)) and is_spare(game, position, card):
                    yield Move(source, homes[0])

    def auto_moves(self, position: Position, taken_back: Container[int] = ()) -> list[Move]:
        """All that Auto-move would play from here. It leaves alone the cards `taken_back`."""

        def choose(now: Position) -> Move | None:
            safe = () if awaited(now) else self.safe_moves_now(now)
            return next((move for move in safe if now.moved_card(move).id not in taken_back), None)

        return self._play_on(position, choose)[0]

    def finish(self, position: Position) -> list[Move]:
        """The moves to the win if they take no thought; otherwise none. While a card on the table
        is face down, only sending cards home takes none."""
        if has_unseen(position):
            return []
        table = (*self.game.tableau, *self.game.of_kind("reserve"))
        is_open = all(card.face_up for pile in table for card in position.piles[pile])
        moves, end = self._play_on(position, self._obvious_move if is_open else self._move_home)
        return moves if self.game.is_won(end) else []

    def _obvious_move(self, position: Position) -> Move | None:
        game = self.game
        if game.rules.home == "runs":
            return None if game.cards_in(position, "stock") else self._joining_runs(position)
        if (home := self._move_home(position)) or "waste" not in game.kinds:
            return home
        if game.rules.clears_tableau:
            # The only play, or else a draw. A pair is a move from either of its cards.
            moves = list(game.legal_moves(position))
            plays = {frozenset((move.source, move.target)) for move in moves if not move.action}
            return moves[0] if moves and len(plays) < 2 else None
        # Building from the waste saves passes through the stock, which cost points.
        builds = game.moves_from(position, game.pile_index["waste"])
        return next(chain(builds, game.actions(position)), None)

    def _joining_runs(self, position: Position) -> Move | None:
        """A whole run joins its suit, or else steps aside into a space."""
        aside = None
        for column in self.game.column_piles:
            run = self.game.liftable(position, column)
            for move in self.game.moves_from(position, column):
                if move.cards == run and position.joins_in_suit(move):
                    return move
                if move.cards == run < len(position.piles[column]):
                    aside = aside or (None if position.piles[move.target] else move)
        return aside

    def may_be_stuck(self, seen: Position) -> bool:
        """In a game that ends quietly, whether it would take a search to find any progress."""
        game = self.game
        if game.rules.clears_tableau or unseen_in_stock(game, seen):
            return False
        sources = (*game.column_piles, *game.of_kind("reserve"))
        moves = (move for source in sources for move in game.moves_from(seen, source))
        return not any(game.ends_at_home(move) or seen.turns_a_card(move) for move in moves)

    def _move_home(self, position: Position) -> Move | None:
        return next(self.game.moves_home(position), None)

    def _play_on(
        self, position: Position, choose: Callable[[Position], Move | None]
    ) -> tuple[list[Move], Position]:
        moves = []
        met = set()  # only a move home cannot be part of a circle
        while (move := choose(position)) and (self.game.ends_at_home(move) or position not in met):
            if not self.game.ends_at_home(move):
                met.add(position)
            moves.append(move)
            position = self.game.apply(position, move)
        return moves, position
