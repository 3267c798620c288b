from game.core.messages import _
from game.games.lessons import LAST_STEP, Lesson, Step, down_to, up_to
from game.rules.game import Game

# The last two suits of a game. Either kind of reshuffle leaves nothing in the way.
_PILES = {
    "t1": "9H KH",
    "t2": "3H AH 2S",
    "t3": "3S 9S",
    "t4": "8S 7S",
    "t5": "2S 8H KS",
    "t6": "TS TS",
    "t7": "QS JH QS",
    "t8": "4S QH",
    "t9": "8S TH",
    "t10": "9S 4H",
    "t11": "6H 6S JS 6S",
    "t12": "4S AS",
    "t13": "5S 2H",
    "t14": "7H 5S",
    "t15": "7S 3S",
    "t16": "5H JS",
    **{f"u{face[1]}": up_to(face) for face in ("AS", "6H", "KC", "KD")},
    **{f"d{face[1]}": down_to(face) for face in ("KS", "7H", "AC", "AD")},
}
_SHUFFLE = 9
_STEPS = (
    Step("t2-uS", _("You win by sending every card home. Aces build up: tap the 2 of spades.")),
    Step("t7-dS", _("Kings build down, in suit too. Tap the queen of spades.")),
    Step("t3-t6", _("To dig, stack a card on the next rank in its suit. Drag the 9 onto the 10.")),
    Step("t3-uS", _("Send the 3 home. That empties its pile, which then takes no card.")),
    Step("t11-t14", _("Stacking goes either way. Tap the 6 of spades, and then the 5.")),
    Step("t11-dS", _("That uncovered a jack. Send it home.")),
    Step("t5-t12", _("King and ace are neighbours too. Put the king of spades on the ace.")),
    Step("dH-uH", _("A card can cross to its other foundation. Put the 7 of hearts on the 6.")),
    Step("t5-uH", _("Now the 8 of hearts fits. Send it home.")),
    Step("reshuffle", _("Stuck? Press Reshuffle. A game has three.")),
    LAST_STEP,
)


def lesson(game: Game) -> Lesson | None:
    return Lesson(_PILES, _STEPS, _SHUFFLE) if game.rules.reshuffles == 3 else None
