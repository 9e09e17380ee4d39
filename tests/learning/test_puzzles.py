"""The shipped puzzles, against searches that share nothing with the ones that mined them."""

import hashlib
import json
from datetime import date, timedelta
from functools import cache

import pytest

from game.cli.main import main
from game.cli.mining.finding import SORTS, puzzles_in
from game.coach import methods
from game.coach.spoiling import why_it_spoils
from game.play.automatic import finishing_moves
from game.play.puzzles import KINDS, puzzles_of_the_day, read_puzzles, write_puzzles
from game.play.record import read_record
from game.play.winnable import LEVELS
from game.reasons.claims import Claim
from game.reasons.ideas import method_of
from game.reasons.reason import because
from game.rules import engine
from game.rules.cards import suit
from game.rules.catalogue import RESERVES
from game.rules.moves import Move, parse_move
from game.rules.safety import safe_move
from game.solver.goals import goal_of
from game.solver.proof import find_jam
from game.view.coaching.facts import facts_text
from tests.coach.facts import Scene, is_of_its_kind, verify
from tests.tables import PUZZLES, PUZZLES_TEXT

LAST_DEALS = {
    ("ending", "pigtail"): 5033126,
    ("twin", "pigtail"): 5006325,
    ("batch", "puss"): 5001054,
    ("ending", "puss"): 5001757,
}
every_sort = pytest.mark.parametrize("name", SORTS)


def of_sort(name):
    return [each for each in PUZZLES if (each.kind, each.game) == SORTS[name][:2]]


@cache
def start_of(puzzle):
    return puzzle.start().position


def most_home(position, to_place):
    """The cards that are home after the best play of a batch, trying every way."""
    if to_place:
        places = (engine.play(position, Move("stock", reserve)) for reserve in RESERVES)
        return max(most_home(each, to_place - 1) for each in places)
    plays = (engine.play(position, move) for move in engine.home_moves(position))
    return max((most_home(each, 0) for each in plays), default=position.cards_home)


def can_win(position, lost):
    """Every legal move is tried, with no proof or safe card to cut the search short."""
    piles = position.piles
    cells = sorted(piles[pile] for pile in piles if pile[0] in "rc" or pile[1:].isdigit())
    key = piles["stock"], piles.get("waste"), piles.get("plait"), *cells
    if key in lost:
        return False
    moves = engine.legal_moves(position)
    if engine.is_won(position) or any(can_win(engine.play(position, each), lost) for each in moves):
        return True
    lost.add(key)
    return False


def is_solved(puzzle, position):
    if puzzle.kind == "batch":
        return position.cards_home == start_of(puzzle).cards_home + puzzle.target
    if puzzle.kind == "ending":
        return engine.is_won(position)
    plays = (engine.play(position, move) for move in engine.home_moves(position))
    return not find_jam(position) and all(map(find_jam, plays))


def test_there_are_600_in_40_kb_with_every_kind_at_every_level():
    assert len({each.id for each in PUZZLES}) == len(PUZZLES) >= 600
    assert len({(each.kind, each.game, each.level) for each in PUZZLES}) == 4 * 3
    assert write_puzzles(read_puzzles(PUZZLES_TEXT)) == PUZZLES_TEXT


def test_no_id_has_changed():
    """Links and stored progress name them. Puzzles mined later come from later deals."""
    first_mined = sorted(
        each.id for each in PUZZLES if each.deal_number <= LAST_DEALS[each.kind, each.game.id]
    )
    assert hashlib.sha256(" ".join(first_mined).encode()).hexdigest()[:12] == "9fe9710bfccb"


@pytest.mark.slow
@every_sort
def test_every_solution_solves_in_ten_decisions_and_its_length_gives_the_level(name):
    for puzzle in of_sort(name):
        position, length, decisions = start_of(puzzle), 0, 0
        goal = goal_of(puzzle.kind, position, puzzle.target)
        for move in puzzle.line():
            assert move in goal.allowed(position) and not is_solved(puzzle, position)
            if not finishing_moves(position):
                length += 1
                if not (puzzle.kind == "ending" and safe_move(position)):
                    afterwards = (engine.play(position, each) for each in goal.allowed(position))
                    decisions += not all(map(goal.can_be_met, afterwards))
            position = engine.play(position, move)
        assert is_solved(puzzle, position) and goal.is_met(position), puzzle.id
        assert 1 <= decisions <= 10, puzzle.id
        least = SORTS[name].lengths[LEVELS.index(puzzle.level) :]
        assert least[0] <= length < least[1], puzzle.id


@every_sort
def test_the_obvious_play_fails(name):
    for puzzle in of_sort(name):
        position, rules = start_of(puzzle), method_of(puzzle.game)[: SORTS[name].plain_rules]
        goal = goal_of(puzzle.kind, position, puzzle.target)
        while allowed := goal.allowed(position):
            assert not is_solved(puzzle, position), puzzle.id
            if (move := methods.choose(position, rules).move) not in allowed:
                break
            position = engine.play(position, move)
        assert not is_solved(puzzle, position), puzzle.id


