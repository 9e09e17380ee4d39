import pytest

from game.cli.bench_review import by_fifths, is_mistake_named, predictions
from game.coach.advice import follow_hints
from game.coach.players import PLAIN, play_as
from game.coach.review import Reviewer
from game.coach.sight import first_with_all_seen
from game.rules import engine
from game.rules.catalogue import GAMES
from game.rules.moves import parse_move
from game.solver.work import finish
from tests.coach.test_coach import hint, with_unseen_cards_rearranged
from tests.coach.test_reasons import rescued
from tests.tables import (
    coached,
    every_game,
    history_of,
    jammed_deal,
    numbered,
    plainly_played,
    random_game,
)


def review(history):
    return finish(Reviewer(history.positions, history.moves).review())


def last_grade(history):
    return finish(Reviewer(history.positions, history.moves).grade_last_move())


@every_game
def test_reordering_the_cards_that_were_unseen_at_a_move_does_not_change_its_grade(game):
    history = random_game(game, 3, 44 if game.packs == 1 else 75)
    grades = review(history).grades
    marked = [index for index, grade in enumerate(grades) if grade.is_marked_down]
    for index in (0, 17, 40, *marked[:3]):
        deal = with_unseen_cards_rearranged(history_of(history.deal, history.moves[:index]), index)
        assert deal.deck != history.deal.deck
        assert last_grade(history_of(deal, history.moves[: index + 1])) == grades[index]


@every_game
def test_the_move_that_the_hint_gives_is_never_marked_down(game):
    history, first, _ = rescued(game)
    for grade in review(history).grades[first:]:
        assert (grade.is_marked_down, grade.better, grade.cost) == (False, None, 0)


def test_nor_is_the_traditional_coach_s():
    history = numbered("puss", 4)
    history.play([each.move for each in follow_hints(history.positions, [], traditional=True)])
    assert not any(grade.is_marked_down for grade in review(history).grades)


def test_a_game_lost_by_following_the_hints_is_put_down_to_luck():
    history = coached("sir-tommy", 100002)
    grades, summary = review(history)
    assert (history.status, summary.given, summary.mistake) == ("lost", 0, None)
    assert summary.verdict.startswith("Luck lost it")
    assert 40 < -summary.luck < 75
    assert (0.3 < grades[0].chance < 0.7, grades[-1].chance) == (True, 0)


def test_a_deal_that_was_never_winnable_has_no_mistakes():
    positions, moves = finish(play_as(PLAIN.plait, jammed_deal().start(), 1))
    grades, summary = finish(Reviewer(positions, moves).review())
    assert "could never be won" in summary.verdict
    assert not any(grade.is_marked_down for grade in grades)


def test_each_decision_costs_the_points_that_it_took_off_the_chance():
    history = random_game(GAMES["sir-tommy"], 2, 30)
    grades, summary = review(history)
    index, worst = max(enumerate(grades), key=lambda item: item[1].cost)
    before = history_of(history.deal, history.moves[:index])
    assert (worst.is_marked_down, worst.better) == (True, hint(before).move)
    better = last_grade(history_of(history.deal, [*before.moves, worst.better]))
    assert worst.cost == pytest.approx(100 * (better.chance - worst.chance), abs=0.2)
    assert summary.given == round(sum(grade.cost for grade in grades))


def test_the_chances_come_near_to_true_even_in_a_small_sample():
    found = [each for n in range(1, 13) for each in predictions(numbered("old-patience", n).deal)]
    (_, least), *_, (_, most) = by_fifths(found)
    assert least < 20 < 70 < most
    assert by_fifths([(0.1, False), (0.9, True), (1, False)]) == [(10, 0), (95, 50)]


def test_the_play_that_jams_the_table_is_a_blunder_and_names_the_twin():
    grades, summary = review(plainly_played("pigtail", 4))
    grade = grades[summary.mistake]
    assert (grade.name, grade.chance, summary.verdict) == ("blunder", None, "Move 42 lost it")
    assert grade.reason == "The 6♦ jammed the table: its twin in the plait needs that place"


def test_in_puss_the_certain_win_is_given_up_in_the_first_pass_and_the_game_lost_in_the_second():
    history = plainly_played("puss", 16)
    grades, summary = review(history)
    redeal = history.moves.index(parse_move("redeal"))
    assert any("gave up the certain win" in (grade.reason or "") for grade in grades[:redeal])
    assert grades[redeal - 1].score == history.first_pass_score
    assert (summary.mistake > redeal, grades[summary.mistake].name) == (True, "blunder")
    assert engine.is_won(engine.play_all(history.positions[summary.mistake], summary.win))


def test_once_the_pack_has_been_seen_the_move_that_wasted_the_passes_is_named():
    history = plainly_played("pigtail", 1)
    grades, summary = review(history)
    assert summary.mistake >= first_with_all_seen(history.positions)
    assert "the passes left could not spare" in grades[summary.mistake].reason


@pytest.mark.parametrize("game_id, deals", [("puss", 14), ("pigtail", 14)])
def test_nine_in_ten_of_a_plain_player_s_losses_get_a_mistake_and_a_win(game_id, deals):
    named = [is_mistake_named(numbered(game_id, number).deal) for number in range(1, deals)]
    assert named.count(True) >= max(3, 9 * named.count(False))


def test_the_only_move_is_forced_and_grades_are_reported_as_they_are_found():
    history, heard = plainly_played("pigtail", 1), []
    work = Reviewer(history.positions, history.moves, lambda *graded: heard.append(graded)).review()
    next(work), next(work)
    assert len(heard) == 1
    for position, grade in zip(history.positions, finish(work).grades, strict=False):
        assert (grade.name == "forced") == (len(engine.legal_moves(position)) == 1)
