"""The general solver's packed rules against the real ones, and its pruning against no pruning."""

import math
import random
from collections import Counter
from functools import partial
from itertools import islice, permutations

import pytest

from game.core.cards import KING
from game.games import GAMES
from game.games.lessons import up_to
from game.rules.seen import as_seen
from game.rules.unknown import unseen_faces
from game.solvers import SlicedSearch, general, onto_waste, solve, solver_for
from game.solvers.general import deadlocks, pruning, talon
from game.solvers.general.cards import bits, number
from game.solvers.general.packed import Packed, moves_of
from tests.records import UNLISTED
from tests.solvers.endgames import cramped
from tests.solvers.exhaustive import winnable
from tests.support import finished, position_of
from tools.fixtures.boards import known_boards
from tools.fixtures.moves import random_walk

ENDGAMES = 30
SERVED = [
    *{game.unscored: game for game in GAMES.values() if solver_for(game) is general}.values(),
    *filter(general.serves, UNLISTED.values()),
    GAMES["klondike-3"],
]


def each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.id)


def successors(game, position):
    """Only high cards come back from home, or no endgame would be small."""
    for move in () if game.is_won(position) else game.legal_moves(position):
        if move.source not in game.foundation_piles or position.moved_card(move).rank > 9:
            yield game.apply(position, move)


def with_truths(game):
    """Positions all through some endgames, each with the verdict of a search that tries all."""
    rng = random.Random(game.id)
    for _ in range(ENDGAMES):
        columns = game.rules.columns[-rng.randint(2, 3) :]
        narrow = game.with_rules(columns=columns, cells=min(game.rules.cells, 1))
        truth = winnable([cramped(narrow, rng)], partial(successors, narrow), narrow.is_won, 400)
        for position in rng.sample(sorted(truth), min(5, len(truth))):
            yield narrow, position, truth


@each(SERVED)
def test_every_step_leads_where_the_rules_do(game):
    rng = random.Random(game.id)
    starts = [game.deal(1), *(cramped(game, rng) for _ in range(6))]
    for position in (p for start in starts for p in list(random_walk(game, start, rng, 40))[::4]):
        packed = Packed(game, position)
        assert packed.is_won(packed.start) == game.is_won(position)
        for step, child in packed.children(packed.start):
            after = position
            for move in moves_of(step):
                assert move in game.legal_moves(after), game.diagram(position)
                after = game.apply(after, move)
            assert packed.state_of(after) == child, game.diagram(position)


@each(SERVED)
def test_no_rule_of_pruning_loses_a_win(game):
    """Each is checked by itself, so that one cannot hide another's fault, and then all at once."""
    verdicts, whole = Counter(), game
    for game, position, truth in with_truths(whole):
        wins = truth[position]
        packed, shown = Packed(game, position), game.diagram(position)
        if deadlocks.applies(game) and wins:
            seen = as_seen(position)
            blind, unseen = Packed(game, seen), bits(map(number, unseen_faces(whole, seen)))
            assert not deadlocks.Deadlocks(packed).has_one(packed.start), shown
            assert not deadlocks.Deadlocks(blind, unseen).has_one(blind.start), shown
        key, time = packed.key(packed.start)
        for other in islice(truth, 60):
            other_key, other_time = packed.key(packed.state_of(other))
            if other_key == key and other_time >= time:
                assert wins or not truth[other], shown
        if wins and not game.is_won(position):
            steps = (moves_of(step) for step, _child in packed.children(packed.start))
            assert any(truth.get(after(game, position, moves), True) for moves in steps), shown
        search = general.solve(game, position)
        status = SlicedSearch(game, position, search=search).advance(math.inf).status
        assert status == "solved" or (status == "unsolvable" and not wins), shown
        verdicts[status] += 1
    assert min(verdicts["solved"], verdicts["unsolvable"]) >= 3


def after(game, position, moves):
    for move in moves:
        position = game.apply(position, move)
    return position


def safe_faces(game, homes, *, has_rows=False):
    piles = {f"h{top[1]}": up_to(top) for top in homes.split()}
    packed = Packed(game, position_of(game, piles))
    due = packed.start[packed.homes.start : packed.homes.stop]
    safe = pruning.safe_cards(game, 1, due, has_rows=has_rows)
    return {face for face in ("3S", "4S") if number_of(face) in safe}


def number_of(face):
    return "SHCD".index(face[1]) * KING + "A23456789TJQK".index(face[0])


def test_spiderette_is_not_lost_while_parting_a_run_would_win():
    game = GAMES["spiderette"]
    game = game.with_rules(columns=game.rules.columns[-4:])
    piles = {
        "stock": "ah",
        "t1": "ks qs js ts AS",
        "t2": "7h 6h 9H 8H",
        "t3": "KH QH JH TH 9S 8S 7S 6S 5S 4S 3S",
        "t4": "2S 5H 4H 3H 2H",
    }
    position, weights = position_of(game, piles), general.weights_for(game, "win")
    with_runs_whole = general._search(Packed(game, position, parts_runs=False), weights)
    assert finished(with_runs_whole).status == "unsolvable"
    assert solve(game, position).status == "solved"


def test_a_card_is_safe_sooner_where_those_that_could_lie_on_it_can_go_home_instead():
    homes = "3S 2H AC 2D"
    assert safe_faces(GAMES["easthaven"], homes) == {"3S", "4S"}
    assert safe_faces(GAMES["easthaven"], homes, has_rows=True) == {"3S"}
    assert safe_faces(GAMES["yukon"], homes) == {"3S"}
    assert safe_faces(GAMES["scorpion"], "") == set()


