"""What the review says decided a game, and its figure for luck."""

import pytest

from game.cli import bench_luck
from game.coach.corner import grader, odds
from game.coach.players import PLAIN, band_player, play_as
from game.coach.verdict import balance_of
from game.play.record import read_game
from game.reasons.claims import Claim
from game.reasons.grades import Grade
from game.reasons.reason import fact
from game.rules.catalogue import GAMES
from game.solver.work import finish
from tests.tables import (
    ALL_RULES,
    coached,
    history_of,
    jammed_deal,
    plainly_played,
    played_by,
    random_game,
    reviewed,
    won_game,
)


def test_luck_is_the_change_in_the_outlook_that_the_moves_do_not_account_for():
    scores = [Grade(score=24, cost=2), Grade(score=27, cost=0, gained=1), Grade(score=20, cost=1.5)]
    assert balance_of(GAMES["puss"], [*scores, Grade()], 25) == (3.5, 1, -2.5, "cards")
    chances = [Grade(chance=0.5, cost=10), Grade(chance=0.7, cost=0), Grade(chance=0, cost=30)]
    assert balance_of(GAMES["sir-tommy"], chances, 0.6) == (40, 0, -20, "points")


def test_the_figures_add_up_to_the_score():
    history = played_by(band_player, "puss", 100007)
    summary, expected = reviewed(history).summary, grader.outlook_at_the_deal(history.positions[0])
    total = expected - summary.given + summary.gained + summary.luck
    assert total == pytest.approx(history.first_pass_score, abs=0.1)


def test_a_game_lost_by_following_the_hints_is_all_luck():
    history = coached("sir-tommy", 100002)
    summary = reviewed(history).summary
    assert (history.status, summary.given, summary.mistake) == ("lost", 0, None)
    assert summary.verdict.claim == Claim.CARD_LOST_IT
    assert summary.luck == round(-100 * grader.outlook_at_the_deal(history.positions[0]))


@pytest.mark.slow
@pytest.mark.parametrize("player", bench_luck.PLAYERS)
@pytest.mark.parametrize("game_id", ["puss", "sir-tommy"])
def test_bench_measures_the_luck_that_the_review_shows(game_id, player):
    history = played_by(bench_luck.PLAYERS[player], game_id, 3)
    assert bench_luck.luck_in((history.deal, player)) == reviewed(history).summary.luck


def test_every_set_of_corner_rules_has_its_own_curve():
    assert set(odds.CURVES) == {game.id for game in ALL_RULES if game.packs == 1}


@pytest.mark.parametrize("game_id", ["puss.building-any.pickup-fixed", "puss.pickup-fixed"])
def test_no_figure_is_shown_where_it_is_not_calibrated(game_id):
    grades, summary = reviewed(random_game(read_game(game_id), 2, 30))
    assert (summary.given, summary.luck, summary.unit) == (None, None, None)
    assert {(grade.score, grade.chance, grade.cost) for grade in grades} == {(None, None, None)}
    assert any(grade.is_marked_down for grade in grades)


def test_a_deal_that_was_never_winnable_has_no_mistakes():
    _, moves = finish(play_as(PLAIN.plait, jammed_deal().start(), 1))
    grades, summary = reviewed(history_of(jammed_deal(), moves))
    assert summary.verdict == fact(Claim.NEVER_WINNABLE)
    assert not any(grade.is_marked_down for grade in grades)


def test_a_game_under_way_has_no_verdict_on_its_luck():
    assert reviewed(won_game("pigtail", 20)).summary.verdict == fact(Claim.NO_MISTAKE_SO_FAR)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["puss", "pigtail-hoffmann", "sir-tommy"])
def test_every_verdict_is_true_of_its_game(game_id):
    for number in range(1, 7):
        by_the_hints = coached(game_id, number)
        for history in (by_the_hints, plainly_played(game_id, number)):
            review = reviewed(history)
            claim, _, _, figures = review.summary.verdict
            is_won, mistakes = history.status == "won", review.mistakes
            marked = sum(grade.is_marked_down for grade in review.grades)
            is_clean_loss = not is_won and not mistakes
            named = review.grades[int(figures[0]) - 1] if figures else Grade()
            is_true = {
                Claim.WON_WITH_NO_MISTAKE: is_won and not marked,
                Claim.WON_DESPITE_INACCURACIES: is_won and not mistakes and figures == (marked,),
                Claim.WON_DESPITE_MISTAKES: is_won and figures == (mistakes,),
                Claim.NEVER_WINNABLE: is_clean_loss and by_the_hints.status == "lost",
                Claim.MOVE_LOST_IT: not is_won and named.name == "blunder",
                Claim.CARD_LOST_IT: not is_won and history.deal.game.has_chances,
                Claim.MOVE_TO_STUDY: not is_won and named.is_mistake,
                Claim.HINTS_WOULD_HAVE_WON: is_clean_loss and by_the_hints.status == "won",
                Claim.HINTS_LOSE_TOO: is_clean_loss and by_the_hints.status == "lost",
                Claim.WIN_WAS_TOO_DEEP: is_clean_loss and by_the_hints.status == "lost",
                Claim.LUCK_LOST_IT: is_clean_loss and history.moves == by_the_hints.moves,
            }
            assert is_true[claim], (number, claim)
