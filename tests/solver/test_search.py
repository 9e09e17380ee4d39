import subprocess
import sys

import pytest

from game.cli.bench import after_random_first_pass
from game.rules import engine
from game.rules.catalogue import GAMES
from game.rules.safety import safe_move
from game.solver.hindsight import hindsight
from game.solver.lines import aims_of, carried_over
from game.solver.plait import searches
from game.solver.plait.line import moves_for
from game.solver.proof import explain, find_jam
from game.solver.search import search, solve
from game.solver.work import finish
from tests.tables import every_game, lost_game, numbered, plait_deal, winning_number, won_game


@every_game
def test_a_win_is_found_from_the_deal_and_replays(game):
    position = numbered(game.id, winning_number(game.id)).position
    answer = solve(position, steps=50_000)
    assert answer.verdict == "winnable"
    assert engine.is_won(engine.play_all(position, answer.moves))


def test_a_muddled_first_pass_is_rescued_by_the_pick_up_order():
    position = after_random_first_pass(numbered("puss", 1).deal)
    assert engine.is_won(engine.play_all(position, solve(position, steps=50_000).moves))


def test_pausing_changes_nothing():
    position = numbered("pigtail", winning_number("pigtail")).position
    paused, other = search(position), search(position)
    for _ in range(50):
        next(paused), next(other)
    assert finish(paused) == solve(position, steps=10**6)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", [name for name, game in GAMES.items() if game.packs == 2])
def test_the_rules_accept_every_plan_that_a_plait_beam_makes(game_id):
    """The solver itself passes over a plan that they refuse, so this asks the beams directly."""
    starts = [numbered(game_id, number).position for number in (5, 7)]
    plans = [
        (position, finish(beam.search(6)))
        for position in (*starts, *won_game(game_id).positions[20:-1:45])
        for beam in searches.beams_for(position)
    ]
    assert sum(bool(steps) for _, steps in plans) >= 3
    for position, steps in plans:
        assert not steps or engine.is_won(engine.play_all(position, moves_for(position, steps)))


@every_game
def test_a_win_carries_over_to_one_that_holds_no_safe_card_back(game):
    position = won_game(game.id, 30).position
    line = carried_over(position, aims_of(position, solve(position, steps=50_000).moves))
    for move in line:
        assert safe_move(position) in (None, move)
        position = engine.play(position, move)
    assert engine.is_won(position)


def test_a_spent_budget_is_unknown_and_never_lost():
    position = numbered("pigtail", winning_number("pigtail")).position
    assert solve(position, steps=1).verdict == solve(position, seconds=0).verdict == "unknown"


def test_the_face_up_cards_prove_a_loss_and_say_why():
    deal = plait_deal("pigtail", end="6H 6H 7H", corners="8H 8H 9H 9H")
    position = deal.start()
    assert solve(position, steps=1).verdict == "lost"
    assert explain(position, find_jam(position)) == (
        "However you play, 24 cards get stuck. "
        "The 7♥ must wait for the 6♥, which is buried in the plait."
    )


def test_hindsight_finds_the_losing_move_and_a_better_one():
    positions = lost_game().positions
    alive, dead, line = finish(hindsight(positions, lost_game().moves, 4_000))
    assert alive > 0, "one empty reserve is as good as another"
    assert alive < dead < len(positions)
    assert engine.is_won(engine.play_all(positions[alive], line))
    assert engine.play(positions[alive], line[0]) != positions[alive + 1]
    assert solve(positions[dead], steps=20_000).verdict == "lost"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_the_widest_search_stays_under_150_mb():
    program = """
import gc
from itertools import islice
from game.play.deal import Deal
from game.rules.catalogue import GAMES
from game.solver import exhaustive, proof
from game.solver.corner import backward_beam, searches as corners
from game.solver.plait import searches as plaits, side_beam

gc.disable()  # quicker, and it can only raise the peak
corner, plait = (Deal.numbered(GAMES[name], 4).start() for name in ("old-patience", "fort"))
for search, steps in (
    (iter(()), 0),
    (exhaustive.search(corner), exhaustive.MOST_POSITIONS // 5),
    (backward_beam.BackwardBeam(corner).search(corners.WIDTHS[-1], thorough=True), 50_000),
    (side_beam.SideBeam(plait, proof.Blockers(plait)).search(plaits.WIDTHS[-1]), 30_000),
):
    assert sum(1 for _ in islice(search, steps)) == steps, "it should reach its full size"
    print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
    peaks = subprocess.check_output([sys.executable, "-c", program]).split()
    idle, a_fifth, _, beams = map(int, peaks)
    assert max(beams, idle + 5 * (a_fifth - idle)) < 150_000  # the exhaustive one grows evenly
