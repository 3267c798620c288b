from game.core.messages import _
from game.games.lessons import LAST_STEP, Lesson, Step, up_to
from game.rules.game import Game

_PILES = {
    "hC": up_to("3C"),
    "hD": up_to("3D"),
    "t1": "KS QH JC TD 9S 8H 7C 6D 5S 4H",
    "t2": "KH QS JD TC 9H 8S 7D 6C 5H 4C",
    "t3": "KC QD JS TH 9C 8D 7S",
    "t4": "4d 3s 6H",
    "t5": "2s AH",
    "t6": "6S 5D 4S",
    "t7": "as KD QC JH TS 9D 8C 7H",
}
_OPENING = (
    Step("t5-hH", _("You win by sending every card home, aces first. Tap the ace of hearts.")),
    Step("t4-t3", _("Columns build down in alternate colours. Put the red 6 on the black 7.")),
    Step(
        "t6-t7", _("That turned a card over, as good moves do. Runs move whole: tap the black 6.")
    ),
    Step("t7-t6", _("Only a king can start an empty column. Move this one, with its run.")),
    Step("t7-hS", _("There was an ace under it. Send it home.")),
    Step("hD-t2", _("A card can come back from home. Put the 3 of diamonds on the black 4.")),
)
_BUILD = Step("waste-t3", _("The top card of the waste can be played. Put the 5 on the red 6."))
_SEND_HOME = Step("waste-hH", _("Each suit builds up to its king. Send the 2 of hearts home."))
_ROUND_AGAIN = (
    Step("draw", _("The 2 of hearts is buried. Tap the empty stock to start it over.")),
    Step("draw", _("Tap the stock again.")),
    _SEND_HOME,
    Step("draw", _("Draw the last card.")),
)
_ONCE_THROUGH = (
    Step("draw", _("In this game the stock never starts over. Tap it again.")),
    _SEND_HOME,
)
_BY_THREES = _PILES | {"t1": "KS QH JC TD 9S 8H 7C 6D 5S", "t6": "6S 5D"}


def lesson(game: Game) -> Lesson | None:
    if game.rules.draw not in (1, 3):
        return None
    has_one_pass = game.rules.passes == 1
    if game.rules.draw == 3:
        piles, draw = _BY_THREES, _("For more cards, tap the stock. It turns three at a time.")
        stock, waste = ("2h 3h 5c 4s 4h", "") if has_one_pass else ("5c 4s 2h", "4H 3H")
    else:
        piles, draw = _PILES, _("For more cards, tap the stock.")
        stock, waste = ("2h 5c", "3H") if has_one_pass else ("5c", "2H 3H")
    rest = _ONCE_THROUGH if has_one_pass else _ROUND_AGAIN
    steps = (*_OPENING, Step("draw", draw), _BUILD, *rest, LAST_STEP)
    return Lesson(piles | {"stock": stock, "waste": waste}, steps)
