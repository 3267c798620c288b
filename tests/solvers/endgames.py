"""Seeded positions near the end of a game: small enough to search in full, and often lost."""

import math
from itertools import count, pairwise

from game.core.cards import KING, RANKS, SUITS, Card, numbered
from game.core.position import Position, turned
from game.games import GAMES
from game.games.lessons import up_to
from game.rules.dealing import settled
from game.solvers import SlicedSearch
from tests.support import position_of
from tools.fixtures.moves import random_walk


def endgames(game, rng):
    """An endless supply, by what the game's cards go home to."""
    rules = game.rules
    if rules.home == "pairs":
        # Few deals can be won in fewer passes, and mistakes lose only near the last one.
        for position in careless_endings(game.with_rules(passes=3), rng):
            yield position._replace(redeals=max(0, rules.passes - rng.randint(1, 2)))
    elif rules.home == "waste" or not game.tableau:
        yield from careless_endings(game, rng)
    while game.column_piles and not rules.clears_tableau:
        if rules.home == "both_ways":
            yield crescent_endgame(game, rng, max(0, rules.reshuffles - rng.randint(0, 1)))
        elif rules.home == "runs":
            yield spider_nearly_won(game, rng)
            if len(game.column_piles) == 10 and rules.deals_rows:
                yield spider_crowded(game, rng)
        elif rules.notation == "freecell":
            yield freecell_endgame(game, rng)
        else:
            homes = rng.sample([7, 10, 10, 11], 4) + [KING] * 4 * (rules.decks - 1)
            columns = rng.randint(1, 7 if rules.spaces == "nothing" else 3)
            yield klondike_endgame(rng, homes, columns, rng.randint(0, 5), game)
        if rules.home != "both_ways" and rules.passes:
            yield nearly_stuck(game, rng)


def careless_endings(game, rng):
    for deal in range(11, 100):
        start = game.deal(deal)
        route = SlicedSearch(game, start, limit=2000).advance(math.inf).moves
        if route:
            position = game.replay(start, route[:-14])
            yield from list(random_walk(game, position, rng, 12))[::3]


def cramped(game, rng):
    """A few cards in disorder, in every kind of pile. With only two or three columns to move them
    in, it is often lost, and where it is won there are few ways."""
    rules, piles = game.rules, [()] * len(game.piles)
    base, pieces = rng.randrange(KING) * rules.deals_base, []
    for home in game.foundation_piles:
        suit = [Card((base + n) % KING + 1, game.piles[home].suit) for n in range(KING)]
        gone = KING - rng.randint(1, 4) * (rules.decks == 1 or game.piles[home].suit == "S")
        piles[home], pieces = tuple(suit[:gone]), pieces + [[card] for card in suit[gone:]]
    for suit in SUITS[: rng.randint(1, 2)] if rules.home == "runs" else ():
        cuts = [0, *sorted(rng.sample(range(1, KING), 3)), KING]
        pieces += ([Card(KING - n, suit) for n in range(*cut)] for cut in pairwise(cuts))
    rng.shuffle(pieces)
    for kind, most in (("stock", 3), ("waste", 3), ("reserve", 2), ("cell", 1)):
        for index in game.of_kind(kind):
            for _ in range(min(rng.randint(0, most), len(pieces) - len(game.column_piles))):
                piles[index] += turned([pieces[-1].pop()], kind in ("waste", "cell"))
                pieces = [piece for piece in pieces if piece]
    for n, piece in enumerate(pieces):
        column = game.column_piles[n % len(game.column_piles)]
        is_hidden = rules.columns[-1][0] and not piles[column] and rng.random() < 0.5
        piles[column] += turned(piece, not is_hidden)
    ids = count()
    piles = [tuple(card._replace(id=next(ids)) for card in pile) for pile in piles]
    redeals = rng.randrange(rules.passes or 1)
    return settled(game, Position(tuple(piles), 0, redeals), game.column_piles)


def nearly_stuck(game, rng):
    """The last position of some careless play that still offers a few moves. With few cards left
    FreeCell is hardly ever lost, so its losses come from here."""
    walk = list(
        random_walk(game, game.deal(rng.randint(1, 1000)), rng, 150 if game.hides_cards else 30)
    )
    return next((now for now in walk[::-1] if len(list(game.legal_moves(now))) > 1), walk[0])


