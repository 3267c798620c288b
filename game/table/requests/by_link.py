"""Following a link: one that the page was opened by, or one that the player has pasted."""

from game.messages import NOTHING, Message, _, sentences
from game.table.links import Link, replay_address
from game.table.playback import Playback
from game.table.table import Table
from game.table.wording import day_text


def take_up(table: Table, link: Link) -> None:
    """Do the rest of what a link asks, once its deal is on the table."""
    session = table.session
    if link.daily or link.challenge:
        session.daily = link.daily or session.daily
        session.challenge = link.challenge or session.challenge
        table.attempts.save()
    table.message = link.complaint or _greeting(table, link)
    if link.moves:
        address = replay_address(session, link.written_moves)
        table.playback = Playback(session.game, session.positions[0], link.moves, 0, address)
        table.attempts.note_help()


def _greeting(table: Table, link: Link) -> Message:
    if not link.daily or link.moves or table.session.won or table.challenge:
        return NOTHING
    no_record = _("This game sets no record. Restart deal begins one that does.")
    return sentences(
        _("The daily deal for {day}.", day=day_text(link.daily)),
        no_record if table.session.assisted else NOTHING,
    )
