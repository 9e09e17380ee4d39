import random
from itertools import accumulate, permutations

import pytest

from game.coach.advice import follow_hints
from game.play.deal import Deal
from game.play.history import History
from game.rules import engine
from game.rules.cards import face, identify, suit
from game.rules.catalogue import CORNERS, GAMES, SIDES
from game.rules.moves import DRAW, redeal_in_order
from game.rules.safety import is_safe
from game.solver.corner.backward_beam import BackwardBeam
from game.solver.proof import find_jam, routes_of
from game.solver.search import solve
from game.solver.work import finish
from tests.tables import (
    every_game,
    every_game_and_some_house_rules,
    house_sample,
    numbered,
    won_game,
)

CELLS = {*SIDES, *CORNERS}


def is_winnable(start):
    """Every line, with nothing pruned and nothing shared with the solver."""
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        # Which side or corner holds a card makes no difference.
        key = [cards for pile, cards in position.piles.items() if pile not in CELLS]
        key += [
            tuple(sorted(position.piles.get(pile, ()) for pile in each))
            for each in (SIDES, CORNERS)
        ]
        key = (*key, position.redeals_left, position.direction)
        key += (position.dealt % 4,) if position.game.batches else ()
        if engine.is_won(position):
            return True
        if key not in seen:
            seen.add(key)
            for move in sorted(engine.legal_moves(position), key=lambda move: move.goes_home):
                reorders = (
                    move.kind == "redeal"
                    and "r1" in position.piles
                    and not position.game.fixed_pick_up
                )
                moves = (
                    [redeal_in_order("".join(p)) for p in permutations("1234")]
                    if reorders
                    else [move]
                )
                stack += [engine.play(position, each) for each in moves]
    return False


def won_table(game):
    start = numbered(game.id, 1).position._replace(direction=1)
    piles = dict.fromkeys(start.piles, ())
    for index, (pile, route) in enumerate(zip(game.foundations, routes_of(start), strict=True)):
        in_suit = range(13 * index, 13 * index + 13)
        piles[pile] = tuple(
            in_suit if game.packs == 1 else (each + index % 2 * 52 for each in route)
        )
    return start._replace(piles=piles)


