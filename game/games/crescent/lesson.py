from game.cards import SUITS
from game.games.crescent.rules import Crescent
from game.games.lesson import FINISH, Lesson, Step
from game.messages import _

_PILES = {
    "t1": "3D 8H 8H 5S 4S JC",
    "t2": "QH 9S 7D TC 3C 2S",
    "t3": "2S 9D 7S 8C 2H 9H",
    "t4": "JS 8C 6S 9S JH JD",
    "t5": "JH 5S 7D 9H 3S KD",
    "t6": "AC 2H 2D 2C 3S TH",
    "t7": "4D 6H 7H 6D TS QS",
    "t8": "QS 6D 7H 9C 3D QH",
    "t9": "TD 8S 7C 6C 4D JS",
    "t10": "3C 8D 8S 5H TH 3H",
    "t11": "4H 9C 6S 5D QC 6C",
    "t12": "AH KH AS KS KC AD",
    "t13": "QD 5H 7S 8D 4C QD",
    "t14": "JD 3H TC 4S 4C 5C",
    "t15": "JC TS 6H 9D TD 2C",
    "t16": "QC 5D 7C 5C 4H 2D",
    **{f"u{suit}": f"A{suit}" for suit in SUITS},
    **{f"d{suit}": f"K{suit}" for suit in SUITS},
}
_STEPS = (
    Step("t2-uS", _("You win by sending every card home. Aces build up: tap the 2 of spades.")),
    Step("t7-dS", _("Kings build down, in suit too. Tap the queen of spades.")),
    Step("t3-t6", _("To dig, stack a card on the next rank in its suit. Drag the 9 onto the 10.")),
    Step("t3-uH", _("That uncovered the 2 of hearts. Send it home.")),
    Step("t11-t14", _("Stacking goes either way. Tap the 6 of clubs, and then the 5.")),
    Step("t11-dC", _("Send the queen of clubs home. An emptied pile is never filled again.")),
    Step("t5-t12", _("King and ace are neighbours too. Put the king of diamonds on the ace.")),
    Step("t5-uS", _("Send the 3 home. When nothing can get home, use Reshuffle: you have three.")),
    Step(FINISH, _("Nothing is in the way now. Finish sends the rest home.")),
)


def lesson(game: Crescent) -> Lesson | None:
    return Lesson(_PILES, _STEPS) if game.reshuffles == 3 else None