def freecell_endgame(game, rng):
    """Every cell is full, and low cards tend to lie deep."""
    home = rng.randint(7, 8)
    cards = [rank + suit for rank in RANKS[home:] for suit in SUITS]
    cards.sort(key=lambda face: RANKS.index(face[0]) + rng.uniform(0, 5))
    piles = {f"h{suit}": up_to(RANKS[home - 1] + suit) for suit in SUITS}
    piles |= {game.piles[cell].name: cards.pop() for cell in game.cell_piles}
    for first, column in enumerate(game.column_piles):
        piles[game.piles[column].name] = " ".join(cards[first :: len(game.column_piles)])
    return position_of(game, piles)


def crescent_endgame(game, rng, redeals):
    """One suit about where its foundations meet, and the last of another, in a few piles."""
    piles, cards = {}, []
    # A reshuffle multiplies the positions, so those endgames are smaller.
    nearly, widths = (11, (3, 5)) if redeals == game.rules.reshuffles else (12, (2, 4))
    split = rng.randint(3, 10)
    counts = (split, 13 - split + rng.randint(-1, 1)), (nearly, nearly), (13, 13), (13, 13)
    for suit, (up, down) in zip(SUITS, counts, strict=True):
        piles[f"u{suit}"] = " ".join(rank + suit for rank in RANKS[:up])
        piles[f"d{suit}"] = " ".join(rank + suit for rank in RANKS[::-1][:down])
        cards += [rank + suit for rank in (*RANKS[up:], *RANKS[::-1][down:])]
    rng.shuffle(cards)
    width = rng.randint(*widths)
    piles |= {f"t{n + 1}": " ".join(cards[n::width]) for n in range(width)}
    return position_of(game, piles, deal=1, redeals=redeals)


def klondike_endgame(rng, homes, columns, talon, game=GAMES["klondike"]):
    """The cards above `homes`, dealt to a few columns and the talon, low cards mostly deepest."""
    foundations, cards = [], []
    for suit, home in zip(SUITS * game.rules.decks, homes, strict=True):
        whole = numbered(Card(rank, suit) for rank in range(1, KING + 1))
        foundations.append(tuple(whole[:home]))
        cards += whole[home:]
    rng.shuffle(cards)
    talon *= "stock" in game.kinds
    split = rng.randint(0, talon) if "waste" in game.kinds else talon
    stock, waste, rest = tuple(cards[:split]), tuple(cards[split:talon]), cards[talon:]
    rest.sort(key=lambda card: card.rank + rng.randrange(12))
    tableau = [turned(rest[n::columns], False) for n in range(columns)]
    empty = [()] * (len(game.column_piles) - columns)
    beside = (turned(stock, False), waste)[: game.foundation_piles.start]
    return settled(game, Position((*beside, *foundations, *tableau, *empty)), game.column_piles)


def spider_position(game, *columns, stock=""):
    return position_of(game, {"stock": stock} | {f"t{n}": c for n, c in enumerate(columns, 1)})


def spider_nearly_won(game, rng):
    """One or two runs, cut into a few pieces and heaped at random."""
    suits = rng.choices(SUITS[: game.rules.suits], k=rng.randint(1, 2))
    faces = [rank + suit for suit in suits for rank in RANKS[::-1]]
    cuts = [0, *sorted(rng.sample(range(1, len(faces)), 4)), len(faces)]
    pieces = [" ".join(faces[start:end]) for start, end in pairwise(cuts)]
    rng.shuffle(pieces)
    columns = f"{pieces[0].lower()} {pieces[1]}", " ".join(pieces[2:4]), pieces[4]
    return spider_position(game, *columns)


def spider_crowded(game, rng):
    """Three runs, with at most one row to come. Showing mostly odd ranks leaves few moves."""
    faces = [rank + suit for suit in rng.choices(SUITS[: game.rules.suits], k=3) for rank in RANKS]
    rng.shuffle(faces)
    odd = [face for face in faces if RANKS.index(face[0]) % 2 == 0]
    stock, shown = odd[:10] * rng.choice((0, 1)), odd[10:19]
    for face in stock + shown:
        faces.remove(face)
    piles = [(shown + faces)[n::10] for n in range(10)]
    columns = (" ".join([*map(str.lower, pile[1:]), pile[0]]) for pile in piles)
    return spider_position(game, *columns, stock=" ".join(stock).lower())
