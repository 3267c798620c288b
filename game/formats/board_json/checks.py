"""What a board may leave unsaid, and what must hold of it, by each kind of pile.

A board need not be one that a deal leads to. But the rules, solvers and planners take some things
for granted, and a board that breaks one of them is refused.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from game.core.cards import ACE, DISC, KING, SUITS, Card
from game.core.position import Cards, Position, turned
from game.games.hanoi import TOWERS
from game.rules.dealing import ends_in_whole_run, settled
from game.rules.game import Game
from game.rules.seen import deck

_MOST_CARDS_NAMED = 13

Faces = Counter[tuple[int, str]]


def completed(game: Game, written: Position) -> Position:
    """Whole runs that are left out are home. A run that is home may be listed from either end."""
    piles, missing = list(written.piles), deck(game) - _faces_in(written)
    for index, kind in enumerate(game.kinds):
        is_hidden = (
            kind == "pattern" and game.rules.hides_covered and game.is_covered(written, index)
        )
        if kind == "stock" or is_hidden:
            piles[index] = turned(piles[index], False)
        elif kind == "run" and piles[index]:
            piles[index] = piles[index][:: -1 if piles[index][0].rank == KING else 1]
        elif kind == "run":
            runs = (_ace_to_king(suit) for suit in SUITS)
            piles[index] = next((run for run in runs if all(missing[c[:2]] for c in run)), ())
            missing -= Counter(card[:2] for card in piles[index])
    position = written._replace(piles=tuple(piles))
    return settled(game, position) if game.rules.stock == "open" else position


def faults(game: Game, position: Position) -> Iterator[str]:
    """The first is the one to report."""
    yield from _of_discs(position) if "peg" in game.kinds else _of_deck(game, position)
    for index, (pile, cards) in enumerate(zip(game.piles, position.piles, strict=True)):
        if pile.kind == "foundation":
            yield from _of_foundation(game, position, index)
        yield from (f"Pile {pile.name} {fault}" for fault in _of_pile(game, position, index))
        if pile.kind == "run" and cards and cards != _ace_to_king(cards[0].suit):
            yield f"Foundation {pile.name} must be empty, or one suit in order from ace to king."
    yield from _of_stock(game, position)


def _ace_to_king(suit: str) -> Cards:
    return tuple(Card(rank, suit) for rank in range(ACE, KING + 1))


def _face(card: Card) -> str:
    """Even of a card that is face down, which is written in lower case."""
    face = Card(card.rank, card.suit).face
    return face if card.face_up else face.lower()


def _faces_in(position: Position) -> Faces:
    return Counter((card.rank, card.suit) for pile in position.piles for card in pile)


def _named(faces: Faces) -> str:
    names = [Card(*each).face for each in sorted(faces.elements(), key=lambda f: f[::-1])]
    more = len(names) - _MOST_CARDS_NAMED
    return " ".join(names[:_MOST_CARDS_NAMED]) + (f" and {more} more" if more > 0 else "")


def _of_deck(game: Game, position: Position) -> Iterator[str]:
    given, wanted = _faces_in(position), deck(game)
    if foreign := Counter(each for each in given if each not in wanted):
        suits = " and ".join(sorted({suit for _, suit in wanted}))
        yield f"This game's cards are all of suit {suits}. It has no {_named(foreign)}."
    if given != wanted:
        copies = max(wanted.values())
        times = {1: "once", 2: "twice"}.get(copies, f"{copies} times")
        wrong = {"Missing": wanted - given, "Too many": given - wanted}
        named = (f"{fault}: {_named(faces)}." for fault, faces in wrong.items() if faces)
        yield " ".join([f"The board must have each card {times}.", *named])


def _of_discs(position: Position) -> Iterator[str]:
    discs = sorted(_faces_in(position).elements())
    if len(discs) not in TOWERS or discs != [(n + 1, DISC) for n in range(len(discs))]:
        yield "The board must have 3 to 10 discs, each once: AO, 2O, 3O and so on."


def _of_foundation(game: Game, position: Position, index: int) -> Iterator[str]:
    pile, cards = game.piles[index], position.piles[index]
    order, name = _ace_to_king(pile.suit)[:: -1 if pile.descends else 1], f"Foundation {pile.name}"
    first = game.base_rank(position) - ACE
    order = order[first:] + order[:first]
    if game.rules.deals_base and not game.cards_in(position, "foundation"):
        yield "The foundations are all empty, but one always has the card that was dealt home."
    elif not cards and order[0].face in game.rules.starts_home:
        yield f"{name} is empty, but it always has its {order[0].face}."
    for place, (card, due) in enumerate(zip(cards, order, strict=False), 1):
        if (face := _face(card).upper()) != due.face:
            where = f"card {place} from the bottom"
            yield f"{name} is out of order: {where} must be {due.face}, not {face}."
    if len(cards) > len(order):
        yield f"{name} ends at {order[-1].face}, but has more cards on it."


def _of_pile(game: Game, position: Position, index: int) -> Iterator[str]:
    rules, kind, cards = game.rules, game.kinds[index], position.piles[index]
    if kind in ("cell", "open", "pattern") and len(cards) > 1:
        yield f"holds one card at most, not {len(cards)}."
    covers = [n for n in game.covers[index] if position.piles[n]] if kind == "pattern" else []
    if covers and not cards:
        cover = game.piles[covers[0]].name
        yield f"is empty, but its card cannot have left while {cover} covers it."
    if kind == "column" and not cards and game.cards_in(position, "reserve"):
        yield "is empty, but the reserve's top card would have filled it."
    if kind == "reserve":
        if any(card.face_up for card in cards[:-1]) or (cards and not cards[-1].face_up):
            yield "has only its top card face up. Write that last, and the rest in lower case."
    elif kind == "column" and any(down for down, _up in rules.columns):
        yield from _of_column(game, cards)
    elif kind != "stock" and not (covers and rules.hides_covered):
        for face in (_face(card) for card in cards if not card.face_up):
            yield f"has {face} face down, where the rules have it face up. Write {face.upper()}."
    for under, disc in pairwise(cards if kind == "peg" else ()):
        if disc.rank > under.rank:
            yield f"has {disc.face} on the smaller {under.face}."
    # A heap can finish a run, and bury it in the same move.
    ends = range(len(cards) if rules.lifts == "face_up" else 0, len(cards) + 1)
    has_whole_run = any(ends_in_whole_run(cards[:end]) for end in ends)
    if kind == "column" and rules.home == "runs" and has_whole_run:
        yield "has a whole run from king to ace, which would have gone home. Leave it out."


def _of_column(game: Game, cards: Cards) -> Iterator[str]:
    """Face-down cards, and then at least one that is face up."""
    if cards and not cards[-1].face_up:
        yield (
            f"ends in {_face(cards[-1])}, face down, but a column's top card is face up. "
            "List its cards bottom first, the face-up ones in upper case."
        )
    rules = game.rules
    only_builds = not rules.deals_rows and all(up == 1 for _down, up in rules.columns)
    for under, card in pairwise(cards):
        if under.face_up and not card.face_up:
            yield f"has {_face(card)} face down on {under.face}, which is face up."
        if under.face_up and only_builds and not game.follows(card, under):
            yield (
                f"has {card.face} on {under.face}, but a column's face-up cards go down in "
                f"{rules.builds.replace('_', ' ')}. Write face-down cards in lower case."
            )


def _of_stock(game: Game, position: Position) -> Iterator[str]:
    rules, count, row = game.rules, game.cards_in(position, "stock"), len(game.column_piles)
    undealt = deck(game).total() - game.tableau_size
    if rules.deals_rows and count and (undealt - count) % row:
        yield f"The stock is dealt in rows of {row}, so its size cannot be {count}."
    if rules.home == "waste" and not game.cards_in(position, "waste"):
        yield "The waste is empty, but it always has a card to play on."
    if rules.clears_tableau and game.cards_home(position) < 0:
        yield f"The columns hold {game.tableau_size} cards at most between them."
    count += game.cards_in(position, "open") + game.cards_in(position, "waste")
    if rules.home == "pairs" and count > undealt:
        yield (
            f"The piles stock, open and waste hold {undealt} cards at most, not {count}. "
            "List the cards that have been taken in the pile called out."
        )
