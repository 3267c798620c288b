"""The player's habits, from their studied games and their wins."""

from collections.abc import Iterator

from game.coach import habits
from game.storage.player_data import PlayerData
from game.storage.training import Studied
from game.table.protocol import HabitView
from game.table.views.board import drawing
from game.table.wording.habits import HABITS, count_text
from game.table.wording.names import full_name


def habit_views(data: PlayerData) -> Iterator[HabitView]:
    notes = data.training.notes(Studied)
    # A game that was reviewed twice counts once.
    mistakes = {(note.attempt, note.habit): note for note in notes if note.habit in HABITS}
    for habit, count in habits.commonest(habit for _attempt, habit in mistakes):
        own = [note for note in mistakes.values() if note.habit == habit]
        if session := data.training.restore(latest := own[-1]):
            yield HabitView(
                name=HABITS[habit],
                count=count_text(count, habits.trend(_games(data, notes, own))),
                where=full_name(latest.game, latest.deal),
                drawing=drawing(latest.game, session.position),
                game=latest.game.id,
                position=latest.name,
            )


def _games(data: PlayerData, notes: list[Studied], own: list[Studied]) -> list[bool]:
    """Whether each game had the mistake, of the kinds in which it was made, since studying began.
    A loss that was not studied says nothing either way."""
    kinds, faulted = {note.game for note in own}, {note.attempt for note in own}
    times = {note.attempt: note.at for note in notes if note.game in kinds}
    since = min(times.values())
    for game in kinds:
        history = data.records.of(game).in_any_order()
        wins = zip(history.of_wins("attempt"), history.of_wins("ended"), strict=True)
        times |= {attempt: ended for attempt, ended in wins if ended >= since}
    return [attempt in faulted for attempt in sorted(times, key=times.__getitem__)]
