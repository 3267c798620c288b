import random
from collections import Counter
from itertools import islice, takewhile

import pytest

from game.coach.hints.follower import Follower
from game.coach.planners import klondike, planner_for
from game.coach.planners.klondike import features
from game.coach.planners.klondike.weights import Features
from game.core.cards import RANKS, SUITS
from game.core.position import DRAW
from game.games import GAMES
from game.games.lessons import up_to
from game.rules.seen import as_seen, shows_unseen
from game.rules.unknown import has_unseen
from game.solvers import written_out
from game.solvers.tuned.klondike.packed import COLUMNS, DECK, FOUNDATIONS, STOCK, Packed
from tests.support import finished, position_of
from tools.fixtures.moves import random_walk

DRAW_ONE, DRAW_THREE = GAMES["klondike"], GAMES["klondike-3"]
both_draws = pytest.mark.parametrize("game", [DRAW_ONE, DRAW_THREE], ids=lambda game: game.id)


def with_stock_seen(position):
    return as_seen(position, frozenset(card.id for card in position.piles[STOCK]))


def planned(game, seen):
    """Each line in notation, which checks it against the rules."""
    lines = finished(klondike.plan(game, seen)).lines
    return [" ".join(written_out(game, seen, line)[0]) for line in lines]


def plain_search(game, seen, is_goal, limit=250):
    """Whether the real rules lead to a goal, or None if there are too many positions."""

    def key(position):
        return position.piles[: COLUMNS[0]], frozenset(position.piles[COLUMNS[0] :])

    visited, queue = {key(seen)}, [seen]
    for position in islice(queue, limit):
        for move in game.legal_moves(position):
            child = game.apply(position, move)
            if is_goal(child):
                return True
            if key(child) not in visited:
                visited.add(key(child))
                queue.append(child)
    return None if len(queue) > limit else False


def tight_positions(game, rng, count=25):
    """A few low cards and court cards, at some point of careless play. Many are stuck."""
    for _ in range(count):
        homes = {suit: rng.randint(0, 4) for suit in SUITS}
        piles = {f"h{suit}": up_to(RANKS[n - 1] + suit) for suit, n in homes.items() if n}
        cards = [rank + suit for suit, n in homes.items() for rank in RANKS[n:6] + "QK"]
        rng.shuffle(cards)
        piles["stock"] = " ".join(cards.pop() for _ in range(rng.randint(0, 5))).lower()
        for number in range(1, 8):
            *under, top = cards[number - 1 :: 7][: rng.randint(1, 4)]
            piles[f"t{number}"] = " ".join([*map(str.lower, under), top])
        *_, last = random_walk(game, position_of(game, piles), rng, rng.randint(1, 40))
        yield with_stock_seen(last)


def test_every_variant_with_unlimited_passes_is_planned():
    games = [g for g in GAMES.values() if g.id.startswith("klondike") and not g.rules.passes]
    assert any(game.rules.scoring == "vegas" for game in games)
    assert {planner_for(game) for game in games} == {klondike}


def test_every_count_has_a_weight():
    packed = Packed(with_stock_seen(DRAW_THREE.deal(100001)), 3)
    _, _, bases, talon, _ = packed.start
    counts = features.of_columns(packed, bases) + features.of_talon(talon)
    found = Features(*counts, *features.of_play(packed, DECK, packed.start))
    assert (found.buried, found.depth_squared, found.in_talon) == (21, 91, 24)


@pytest.mark.parametrize("draws", [8, 9])
def test_a_card_that_was_passed_in_the_stock_is_fetched(draws):
    follower = Follower(DRAW_THREE, DRAW_THREE.deal(1))
    for notation in ["t6-hH", "t7-hS", "t7-t1", "t7-t2", "t7-t4", *["draw"] * draws]:
        follower.play(DRAW_THREE.parse_move(follower.position, notation))
    hint = follower.hint()
    assert hint.move == DRAW
    for move in takewhile(DRAW.__eq__, hint.line):
        follower.play(move)
    assert follower.position.moved_card(follower.hint().move).face == "4D"


@pytest.mark.parametrize(("game", "least"), [(DRAW_ONE, 2), (DRAW_THREE, 1)])
def test_following_hints_wins_or_ends_in_a_proof(game, least):
    won = 0
    for deal in range(100001, 100005):
        follower = Follower(game, game.deal(deal))
        *_, last = follower.follow()
        assert follower.won or last.kind == "lost"
        won += follower.won
    assert won >= least


