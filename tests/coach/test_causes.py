"""What the review says of a poor move: the cards, the rule that it broke, and better answers."""

import pytest

from game.coach import methods
from game.coach.players import band_player, careless_player
from game.coach.review import Reviewer
from game.coach.sight import as_seen
from game.reasons.claims import Claim
from game.reasons.ideas import Idea, method_of
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import parse_move
from game.solver.work import finish
from tests.coach.test_reasons import check_every_grade
from tests.tables import (
    plainly_played,
    played_by,
    played_by_the_method,
    recorded,
    reviewed,
)


def games_of(game_id, number):
    yield plainly_played(game_id, number)
    yield played_by_the_method(game_id, number)
    if game_id in ("puss", "sir-tommy", "old-patience"):
        yield played_by(band_player if number % 2 else careless_player, game_id, number)


def answer_graded(history, review, index, move):
    tried = history.branch(index, [move])
    winning = review.grades[index].better if review.summary.mistake == index else None
    return finish(Reviewer(tried.positions, tried.moves).grade_last_move(winning))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game_ids",
    [("puss", "sir-tommy", "old-patience"), ("pigtail", "pigtail-hoffmann", "braid", "fort")],
    ids=["corner", "plait"],
)
def test_nine_in_ten_poor_moves_name_the_card_played_and_one_that_it_hurt(game_ids):
    named = []
    for history in (each for g in game_ids for n in range(101, 116) for each in games_of(g, n)):
        review = check_every_grade(history)
        for index in review.marked_down:
            cards, move = review.grades[index].cause.cards, history.moves[index]
            played = history.positions[index].top(move.source or "stock")
            named.append(len(set(cards)) >= 2 and cards[0] == played)
        assert all(review.grades[index].has_a_cause for index in review.summary.worst)
    assert len(named) >= 100 and sum(named) >= 0.9 * len(named)


def test_a_move_with_no_simple_cause_says_so_and_is_not_held_against_the_player():
    review = reviewed(recorded("puss-5"))
    unexplained = review.grades[53]
    assert (unexplained.name, unexplained.cause.claim) == ("mistake", Claim.NO_SIMPLE_CAUSE)
    assert 53 not in review.moments
    assert review.mistakes == sum(grade.is_mistake for grade in review.grades) - 1


@pytest.mark.parametrize(
    "game_id, numbers",
    [
        ("pigtail", (4, 20, 26)),
        *(
            pytest.param(each, range(1, 23), marks=pytest.mark.slow)
            for each in ("pigtail", "puss", "sir-tommy")
        ),
    ],
)
def test_the_method_s_moves_go_against_no_rule_and_a_costly_one_is_an_exception(game_id, numbers):
    exceptions = 0
    for number in numbers:
        review = reviewed(played_by_the_method(game_id, number))
        for grade in (review.grades[index] for index in review.marked_down):
            assert grade.idea is None and grade.reason.says(Claim.IS_THE_METHODS)
            exceptions += 1
    assert exceptions >= 3


@pytest.mark.parametrize("game_id", ["puss", "sir-tommy", "pigtail"])
def test_any_other_move_goes_against_only_a_rule_that_it_breaks(game_id):
    history = plainly_played(game_id, 5)
    named = 0
    for index, grade in enumerate(reviewed(history).grades):
        if grade.idea in method_of(history.deal.game):
            position, move = as_seen(history.positions[index]), history.moves[index]
            assert grade.idea == methods.broken_rule(position, move)
            named += 1
    assert named


def test_a_reserve_as_close_as_the_method_s_breaks_no_rule():
    position = next(
        each
        for each in played_by_the_method("puss", 3).positions
        if each.redeals_used and each.piles["stock"] and not engine.home_moves(each)
        if each.piles["r1"] and not each.piles["r3"] and not each.piles["r4"]
        if methods.choose(each).move.target in ("r2", "r3")
        if not each.piles[methods.choose(each).move.target]
    )
    assert methods.broken_rule(position, parse_move("stock-r4")) is None
    assert methods.broken_rule(position, parse_move("stock-r1")) == Idea.SORT


def test_an_answer_that_restores_the_certain_win_is_better_though_it_scores_less():
    history = recorded("puss-5")
    review = reviewed(history)
    answer = answer_graded(history, review, 18, parse_move("stock-r1"))
    assert answer.score < review.grades[18].score
    assert answer.improves_on(review.grades[18])


def test_a_move_is_never_graded_below_one_with_the_same_risk_and_a_lower_score():
    history = recorded("puss-5")
    review = reviewed(history)
    played, answer = review.grades[58], answer_graded(history, review, 58, parse_move("stock-r1"))
    assert (answer.risk, answer.score, played.score) == (played.risk, 17.9, 18.6)
    assert not answer.improves_on(played)


@pytest.mark.slow
@pytest.mark.parametrize("game_id, deals", [("puss", 40), ("sir-tommy", 10), ("pigtail", 24)])
def test_every_answer_to_every_losing_move_is_graded_and_only_a_win_solves(game_id, deals):
    answers = 0
    for history in (plainly_played(game_id, number) for number in range(1, deals + 1)):
        if history.status == "won":
            continue
        review = reviewed(history)
        for index in review.marked_down:
            again = answer_graded(history, review, index, history.moves[index])
            assert not again.improves_on(review.grades[index])
        for index in {review.summary.mistake, review.summary.lost_by} & set(review.marked_down):
            position, played = history.positions[index], review.grades[index]
            for move in engine.every_move(position):
                answer = answer_graded(history, review, index, move)
                is_solved = answer.improves_on(played)
                assert is_solved or not are_alike(position, move, played.better)
                assert not (is_solved and are_alike(position, move, history.moves[index]))
                assert not (is_solved and answer.lost_the_game)
                answers += 1
    assert answers >= 15
