"""Playing a series of deals in order. The player's place in it outlasts any detour."""

from game.games import variant_of
from game.rules.game import Game
from game.table.table import Table


def _setting(table: Table) -> str:
    return f"place-in-{table.game.id}"


def place(table: Table) -> int:
    """The deal that was last dealt in order, or 0."""
    return table.data.settings.number(_setting(table))


def set_place(table: Table, deal: int) -> None:
    table.data.settings[_setting(table)] = deal


def unsolved_after(table: Table, game: Game, after: int) -> int | None:
    """None if the game has no series, or if all that can be won have been."""
    series = variant_of(game).series
    if not series:
        return None
    won = set(table.data.records.of(game).in_any_order().of_wins("deal"))
    return series.next_unsolved(won, after if after in series.deals else 0)


def next_in_order(table: Table) -> int | None:
    """Back at the player's place if they have left it for another deal, and otherwise past it."""
    game = table.game
    deal = unsolved_after(table, game, place(table) - 1)
    return unsolved_after(table, game, deal) if deal and deal == table.session.deal else deal
