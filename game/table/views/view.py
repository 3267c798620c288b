"""The whole of what the page shows. It is small, so it is sent whole every time."""

from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.deals.daily import featured
from game.formats.deal_numbers import deal_text
from game.games.variant import Variant
from game.look.layout import PileSettings
from game.rules.unknown import has_unseen
from game.storage.session import Session
from game.table import levels
from game.table.links import address, addresses_of_latest, draft_address, page_links
from game.table.playback import SPEEDS, Playback
from game.table.protocol import Arrow, DealField, Share, View
from game.table.table import Table
from game.table.views import board, figures
from game.table.views import puzzle as puzzle_views
from game.table.views.challenge import challenge_view, to_beat
from game.table.views.controls import controls
from game.table.views.game_lists import FIRST_LISTED
from game.table.views.outcomes import outcomes
from game.table.views.pad import draft_status, pad
from game.table.views.review import review_arrows, review_status, review_view
from game.table.views.winning import share
from game.table.wording.ending import shows_loss, why_over
from game.table.wording.puzzles import status as puzzle_status
from game.table.wording.verdicts import (
    NEEDS_EVERY_CARD,
    SOLVABLE,
    SOLVABLE_HELP,
    WINNABLE,
    about_deal,
    caveat,
)


def _status(table: Table) -> Message:
    session = table.session
    game, position = session.game, session.position
    if table.draft:
        return table.message or draft_status(table.draft)
    if table.awaited:
        return table.message if table.is_refusing else _("Which card turned up?")
    if table.puzzle:
        return table.message or puzzle_status(table.puzzle, table.playback)
    if table.playback:
        knows = caveat(game, in_review=bool(table.review))
        return table.message or sentences(_progress(table, table.playback), knows)
    if table.guided:
        step = table.guided.step
        return table.message or (step.text if step else _("You won! You know all that you need."))
    if table.review:
        return table.message or review_status(table.review)
    if session.won:
        return table.message or _won(session)
    if (why := why_over(table)) and (game.is_stuck(position) or not table.message):
        return sentences(why, table.message or about_deal(table.verdicts.deal_status))
    if table.message or not table.at_dead_end:
        return table.message or (to_beat(table, table.challenge) if table.challenge else NOTHING)
    redeal = next(iter(game.actions(position)))
    return table.variant.presentation.button(redeal.action).when_needed


def _won(session: Session) -> Message:
    if session.assisted:
        return _("Finished, with moves that were not your own.")
    return ngettext("You won in {count} move!", "You won in {count} moves!", session.cursor)


def _progress(table: Table, playback: Playback) -> Message:
    shown, total = playback.shown, len(playback.turns)
    if playback.address:
        return _("Replay: move {number} of {total}.", number=shown, total=total)
    if not playback.wins:
        return _("Hint plays: move {number} of {total}.", number=shown, total=total)
    if playback.turn == 0 < table.session.cursor:
        return _("Solution from the deal: move {number} of {total}.", number=shown, total=total)
    return _("Solution: move {number} of {total}.", number=shown, total=total)


def _deal_field(variant: Variant, extended: bool) -> DealField:
    game, range_name = variant.game, variant.presentation.extended_range_name
    last = game.rules.last_extended_deal if extended else game.rules.last_deal
    option = _(
        "{name} deals, up to {last}", name=range_name, last=deal_text(game.rules.last_extended_deal)
    )
    return {
        "label": _("Deal number (1–{last})", last=deal_text(last)),
        "help": variant.presentation.deal_help,
        "option": option if range_name else NOTHING,
        "levels": levels.offered(game),
        "has_series": bool(variant.series),
    }


def _arrows(table: Table) -> list[Arrow]:
    if table.playback:
        return []
    if table.puzzle:
        return list(puzzle_views.arrows(table.puzzle))
    return list(review_arrows(table.review)) if table.review else []


def _address(table: Table) -> str:
    if table.draft:
        return draft_address(table.game)
    if table.puzzle:
        return puzzle_views.address(table.puzzle)
    replay = table.playback and table.playback.address
    return replay or address(table.session, table.session.challenge)