@pytest.mark.slow
def test_no_batch_can_send_more_home_than_it_asks():
    for puzzle in of_sort("batch"):
        start = start_of(puzzle)
        assert most_home(start, 4) - start.cards_home == puzzle.target, puzzle.id


@pytest.mark.slow
@every_sort
def test_a_move_is_accepted_exactly_if_it_leaves_a_solution(name):
    """Every move that could be made on the way through every tenth puzzle."""
    for puzzle in of_sort(name)[::10]:
        position = start = start_of(puzzle)
        goal, lost = goal_of(puzzle.kind, start, puzzle.target), set()
        for right in puzzle.line():
            for move in goal.allowed(position):
                after = engine.play(position, move)
                if puzzle.kind == "batch":
                    most = most_home(after, start.dealt + 4 - after.dealt) - start.cards_home
                    is_right = most == puzzle.target
                    if not is_right:
                        reason = why_it_spoils(goal, position, move, goal.solution(position))
                        assert reason.facts[-1].figures == (most,)
                else:
                    is_right = (
                        can_win(after, lost) if puzzle.kind == "ending" else not find_jam(after)
                    )
                assert goal.can_be_met(after) == is_right, (puzzle.id, move)
            position = engine.play(position, right)


def wrong_moves(puzzle):
    """Each that can be made on the way through it, with its position and the rest of the line."""
    position, line = start_of(puzzle), puzzle.line()
    goal = goal_of(puzzle.kind, position, puzzle.target)
    for index, right in enumerate(line):
        for move in goal.allowed(position):
            if not goal.can_be_met(engine.play(position, move)):
                reason = why_it_spoils(goal, position, move, line[index:])
                yield Scene(position, move, line[index:]), reason
        position = engine.play(position, right)


@pytest.mark.slow
@every_sort
def test_every_wrong_move_of_every_puzzle_names_the_cards_that_it_blocked(name):
    named = []
    for puzzle in of_sort(name):
        for scene, reason in wrong_moves(puzzle):
            cause = reason.facts[0]
            assert facts_text(puzzle.game, reason)
            if cause.claim == Claim.COVERED_A_NEEDED_CARD:
                card, covered = cause.cards
                assert card == scene.card and covered in scene.before.piles[scene.move.target]
                assert covered in scene.going_home() and not is_of_its_kind(scene, card, covered)
            else:
                verify(scene, because(None, cause))
            if puzzle.kind == "twin":
                assert {suit(card) for card in cause.cards} == {suit(scene.card)}
            named.append(len(cause.cards) >= 2)
    assert sum(named) >= 0.95 * len(named) > 0


@pytest.mark.parametrize(
    "puzzle_id, step, move, sentence",
    [
        ("ec56e46df", 1, "stock-r3", "The K♠ buried the Q♠ still deeper."),
        (
            "t42472c2b",
            0,
            "s2-f1",
            "The 5♣ took the place of its twin in the plait, "
            "which must now wait for the buried 3♣.",
        ),
    ],
)
def test_a_wrong_move_is_blamed_on_what_it_did(puzzle_id, step, move, sentence):
    (puzzle,) = (each for each in PUZZLES if each.id == puzzle_id)
    said = {
        (len(puzzle.line()) - len(scene.onwards), str(scene.move)): facts_text(puzzle.game, reason)
        for scene, reason in wrong_moves(puzzle)
    }
    assert said[step, move].startswith(sentence)


@pytest.mark.slow
@every_sort
def test_the_miner_finds_the_shipped_puzzles_again(name):
    for puzzle in of_sort(name)[::40]:
        assert puzzle in puzzles_in((name, puzzle.deal_number))


def test_each_day_has_one_of_each_level_and_kind_and_none_comes_again_for_months():
    days = [date(2027, 1, 1) + timedelta(offset) for offset in range(120)]
    chosen = [puzzles_of_the_day(PUZZLES, day) for day in days]
    for three in chosen:
        assert [each.level for each in three] == list(LEVELS)
        assert {each.kind for each in three} == set(KINDS)
    assert len({each.id for three in chosen for each in three}) == 360
    assert puzzles_of_the_day(PUZZLES[::-1], days[0]) == chosen[0]


def test_the_command_lists_them_with_records_that_replay(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [each["id"] for each in listed] == [each.id for each in PUZZLES]
    for fields, puzzle in list(zip(listed, PUZZLES, strict=True))[::20]:
        start = read_record(fields["record"]).position
        assert is_solved(puzzle, engine.play_all(start, map(parse_move, fields["line"])))
        assert (fields["target"] is None) == (fields["kind"] != "batch")
        assert (fields["level"], fields["idea"]) == (puzzle.level, puzzle.idea.value)
