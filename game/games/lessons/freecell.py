from game.core.messages import _
from game.games.lessons import LAST_STEP, Lesson, Step
from game.rules.game import Game

_BY_COLOUR = {
    "1": "KS QD JC 8H 5D 3C AS",
    "2": "KH QS TD 8D 6C 4H 2S",
    "3": "KC JH 9S 7D 5S AH 6H",
    "4": "QC QH JS TH 9C 8S 7C",
    "5": "7H 6S 4D 3S 2H AC KD",
    "6": "JD TC 9D 8C 7S 6D 5H",
    "7": "TS 9H 5C 4S 3H 2C 2D",
    "8": "AD 4C 3D",
}
_WITH_NO_CELLS = _BY_COLOUR | {"7": "TS 9H 5C 4S 3H 2C 2D 4C 3D", "8": "AD"}
_IN_SUIT = {
    "1": "KS QS JS TS 9S 8S AS",
    "2": "KH QH JH TH 9H 8H 2S",
    "3": "KC QC JC TC 9C AH 6D",
    "4": "QD JD TD 9D 8D 7D",
    "5": "7H 6H 5H 4H 3H AC KD",
    "6": "5D 4D 3D 2D 8C 7C 6C 5C",
    "7": "7S 6S 5S 4S 3S 2H 2C",
    "8": "AD 4C 3C",
}
_IN_TEN_COLUMNS = _IN_SUIT | {"6": "8C 7C 6C 5C", "9": "5D 4D", "10": "3D 2D"}

_START = (
    Step("1h", _("You win by sending every card home, aces first. Tap the ace of spades.")),
    Step("2h", _("Each suit then builds up to its king. Tap the 2, or drag it to the ace.")),
)
_BUILD = Step("34", _("Columns build down in alternate colours. Put the red 6 on the black 7."))
_BUILD_IN_SUIT = Step("34", _("Columns build down in suit. Put the 6 of diamonds on the 7."))
_UNCOVERED = Step("3h", _("That was to uncover an ace. Send it home."))
_PARK = Step("5a", _("This king is in the way. A free cell holds any one card: put it there."))
_CLUBS = Step("5h", _("Send the ace of clubs home."))
_RUN = Step("86", _("Runs move together, and longer ones need more free cells. Move the 4 and 3."))
_EMPTY = Step("8h", _("Send the last ace home, which empties its column."))
_FILL = Step("a8", _("An empty column takes any card. Move the king there, to free its cell."))
_FILL_WITH_KING = Step("a8", _("Only a king may go into an empty column. Move this one there."))
_BY_EMPTY_COLUMN = (
    Step("8h", _("Send this ace home too, which empties its column.")),
    Step("76", _("Two cards can move together while a column is empty. Move the 4 and 3.")),
    Step("58", _("This king is in the way. An empty column takes any card: put it there.")),
)


def lesson(game: Game) -> Lesson:
    if game.rules.builds == "suit":
        piles = _IN_TEN_COLUMNS if len(game.column_piles) == 10 else _IN_SUIT
        fill = _FILL_WITH_KING if game.rules.spaces == "kings" else _FILL
        build, rest = _BUILD_IN_SUIT, [_PARK, _CLUBS, _RUN, _EMPTY, fill]
    elif game.rules.cells == 0:
        piles, build, rest = _WITH_NO_CELLS, _BUILD, [*_BY_EMPTY_COLUMN, _CLUBS]
    elif game.rules.cells == 1:
        # The run needs the only cell, so it moves before the king takes that.
        piles, build, rest = _BY_COLOUR, _BUILD, [_RUN, _PARK, _CLUBS, _EMPTY, _FILL]
    else:
        piles, build, rest = _BY_COLOUR, _BUILD, [_PARK, _CLUBS, _RUN, _EMPTY, _FILL]
    return Lesson(piles, (*_START, build, _UNCOVERED, *rest, LAST_STEP))