def small_endgame(game, seed):
    """Cards taken back off a won game, and scattered so that many such tables are lost."""
    chance, won = random.Random(seed), won_table(game)
    piles, loose = dict(won.piles), []
    corner = game.family == "corner"
    suits = chance.sample(range(4), chance.choice([1, 1, 2]))
    foundations = game.foundations
    if not corner:
        foundations = [pile for index, pile in enumerate(foundations) if index // 2 in suits]
    for _ in range(chance.randint(5, 8) if corner else chance.randint(9, 12)):
        pile = chance.choice(foundations)
        loose.append(piles[pile][-1])
        piles[pile] = piles[pile][:-1]
    # Late cards first, more or less: they block the early ones.
    loose.sort(key=lambda card, order=tuple(loose): order.index(card) + chance.uniform(0, 7))
    if corner:
        places = chance.choices(["stock", "r1", "r2", "r3", "r4"], [2, 3, 2, 1, 1], k=len(loose))
    else:
        pack = [pile for pile in ("stock", "waste") if pile in piles]
        others = chance.choices(pack, k=chance.randint(0, 3))
        others += chance.sample(SIDES, chance.randint(0, 2))
        places = [*CORNERS, *["plait"] * len(loose)]
        for pile in others:
            places.insert(chance.randint(4, len(loose) - 1), pile)
    for card, pile in zip(loose, places, strict=False):
        piles[pile] = (
            (card, *piles[pile]) if not corner or chance.random() < 0.4 else (*piles[pile], card)
        )
    used = max(0, (game.redeals or 0) - (1 if chance.random() < 0.25 else 0))
    return won._replace(piles=piles, redeals_used=used, dealt=chance.randrange(4), unturned=0)


def test_the_endgames_have_two_suits_and_cards_on_the_waste_and_the_sides():
    tables = [small_endgame(GAMES["pigtail"], seed).piles for seed in range(40)]
    assert sum(bool(piles["waste"]) for piles in tables) > 10
    assert sum(any(piles[side] for side in SIDES) for piles in tables) > 10
    assert sum(len(set(map(suit, piles["plait"]))) > 1 for piles in tables) > 5


def undecided_braid(seed):
    """No direction yet, so nothing is built: too large to search, but a win can be planted.

    The deck comes out in the order of a win in a direction picked at random, a little muddled.
    """
    chance = random.Random(seed)
    step, base = chance.choice([1, -1]), chance.randrange(13)
    suits = [[each * 13 + (base + step * n) % 13 for n in range(13)] for each in (*range(4),) * 2]
    first, order = suits[0].pop(0), []
    while left := [cards for cards in suits if cards]:
        order.append(chance.choice(left).pop(0))
    table = order[:32]
    sides = [table.pop(chance.randrange(len(table))) for _ in range(8)]
    deck = [*reversed(table[4:]), *table[:4], *sides, first, *order[32:]]
    history = History(Deal(GAMES["braid"], identify(deck)))
    for wanted in order:
        homes = [move for move in history.legal if move.goes_home]
        if not any(face(history.position.top(move.source)) == wanted for move in homes):
            history.play([DRAW])
        homes = [move for move in history.legal if move.goes_home]
        history.play([next(m for m in homes if face(history.position.top(m.source)) == wanted)])
    assert (history.status, history.position.direction) == ("won", step)
    return history


@pytest.mark.parametrize("seed", range(8))
def test_before_the_direction_is_chosen_a_win_either_way_is_found_and_kept(seed):
    undecided = [each for each in undecided_braid(seed).positions if not each.direction]
    for position in undecided:
        assert find_jam(position) is None
        for move in engine.legal_moves(position):
            if move.goes_home and is_safe(position, move):
                after = engine.play(position, move)
                assert (after.direction, find_jam(after)) == (0, None)
    assert solve(undecided[-1], steps=50_000).verdict == "winnable"


@every_game_and_some_house_rules
def test_the_solver_agrees_with_exhaustive_search_on_small_endgames(game):
    verdicts = set()
    for seed in range(40):
        position = small_endgame(game, seed)
        answer = solve(position, steps=300_000)
        assert answer.verdict == ("winnable" if is_winnable(position) else "lost"), seed
        assert engine.is_won(engine.play_all(position, answer.moves)) == (
            answer.verdict == "winnable"
        )
        verdicts.add(answer.verdict)
    assert verdicts == {"winnable", "lost"}


@every_game_and_some_house_rules
def test_a_safe_move_never_costs_the_game(game):
    checked = 0
    for seed in range(40):
        position = small_endgame(game, seed)
        for move in engine.legal_moves(position):
            if move.goes_home and is_safe(position, move) and is_winnable(position):
                assert is_winnable(engine.play(position, move)), (seed, move)
                checked += 1
    assert checked


@pytest.mark.parametrize("game_id", ["puss", "puss-classic", "old-patience", "sir-tommy"])
def test_a_thorough_backward_search_is_exact(game_id):
    for seed in range(150):
        position = small_endgame(GAMES[game_id], seed)
        position = position._replace(redeals_used=position.game.redeals)
        beam = BackwardBeam(position)
        line = finish(beam.search(10**6, thorough=True))
        assert not beam.reached.dropped_any
        assert bool(line) == is_winnable(position), seed


@pytest.mark.slow
@every_game
def test_no_position_on_a_winning_line_is_called_lost(game):
    positions = won_game(game.id).positions
    assert not any(map(find_jam, positions))
    assert all(solve(position, steps=400).verdict != "lost" for position in positions[::-9])


@pytest.mark.slow
@house_sample
def test_under_house_rules_the_coach_ends_and_no_position_of_a_win_is_called_lost(game):
    """A few rules can hardly ever be won from the deal, so the small endgames supply wins too."""
    history = numbered(game.id, 1)
    history.play([hint.move for hint in follow_hints(history.positions, [])])
    assert history.status != "playing"
    starts = (small_endgame(game, seed) for seed in range(8))
    lines = [list(accumulate(solve(each).moves, engine.play, initial=each)) for each in starts]
    wins = [line for line in (*lines, history.positions) if engine.is_won(line[-1])]
    assert wins
    for line in wins:
        assert not any(map(find_jam, line))
        assert all(solve(position, steps=200).verdict != "lost" for position in line[::-9])