def _share(table: Table) -> Share:
    if table.puzzle:
        return puzzle_views.share(table.puzzle)
    if table.playback and table.playback.can_take_over and table.playback.address:
        return Share(of="deal", text=NOTHING, address=table.playback.address, has_replay=False)
    if table.playback or table.guided:
        return Share(of="deal", text=NOTHING, address=address(table.session), has_replay=False)
    return share(table.attempts)


def view(table: Table) -> View:
    session, variant, verdicts = table.session, table.variant, table.verdicts
    game, position, settings = table.game, table.position, table.data.settings
    playback, review, puzzle = table.playback, table.review, table.puzzle
    is_apart = bool(table.guided or puzzle)  # from the player's own deal
    looking_on = bool(
        playback or review or is_apart or table.draft
    )  # the board is not the game as it stands
    exercise = review or puzzle
    keypad = pad(table)
    may_move = not (playback or keypad) and (not exercise or exercise.awaits_try)
    taps_move, arrows = settings["tap"] == "moves", _arrows(table)
    grabs = board.grabs(variant, position, taps_move, asks_where=bool(puzzle)) if may_move else {}
    challenge = None if puzzle else table.challenge
    show_winnable = bool(settings["show_winnable"]) and not looking_on
    solvable = "solved" if is_apart else verdicts.deal_status
    # The pad comes up under the thumb, and must not find the stock there.
    needs_pad = bool(table.draft) or (session.has_unknown_cards and not is_apart)
    for_piles = PileSettings(
        bool(settings["left_handed"]), needs_pad or bool(settings["classic_stock"])
    )
    counters = figures.counters(table)
    return {
        "game": game.id,
        "title": variant.title,
        "daily_game": featured(session.game).id,
        "how_to": variant.presentation.how_to,
        "links": page_links(game),
        "deal": figures.deal(table),
        "level": figures.level(table),
        "address": _address(table),
        "answers": [] if looking_on else addresses_of_latest(session),
        "dealing": table.dealing,
        "attempt": session.attempt,
        "in_progress": not session.won,
        "moves": playback.turn + playback.shown if playback else (review or table.in_play).cursor,
        "clock": {
            "ms": table.in_play.elapsed_ms,
            "ticking": session.clock_ticks and not looking_on,
        },
        "best_ms": table.data.records.bests(game, table.in_play.deal).ms,
        "solvable": SOLVABLE[solvable],
        "solvable_help": NEEDS_EVERY_CARD
        if has_unseen(table.in_play.positions[0])
        else SOLVABLE_HELP[solvable],
        "winnable": WINNABLE[verdicts.outlook(position)] if show_winnable else None,
        "tick_ms": SPEEDS[playback.speed].pause_ms if playback and playback.playing else None,
        "caveat": NOTHING if table.in_play.has_unknown_cards else caveat(game),
        "counters": counters,
        "stats": figures.shown(table, counters, with_outlook=show_winnable),
        "status": _status(table),
        "lost": shows_loss(table),
        "refusing": table.is_refusing,
        "piles": board.piles(variant, position),
        "grabs": grabs,
        "outcomes": {} if looking_on or keypad else outcomes(game, position),
        "layouts": board.layouts(variant, for_piles, beside_pad=bool(keypad)),
        "controls": controls(table),
        "pad": keypad,
        "needs_pad": needs_pad,
        "arrows": arrows,
        "review": review_view(review, arrows) if review and not playback else None,
        "challenge": challenge_view(table, challenge) if challenge else None,
        "share": _share(table),
        "unfinished": table.data.saves.count_unfinished(FIRST_LISTED),
        "jumps": board.jumps(variant),
        "shortcuts": [{"key": s.key, "help": s.help} for s in variant.presentation.shortcuts],
        "deal_field": _deal_field(variant, bool(settings["extended_deals"])),
        "settings": settings.values() | {"deals": levels.level(settings, game)},
    }
