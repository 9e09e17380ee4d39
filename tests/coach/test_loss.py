"""One answer to "is this lost?": for the hint, Rate all, the review and the library."""

from bisect import bisect_left
from functools import partial
from itertools import count, islice

import pytest

import game
from game.coach.advice import Coach
from game.coach.loss import is_lost, visible_loss
from game.coach.planner import Planner
from game.coach.players import careless_player, slipping_coach, snug_player
from game.coach.sight import as_seen, first_with_all_seen, sight_of
from game.reasons.claims import Claim
from game.rules import engine
from game.solver.work import finish
from tests.coach import brute_force
from tests.tables import plainly_played, played_by, played_by_the_method, recorded, reviewed

PLAYERS = snug_player, careless_player, partial(slipping_coach, slips=5)


def sight_at(history, index):
    return sight_of(history.positions[: index + 1], history.moves[:index])


def check_the_loss(history):
    positions, (grades, summary) = history.positions, reviewed(history)
    first = bisect_left(positions, True, key=brute_force.is_lost)
    assert [each.is_too_late for each in grades] == [at >= first for at in range(len(grades))]
    assert not any(each.chance or each.is_marked_down for each in grades[first:])
    assert not visible_loss(as_seen(positions[first - 1]))
    for index in range(first, min(first + 3, history.move_count)):
        assert Coach().hint(sight_at(history, index)).reason.says(Claim.CANNOT_BE_WON)
        assert set(finish(Coach().rate(sight_at(history, index))).values()) <= {"loses"}

    assert summary.lost_by == first - 1
    before, move = positions[first - 1], history.moves[first - 1]
    has_turned_a_card = move.source == "stock" and len(before.piles["stock"]) > 1
    if has_turned_a_card and brute_force.can_clear(engine.play(before, move)):
        assert summary.verdict.claim == Claim.CARD_LOST_IT
        assert summary.verdict.cards == (positions[first].top("stock"),)
    else:
        blamed = grades[first - 1]
        assert (summary.verdict.claim, summary.verdict.figures) == (Claim.MOVE_LOST_IT, (first,))
        assert (blamed.name, blamed.chance) == ("blunder", 0)
        instead = engine.play(before, blamed.better)
        assert brute_force.can_clear(instead)


def lost_games(game_id, first_deal, wanted):
    played = (played_by(PLAYERS[n % 3], game_id, n) for n in count(first_deal))
    return islice((each for each in played if each.status == "lost"), wanted)


@pytest.mark.parametrize("game_id", ["sir-tommy", "old-patience", "puss.redeals-0"])
def test_the_review_finds_the_first_lost_position_and_what_led_there(game_id):
    for history in lost_games(game_id, 1, 3):
        check_the_loss(history)


@pytest.mark.slow
@pytest.mark.parametrize("first_deal", range(1000, 7000, 1000))
@pytest.mark.parametrize("game_id", ["sir-tommy", "old-patience"])
def test_so_it_does_in_three_hundred_lost_games_of_each(game_id, first_deal):
    for history in lost_games(game_id, first_deal, 50):
        check_the_loss(history)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["puss.redeals-0", "puss.dealing-singly.redeals-0"])
def test_and_under_house_rules(game_id):
    for history in lost_games(game_id, 1000, 30):
        check_the_loss(history)


def test_the_library_gives_no_false_hope_in_sir_tommy_22():
    history = recorded("sir-tommy-22")
    table = game.new("sir-tommy", deal=22)
    for move in history.moves[:50]:
        table.play(str(move))
    assert set(game.rate(table.seen()).values()) == {"loses"}
    assert game.hint(table).reason.startswith("This game can no longer be won.")
    for move in history.moves[50:]:
        table.play(str(move))
    review = game.review(table)
    assert review.summary.startswith("The Q♦ lost it")
    assert {(each.chance, each.better) for each in review.moves[50:]} == {(0, None)}


@pytest.mark.slow
@pytest.mark.parametrize(
    "history",
    [
        partial(plainly_played, "puss", 5),
        partial(played_by_the_method, "pigtail-hoffmann", 7),
        partial(played_by_the_method, "pigtail-strict", 1),
    ],
    ids=["puss", "hoffmann", "strict"],
)
def test_a_loss_that_only_the_solver_proves_stays_proved_and_the_review_knows_it(history):
    history, planner = history(), Planner()
    indices = range(first_with_all_seen(history.positions), history.move_count)
    said = [finish(is_lost(sight_at(history, index), planner)) for index in indices]
    assert said == sorted(said) and said[-1]
    first = indices[said.index(True)]
    assert not visible_loss(history.positions[first])
    assert finish(is_lost(sight_at(history, first + 1), Planner())), "asked afresh"
    assert all(grade.is_too_late for grade in reviewed(history).grades[first:])


def test_a_proof_is_kept_when_a_later_search_runs_out():
    history = played_by_the_method("pigtail-hoffmann", 7)
    late = history.move_count - 5
    proved = history.positions[late]

    class Tired(Planner):
        def plan(self, sight):
            yield 1
            return ()

        def verdict(self, position):
            yield 1
            return "lost" if position == proved else "unknown"

    assert not visible_loss(history.positions[late + 1])
    said = [
        finish(is_lost(sight_at(history, index), Tired())) for index in range(late - 1, late + 2)
    ]
    assert said == [False, True, True]
