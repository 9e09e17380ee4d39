"""The words that teach a method say all that it does: a reader of them plays the same."""

from statistics import mean

import pytest

import game
from game.coach import methods
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import parse_move
from tests.learning.readers import pigtail, puss, sir_tommy

READERS = {"puss": puss, "sir-tommy": sir_tommy, "pigtail": pigtail}


def play_by_the_words(game_id, number):
    """Every move that the words allow is held against the method. It takes the last of them."""
    table = game.new(game_id, deal=number)
    while table.status == "playing":
        position, choices = table._position, READERS[game_id].choices(table.seen())
        taught = methods.choose(position).move
        moves = [engine.spelled_out(position, parse_move(each)) for each in choices]
        has_a_choice = taught.kind != "card" or position.redeals_left or position.piles["stock"]
        if has_a_choice or taught.goes_home:
            broken = {str(move): methods.broken_rule(position, move) for move in moves}
            assert not any(broken.values()), f"{broken}, for {taught}\n{table}"
        if len(moves) == 1 and game_id != "puss":  # in Puss this reader breaks ties by the bands
            assert are_alike(position, moves[0], taught), f"{moves[0]}, for {taught}\n{table}"
        table.play(choices[-1])
    return table


@pytest.mark.parametrize("game_id", READERS)
@pytest.mark.parametrize("deals", [12, pytest.param(100, marks=pytest.mark.slow)])
def test_a_reader_plays_as_the_method_does_up_to_ties(game_id, deals):
    statuses = {play_by_the_words(game_id, number).status for number in range(1, deals + 1)}
    assert "won" in statuses


@pytest.mark.slow
def test_puss_s_course_followed_to_the_letter_scores_as_the_method_does():
    tables = [play_by_the_words("puss", number) for number in range(1, 301)]
    assert mean(table.score for table in tables) >= 22
    assert sum(table.status == "won" for table in tables) >= 295