@both_draws
def test_lines_are_legal_and_end_by_turning_a_card(game):
    rng, offered = random.Random(1), Counter()
    for deal in range(100001, 100005):
        for position in islice(random_walk(game, game.deal(deal), rng, 60), 0, None, 20):
            seen = with_stock_seen(position)
            lines = [line.split() for line in planned(game, seen)]
            assert len({line[0] for line in lines}) == len(lines)
            for line in lines:
                assert not shows_unseen(game.replay(seen, line[:-1]))
                assert shows_unseen(game.replay(seen, line))
            offered[len(lines)] += 1
    assert offered[1] and offered[2] + offered[3]


@both_draws
def test_progress_agrees_with_a_plain_search(game):
    compared = Counter()
    for seen in tight_positions(game, random.Random(2)):
        home = game.cards_home(seen)

        def is_further(position, home=home):
            return shows_unseen(position) or game.cards_home(position) > home

        if (expected := plain_search(game, seen, is_further)) is not None:
            status = finished(klondike.find_progress(game, seen)).status
            assert status == ("solved" if expected else "unsolvable"), game.diagram(seen)
            compared[status] += 1
    assert min(compared["solved"], compared["unsolvable"]) >= 3


@both_draws
def test_lost_is_said_only_where_no_card_can_be_turned(game):
    confirmed = 0
    for seen in filter(has_unseen, tight_positions(game, random.Random(3))):
        plans = finished(klondike.plan(game, seen))
        assert plans.lost != bool(plans.lines)
        if plans.lost:
            can_turn = plain_search(game, seen, shows_unseen)
            assert not can_turn, game.diagram(seen)
            confirmed += can_turn is False
    assert confirmed >= 3


@both_draws
def test_an_unseen_stock_is_progress_without_a_search(game):
    assert finished(klondike.find_progress(game, as_seen(game.deal(1))), 1).status == "solved"


def in_the_first_pass(game, **piles):
    piles = {"stock": "kc qc jc tc", "t1": "2c 5H", "t2": "3c 4c 5D", "t3": "6S", **piles}
    return planned(game, as_seen(position_of(game, piles)))


def test_drawing_one_the_first_pass_takes_an_ace_then_turns_the_deepest_column_then_draws():
    assert in_the_first_pass(DRAW_ONE, waste="AD") == ["waste-hD", "t2-t3", "t1-t3"]
    assert in_the_first_pass(DRAW_ONE, waste="9D") == ["t2-t3", "t1-t3"]
    assert in_the_first_pass(DRAW_ONE, waste="9D", t3="8D") == ["draw"]


def test_drawing_three_the_first_pass_takes_only_a_columns_safe_card_before_it_looks():
    assert in_the_first_pass(DRAW_THREE, t4="AD") == ["t4-hD", "t2-t3", "t1-t3"]
    assert in_the_first_pass(DRAW_THREE, waste="AD") == ["draw", "t2-t3", "t1-t3"]


def test_drawing_one_the_first_pass_plays_a_card_that_turns_another():
    piles = {"stock": "kc", "waste": "6H", "t1": "2c 5S", "t2": "7S"}
    assert planned(DRAW_ONE, as_seen(position_of(DRAW_ONE, piles))) == ["draw"]
    # With a second seven, the other red six loses nothing.
    piles["t3"] = "7C"
    assert planned(DRAW_ONE, as_seen(position_of(DRAW_ONE, piles))) == ["waste-t2 t1-t2"]


def test_a_card_comes_back_from_home_to_turn_another():
    piles = {"hH": up_to("6H"), "t1": "2c 5S", "t2": "7S"}
    seen = as_seen(position_of(DRAW_ONE, piles))
    assert planned(DRAW_ONE, seen) == ["hH-t2 t1-t2"]


def test_only_vegas_plays_on_when_the_game_is_lost():
    seen = as_seen(position_of(DRAW_ONE, {"t1": "2c 9S", "t2": "AH"}))
    assert finished(klondike.plan(DRAW_ONE, seen)).lost
    assert planned(GAMES["klondike-vegas"], seen) == ["t2-hH"]
    assert finished(klondike.find_progress(DRAW_ONE, seen)).status == "solved"


@both_draws
def test_with_every_card_seen_the_line_wins_or_at_least_brings_a_card_home(game, monkeypatch):
    piles = {
        game.piles[index].name: up_to("J" + game.piles[index].name[1]) for index in FOUNDATIONS
    }
    seen = position_of(
        game, piles | {"waste": "QS KS QH", "t1": "KH QC", "t2": "KC QD", "t3": "KD"}
    )
    assert game.is_won(game.replay(seen, planned(game, seen)[0].split()))
    monkeypatch.setattr(klondike, "SOLVER_POSITIONS", 0)
    assert game.cards_home(game.replay(seen, planned(game, seen)[0].split())) == 45
