import random
from collections import Counter
from itertools import islice

import pytest

from game import weights
from game.coach.hints.follower import Follower
from game.coach.planners import planner_for, spider
from game.coach.planners.odds import Odds, odds_for
from game.coach.planners.plans import Plans
from game.coach.planners.spider import progress
from game.coach.planners.spider.columns import SeenColumns
from game.coach.planners.spider.facts import Facts
from game.core.cards import RANKS, SUITS
from game.core.position import DRAW
from game.games import GAMES
from game.games.lessons import up_to
from game.rules.seen import as_seen, shows_unseen
from game.rules.unknown import unseen_faces
from game.solvers.tuned.spider.board import COLUMNS, STOCK, pack
from tests.solvers.endgames import spider_position
from tests.support import finished, position_of
from tools.fixtures.moves import random_walk

ONE, TWO, FOUR = VARIANTS = [GAMES[name] for name in ("spider", "spider-2", "spider-4")]
each_variant = pytest.mark.parametrize("game", VARIANTS, ids=lambda game: game.id)

DEAL_6_WITH_A_RUN_TO_FINISH = """
t1-t3 t5-t9 t2-t7 t10-t4 t4-t10 t1-t10 t1-t3 t9-t3 t1-t3 t10-t1 t5-t1 t5-t4 t5-t2 draw t4-t1
t10-t1 t7-t10 t5-t8 t5-t2 t3-t8 t3-t5x6 t3-t10 t9-t10 t8-t9 draw t7-t3 t2-t9 t5-t1 t4-t1 t4-t7
t4-t2 t7-t2 t1-t4 t8-t10 t7-t8 t7-t4 t7-t6 t1-t6 t1-t3 t1-t10 t4-t1x5 t4-t7 draw t6-t3 t1-t3
t1-t2 t4-t6 t4-t9 t2-t6 t5-t8 t9-t8 t2-t1x6 t2-t4x2 draw t1-t8 t8-t1 t6-t1 t6-t2 t2-t1 t2-t4
t2-t9 t6-t4 t6-t3 t6-t7 t6-t1 t8-t7 t8-t9 t8-t9 t6-t9 t6-t10 t2-t10 t8-t9 t7-t8 t8-t7 t8-t1
t7-t4 t5-t1 t3-t1x2 t3-t2x3 t3-t2 t3-t2 t3-t7 t3-t10 t2-t10 t1-t7 t3-t7 t9-t1x9 t9-t2x4 t9-t3
t9-t5 t2-t5 t9-t5 t10-t2x5 t7-t10 t10-t4x6 t10-t6x3 t10-t7x4 t10-t1 t4-t10 t6-t1
"""
DEAL_1_ALL_FACE_UP = """
t4-t1 t6-t1 t7-t4 t7-t1 t4-t1 t4-t7 t9-t1 t6-t1 t3-t1 t2-t1 t9-t6 t9-t2 t9-t4 t1-t4 t9-t8 t6-t1
t1-t6 t1-t3 t1-t3 t7-t1 t1-t9x3 t1-t8 t3-t8 t3-t9 t2-t1x2 t2-t1 draw t3-t2 t3-t10 t1-t7 t1-t8
t10-t7 t10-t7 t10-t2 t3-t10 t4-t10 t4-t9 t6-t8 t4-t1 t1-t4 t6-t1x4 t10-t3x3 t1-t10 t10-t1x5 draw
t5-t10 t3-t10 t3-t1 t4-t10 t8-t2 t1-t2 t9-t6 t2-t3x6 draw t3-t4 t3-t5 t8-t6 t2-t6 t9-t6 t1-t3
draw t2-t3 t5-t9 t6-t1 t6-t2 t6-t8 t9-t8 t1-t9 t1-t3 t7-t2 t3-t7 t2-t1x4 t2-t5 t2-t4 t1-t4
t4-t1x6 t8-t4 t4-t2x6 t5-t6x8 t1-t5 t5-t2 t5-t1 t5-t2 t5-t3 t5-t1 t3-t1 t2-t1 t7-t2x12 t7-t10
t6-t7 t7-t3 t7-t3 t8-t6x5 t8-t7x6 t8-t1 draw t5-t2 t5-t4 t10-t7 t10-t7 t10-t1 t2-t1 t2-t8 t8-t9
t4-t3 t6-t4 t6-t8 t9-t7 t9-t4 t8-t2x6 t2-t8
"""


def after(deal, moves):
    position = ONE.deal(deal)
    for notation in moves.split():
        position = ONE.apply(position, ONE.parse_move(position, notation))
    return position


def followed(game, position):
    follower = Follower(game, position)
    return follower, [hint.move for hint in islice(follower.follow(), 400)]


def down(high, low, suit="S"):
    return " ".join(rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1][::-1])


def crowded(*columns, stock=""):
    """These columns, with a king in each of the rest."""
    return as_seen(spider_position(FOUR, *columns, *["2d KD"] * (10 - len(columns)), stock=stock))


