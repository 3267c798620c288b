"""The lists in My games: every unfinished game, and any entry that cannot be read."""

from game.core.messages import NOTHING, Message, _, ngettext
from game.storage.player_data import PlayerData
from game.storage.saves.attempts import Attempts, has_stake
from game.storage.saves.save import Save
from game.storage.saves.saved_games import resumed_first
from game.storage.store import UNREADABLE
from game.table.protocol import GameList, ListedGame
from game.table.wording.names import day_text, entry_name, full_name

FIRST_LISTED = 3
_NO_COST = _("It costs no new loss, though a game that you had lost stays lost.")
_STAKE_IS_SPENT = _("A stake that you have paid stays spent, and its game counts as lost.")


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
        if not save.cursor or (not on_table and save is not first):
            kept_aside.append(row)
        elif save.attempt in losses:
            lost.append(row)
        else:
            in_progress.append(row)
    unreadable = map(_unreadable_row, data.store.entries(UNREADABLE))
    lists = [
        _discardable(_("In progress"), NOTHING, in_progress) | {"discard_all": NOTHING},
        _discardable(_("Counted as lost"), _("Resume one, and the loss is lifted."), lost),
        _discardable(
            _("Kept aside"),
            _("Other tries at a deal, and anything that could not be opened."),
            [*kept_aside, *unreadable],
        )
        | {"aside": True},
    ]
    return [game_list for game_list in lists if game_list["games"]]


def _discardable(title: Message, note: Message, games: list[ListedGame]) -> GameList:
    erases = ngettext(
        "This erases the {count} game under “{title}”, and cannot be undone.",
        "This erases all {count} games under “{title}”, and cannot be undone.",
        len(games),
        title=title,
    )
    has_stakes = any(game["discard_cost"] is _STAKE_IS_SPENT for game in games)
    return GameList(
        title=title,
        note=note,
        aside=False,
        games=games,
        discard_all=erases if games[1:] else NOTHING,
        discard_cost=_STAKE_IS_SPENT if has_stakes else _NO_COST,
    )


def _row(save: Save, first: Save, on_table: bool) -> ListedGame:
    moves = ngettext("{count} move", "{count} moves", save.cursor)
    facts = [moves if save.cursor else _("Back at the start")]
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
    name, cost = full_name(save.game, save.deal), _STAKE_IS_SPENT if has_stake(save) else _NO_COST
    return ListedGame(
        key=save.key, name=name, facts=facts, played=save.touched, resumes=True, discard_cost=cost
    )


def _unreadable_row(key: str) -> ListedGame:
    name = entry_name(key.split("/", 2)[-1])
    facts = [_("Could not be opened")]
    return ListedGame(
        key=key, name=name, facts=facts, played=0, resumes=False, discard_cost=NOTHING
    )
