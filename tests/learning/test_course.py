"""Every lesson agrees with the table, the method and the review."""

import re

import pytest

from game.coach import methods
from game.play.automatic import finishing_moves
from game.reasons.ideas import Idea, method_of
from game.rules import engine
from game.rules.cards import code, label
from game.rules.catalogue import GAMES
from game.rules.likeness import are_alike
from game.rules.plait import ranks_from_home
from game.solver.proof import find_jam
from game.view.coaching.ideas import idea_rule
from game.view.figures import figures_of
from game.view.learning.course import COURSE, lesson_for, lessons_of
from game.view.learning.opening import worth_sentence
from game.view.learning.slips import slip_sentence
from game.view.rules.article import article_markup
from tests.tables import reviewed

PUSS, PIGTAIL = GAMES["puss"], GAMES["pigtail"]
FITTING = [Idea.SORT, Idea.CLOSE_FIT]
every_lesson = pytest.mark.parametrize("lesson", COURSE.values(), ids=list(COURSE))
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def moves_asked(lesson):
    """Each with its step, and the history that leads to it."""
    for index, step in enumerate(lesson.write()):
        if step.move:
            history = lesson.history_before(index)
            yield step, history, step.move_in(history.position)


@pytest.mark.parametrize("game", [PUSS, PIGTAIL], ids=["puss", "pigtail"])
def test_a_first_lesson_ends_in_a_win_and_each_rule_then_has_its_own(game):
    first, *others = lessons_of(game)
    assert first.write()[0].text.startswith("Your goal is")
    assert first.history_before(len(first.write()) - 1).status == "won"
    assert sum(len(step.text.split()) for step in first.write()) <= 320  # two minutes of reading
    assert any(move.order for _, _, move in moves_asked(first)) == (game == PUSS)
    assert tuple(lesson.idea for lesson in others) == method_of(game)


@every_lesson
def test_the_review_marks_down_no_move_that_is_asked_for(lesson):
    scenes, asked = {}, []
    for _step, history, move in moves_asked(lesson):
        asked.append((history.deal.number, history.move_count))
        history.play([move, *finishing_moves(engine.play(history.position, move))])
        scenes[history.deal.number] = history  # the longest of its deal
    grades = {number: reviewed(history).grades for number, history in scenes.items()}
    assert len(asked) >= 3
    assert [each for each in asked if grades[each[0]][each[1]].is_marked_down] == []


@every_lesson
def test_every_move_asked_for_is_the_method_s_and_a_try_explains_every_other(lesson):
    for step, history, move in moves_asked(lesson):
        position = history.position
        assert are_alike(position, move, methods.choose(position).move), step.text
        for other in engine.every_move(position) if step.is_a_try else ():
            if other != move and not (other.source == "waste" and are_alike(position, other, move)):
                said = slip_sentence(position, other, move, lesson.idea)
                if "jam the plait" in said:
                    assert find_jam(engine.play(position, other)) and not find_jam(position)
                if "too long" in said:
                    room = sum(not position.piles[f"s{number}"] for number in range(1, 9))
                    assert ranks_from_home(position, position.top("waste")) > room


@pytest.mark.parametrize("idea", [*method_of(PUSS), *method_of(PIGTAIL)])
def test_an_idea_s_lesson_gives_its_rule_its_worth_an_example_and_positions_to_try(idea):
    lesson = lesson_for(idea)
    said = " ".join(step.text for step in lesson.write())
    assert idea_rule(lesson.game, idea) in said
    assert worth_sentence(lesson.game, idea) in said
    assert f'data-value="{lesson.name}"' in article_markup(lesson.game, lesson.game.name)
    tries = [step.is_a_try for step, _, _ in moves_asked(lesson)]
    count = 3 if idea in FITTING else 2  # the third is on an empty reserve
    assert (tries[0], tries[-count:], sum(tries)) == (False, [True] * count, count)
    # The rules taught before it would not have made every one of these moves.
    earlier = method_of(lesson.game)[: method_of(lesson.game).index(idea)]
    assert not all(
        are_alike(history.position, move, methods.choose(history.position, earlier).move)
        for _, history, move in moves_asked(lesson)
    )


@pytest.mark.parametrize("idea", FITTING)
def test_both_lessons_on_fitting_say_when_to_use_an_empty_reserve_and_let_you_try(idea):
    lesson, rule = lesson_for(idea), "When nothing fits, use an empty reserve."
    tries = [(history, move) for step, history, move in moves_asked(lesson) if step.is_a_try]
    assert any(not history.position.piles[move.target] for history, move in tries)
    assert any(rule in step.text for step in lesson.write())
    assert rule in article_markup(PUSS, PUSS.name)


def test_the_worth_of_a_rule_is_the_measured_gain():
    scores, won = figures_of(PUSS)["method"]["score"], figures_of(PIGTAIL)["method"]["won"]
    assert f"about {scores[4] - scores[3]:.0f} more cards" in worth_sentence(PUSS, Idea.COVER_HIGH)
    assert f"{won[2]} were won without this rule, and {won[3]} with" in worth_sentence(
        PIGTAIL, Idea.TWIN_FIRST
    )


def test_the_twin_s_lesson_shows_a_card_that_must_wait_and_one_that_need_not():
    jams = []
    for _step, history, move in moves_asked(lesson_for(Idea.TWIN_FIRST)):
        (fitting,) = engine.home_moves(history.position)
        jams.append(bool(find_jam(engine.play(history.position, fitting))))
        assert (move == fitting) != jams[-1]
    assert jams == [True, False, False, True]


@every_lesson
def test_a_card_that_a_step_names_is_face_up_or_is_one_that_is_waited_for(lesson):
    for index, step in enumerate(lesson.write()):
        position = lesson.history_before(index).position
        face_up = [
            card
            for pile, cards in position.piles.items()
            for place, card in enumerate(cards)
            if position.is_face_up(pile, place)
        ]
        foundations = position.game.foundations
        awaited = [each for pile in foundations for each in engine.wanted(position, pile)]
        awaited += [each + 1 for each in awaited]
        assert set(CARD.findall(step.text)) <= set(map(label, face_up + awaited)), step.text
        assert set(step.marked) <= set(map(code, position.piles.get("plait", ()))), step.text
