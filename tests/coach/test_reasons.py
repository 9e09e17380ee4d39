"""Every fact of every hint and grade is checked against the table, and against what follows."""

from collections import defaultdict
from functools import cache

import pytest

from game.coach import methods
from game.coach.advice import Coach, follow_hints
from game.coach.sight import as_seen, sight_of
from game.play.record import read_game
from game.reasons.claims import Claim
from game.reasons.ideas import Idea, method_of
from game.reasons.reason import fact
from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.cards import label
from game.rules.catalogue import GAMES, RESERVES
from game.rules.likeness import are_alike
from game.rules.safety import is_safe
from game.solver.work import finish
from game.view.coaching.facts import fact_sentence
from game.view.coaching.hints import hint_text
from game.view.coaching.ideas import idea_name, idea_rule
from tests.coach.facts import CHECKS, Scene, verify
from tests.tables import every_game, house_sample, plainly_played, random_game, reviewed

# The verdicts and the puzzles' claims, which test_verdict.py and tests/learning check.
CHECKED_ELSEWHERE = list(Claim)[list(Claim).index(Claim.WON_WITH_NO_MISTAKE) :]
EXCEPTIONS = {claim for claim in Claim if claim.name.startswith("METHOD")}


@cache
def hinted(game, seed, own_moves, style="best"):
    history = random_game(game, seed, own_moves)
    first, hints = history.move_count, list(follow_hints(history.positions, history.moves, style))
    history.play([hint.move for hint in hints])
    return history, first, hints


def rescued(game):
    """The coach takes over from a random player: early in one game, late in the next."""
    return hinted(game, *((7, 70) if list(GAMES).index(game.id) % 2 else (6, 25)))


def check_every_fact(history, first, hints):
    assert history.status != "playing"
    positions, moves = history.positions, history.moves
    for index, (move, reason) in enumerate(hints, first):
        verify(Scene(positions[index], move, moves[index:]), reason)
        assert reason.facts, "no move goes unexplained"
        assert "{" not in hint_text(positions[index], move, reason)


def check_every_grade(history):
    review = grades, summary = reviewed(history)
    for index, (position, move) in enumerate(zip(history.positions, history.moves, strict=False)):
        if grades[index].is_marked_down:
            onwards = summary.win if index == summary.mistake else [grades[index].better]
            verify(Scene(position, move, onwards), grades[index].reason)
    return review


def test_every_claim_has_a_check_and_a_sentence():
    assert set(CHECKS) == set(Claim) - set(CHECKED_ELSEWHERE)
    for claim in Claim:
        sentence = fact_sentence(GAMES["pigtail"], fact(claim, 1, 2, 3, pile="r1", figures=(2, 1)))
        assert sentence[0].isupper() and sentence.endswith(".")


@pytest.mark.parametrize("idea", Idea)
def test_every_idea_has_a_short_name_and_a_short_rule(idea):
    name, rule = idea_name(GAMES["fort"], idea), idea_rule(GAMES["fort"], idea)
    assert len(name.split()) <= 7
    assert rule.endswith(".") and rule.count(".") == (3 if idea == Idea.TWIN_FIRST else 1)
    assert "{" not in name + rule and "plait" not in name + rule, "Fort has a garrison"


@pytest.mark.slow
@every_game
def test_every_fact_of_every_hint_is_true(game):
    for played in (hinted(game, 5, 0), rescued(game), hinted(game, 8, 0, "method")):
        check_every_fact(*played)


@pytest.mark.slow
@house_sample
def test_so_is_every_fact_under_house_rules_where_no_method_is_spoken_of(game):
    history, first, hints = hinted(game, 5, 0)
    check_every_fact(history, first, hints)
    assert not any(each.claim in EXCEPTIONS for hint in hints for each in hint.reason.facts)


@pytest.mark.slow
@every_game
def test_every_fact_of_every_grade_is_true(game):
    marked_down = check_every_grade(plainly_played(game.id, 1)).marked_down
    assert marked_down + check_every_grade(random_game(game, 2, 300)).marked_down


@pytest.mark.slow
@every_game
def test_a_safe_card_is_played_first_and_a_card_that_fits_is_never_passed_over_in_silence(game):
    history, _, hints = hinted(game, 5, 0)
    for position, (move, reason) in zip(history.positions, hints, strict=False):
        homes, text = engine.home_moves(position), hint_text(position, move, reason)
        if homes and not move.goes_home and not reason.says(Claim.CANNOT_BE_WON):
            assert not any(is_safe(position, each) for each in homes), text
            assert any(label(position.top(each.source)) in text for each in homes), text


