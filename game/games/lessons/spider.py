from game.core.cards import SUITS
from game.core.messages import _
from game.games.lessons import Lesson, Step, up_to
from game.rules.game import Game

# The last two runs of a game. With one suit, the hearts are spades too.
_PILES = {
    "stock": "ah 4h 6h 8h jh as 4s 6s 8s ts",
    "t1": "KS QS",
    "t2": "9s JS",
    "t3": "7s 9H",
    "t4": "5s 3S 2S",
    "t6": "KH QH",
    "t7": "TH",
    "t8": "7H",
    "t9": "5H",
    "t10": "3H 2H",
}


def lesson(game: Game) -> Lesson | None:
    if game.rules.stock != "row":
        return None
    suits = list(SUITS[: game.rules.suits] * (8 // game.rules.suits))
    piles = dict(_PILES)
    if game.rules.suits == 1:
        piles = {name: cards.replace("H", "S").replace("h", "s") for name, cards in piles.items()}
        stack = _("Cards stack downwards. Put the 10 on the jack.")
        lift = _("A run can be split. Move the 10 and 9 to the empty column.")
    else:
        stack = _("Any suit will stack. Put the 10 of hearts on the jack of spades.")
        lift = _("Only one suit moves together. Move the 10 and 9 to the empty column.")
    for suit in (piles["t1"][1], piles["t6"][1]):
        suits.remove(suit)
    piles |= {f"h{number}": up_to(f"K{suit}") for number, suit in enumerate(suits, 1)}
    return Lesson(
        piles,
        (
            Step(
                "t2-t1", _("You win by building runs from king to ace. Put the jack on the queen.")
            ),
            Step("t4-t5x2", _("An empty column takes any card or run. Move the 3 and 2 there.")),
            Step("t7-t1", stack),
            Step("t3-t1", _("Put the 9 on the 10. That turns a card over, as good moves do.")),
            Step("t1-t7x2", lift),
            Step("draw", _("A new row needs a card in every column, as now. Tap the stock.")),
            Step("t2-t1", _("This row fell well. Tap the 9 to move its run onto the 10.")),
            Step("t3-t1", _("The 7 and 6 come next.")),
            Step("t4-t1", _("Then the 5 and 4.")),
            Step("t5-t1", _("Add the 3, 2 and ace. A whole run in one suit leaves the table.")),
            Step("t7-t6", _("A game has eight runs, and this is the last. Start with the 10.")),
            Step("t8-t6", _("The 7 and 6 come next.")),
            Step("t9-t6", _("Then the 5 and 4.")),
            Step("t10-t6", _("Finish the run.")),
        ),
    )
