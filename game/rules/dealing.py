"""Cards that no player carries: the deal, draws from the stock, and those that turn or leave."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.cards import ACE, KING, SUITS, Card, numbered
from game.core.position import Cards, Position, turned
from game.core.shuffle import microsoft_deck, shuffled
from game.rules.piles import Piles
from game.rules.record import Rules


def deck_for(rules: Rules, deal: int) -> list[Card]:
    """In the order of dealing, with any cards that start at home first."""
    suits = SUITS[: rules.suits] * (len(SUITS) * rules.decks // rules.suits)
    cards = [Card(rank, suit) for suit in suits for rank in range(ACE, KING + 1)]
    if starters := list(map(Card.parse, rules.starts_home.split())):
        cards = sorted((Counter(cards) - Counter(starters)).elements())
    rest = microsoft_deck(deal) if rules.shuffle == "microsoft" else shuffled(cards, deal)
    return numbered([*starters, *rest])


def _column_order(rules: Rules) -> list[tuple[int, bool]]:
    """Row by row: the column that gets each card, and whether it is face up."""
    order = []
    for column, (down, up) in enumerate(rules.columns):
        for row in range(down + up):
            is_up = row >= down
            from_right = is_up, row - down * is_up, -column
            order.append(
                ((row, column) if rules.deals_from == "left" else from_right, column, is_up)
            )
    return [(column, is_up) for _, column, is_up in sorted(order)]


def dealt(game: Piles, deck: Sequence[Card]) -> Position:
    rules = game.rules
    starters = len(rules.starts_home.split()) + rules.deals_base
    piles: list[Cards] = [()] * len(game.piles)
    for card in deck[:starters]:
        fitting = (
            index
            for index in game.foundation_piles
            if game.piles[index].suit == card.suit and not piles[index]
        )
        piles[next(fitting, game.pile_index.get("waste", -1))] = (card,)
    places = [(slot, not rules.hides_covered) for slot in game.of_kind("pattern")]
    places += ((game.column_piles[column], is_up) for column, is_up in _column_order(rules))
    places += ((game.cell_piles[cell], True) for cell in rules.dealt_to_cells)
    places += ((game.pile_index["reserve"], False) for _ in range(rules.reserve))
    if rules.home == "waste" and not starters:
        places.append((game.pile_index["waste"], True))
    for (index, is_up), card in zip(places, deck[starters:], strict=False):
        piles[index] += (card if is_up else card._replace(face_up=False),)
    for column in game.column_piles if rules.kings_deepest else ():
        piles[column] = tuple(sorted(piles[column], key=lambda card: card.rank != KING))
    if rest := deck[starters + len(places) :]:
        piles[game.pile_index["stock"]] = turned(rest[::-1], False)
    return settled(game, Position(tuple(piles)))


def drawn(game: Piles, position: Position) -> Position:
    rules, piles, redeals = game.rules, list(position.piles), position.redeals
    stock = game.pile_index["stock"]
    if rules.deals_rows:
        for column, card in zip(game.column_piles, piles[stock][::-1], strict=False):
            piles[column] += turned([card], True)
            piles[stock] = piles[stock][:-1]
    else:
        waste, source = game.pile_index["waste"], game.pile_index.get("open", stock)
        if piles[source]:
            piles[waste] += turned(piles[source][-rules.draw :][::-1], True)
            piles[source] = piles[source][: -rules.draw]
        else:
            piles[stock], piles[waste] = turned(piles[waste][::-1], False), ()
            # Unlimited passes are not counted, so that a whole pass comes back to one position.
            redeals += rules.passes is not None
    after = Position(tuple(piles), position.deal, redeals)
    return settled(game, after, game.column_piles if rules.deals_rows else ())


def ends_in_whole_run(cards: Cards) -> bool:
    return len(cards) >= KING and all(
        card.face_up and card.rank == rank and card.suit == cards[-1].suit
        for rank, card in zip(range(ACE, KING + 1), reversed(cards), strict=False)
    )


def settled(game: Piles, position: Position, changed: Iterable[int] = ()) -> Position:
    """With all that happens by itself once these piles have changed."""
    rules, piles = game.rules, list(position.piles)
    uncovered = [index for index in changed if game.kinds[index] in ("column", "waste")]
    if rules.home == "runs":
        for column in uncovered:
            while ends_in_whole_run(piles[column]):
                home = next(home for home in game.of_kind("run") if not piles[home])
                piles[home], piles[column] = piles[column][-KING:][::-1], piles[column][:-KING]
    for reserve in game.of_kind("reserve") if rules.reserve else ():
        for column in game.column_piles:
            if not piles[column]:
                piles[column], piles[reserve] = (
                    turned(piles[reserve][-1:], True),
                    piles[reserve][:-1],
                )
        uncovered.append(reserve)
    if rules.hides_covered:
        uncovered += (n for n in game.tableau if piles[n] and not game.is_covered(position, n))
    for index in uncovered:
        if piles[index] and not piles[index][-1].face_up:
            piles[index] = piles[index][:-1] + turned(piles[index][-1:], True)
    if rules.stock == "open" and not piles[beside := game.pile_index["open"]]:
        stock = game.pile_index["stock"]
        piles[beside], piles[stock] = turned(piles[stock][-1:], True), piles[stock][:-1]
    return Position(tuple(piles), position.deal, position.redeals)
