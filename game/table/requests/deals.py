"""Bringing another deal to the table."""

from base64 import b64decode
from collections.abc import Generator, Iterable, Iterator
from itertools import islice

from game.boards import board_number, read_board, text_of_file
from game.coach.difficulty import level_question, scale_for
from game.coach.questions import Question
from game.daily import daily_deal, parse_day
from game.deals import parse_deal
from game.errors import InputError
from game.games import find_game
from game.messages import NOTHING, Message, _
from game.storage.save import Save
from game.table import order
from game.table.links import Link, pasted_link
from game.table.requests.by_link import take_up
from game.table.table import Table, Task

_FINDING = {
    "winnable": _("Finding a winnable deal…"),
    "easy": _("Finding an easy deal…"),
    "medium": _("Finding a medium deal…"),
    "hard": _("Finding a hard deal…"),
}
_FOUND = {"easy": _("An easy deal."), "medium": _("A medium deal."), "hard": _("A hard deal.")}
_IN_ORDER = _("The next deal in order.")
_NOT_FOUND = _("The solver could not find a deal just now. Your game is as it was.")
# Far more than it takes, unless the solver is not working.
MOST_CANDIDATES = 100
MOST_LEVEL_QUESTIONS = 20
# Each question costs a round trip through the page, so one should nearly always be enough.
CANDIDATES_PER_QUESTION = 100


def new_game(table: Table, level: str = "") -> Task:
    """A `level` is one of the choices of the setting "deals", and becomes that setting."""
    if level:
        table.data.settings["deals"] = level
        if table.variant.series:
            table.data.settings["in_order"] = False
    deal, said = yield from _next_deal(table)
    _choose(table, deal)
    _say_dealt(table, said)


def deal_instead_of(table: Table, left: Save | None) -> Task:
    """A new game from a link. The player last saw `left`, which may be of another kind."""
    deal, said = yield from _next_deal(table)
    table.attempts.switch_from(left, table.dealer.choose(table.session.game, deal))
    table.show_game()
    _say_dealt(table, said)


def _say_dealt(table: Table, said: Message) -> None:
    table.message = table.message or said
    table.dealt_at_random = "" if said is _IN_ORDER else table.session.dealing


def _next_deal(table: Table) -> Generator[Question, None, tuple[int, Message]]:
    """The deal, and what to say of it."""
    game, wanted = table.session.game, str(table.data.settings["deals"])
    deals = table.dealer.unplayed(game)
    if game.deal_sequence:
        later = (deal for deal in game.deal_sequence if deal > table.session.deal)
        return next(later, game.deal_sequence[0]), NOTHING
    if table.data.settings["in_order"] and (deal := order.next_in_order(table)):
        order.set_place(table, deal)
        return deal, _IN_ORDER
    if wanted == "any":
        return next(deals), NOTHING
    if wanted == "winnable" or not scale_for(game):
        table.message = _FINDING["winnable"]
        return (yield from _first_winnable(table, deals)), _("A winnable deal.")
    table.message = _FINDING[wanted]
    return (yield from _first_of_level(table, deals, wanted)), _FOUND[wanted]


def play_in_order(table: Table, from_start: bool = False) -> None:
    """From the first unsolved deal, or else from after this one. New game then keeps to it."""
    deal = order.unsolved_after(table, 0 if from_start else table.session.deal)
    if not deal:
        raise InputError(_("You have won every deal that can be won."))
    table.data.settings["in_order"] = True
    order.set_place(table, deal)
    _choose(table, deal)
    table.message = table.message or _("Playing in order. Choose deal can switch that off.")


def play_daily(table: Table, day: str, game: str = "") -> None:
    rules, date = find_game(game) if game else table.session.game, parse_day(day)
    link = Link(rules, deal := daily_deal(rules, date), daily=str(date))
    table.switch(table.dealer.choose(rules, deal, link), giving_up=rules is table.session.game)
    take_up(table, link)


def _first_winnable(table: Table, deals: Iterable[int]) -> Generator[Question, None, int]:
    game, verdicts = table.session.game, table.verdicts
    for deal in islice(deals, MOST_CANDIDATES):
        opening = game.deal(deal)
        yield Question("win", opening)
        if verdicts.has_failed(Question("win", opening)):
            break
        if verdicts.status(opening) == "solved":
            return deal
    raise InputError(_NOT_FOUND)


def _first_of_level(
    table: Table, deals: Iterator[int], level: str
) -> Generator[Question, None, int]:
    verdicts = table.verdicts
    for _asked in range(MOST_LEVEL_QUESTIONS):
        question = level_question(verdicts.opening, level, islice(deals, CANDIDATES_PER_QUESTION))
        yield question
        if verdicts.has_failed(question):
            break
        if (answer := verdicts.answer(question)) and answer.status == "solved":
            return answer.counts[0]
    raise InputError(_NOT_FOUND)


def choose(table: Table, text: str) -> None:
    """A deal's number, or a link: an installed app on an iPhone cannot be opened by one."""
    if link := pasted_link(text):
        table.switch(table.dealer.follow(link, came_from=table.session.attempt))
        take_up(table, link)
    else:
        extended = bool(table.data.settings["extended_deals"])
        _choose(table, parse_deal(table.session.game, text, extended=extended))


def replay(table: Table, deal: int) -> None:
    _choose(table, deal)


def enter(table: Table, text: str) -> None:
    game = table.session.game
    board = game.diagram(read_board(game, text))
    _choose(table, board_number(board), board)


def read_text(table: Table, data: str) -> None:
    """Decode a file for the page, so that the player can see and mend it before playing."""
    table.events["file"] = text_of_file(b64decode(data))


def resume(table: Table, game: str, deal: int | None = None, any_variant: bool = False) -> None:
    link = Link(find_game(game), deal, any_variant=any_variant)
    table.switch(table.dealer.follow(link, came_from=table.session.attempt))


def restart(table: Table) -> None:
    table.attempts.restart()
    table.show_game()


def _choose(table: Table, deal: int, board: str = "") -> None:
    table.switch(table.dealer.choose(table.session.game, deal, Link(board=board)), giving_up=True)
    if table.session.turns:
        table.message = _("As you left it. Restart deal begins it again.")
