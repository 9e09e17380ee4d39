"""The methods as players. `bench --only method` has their figures on larger samples."""

from statistics import mean

import pytest

from game.cli.bench_method import by_first_rules, measure
from game.coach import methods
from game.coach.advice import Coach
from game.coach.sight import as_seen, sight_of
from game.reasons.ideas import method_of
from game.rules.catalogue import GAMES
from game.solver.proof import find_jam
from tests.coach.test_coach import with_unseen_cards_rearranged
from tests.tables import every_game, history_of, numbered, played_by_the_method, random_game

FRESH = range(1_000_001, 1_000_501)


def outcomes(game_id, numbers):
    return [by_first_rules(numbered(game_id, number).deal, 5) for number in numbers]


@pytest.mark.slow
def test_puss_s_method_sends_22_home_and_wins_99_in_100():
    found = outcomes("puss", FRESH)
    assert mean(each.score for each in found) >= 22
    assert mean(each.is_won for each in found) >= 0.99


@pytest.mark.slow
def test_sir_tommy_s_method_wins_one_in_four():
    assert mean(each.is_won for each in outcomes("sir-tommy", FRESH)) >= 0.25


@pytest.mark.slow
def test_pigtail_s_method_wins_three_in_four_of_the_deals_that_are_not_jammed():
    deals = [number for number in FRESH if not find_jam(numbered("pigtail", number).position)]
    assert mean(each.is_won for each in outcomes("pigtail", deals)) >= 0.75


@every_game
def test_a_method_has_at_most_five_rules_and_ends_every_game(game):
    assert 0 < len(method_of(game)) <= 5
    assert "playing" not in {played_by_the_method(game.id, n).status for n in range(1, 6)}


@every_game
def test_a_method_goes_by_the_face_up_cards_alone(game):
    for seed, moves in enumerate((0, 17, 44), 1):
        history = random_game(game, seed, moves)
        other = history_of(with_unseen_cards_rearranged(history, seed), history.moves)
        hint = Coach().hint(sight_of(history.positions, history.moves), "method")
        assert methods.choose(other.position).move == hint.move
        assert methods.choose(as_seen(history.position)).move == hint.move


def test_bench_adds_one_rule_at_a_time():
    figures = measure(GAMES["puss"], range(1, 9))
    scores = [played_by_the_method("puss", number).first_pass_score for number in range(1, 9)]
    assert len(figures["score"]) == len(figures["won"]) == 6
    assert figures["score"][0] < figures["score"][-1] == round(mean(scores), 1)
