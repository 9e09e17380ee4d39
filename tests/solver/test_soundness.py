import random
from itertools import permutations

import pytest

from game.rules import engine
from game.rules.moves import redeal_in_order
from game.rules.safety import is_safe
from game.solver.corner_beam import CornerBeam
from game.solver.proof import find_jam
from game.solver.search import solve
from tests.tables import every_game, won_game


def is_winnable(start):
    """Every line, with nothing pruned and nothing shared with the solver."""
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        key = (*position.piles.values(), position.redeals_left, position.direction)
        key += (position.dealt % 4,) if position.game.batches else ()
        if engine.is_won(position):
            return True
        if key not in seen:
            seen.add(key)
            for move in sorted(engine.legal_moves(position), key=lambda move: move.goes_home):
                reorders = move.kind == "redeal" and position.game.family == "corner"
                moves = (
                    [redeal_in_order("".join(p)) for p in permutations("1234")]
                    if reorders
                    else [move]
                )
                stack += [engine.play(position, each) for each in moves]
    return False


def small_endgame(game, seed):
    """Cards taken back off a won game, and scattered so that many such tables are lost."""
    chance, won = random.Random(seed), won_game(game.id).position
    piles, loose = dict(won.piles), []
    corner = game.family == "corner"
    foundations = game.foundations if corner else game.foundations[4:6]
    for _ in range(chance.randint(5, 8) if corner else chance.randint(9, 12)):
        pile = chance.choice(foundations)
        loose.append(piles[pile][-1])
        piles[pile] = piles[pile][:-1]
    # Late cards first, more or less: they block the early ones.
    loose.sort(key=lambda card, order=tuple(loose): order.index(card) + chance.uniform(0, 7))
    if corner:
        places = chance.choices(["stock", "r1", "r2", "r3", "r4"], [2, 3, 2, 1, 1], k=len(loose))
    else:
        places = ["c1", "c2", "c3", "c4", *(["stock"] * chance.randint(0, 2)), *["plait"] * 12]
    for card, pile in zip(loose, places, strict=False):
        piles[pile] = (
            (card, *piles[pile]) if not corner or chance.random() < 0.4 else (*piles[pile], card)
        )
    used = max(0, (game.redeals or 0) - (chance.random() < 0.25))
    return won._replace(piles=piles, redeals_used=used, dealt=chance.randrange(4), unturned=0)


@every_game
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


@every_game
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
        position = small_endgame(won_game(game_id).deal.game, seed)
        position = position._replace(redeals_used=position.game.redeals)
        beam = CornerBeam(position)
        search = beam.search(10**6, thorough=True)
        with pytest.raises(StopIteration) as end:
            while True:
                next(search)
        assert beam.ran_dry
        assert bool(end.value.value) == is_winnable(position), seed


@every_game
def test_no_position_on_a_winning_line_is_called_lost(game):
    positions = won_game(game.id).positions
    assert not any(map(find_jam, positions))
    assert all(solve(position, steps=400).verdict != "lost" for position in positions[::-4])
