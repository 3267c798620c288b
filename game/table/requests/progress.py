"""What the player has done so far: statistics, the calendar, and their past with each deal."""

from contextlib import suppress

from game.daily import parse_day
from game.deals import parse_deal
from game.errors import InputError
from game.messages import NOTHING, Message, _, grouped, listed, ngettext, sentences
from game.rules import Game
from game.storage import days_won
from game.storage.results import Result
from game.storage.saved_games import resumed_first
from game.storage.statistics import bests, bests_by_kind, figures
from game.table.links import pasted_link
from game.table.protocol import DailyState, KindBests, PastGame
from game.table.table import Table
from game.table.wording import clock_text, full_name, signed

GAMES_PER_PAGE = 50


def statistics(table: Table, page: int = 0) -> None:
    """Page 0 of the history has the latest games."""
    game = table.session.game
    history, bankroll = table.attempts.history(game), table.attempts.bankroll()
    last_page = max(0, len(history) - 1) // GAMES_PER_PAGE
    page = min(max(0, page), last_page)
    end = len(history) - page * GAMES_PER_PAGE
    start = max(0, end - GAMES_PER_PAGE)
    has_kinds = bool(game.deal_kind(table.session.deal))
    kinds = bests_by_kind(game, history) if has_kinds else {}
    begun = {save.deal for save in table.data.saves.recent(game) if save.unfinished}
    name = table.variant.presentation.kind_name
    table.events["statistics"] = {
        **figures(history),
        "keeps_score": game.opening_score is not None,
        "clears_cards": table.variant.presentation.clears_cards,
        "bankroll": None if bankroll is None else signed(bankroll),
        "kinds": [
            KindBests(name=name(kind), best_ms=best.ms, fewest_moves=best.moves)
            for kind, best in kinds.items()
            if best.ms is not None
        ],
        "has_kinds": has_kinds,
        "recent": [_past_game(result, result.deal in begun) for result in history[start:end]],
        "page": page,
        "last_page": last_page,
        "place": _(
            "{first}–{last} of {total}",
            first=grouped(len(history) - end + 1),
            last=grouped(len(history) - start),
            total=grouped(len(history)),
        ),
    }


def _past_game(result: Result, resumes: bool) -> PastGame:
    return {
        "attempt": result.attempt,
        "deal": result.deal,
        "won": result.won,
        "elapsed_ms": result.elapsed_ms,
        "moves": result.moves,
        "home": result.home,
        "ended": result.ended,
        "score": result.score,
        "clean": result.clean,
        "resumes": resumes,
    }


def reset_statistics(table: Table) -> None:
    table.data.records.reset(table.session.game)


def calendar(table: Table, day: str = "") -> None:
    """`day` is the one whose deals are listed, if that is not today."""
    today = table.attempts.today
    day = day or today
    games_won = table.data.records.days_won()
    won = set(games_won)
    saves = table.data.saves.recent()
    states: dict[str, DailyState] = {
        save.game.id: "begun" for save in saves if save.daily == day and save.unfinished
    }
    states |= dict.fromkeys(games_won.get(day, ()), "won")
    table.events["calendar"] = {
        "won": sorted(won),
        "streak": days_won.streak(won, parse_day(today)),
        "medals": days_won.full_months(won),
        "games": states,
    }


def deal_map(table: Table) -> None:
    game, series = table.session.game, table.variant.series
    if not series:
        return
    history = table.attempts.history(game)
    won = set(history.of_wins("deal"))
    begun = (save.deal for save in table.data.saves.recent(game) if save.unfinished)
    # A win stands over any loss, and a loss over a game that has only been begun.
    marks = dict.fromkeys(begun, "b") | dict.fromkeys(history.column("deal"), "l")
    marks |= dict.fromkeys(won, "w")
    table.events["deal_map"] = {
        "marks": "".join([marks.get(deal, ".") for deal in series.deals]),
        "first_unsolved": series.next_unsolved(won),
    }


def deal_history(table: Table, text: str) -> None:
    """For the deal that is being typed, or else the one on the table."""
    game, session, said = table.session.game, table.session, NOTHING
    with suppress(InputError):  # it may be half typed, and Play says what is wrong
        if link := pasted_link(text):
            if link.game and link.deal and not link.board:
                said = _past_with(table, link.game, link.deal)
        elif text.strip():
            extended = bool(table.data.settings["extended_deals"])
            said = _past_with(table, game, parse_deal(game, text, extended=extended))
        elif not session.board:
            said = _past_with(table, game, session.deal)
    table.events["deal_history"] = said


def _past_with(table: Table, game: Game, deal: int) -> Message:
    history = table.attempts.history(game).at(deal)
    wins, best = sum(history.column("won")), bests(history)
    losses = len(history) - wins
    counts = [
        *([ngettext("{count} win", "{count} wins", wins)] if wins else []),
        *([ngettext("{count} loss", "{count} losses", losses)] if losses else []),
    ]
    name = full_name(game, deal)
    if counts:
        facts = [_("{deal}: {counts}.", deal=name, counts=listed(counts))]
    else:
        facts = [_("{deal}: no result yet.", deal=name)]
    if best.ms is not None and best.moves is not None:
        time = clock_text(best.ms)
        facts.append(_("Best time: {time}. Fewest moves: {moves}.", time=time, moves=best.moves))
    for save in resumed_first(table.data.saves.at(game, deal))[:1]:
        if save.unfinished:
            left = ngettext("Left after {count} move.", "Left after {count} moves.", save.cursor)
            facts.append(_("In play now.") if save.key == table.attempts.saved.key else left)
    return sentences(*facts)