def written(game, seen):
    lines = []
    for line in finished(spider.plan(game, seen)).lines:
        position, words = seen, []
        for move in line:
            words.append(game.notation(position, move))
            position = game.apply(position, move)
        lines.append(" ".join(words))
    return lines


def packed(game, seen):
    columns = SeenColumns(spider.weights_for(game), seen)
    return columns, pack(columns, seen)[0]


def status(game, seen):
    return finished(spider.find_progress(game, seen)).status


def got_further(game, seen, position):
    return shows_unseen(position) or game.cards_home(position) > game.cards_home(seen)


def assert_sound_line(game, seen, line):
    """Legal, never back where it has been, and ending just as it gets further."""
    positions = [seen]
    for move in line:
        assert not got_further(game, seen, positions[-1])
        assert move in game.legal_moves(positions[-1])
        positions.append(game.apply(positions[-1], move))
    assert got_further(game, seen, positions[-1])
    assert len(set(positions)) == len(positions)


def status_by_the_rules(game, seen, limit):
    def key(position):
        return tuple(sorted(tuple(card[:2] for card in position.piles[n]) for n in COLUMNS))

    known, waiting = {key(seen)}, [seen]
    for position in waiting:
        for move in game.legal_moves(position):
            child = game.apply(position, move)
            if got_further(game, seen, child):
                return "solved"
            if key(child) not in known:
                known.add(key(child))
                waiting.append(child)
        if len(known) > limit:
            return "unknown"
    return "unsolvable"


def late_position(game, rng):
    """No stock, and a few columns of sequences among blocked ones. About half have a whole
    suit in pieces, and the rest have few ranks, so that their cards can shuffle."""
    suits, pieces = SUITS[: min(game.rules.suits, 2)], []
    if rng.random() < 0.5:
        cuts = [0, *sorted(rng.sample(range(1, 13), 3)), 13]
        pieces = [down("K", "A").split()[cuts[n] : cuts[n + 1]] for n in range(4)]
    for _ in range(rng.randint(3, 5) if pieces else rng.randint(6, 10)):
        low = rng.randint(0, 9 if len(pieces) > 3 and rng.random() < 0.3 else 4)
        ranks = RANKS[low : low + rng.randint(1, 3)][::-1]
        pieces.append([rank + rng.choice(suits) for rank in ranks])
    rng.shuffle(pieces)
    width = rng.randint(3, 5)
    columns = [
        rng.choice(["", "2s KS ", "2s KS 3S KS ", "2s "])
        + " ".join(face for piece in pieces[n::width] for face in piece)
        for n in range(width)
    ]
    blocked = ["2s KS KS KS AS"] * (10 - width - (rng.random() < 0.2))
    return as_seen(spider_position(game, *columns, *blocked))


@each_variant
def test_lines_are_sound_after_careless_play(game):
    assert planner_for(game) is spider
    with_others = 0
    for deal in range(100001, 100004):
        for position in list(random_walk(game, game.deal(deal), random.Random(deal), 60))[::6]:
            seen = as_seen(position)
            lines, lost, _ = finished(spider.plan(game, seen))
            for line in lines:
                assert_sound_line(game, seen, line)
            assert len({line[0].source for line in lines}) == len(lines) <= 3
            assert lost == (status(game, seen) == "unsolvable")
            assert lines or not seen.piles[STOCK]
            with_others += len(lines) > 1
    assert with_others


@pytest.mark.parametrize("game", [ONE, TWO], ids=lambda game: game.id)
def test_following_hints_wins_a_deal(game):
    follower, _ = followed(game, game.deal(100003))
    assert follower.won
    assert len(set(follower.history)) == len(follower.history)


def test_a_run_is_finished_before_the_columns_are_filled_and_a_row_dealt():
    start = after(6, DEAL_6_WITH_A_RUN_TO_FINISH)
    follower, moves = followed(ONE, start)
    assert ONE.cards_home(follower.history[5]) > ONE.cards_home(start)
    assert moves.index(DRAW) <= 15
    assert follower.won


def test_sorted_runs_are_split_to_fill_the_columns():
    piles = {f"h{n}": up_to("KS") for n in range(1, 6)}
    piles |= {"t1": down("K", "3"), "t2": down("K", "4"), "t3": down("K", "6")}
    start = position_of(ONE, piles | {"stock": "2s as 3s 2s as 5s 4s 3s 2s as"})
    follower, moves = followed(ONE, start)
    assert moves.index(DRAW) == 7
    assert follower.won


def test_a_game_with_every_card_face_up_is_won_with_or_without_the_solver():
    position = after(1, DEAL_1_ALL_FACE_UP)
    assert followed(ONE, position)[0].won
    while lines := finished(spider.plan(ONE, as_seen(position))).lines:
        for move in lines[0]:
            position = ONE.apply(position, move)
    assert ONE.is_won(position)
    assert finished(spider.plan(ONE, as_seen(position))) == Plans()
    assert status(ONE, as_seen(position)) == "solved"


