"""The whole of what the page shows. It is small, so it is sent whole every time."""

from game.deals import deal_text
from game.rules import Game
from game.table import board
from game.table.controls import controls
from game.table.documents import Json
from game.table.links import address, addresses_of_latest, page_links
from game.table.playback import SPEEDS
from game.table.table import Table
from game.table.wording import caveat, counted

_WINNABLE = {None: "checking…", "solved": "yes", "unsolvable": "no", "unknown": "undecided"}


def _status(table: Table) -> str:
    session = table.session
    game, position = session.game, session.position
    if playback := table.playback:
        place = f"move {playback.shown} of {len(playback.moves)}"
        return table.message or f"{playback.title}: {place}. {caveat(game)}".strip()
    if session.won:
        return table.message or f"You won in {counted(session.cursor, 'move')}!"
    home = f"{game.cards_home(position)} of {game.cards_to_win(position)} cards"
    if game.is_stuck(position):
        return f"No legal moves left: {home} got home. {table.message}".strip()
    if table.message or not table.coach.is_dead_end(position):
        return table.message
    if redeal := next(iter(game.actions(position)), None):
        return f"No card can get home until you {game.instruction(position, redeal).lower()}."
    return f"Cards can still move, but no further card can get home ({home} did)."


def _counters(table: Table) -> dict[str, int]:
    session = table.session
    scored = session.game.opening_score is not None and not table.playback
    score = {"Score": session.tally.score.points} if scored else {}
    return score | session.game.counters(table.position)


def _deal_field(game: Game, extended: bool) -> Json:
    last = game.last_extended_deal if extended else game.last_deal
    option = f"{game.extended_range_name} deals, up to {deal_text(game.last_extended_deal)}"
    return {
        "label": f"Deal number (1–{deal_text(last)})",
        "help": game.deal_help,
        "option": option if game.extended_range_name else "",
    }


def view(table: Table) -> Json:
    session, library = table.session, table.library
    game, position, settings = session.game, table.position, library.settings
    playback, show_winnable = table.playback, settings["show_winnable"] and not table.playback
    return {
        "game": game.id,
        "title": game.title,
        "how_to": game.how_to,
        "links": page_links(game),
        "deal": "Entered" if session.board else str(session.deal),
        "address": (playback and playback.address) or address(session),
        "answers": [] if playback else addresses_of_latest(session),
        "run": session.run,
        "attempt": session.attempt,
        "in_progress": not session.won,
        "moves": playback.turn + playback.shown if playback else session.cursor,
        "clock": {"ms": session.elapsed_ms, "runs": session.clock_runs and not playback},
        "best_ms": library.records.of(game).best_ms,
        "solvable": table.coach.solvable,
        "winnable": _WINNABLE[table.coach.outlook(session)] if show_winnable else None,
        "tick_ms": SPEEDS[playback.speed][1] if playback and playback.playing else None,
        "caveat": caveat(game),
        "counters": _counters(table),
        "status": _status(table),
        "piles": board.piles(game, position),
        "grabs": {} if playback else board.grabs(game, position, settings["tap"] == "moves"),
        "layouts": board.layouts(game, bool(settings["left_handed"])),
        "controls": controls(table),
        "shortcuts": [{"key": shortcut.key, "help": shortcut.help} for shortcut in game.shortcuts],
        "deal_field": _deal_field(game, bool(settings["extended_deals"])),
        "settings": settings.values(),
    }
