from game.games.freecell.rules import FreeCell
from game.games.lesson import FINISH, Lesson, Step
from game.messages import _

_LESSON = Lesson(
    {
        "1": "KS QD JC 8H 5D 3C AS",
        "2": "KH QS TD 8D 6C 4H 2S",
        "3": "KC JH 9S 7D 5S AH 6H",
        "4": "QC QH JS TH 9C 8S 7C",
        "5": "7H 6S 4D 3S 2H AC KD",
        "6": "JD TC 9D 8C 7S 6D 5H",
        "7": "TS 9H 5C 4S 3H 2C 2D",
        "8": "AD 4C 3D",
    },
    (
        Step("1h", _("You win by sending every card home, aces first. Tap the ace of spades.")),
        Step("2h", _("Each suit then builds up to its king. Tap the 2, or drag it to the ace.")),
        Step("34", _("Columns build down in alternate colours. Put the red 6 on the black 7.")),
        Step("3h", _("That was to uncover an ace. Send it home.")),
        Step("5a", _("This king is in the way. A free cell holds any one card: put it there.")),
        Step("5h", _("Send the ace of clubs home.")),
        Step(
            "86", _("Runs move together, and longer ones need more free cells. Move the 4 and 3.")
        ),
        Step("8h", _("Send the last ace home, which empties its column.")),
        Step("a8", _("An empty column takes any card. Move the king there, to free its cell.")),
        Step(FINISH, _("Nothing is in the way now. Finish sends the rest home.")),
    ),
)


def lesson(game: FreeCell) -> Lesson | None:
    return _LESSON if game.without_id() == FreeCell() else None