def test_a_card_goes_on_its_own_suit():
    assert written(FOUR, crowded("2c 5S", "2c KC 6H", "2c KC 6S"))[0] == "t1-t3"


def test_turns_are_ordered_so_that_both_can_be_had():
    # Once the six has gone on the seven, the seven could not be lifted.
    assert written(FOUR, crowded("2c 6S", "2c 7H", "2c KC 8C"))[0] == "t2-t3"


def test_runs_are_joined_before_a_deal():
    seen = crowded("2c KC 9H 5S", "2c KC 6S", stock="3c " * 10)
    assert written(FOUR, seen)[0] == "t1-t2 draw"
    untidy = spider.weights_for(FOUR)._replace(run_at_deal=-500)
    assert [len(line) for line in finished(spider.plan(FOUR, seen, untidy)).lines] == [2]


def test_a_row_is_dealt_onto_empty_columns_when_cards_are_too_few_to_fill_them():
    seen = as_seen(spider_position(ONE, "KS QS JS", stock="as 2s 3s 4s 5s 6s 7s 8s 9s ts"))
    assert written(ONE, seen)[0] == "draw"


def test_the_complete_search_finds_a_line_that_the_lookahead_misses(monkeypatch):
    monkeypatch.setattr("game.solvers.tuned.spider.stages.useful_steps", lambda board: [])
    assert written(FOUR, crowded("2c 9H 5S", "2c KC 6S", "2c KC TS")) == ["t1-t2 t1-t3"]


@each_variant
def test_progress_is_judged_as_a_plain_search_of_the_rules_judges_it(game):
    rng, counts = random.Random(game.rules.suits), Counter()
    for _ in range(60):
        seen = late_position(game, rng)
        if (expected := status_by_the_rules(game, seen, limit=60)) == "unknown":
            continue
        counts[expected] += 1
        assert status(game, seen) == expected
        lines, lost, _ = finished(spider.plan(game, seen))
        assert (bool(lines), lost) == (expected == "solved", expected == "unsolvable")
        for line in lines:
            assert_sound_line(game, seen, line)
    assert min(counts["solved"], counts["unsolvable"]) >= 10


def test_a_dead_end_with_countless_shuffles_is_proved_at_once():
    columns = [f"2s {down('K', low)}" for low in "23456789"]
    seen = as_seen(spider_position(ONE, *columns, "2s QS KS", "2s JS KS"))
    assert finished(progress.search_every_move(*packed(ONE, seen)))[0] == "unknown"
    assert finished(spider.find_progress(ONE, seen), limit=5).status == "unsolvable"


def test_a_search_that_is_cut_short_is_not_a_loss(monkeypatch):
    seen = crowded("2c 9H 5S", "2c KC 6S", "2c KC TS")
    monkeypatch.setattr("game.solvers.tuned.spider.stages.useful_steps", lambda board: [])
    monkeypatch.setattr("game.coach.planners.spider.dead_ends.MOST_OUTLINES", 1)
    monkeypatch.setattr(progress, "MOST_BOARDS", 2)
    assert status(FOUR, seen) == "unknown"
    assert finished(spider.plan(FOUR, seen)) == Plans()


def test_a_row_to_deal_is_progress():
    assert status(FOUR, crowded()) == "unsolvable"
    assert status(FOUR, crowded(stock="3c " * 10)) == "solved"


def test_odds_cost_a_board_by_the_facts_that_they_were_trained_on():
    odds, met = odds_for(FOUR, spider.Weights), set()
    for position in random_walk(FOUR, FOUR.deal(1), random.Random(1), 60):
        seen = as_seen(position)
        board, rows = pack(SeenColumns(spider.weights_for(FOUR), seen), seen)
        facts = Facts(board, len(rows), unseen_faces(FOUR, seen), odds)
        own = [fact for fact in facts.of(board) if fact[0] != "too_many"]  # all boards share those
        assert facts.cost(board) == odds.cost(own)
        met |= {fact[0] for fact in own}
    trained = {words.split()[0] for words in weights.read("odds")[FOUR.id]["costs"]}
    assert met <= trained, "the facts have changed: train it again"


@pytest.mark.parametrize(("left", "source"), [(1, "t1"), (3, "t2")])
def test_the_plan_goes_by_the_odds(left, source):
    table = {f"t{n}": "KS" for n in range(4, 11)} | {"t1": "2s 9H", "t2": "3s 4s 5s 9D", "t3": "TC"}
    odds = Odds({("turned", left): -9000})
    lines, _, facts = finished(spider.plan(FOUR, as_seen(position_of(FOUR, table)), odds=odds))
    assert FOUR.piles[lines[0][0].source].name == source
    assert ("turned", left) in facts