def test_canfields_base_card_waits_for_the_one_that_needs_to_lie_on_it():
    game = GAMES["canfield"]
    packed = Packed(game, position_of(game, {"hS": "5S", "t1": "5H", "t2": "9D 4C"}))
    assert len(packed.children(packed.start)) > 1


@pytest.mark.parametrize(
    ("game", "piles"),
    [
        # Both of the 5's places, and the 2 that must go home before it, lie under it.
        ("yukon", {"t1": "6s 6c 2h 5H"}),
        ("russian", {"t1": "6h 2h 5H"}),
        ("bakers-dozen", {"t1": "6S 6C 6D 6H 2H 5H"}),
        ("vegas", {"waste": "6S 6C 2H 5H"}),
        # The 9 lies on the 8, which lies on the 10.
        ("scorpion", {"t1": "TS 8S 9S"}),
    ],
)
def test_a_deadlock_is_a_proof_at_once(game, piles):
    game = GAMES[game]
    named = " ".join(piles.values()).upper().split()
    rest = [rank + suit for rank in "KQJT98765432A" for suit in "SHCD" if rank + suit not in named]
    piles |= {f"t{n + 2}": " ".join(rest[n::4]) for n in range(4)}
    assert solve(game, position_of(game, piles))[::2] == ("unsolvable", 1)


@pytest.mark.parametrize(
    ("game", "homes", "piles"),
    [
        # To draw on to a safe card would bury one that is needed, or change the later draws.
        ("vegas", "TS JH 9C TD", "js KC KH | qd QC | KS JD KD | tc jc qs qh"),
        ("vegas-3", "TS TH TC JD", "qs KS JC KC | KD QD KH | QH | jh qc js"),
        # A card that is home has to come back and take another.
        ("yukon", "9S QH JC QD", "ks TS QS | qc KD KH | js KC"),
        ("yukon", "9S JH TC QD", "kh QH JS KC QC | TS KS KD QS JC"),
        # A card under a heap cannot go home instead.
        ("yukon", "JS 9H TC TD", "qc QD QS KS QH KC | JC KH KD JD JH TH"),
    ],
)
def test_wins_that_bolder_pruning_would_lose(game, homes, piles):
    game, piles = GAMES[game], piles.split(" | ")
    beside = {kind: piles.pop() for kind in ("stock", "waste") if kind in game.kinds}
    game = game.with_rules(columns=game.rules.columns[-len(piles) :])
    beside |= {f"h{top[1]}": up_to(top) for top in homes.split()}
    position = position_of(game, beside | {f"t{n}": cards for n, cards in enumerate(piles, 1)})
    assert solve(game, position).status == "solved"


def test_talons_that_offer_other_cards_have_other_keys():
    rules, cards = GAMES["vegas-3"].rules, bytes(range(7))
    talons = [bytes([redeals, drawn]) + cards for redeals in range(3) for drawn in range(8)]
    for one, other in permutations(talons, 2):
        (key, time), (other_key, later) = talon.key(rules, one), talon.key(rules, other)
        if key == other_key and time <= later:
            offered, rest = ({take.card for take in talon.takes(rules, t)} for t in (one, other))
            assert offered >= rest


def test_the_talon_offers_each_card_at_its_first_coming_up():
    game = GAMES["vegas-3"]
    position = position_of(game, {"waste": "2S", "stock": "7s 6s 5s 4s 3s"})
    for redeals, expected in ((0, [(2, 0), (5, 1), (7, 2), (4, 4)]), (2, [(2, 0), (5, 1), (7, 2)])):
        takes = talon.takes(game.rules, talon.packed(game, position._replace(redeals=redeals)))
        assert [(take.card + 1, take.draws) for take in takes] == expected


def test_a_card_far_down_a_limited_stock_is_still_reached():
    game = GAMES["vegas"]
    homes = {f"h{suit}": up_to(f"K{suit}") for suit in "HCD"}
    stock = " ".join(f"{rank}s" for rank in "A23456789TJQK")
    assert solve(game, position_of(game, homes | {"stock": stock})).status == "solved"


@pytest.mark.parametrize("wraps", [False, True])
def test_counting_ranks_never_rules_out_a_chain_that_exists(wraps):
    rng, fits = random.Random(1), GAMES["golf"].with_rules(wraps=wraps).parent_ranks
    ranks, refused = range(KING + 2), 0
    for _ in range(300):
        chain = [rng.randint(1, KING)]
        for _ in range(rng.randint(1, 40)):
            chain.append(rng.choice(sorted(fits[chain[-1]])))
        left, offered = ([cards.count(rank) for rank in ranks] for cards in (chain[1:], chain))
        assert onto_waste.can_all_follow(left, offered, wraps=wraps)
        left[stray := rng.randint(1, KING)] += 2
        offered[stray] += 2
        refused += not onto_waste.can_all_follow(left, offered, wraps=wraps)
    assert refused > 150


def test_it_gives_up_when_it_holds_too_many_states(monkeypatch):
    monkeypatch.setattr(general, "FULL_FROM", 100)
    game = GAMES["forty-thieves"]
    status, _, positions = SlicedSearch(game, game.deal(1), limit=5000).advance(math.inf)
    assert status == "unknown"
    assert 0 < positions < 100


def test_no_verdict_differs_from_another_programs():
    verdicts = Counter()
    for game, position, known in known_boards():
        if known != "unknown":
            verdicts[known, SlicedSearch(game, position, limit=150).advance(math.inf).status] += 1
    assert not verdicts["solved", "unsolvable"] and not verdicts["unsolvable", "solved"]
    assert verdicts["solved", "solved"] > 10 and verdicts["unsolvable", "unsolvable"] > 50
