"""What is said of a win: its figures, what it beat, and the line that shares it."""

from contextlib import suppress

from game.core.messages import NOTHING, Message, _, grouped, ngettext, sentences, verbatim
from game.deals.daily import parse_day
from game.errors import InputError
from game.games import variant_of
from game.storage.player_data import PlayerData
from game.storage.records.days_won import run_through
from game.storage.records.statistics import Bests, streaks
from game.storage.saves.attempts import Attempts
from game.table.challenge import write_challenge
from game.table.links import address
from game.table.protocol import Events, Figure, Share
from game.table.wording.names import clock_text, day_text, full_name, signed


def win_events(
    data: PlayerData, attempts: Attempts, *, to_beat: Bests | None, compared: bool
) -> Events:
    """A game that is won again, after an undo, has its result already and nothing `to_beat`.
    One that is `compared` with a friend's shows its own figures there."""
    session, save = attempts.session, attempts.saved
    time = Figure(_("Time"), clock_text(session.elapsed_ms))
    moves = Figure(_("Moves"), verbatim(grouped(session.cursor)))
    score = Figure(_("Score"), verbatim(grouped(session.score or 0)))
    figures = [] if compared else [time, moves, *([score] if session.score is not None else [])]
    # Translators: heads the result of a game that was won with moves of the solver's or a friend's.
    heading = _("Game finished") if session.assisted else _("You won")
    if not save.counts:
        return {"heading": heading, "figures": figures, "bests": [_("No record is set")]}

    outcomes = attempts.history(save.game).values_of("won")
    in_a_row = streaks(outcomes)
    streak = Figure(_("Win streak"), verbatim(grouped(in_a_row.current)))
    figures.append(streak)
    if (bankroll := attempts.bankroll(save.game)) is not None:
        figures.append(Figure(_("Bankroll"), signed(bankroll)))
    beaten: list[Message] = []
    if days := _days_in_a_row(data, save.daily):
        figures.append(Figure(_("Days in a row"), verbatim(grouped(days))))
        beaten.append(_("The day is won"))

    def beat(figure: Figure, old: Message, news: Message) -> None:
        # A time that is better by less than the clock shows is no news.
        if str(old) != str(figure.value):
            # Translators: the old best, under a figure that has beaten it.
            figure.note = _("was {value}", value=old)
            beaten.append(news)

    if best := to_beat:
        longest = streaks(outcomes[:-1]).longest
        if best.ms is None or best.moves is None:
            kind = variant_of(save.game).presentation.kind_name(save.deal)
            beaten.append(_("Your first win: {kind}", kind=kind) if kind else _("Your first win"))
        else:
            if session.elapsed_ms < best.ms:
                beat(time, clock_text(best.ms), _("New best time"))
            if session.cursor < best.moves:
                beat(moves, verbatim(grouped(best.moves)), _("Fewest moves yet"))
            if best.score is not None and session.tally.score.points > best.score:
                beat(score, verbatim(grouped(best.score)), _("New best score"))
        if 0 < longest < in_a_row.longest:
            beat(streak, verbatim(grouped(longest)), _("Longest streak yet"))
    clean = bool(save.clean) and not compared
    return {"heading": heading, "figures": figures, "bests": beaten, "clean": clean}


def _days_in_a_row(data: PlayerData, daily: str) -> int:
    """0 unless this was a daily deal."""
    with suppress(InputError):
        day = parse_day(daily)
        return max(0, run_through(set(data.records.days_won()), day))
    return 0


def share(attempts: Attempts) -> Share:
    """The deal, or the player's own win as a challenge, in words that give no move away."""
    session = attempts.session
    if not session.won or session.assisted or session.has_unknown_cards or not session.cursor:
        return Share(of="deal", text=NOTHING, address=address(session), has_replay=session.can_undo)
    clean, time = bool(attempts.saved.clean), clock_text(session.elapsed_ms)
    if session.daily:
        won = ngettext(
            "I won the daily {game} for {day} in {time} and {count} move.",
            "I won the daily {game} for {day} in {time} and {count} moves.",
            session.cursor,
            game=variant_of(session.game).title,
            day=day_text(session.daily),
            time=time,
        )
    else:
        entered = _("a {game} position", game=variant_of(session.game).title)
        won = ngettext(
            "I won {deal} in {time} and {count} move.",
            "I won {deal} in {time} and {count} moves.",
            session.cursor,
            deal=entered if session.board else full_name(session.game, session.deal),
            time=time,
        )
    text = sentences(won, _("No undo, no hint.") if clean else NOTHING, _("Can you beat that?"))
    challenge = address(session, write_challenge(session, clean))
    return Share(of="win", text=text, address=challenge, has_replay=True)
