import random

from game.coach.planners import pyramid
from game.coach.planners.plans import Plans
from game.games import GAMES
from game.rules.seen import as_seen, shows_unseen
from game.rules.unknown import deck, unseen_faces, with_faces
from game.solvers import written_out
from game.solvers.tuned.pyramid import OUT, solve
from tests.support import finished, position_of
from tools.fixtures.moves import random_walk

GAME = GAMES["pyramid"]


def board(redeals=0, **piles):
    """Every card that is not named is out."""
    named = " ".join(piles.values()).upper().split()
    faces = ("A23456789TJQK"[rank - 1] + suit for rank, suit in deck(GAME))
    out = " ".join(face for face in faces if face not in named)
    return as_seen(position_of(GAME, {**piles, "out": out}, redeals=redeals))


def plans(seen):
    return finished(pyramid.plan(GAME, seen))


def lines(seen):
    return [written_out(GAME, seen, line)[0] for line in plans(seen).lines]


def test_a_king_goes_first_and_the_line_goes_on_to_the_card_it_frees():
    seen = board(p1="5S", p2="KH", waste="8D", open="2C", stock="js")
    assert lines(seen) == [["p2-out", "waste-p1"]]


def test_it_leaves_a_pair_that_takes_a_cards_last_partner():
    assert lines(board(p1="5S", p2="4H", waste="5D", open="8C", stock="9s 2s jh")) == [["draw"]]


def test_it_prefers_a_pair_within_the_pyramid():
    seen = board(p1="8S", p2="8H", p3="5C", open="8C", stock="5d 5h")
    assert lines(seen)[0] == ["p3-p2"]


def test_a_card_whose_only_partner_lies_on_it_is_a_proved_loss():
    assert plans(board(p1="5S", p2="8H", open="2C", stock="js")) == Plans(lost=True)


def test_it_does_not_draw_when_no_draw_is_left():
    assert lines(board(2, p1="5S", waste="8D 2C JH")) == []
    assert lines(board(2, p1="5S", waste="8D 8C")) == [["waste-p1"]]


def test_a_loss_is_one_for_the_solver_however_the_stock_lies():
    rng, losses = random.Random(1), 0
    for deal in range(100_001, 100_013):
        for position in list(random_walk(GAME, GAME.deal(deal), rng, 45))[10::8]:
            seen = as_seen(position)
            found = plans(seen)
            assert bool(found.lines) != found.lost
            for line in found.lines:
                written_out(GAME, seen, line)
                after = seen
                for move in line[:-1]:
                    assert not shows_unseen(after := GAME.apply(after, move))
            if found.lost:
                losses += 1
                faces = unseen_faces(GAME, seen)
                dealt = with_faces(seen, rng.sample(faces, len(faces)))
                assert finished(solve(GAME, dealt)).status == "unsolvable"
    assert losses > 5


def can_win(position, met):
    """By the rules alone. The order in which cards went out does not matter."""
    if (key := (position.piles[:OUT], position.redeals)) in met:
        return False
    met.add(key)
    onward = (GAME.apply(position, move) for move in GAME.legal_moves(position))
    return GAME.is_won(position) or any(can_win(after, met) for after in onward)


def test_a_loss_in_a_small_game_is_one_by_the_rules_themselves():
    rng, losses = random.Random(2), 0
    for _ in range(60):
        faces = rng.sample([rank + suit for rank in "5678K" for suit in "SHCD"], 11)
        slots = {f"p{n}": face for n, face in enumerate(faces[:6], 1)}
        stock = " ".join(faces[8:]).lower()
        seen = board(rng.randrange(3), **slots, waste=faces[6], open=faces[7], stock=stock)
        if plans(seen).lost:
            losses += 1
            assert not can_win(with_faces(seen, unseen_faces(GAME, seen)), set())
    assert 5 < losses < 55
