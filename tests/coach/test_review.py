import pytest

from game.cli.bench_review import by_fifths, is_mistake_named, predictions
from game.coach.plait import policy
from game.coach.players import band_player
from game.coach.review import Reviewer
from game.coach.sight import first_with_all_seen
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import fact
from game.rules import engine
from game.rules.catalogue import GAMES, SIDES
from game.rules.moves import parse_move
from game.solver.work import finish
from game.view.coaching.facts import facts_text
from tests.coach.test_coach import hint, with_unseen_cards_rearranged
from tests.coach.test_reasons import rescued
from tests.tables import (
    every_game,
    history_of,
    numbered,
    plainly_played,
    played_by,
    random_game,
    reviewed,
)


def last_grade(history):
    return finish(Reviewer(history.positions, history.moves).grade_last_move())


@every_game
def test_reordering_the_cards_that_were_unseen_at_a_move_does_not_change_its_grade(game):
    history = random_game(game, 3, 44 if game.packs == 1 else 75)
    grades = reviewed(history).grades
    marked = [index for index, grade in enumerate(grades) if grade.is_marked_down]
    for index in (0, 17, 40, *marked[:3]):
        deal = with_unseen_cards_rearranged(history_of(history.deal, history.moves[:index]), index)
        assert deal.deck != history.deal.deck
        assert last_grade(history_of(deal, history.moves[: index + 1])) == grades[index]


@pytest.mark.slow
@every_game
def test_the_move_that_the_hint_gives_is_never_marked_down(game):
    history, first, _ = rescued(game)
    for grade in reviewed(history).grades[first:]:
        assert (grade.is_marked_down, grade.better, grade.cost or 0) == (False, None, 0)


def test_a_traditional_move_keeps_its_cost_and_is_described_kindly():
    history = played_by(band_player, "puss", 100007)
    grades, summary = reviewed(history)
    assert summary.given > 10 and not any(grade.is_mistake for grade in grades)
    worst = grades[summary.worst[0]]
    assert worst.cost == max(grade.cost or 0 for grade in grades)
    assert facts_text(history.deal.game, worst.reason).endswith("That is the traditional move.")


def test_a_side_filled_from_the_stock_unseen_is_marked_down():
    history = played_by(blind_filler, "fort", 100005)
    grades, summary = reviewed(history)
    first = next(
        at for at, move in enumerate(history.moves) if move.source == "stock" and move.target
    )
    assert (history.status, grades[first].idea) == ("lost", Idea.LOOK_FIRST)
    assert summary.verdict.claim != Claim.LUCK_LOST_IT


def blind_filler(position, dice):
    """Plays as the coach would, but fills every empty side from the stock at once."""
    legal = engine.legal_moves(position)
    fills = [move for move in legal if move.source == "stock" and move.target in SIDES]
    return fills[0] if fills else policy.choose(position).move


def test_each_decision_costs_the_points_that_it_took_off_the_chance():
    history = random_game(GAMES["sir-tommy"], 2, 30)
    grades, summary = reviewed(history)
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
    grades, summary = reviewed(plainly_played("pigtail", 4))
    grade = grades[summary.mistake]
    assert (grade.name, grade.chance) == ("blunder", None)
    assert summary.verdict == fact(Claim.MOVE_LOST_IT, figures=(42,))
    assert facts_text(GAMES["pigtail"], grade.reason) == (
        "The 6♦ took the place of its twin in the plait, which must now wait for the buried 5♦. "
        "That lost the game. It follows the method, but the rule has an exception here."
    )
    assert reviewed(plainly_played("pigtail", 5)).grades[100].idea == Idea.TWIN_FIRST


def test_in_puss_the_certain_win_is_given_up_in_the_first_pass_and_the_game_lost_in_the_second():
    history = plainly_played("puss", 17)
    grades, summary = reviewed(history)
    redeal = history.moves.index(parse_move("redeal"))
    assert any(each.reason and each.reason.says(Claim.RISKED_THE_WIN) for each in grades[:redeal])
    assert grades[redeal - 1].score == history.first_pass_score
    assert (summary.mistake > redeal, grades[summary.mistake].name) == (True, "blunder")
    assert engine.is_won(engine.play_all(history.positions[summary.mistake], summary.win))


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["pigtail", "pigtail-hoffmann", "puss"])
def test_a_late_mistake_names_the_cards_that_it_blocked(game_id):
    blamed = 0
    for number in range(1, 17):
        history = plainly_played(game_id, number)
        if history.status == "won":
            continue
        grades, summary = reviewed(history)
        if (summary.mistake or 0) >= first_with_all_seen(history.positions):
            assert grades[summary.mistake].reason.facts[0].cards
            blamed += 1
    assert blamed >= 2


@pytest.mark.slow
@pytest.mark.parametrize("game_id, deals", [("puss", 14), ("pigtail", 14)])
def test_nine_in_ten_of_a_plain_player_s_losses_get_a_mistake_and_a_win(game_id, deals):
    named = [is_mistake_named(numbered(game_id, number).deal) for number in range(1, deals)]
    assert named.count(True) >= max(3, 9 * named.count(False))


def test_the_only_move_is_forced_and_progress_is_reported():
    history, heard = plainly_played("pigtail", 1), []
    grades, _ = finish(Reviewer(history.positions, history.moves).review(heard.append))
    assert heard == list(range(1, history.move_count + 1))
    for position, grade in zip(history.positions, grades, strict=False):
        assert (grade.name == "forced") == (len(engine.legal_moves(position)) == 1)
