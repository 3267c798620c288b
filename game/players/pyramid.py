"""Takes any pair that clears a card of the pyramid, and now and then one from the stock alone."""

from game.core.cards import KING
from game.core.position import DRAW, Move, Position
from game.games.pyramid.rules import OPEN, OUT, PYRAMID, STOCK, WASTE, Pyramid
from game.players import Played, Random
from game.players.patterns import Clearing

OVERLOOKS_A_PAIR = 0.1  # the chance, at each look at the stock
TAKES_A_STOCK_PAIR = 0.5


def play(game: Pyramid, opening: Position, random: Random) -> Played:
    ranks = [opening.piles[slot][0].rank for slot in PYRAMID.slots]
    # The open card is the stock's last.
    stock = [card.rank for card in opening.piles[STOCK] + opening.piles[OPEN]]
    waste: list[int] = []
    beside = {OPEN: stock, WASTE: waste}
    pyramid, passes, moves = Clearing(PYRAMID), 1, []
    while pyramid.free:
        choices = _within([(slot, ranks[slot]) for slot in pyramid.free])
        if not choices and random() >= OVERLOOKS_A_PAIR:
            tops = [(pile, cards[-1]) for pile, cards in beside.items() if cards]
            choices = [
                Move(slot, pile)
                for pile, rank in tops
                for slot in pyramid.free
                if ranks[slot] + rank == KING
            ]
            if not choices and random() < TAKES_A_STOCK_PAIR:
                choices = _within(tops)
        if choices:
            move = choices[int(random() * len(choices))]
            for pile in move.source, move.target:
                if pile in beside:
                    beside[pile].pop()
                elif pile != OUT:
                    pyramid.take(pile)
            moves.append(move)
            continue
        if stock:
            waste.append(stock.pop())
        elif waste and passes < game.passes:
            stock[:], waste[:], passes = waste[::-1], [], passes + 1
        else:
            break
        moves.append(DRAW)
    return Played(moves, not pyramid.free, pyramid.cleared)


def _within(cards: list[tuple[int, int]]) -> list[Move]:
    """The kings and pairs among these piles and ranks."""
    partners = {KING - rank: pile for pile, rank in cards} | {KING: OUT}
    return [Move(pile, partners[rank]) for pile, rank in cards if rank in partners]
