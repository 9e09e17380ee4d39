import subprocess
import sys

import pytest

from game.cli.bench import after_random_first_pass
from game.rules import engine
from game.solver.proof import explain, find_jam
from game.solver.review import review
from game.solver.search import Search, solve
from tests.tables import every_game, lost_game, numbered, plait_deal, winning_number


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
    search, pauses = Search(position), 0
    while search.advance(7) is None:
        pauses += 1
    assert pauses > 5
    assert search.answer == solve(position, steps=10**6)


def test_a_spent_budget_is_unknown_and_never_lost():
    position = numbered("pigtail", winning_number("pigtail")).position
    assert solve(position, steps=1).verdict == solve(position, seconds=0).verdict == "unknown"


def test_the_face_up_cards_prove_a_loss_and_say_why():
    deal = plait_deal("pigtail", end="6H 6H 7H", corners="8H 8H 9H 9H")
    position = deal.start()
    assert solve(position, steps=1).verdict == "lost"
    assert explain(position, find_jam(position)) == (
        "However you play, 24 cards get stuck: "
        "the 7♥ is left waiting for the 6♥, buried in the plait"
    )


def test_the_review_finds_the_losing_move_and_a_better_one():
    positions = lost_game().positions
    work = review(positions, lost_game().moves, 12_000)
    with pytest.raises(StopIteration) as end:
        while True:
            next(work)
    alive, dead, line = end.value.value
    assert alive > 0, "one empty reserve is as good as another"
    assert alive < dead < len(positions)
    assert engine.is_won(engine.play_all(positions[alive], line))
    assert engine.play(positions[alive], line[0]) != positions[alive + 1]
    assert solve(positions[dead], steps=20_000).verdict == "lost"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_the_widest_search_stays_under_150_mb():
    program = """
import gc
from itertools import islice
from game.play.deal import Deal
from game.rules.catalogue import GAMES
from game.solver import corner_beam, exhaustive, proof, side_beam, strategy

gc.disable()  # quicker, and it can only raise the peak
corner, plait = (Deal.numbered(GAMES[name], 4).start() for name in ("old-patience", "fort"))
for search, steps in (
    (corner_beam.CornerBeam(corner).search(strategy.CORNER_WIDTHS[-1], thorough=True), 50_000),
    (side_beam.SideBeam(plait, proof.Table(plait)).search(strategy.PLAIT_WIDTHS[-1]), 30_000),
    (exhaustive.search(corner), exhaustive.MOST_POSITIONS),
):
    assert sum(1 for _ in islice(search, steps)) == steps, "it should reach its full size"
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
    assert int(subprocess.check_output([sys.executable, "-c", program])) < 150_000