@pytest.mark.parametrize("game_id, number", [("pigtail", 100003), ("puss", 100007)])
def test_the_deals_whose_hints_once_misled(game_id, number):
    check_every_fact(*hinted(GAMES[game_id], number, 0))


@pytest.mark.parametrize("game_id", ["puss", "sir-tommy"])
def test_a_placing_is_called_an_exception_exactly_when_the_method_places_otherwise(game_id):
    history, _, hints = hinted(GAMES[game_id], 5, 0)
    counts = defaultdict(int)
    for position, (move, reason) in zip(history.positions, hints, strict=False):
        if move.target in RESERVES and not reason.says(Claim.CANNOT_BE_WON):
            is_taught = are_alike(position, move, methods.choose(as_seen(position)).move)
            assert is_taught != any(each.claim in EXCEPTIONS for each in reason.facts)
            if is_taught:
                assert reason.idea in method_of(position.game)
                name = idea_name(position.game, reason.idea)
                assert hint_text(position, move, reason).startswith(name)
            counts[is_taught] += 1
    assert counts[True] > counts[False] > 0


@pytest.mark.parametrize("game_id, number", [("pigtail", 5), ("pigtail", 7), ("braid", 2)])
def test_a_card_is_never_kept_and_passed_over_for_the_same_reason(game_id, number):
    _, _, hints = hinted(GAMES[game_id], number, 0)
    verdicts = {Claim.SHORT_ENOUGH, Claim.TOO_LONG} | EXCEPTIONS
    is_kept = defaultdict(set)
    for move, reason in hints:
        if reason.idea == Idea.NEAR_HOME:
            # The figures of a plain verdict are grounds, but the verdict itself is not.
            grounds = (each[1:] if each.claim in verdicts else each for each in reason.facts)
            is_kept[tuple(grounds)].add(move.kind == "card")
    assert {len(each) for each in is_kept.values()} == {1}


def test_what_changed_is_said_when_a_card_that_was_passed_over_is_kept():
    history, _, hints = hinted(GAMES["pigtail"], 5, 0)
    passed, kept = (hint_text(history.positions[at], *hints[at]) for at in (17, 25))
    assert "Draw. The 10♦ waits for 2 cards. With 1 place empty, that is too long." in passed
    assert "Keep the 10♦" in kept and "you can reach: 9♦." in kept


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["puss", "puss-classic"])
def test_the_traditional_coach_keeps_to_the_bands_unless_it_says_why_not_and_wins(game_id):
    for seed in range(1, 7):
        history, first, hints = hinted(GAMES[game_id], seed, 0, "traditional")
        assert history.status == "won"
        check_every_fact(history, first, hints)
        for position, (move, reason) in zip(history.positions, hints, strict=False):
            if position.redeals_left and move.target in RESERVES:
                in_its_band = move.target == band_reserve(position.top("stock"))
                assert in_its_band or reason.says(Claim.LEAVES_THE_BANDS)


def ratings_of(history, count):
    return finish(Coach().rate(sight_of(history.positions[: count + 1], history.moves[:count])))


@pytest.mark.parametrize(
    "game_id, moves", [("sir-tommy", 20), ("puss", 20), ("puss", 80), ("puss.building-any", 20)]
)
def test_all_four_reserves_are_rated_and_none_above_the_hint_s(game_id, moves):
    history, _, hints = hinted(read_game(game_id), 5, 0)
    index = next(at for at in range(moves, 200) if hints[at].move.target in RESERVES)
    ratings = ratings_of(history, index)
    assert list(ratings) == list(RESERVES)
    order = ["risky", "loses", "weaker", "unsure", "best", "wins"]
    values = {
        pile: order.index(rating) - 9 if rating in order else rating
        for pile, rating in ratings.items()
    }
    assert values[hints[index].move.target] == max(values.values())


def test_on_a_muddled_table_the_least_risky_reserve_still_gets_a_score():
    history = random_game(GAMES["puss"], 3, 40)
    rated = [ratings_of(history, count) for count in range(10, 40)]
    assert any("risky" in each.values() for each in rated)
    assert all(any(isinstance(rating, float) for rating in each.values()) for each in rated)
