"""What the player has done so far: statistics, the calendar, and their past with each deal."""

from contextlib import suppress

from game.core.messages import NOTHING, Message, _, grouped, listed, ngettext, sentences
from game.deals.daily import daily_deal, featured, parse_day
from game.errors import InputError
from game.formats.deal_numbers import parse_deal
from game.games import VARIANTS, WITH_SERIES, variant_of
from game.games.variant import Variant
from game.rules.game import Game
from game.storage.records import days_won
from game.storage.records.results import History, Result
from game.storage.records.statistics import average_win, bests, by_kind, figures, win_rate
from game.storage.saves.saved_games import resumed_first
from game.table.links import pasted_link
from game.table.protocol import DailyState, Glance, KindOfWins, PastGame
from game.table.table import Table
from game.table.training.habits import habit_views
from game.table.views import puzzle
from game.table.views.board import drawing
from game.table.wording.names import clock_text, full_name, signed

GAMES_PER_PAGE = 50


def statistics(table: Table, game: str = "", page: int = 0) -> None:
    """Of the game on the table, unless another is named. Page 0 of the history is the latest."""
    rules = table.game_named(game)
    variant, history = variant_of(rules), table.attempts.history(rules)
    bankroll = table.attempts.bankroll(rules)
    last_page = max(0, len(history) - 1) // GAMES_PER_PAGE
    page = min(max(0, page), last_page)
    end = len(history) - page * GAMES_PER_PAGE
    start = max(0, end - GAMES_PER_PAGE)
    begun = {save.deal for save in table.data.saves.recent(rules) if save.unfinished}
    kinds = [
        _wins(variant.presentation.kind_name(k), h) for k, h in by_kind(rules, history).items()
    ]
    glances = (_glance(table, other) for other in VARIANTS.values())
    table.events["statistics"] = {
        **figures(history),
        "game": rules.id,
        "title": variant.title,
        "glance": [
            g for g in glances if g["played"] or g["game"] in (rules.id, table.session.game.id)
        ],
        "habits": list(habit_views(table.data)),
        "keeps_score": rules.opening_score is not None,
        "clears_cards": variant.presentation.clears_cards,
        "bankroll": None if bankroll is None else signed(bankroll),
        "kinds": [kind for kind in kinds if kind["best_ms"] is not None],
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


def _glance(table: Table, variant: Variant) -> Glance:
    outcomes = table.attempts.history(variant.game).values_of("won")
    played, won = len(outcomes), sum(outcomes)
    rate = win_rate(won, played)
    return Glance(game=variant.game.id, title=variant.title, played=played, won=won, win_rate=rate)


def _wins(name: Message, history: History) -> KindOfWins:
    best = bests(history)
    return {
        "name": name,
        "best_ms": best.ms,
        "average_ms": average_win(history, "elapsed_ms"),
        "fewest_moves": best.moves,
        "average_moves": average_win(history, "moves"),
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


def reset_statistics(table: Table, game: str = "") -> None:
    table.data.records.reset(table.game_named(game))


def calendar(table: Table, day: str = "") -> None:
    """`day` is the one whose deals are listed, if that is not today."""
    today = table.attempts.today
    day, game = day or today, featured(table.session.game)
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
        "drawing": drawing(game, game.deal(daily_deal(game, parse_day(day)))),
        "puzzle": puzzle.of_day(table, parse_day(day)),
    }


def deal_map(table: Table) -> None:
    game, series = WITH_SERIES.game, WITH_SERIES.series
    if not series:
        return
    history = table.attempts.history(game)
    won = set(history.of_wins("deal"))
    begun = (save.deal for save in table.data.saves.recent(game) if save.unfinished)
    # A win stands over any loss, and a loss over a game that has only been begun.
    marks = dict.fromkeys(begun, "b") | dict.fromkeys(history.values_of("deal"), "l")
    marks |= dict.fromkeys(won, "w")
    table.events["deal_map"] = {
        "marks": "".join([marks.get(deal, ".") for deal in series.deals]),
        "first_unsolved": series.next_unsolved(won),
    }


def deal_history(table: Table, text: str) -> None:
    """For the deal that is being typed, or else the one on the table."""
    game, session, said = table.game, table.session, NOTHING
    with suppress(InputError):  # it may be half typed, and Play says what is wrong
        if link := pasted_link(text):
            if link.game and link.deal and not link.board:
                said = _past_with(table, link.game, link.deal)
        elif text.strip():
            extended = bool(table.data.settings["extended_deals"])
            said = _past_with(table, game, parse_deal(game, text, extended=extended))
        elif not (session.board or table.puzzle):
            said = _past_with(table, game, session.deal)
    table.events["deal_history"] = said


def _past_with(table: Table, game: Game, deal: int) -> Message:
    history = table.attempts.history(game).at(deal)
    wins, best = sum(history.values_of("won")), bests(history)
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
