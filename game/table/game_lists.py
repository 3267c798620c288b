"""The lists in My games: every unfinished game, and anything kept aside."""

from game.messages import NOTHING, Message, _, ngettext
from game.storage.attempts import Attempts
from game.storage.player_data import PlayerData
from game.storage.save import Save
from game.storage.saved_games import resumed_first
from game.storage.store import UNREADABLE
from game.table.protocol import GameList, ListedGame
from game.table.wording import day_text, entry_name, full_name


def game_lists(data: PlayerData, attempts: Attempts) -> list[GameList]:
    saves = [save for save in data.saves.recent() if save.unfinished]
    games = {save.game for save in saves}
    losses = {a for game in games for a in attempts.history(game).of_losses("attempt")}
    resumed = {(save.game, save.deal): save for save in reversed(resumed_first(saves))}
    in_progress: list[ListedGame] = []
    lost: list[ListedGame] = []
    kept_aside: list[ListedGame] = []
    for save in saves:
        first, on_table = resumed[save.game, save.deal], save.key == attempts.saved.key
        row = _row(save, first, on_table)
        if not on_table and save is not first:
            kept_aside.append(row)
        elif save.attempt in losses:
            lost.append(row)
        else:
            in_progress.append(row)
    kept_aside += map(_unreadable_row, data.store.entries(UNREADABLE))
    lists = [
        GameList(title=_("In progress"), note=NOTHING, games=in_progress, discard_all=NOTHING),
        _discardable(_("Counted as lost"), _("Resume one, and the loss is lifted."), lost),
        _discardable(
            _("Kept aside"),
            _("Other tries at a deal, and anything that could not be opened."),
            kept_aside,
        ),
    ]
    return [game_list for game_list in lists if game_list["games"]]


def _discardable(title: Message, note: Message, games: list[ListedGame]) -> GameList:
    erases = ngettext(
        "This erases the {count} game under “{title}”, and cannot be undone.",
        "This erases all {count} games under “{title}”, and cannot be undone.",
        len(games),
        title=title,
    )
    return GameList(
        title=title, note=note, games=games, discard_all=erases if games[1:] else NOTHING
    )


def _row(save: Save, first: Save, on_table: bool) -> ListedGame:
    facts = [ngettext("{count} move", "{count} moves", save.cursor)]
    if on_table:
        facts.append(_("On the table"))
    if save.assisted:
        facts.append(_("Taken over"))
    if save.attempt == first.attempt and save.restarts < first.restarts:
        facts.append(_("Before a restart"))
    if save.daily:
        facts.append(_("Daily deal for {day}", day=day_text(save.daily)))
    if save.challenge:
        facts.append(_("Challenge"))
    return ListedGame(key=save.key, name=full_name(save.game, save.deal), facts=facts, resumes=True)


def _unreadable_row(key: str) -> ListedGame:
    name = entry_name(key.split("/", 2)[-1])
    return ListedGame(key=key, name=name, facts=[_("Could not be opened")], resumes=False)
