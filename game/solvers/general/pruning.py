"""What a record lets the general search pass over, each with its reason. None of it loses a win, so
a search that runs out of states is a proof. `talon` and `deadlocks` have the rest."""

from game.core.cards import KING, SUITS
from game.rules.game import Game
from game.rules.record import Rules
from game.solvers.general.cards import BLANK, children_in, places_from


def keeps_runs_whole(rules: Rules) -> bool:
    """Whether, once no row is to come, part of a run need move only to let the card under it home.

    The card that it leaves and the place that it goes to take the same cards, and a run can cross
    between them at any time. So until one of them goes home, either will do for the other.
    """
    return rules.lifts == "run" and rules.home == "foundations" and not rules.cells


def ignores_built_cards(rules: Rules) -> bool:
    """Whether, for the same reason, it does not matter which run a built card is part of. One that
    wraps could hold both of a card's places, and no run crosses within its own column."""
    return keeps_runs_whole(rules) and not rules.wraps


def may_take_at_once(rules: Rules, draws: int) -> bool:
    """Of a safe card in the talon. To take it must cost no pass, and change no later draw."""
    return rules.draw == 1 and not (draws and rules.passes)


def safe_cards(game: Game, base: int, due: tuple[bytes, ...], *, has_rows: bool) -> set[int]:
    """The cards that no win needs in a column. They go home at once, and never come back.

    A card is safe if its foundations are all ready for it, so that it takes no twin's place, and if
    nothing need ever lie on it: each card that could is home for good, or is safe too and can go
    home instead. A card cannot do that with a heap on it, which only `face_up` lifts would carry,
    or with a row to come. Those two together can even need a card as a handle for the row's cards,
    and a row that waits for every column to be filled can need any card as a filler.
    """
    rules, place = game.rules, places_from(base)
    if not due or (has_rows and (rules.lifts == "face_up" or rules.stock == "row")):
        return set()
    # By suit, how many cards its lowest foundation has. They lie deck by deck.
    home = [
        min(place[card[0]] if card else KING for card in due[suit :: len(SUITS)])
        for suit in range(len(SUITS))
    ]
    can_go_instead = rules.lifts != "face_up" and not has_rows
    safe: set[int] = set()

    def needs_no_place(card: int) -> bool:
        if place[card] < home[card // KING]:
            return card in safe or not rules.comes_back
        return card in safe and can_go_instead

    for card in sorted(range(BLANK), key=place.__getitem__):
        if place[card] <= home[card // KING] and all(map(needs_no_place, children_in(game)[card])):
            safe.add(card)
    return safe
