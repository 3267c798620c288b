"""Moving cards. A request names a card, not a move, so one that was sent while another was on
its way still means what the player meant."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from game.coach.review.blame import first_move
from game.core.cards import Card, card_label
from game.core.messages import NOTHING, Message, _, listed, sentences
from game.core.position import Move, Position
from game.errors import InputError
from game.rules.game import Game
from game.rules.refusals import action_refusal, refusal
from game.rules.unknown import unseen_faces
from game.table.requests.my_games import go_back
from game.table.table import Table
from game.table.views.board import first_into, moves_of
from game.table.views.motion import motion


def tap(table: Table, card: int) -> None:
    variant, position = table.variant, table.position
    source, cards = position.locate(card)
    move = variant.advice.tap(position, moves_of(variant.game, position, source, cards))
    if move is None:
        raise InputError(refusal(table.game, position, source, cards, None))
    _move(table, move)


def drop(table: Table, card: int, pile: str) -> None:
    _send(table, card, [table.game.pile_index[pile]])


def shortcut(table: Table, card: int, key: str) -> None:
    shortcuts = table.variant.presentation.shortcuts
    _send(table, card, next(shortcut.targets for shortcut in shortcuts if shortcut.key == key))


def act(table: Table, name: str) -> None:
    move, position = Move(action=name), table.position
    if move not in table.game.actions(position):
        raise InputError(action_refusal(table.game, position))
    _move(table, move)


def name_card(table: Table, face: str) -> None:
    """A second tap may come when that face, or every card, has been named already."""
    if table.awaited and Card.parse(face) in unseen_faces(table.game, table.position):
        _move(table, Move(action=face))


# These work on whatever game is in play.
GESTURES: tuple[Callable[..., object], ...] = (tap, drop, shortcut, act)


def redirect(table: Table, card: int, pile: str) -> None:
    """A click sent this card somewhere, and the next click has said where it was meant to go."""
    session = table.session
    if not session.can_undo or session.can_redo or session.won:
        return
    before, sent = session.positions[session.cursor - 1], first_move(session, session.cursor - 1)
    own = moves_of(session.game, before, *before.locate(card))
    if sent in own and (meant := first_into(own, [session.game.pile_index[pile]])):
        session.cursor -= 1
        _move(table, meant)


def next_across(table: Table) -> Move | None:
    """The last move once more, if it crossed between foundations: such cards go in long trains."""
    session, game = table.session, table.game
    if not session.can_undo:
        return None
    last = first_move(session, session.cursor - 1)
    crossed = not last.action and game.piles[last.source].home and game.piles[last.target].home
    return last if crossed and last in game.moves_from(session.position, last.source) else None


def again(table: Table) -> None:
    if move := next_across(table):
        _move(table, move)


def pick_up(table: Table) -> None:
    """A refusal was about the last card. A hint stays, as this may be the card that it names."""
    if table.is_refusing:
        table.message = NOTHING


def send_safe(table: Table) -> None:
    moves = table.variant.advice.auto_moves(table.position)
    if not moves:
        raise InputError(_("No card is safe to send home yet."))
    _play(table, moves, _went_home(table.game, table.position, moves))


def finish(table: Table) -> None:
    if moves := table.variant.advice.finish(table.position):
        _play(table, moves, NOTHING)


def undo(table: Table) -> None:
    if table.attempts.just_restarted:
        go_back(table)
    elif table.session.take_back_name():
        table.events["cue"] = "slide"
        table.moved(played=False)
    else:
        _step(table, -1, _("Took back move {number}.", number=table.session.cursor))


def redo(table: Table) -> None:
    _step(table, 1, _("Redid move {number}.", number=table.session.cursor + 1))


def go_to(table: Table, turn: int) -> None:
    _step(table, turn - table.session.cursor, _("Back to before move {number}.", number=turn + 1))


def _step(table: Table, turns: int, announcement: Message) -> None:
    session = table.session
    if turns and 0 <= session.cursor + turns <= len(session.turns):
        first = min(session.cursor, session.cursor + turns)
        start = session.positions[first]
        session.cursor += turns
        table.events.update({"announcement": announcement, "cue": "slide"})
        if abs(turns) == 1:
            moves = list(session.game.parse_moves(start, session.turns[first].split()))
            table.events |= motion(session.game, start, moves, undone=turns < 0)
        table.moved(played=False)


def _went_home(game: Game, position: Position, moves: Sequence[Move]) -> Message:
    positions = accumulate(moves, game.apply, initial=position)
    cards = map(card_label, map(Position.moved_card, positions, moves))
    return _("Went home: {cards}.", cards=listed(cards))


def _send(table: Table, card: int, targets: Sequence[int]) -> None:
    game, position = table.game, table.position
    source, cards = position.locate(card)
    move = first_into(moves_of(game, position, source, cards), targets)
    if move is None:
        raise InputError(refusal(table.game, position, source, cards, targets[0]))
    _move(table, move)


def _move(table: Table, move: Move) -> None:
    variant, position = table.variant, table.position
    after = variant.game.apply(position, move)
    automatic = []
    if table.data.settings["auto_move"] and not (table.guided or table.puzzle):
        tally = table.in_play.tally.after(variant.game, position, move, after)
        automatic = variant.advice.auto_moves(after, tally.taken_back)
    turned_up = [card_label(card) for card in after.turned_up_since(position)]
    announcement = sentences(
        variant.presentation.announcement(position, move),
        _("Turned up: {cards}.", cards=listed(turned_up)) if turned_up else NOTHING,
        _went_home(variant.game, after, automatic) if automatic else NOTHING,
    )
    _play(table, [move, *automatic], announcement)


def _play(table: Table, moves: list[Move], announcement: Message) -> None:
    if table.guided and not table.guided.accepts(moves):
        raise InputError(_("That move is allowed, but keep it for a real game."))
    shown = motion(table.game, table.position, moves)
    table.in_play.play(moves)
    table.events |= shown
    table.events["announcement"] = announcement
    if table.in_play is table.session:
        table.moved(played=True)
