"""Names of deals and stored entries, what is said of them, and how figures are written."""

from game.core.messages import (
    NOTHING,
    Message,
    _,
    grouped,
    listed,
    long_date,
    ngettext,
    sentences,
    verbatim,
)
from game.deals.daily import parse_day
from game.errors import InputError
from game.formats.boards import is_entered
from game.games import VARIANTS, variant_of
from game.rules.game import Game
from game.storage.backup import Imported
from game.storage.store import Unreadable, contents_of_key

MOST_NAMED = 3


def clock_text(ms: int) -> Message:
    """As the page's clock shows it.

    >>> [str(clock_text(ms)) for ms in (61_999, 3_661_000)]
    ['1:01', '1:01:01']
    """
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return verbatim(f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}")


def day_text(day: str) -> str:
    """A save may hold any text as its day."""
    try:
        return long_date(parse_day(day))
    except InputError:
        return day


def signed(number: int) -> Message:
    return verbatim(("+" if number > 0 else "") + grouped(number))


def full_name(game: Game, deal: int) -> Message:
    title = variant_of(game).title
    if is_entered(deal):
        return _("{game}, your position", game=title)
    return _("{game} #{deal}", game=title, deal=deal)


def arrival(game: Game, deal: int) -> Message:
    title = variant_of(game).title
    if is_entered(deal):
        return _("{game}, your position.", game=title)
    return _("{game}, deal #{deal}.", game=title, deal=deal)


def entry_name(key: str) -> Message:
    kind, game_id = contents_of_key(key)
    if kind == "game":
        return _("A saved {game} game", game=VARIANTS[game_id].title)
    if kind == "records":
        return _("A list of {game} records", game=VARIANTS[game_id].title)
    return _("The list of settings") if kind == "settings" else _("Some saved data")


def warning(entry: Unreadable) -> Message:
    kind, game_id = contents_of_key(entry.key)
    if kind == "game":
        opening = _("A saved {game} game could not be opened.", game=VARIANTS[game_id].title)
    elif kind == "records":
        opening = _("A list of {game} records could not be opened.", game=VARIANTS[game_id].title)
    elif kind == "settings":
        opening = _("The list of settings could not be opened.")
    else:
        opening = _("Some saved data could not be opened.")
    return sentences(opening, entry.cause, _("It is kept aside in My games."))


def import_report(imported: Imported) -> Message:
    counts = [
        ngettext("{count} saved game", "{count} saved games", imported.games),
        ngettext("{count} result", "{count} results", imported.results),
    ]
    count = _("Imported: {counts}.", counts=listed(counts))
    later = _("The file also has data for a newer version of Demilune, which is kept for it.")
    names = [full_name(*deal) for deal in imported.kept_aside[:MOST_NAMED]]
    if more := len(imported.kept_aside) - len(names):
        kept_aside = ngettext(
            "Kept aside in My games: {games} and {count} more.",
            "Kept aside in My games: {games} and {count} more.",
            more,
            games=listed(names),
        )
    else:
        kept_aside = (
            _("Kept aside in My games: {games}.", games=listed(names)) if names else NOTHING
        )
    return sentences(count, kept_aside, later if imported.for_later else NOTHING)
