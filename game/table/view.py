"""The whole of what the page shows. It is small, so it is sent whole every time."""

from game.deals import deal_text
from game.rules import Game
from game.table import board
from game.table.controls import controls
from game.table.documents import Json
from game.table.links import address, addresses_of_latest, page_links
from game.table.table import Table
from game.table.wording import action_label


def _status(table: Table) -> str:
    session = table.session
    game, position = session.game, session.position
    if session.won:
        return f"You won in {session.cursor} moves!"
    home = f"{game.cards_home(position)} of {sum(map(len, position.piles))} cards"
    if game.is_stuck(position):
        return f"No legal moves left: {home} got home. Undo, or start a new game."
    if table.message or not table.coach.is_dead_end(position):
        return table.message
    if redeal := next(iter(game.actions(position)), None):
        return f"No card can get home until you {action_label(game, redeal).lower()}."
    return f"Cards can still move, but no further card can get home ({home} did)."


def _deal_field(game: Game, extended: bool) -> Json:
    last = game.last_extended_deal if extended else game.last_deal
    option = f"{game.extended_range_name} deals, up to {deal_text(game.last_extended_deal)}"
    return {
        "label": f"Deal number (1–{deal_text(last)})",
        "option": option if game.extended_range_name else "",
    }


def view(table: Table) -> Json:
    session, library = table.session, table.library
    game, position, settings = session.game, session.position, library.settings
    return {
        "game": game.id,
        "title": game.title,
        "how_to": game.how_to,
        "links": page_links(game),
        "deal": session.deal,
        "address": address(game, session.deal),
        "answers": addresses_of_latest(game, session.deal),
        "run": session.run,
        "moves": session.cursor,
        "clock": {"ms": session.elapsed_ms, "runs": session.clock_runs},
        "best_ms": library.records.of(game).best_ms,
        "solvable": table.coach.solvable,
        "status": _status(table),
        "piles": board.piles(game, position),
        "grabs": board.grabs(game, position, settings["tap"] == "moves"),
        "layouts": board.layouts(game, bool(settings["left_handed"])),
        "controls": controls(table),
        "shortcuts": [{"key": shortcut.key, "help": shortcut.help} for shortcut in game.shortcuts],
        "deal_field": _deal_field(game, bool(settings["extended_deals"])),
        "settings": settings.values(),
    }
