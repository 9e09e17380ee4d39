import io
import subprocess
import sys

import pytest

import game
from game.site.files import ROOT


def first_move(seen):
    return seen.legal_moves[0]


def test_a_simulation_is_the_same_on_any_number_of_cores():
    one, two = (game.simulate(first_move, "Pigtail", range(3, 9), cores=n) for n in (1, 2))
    assert one == two
    assert [result.deal for result in one.results] == list(range(3, 9))
    assert one.interval[0] < one.win_rate == one.wins / 6 < one.interval[1]


def test_a_strategy_that_circles_is_stopped_and_loses():
    (result,) = game.simulate(lambda seen: "draw", "flapper", deals=1).results
    assert (result.won, result.stopped, result.moves) == (False, True, 500)


# Its strategy's move is the name of the kind of process that it ran in, which the error quotes.
SCRIPT = """
import multiprocessing, sys, threading, game

def where(seen):
    return type(multiprocessing.current_process()).__name__

def main():
    {setting}
    try:
        game.simulate({strategy}, "puss", deals=[5, 6], cores=2)
    except game.IllegalMoveError as error:
        print(str(error).partition(":")[0], *error.__notes__)

if {guard}:
    main()
"""
GUARD = '__name__ == "__main__"'
THREAD = "threading.Thread(target=threading.Event().wait, daemon=True).start()"
MAC = 'import concurrent.futures.process; game.simulate; sys.platform = "darwin"'
LAMBDA = "lambda seen: where(seen)"
ALONE = "ForkProcess" if sys.platform == "linux" else "_MainProcess"


@pytest.mark.parametrize(
    "setting, strategy, guard, is_a_file, process",
    [
        pytest.param("pass", LAMBDA, GUARD, True, ALONE, id="one thread"),
        pytest.param(THREAD, "where", GUARD, True, "SpawnProcess", id="threads"),
        pytest.param(MAC, "where", GUARD, True, "SpawnProcess", id="macOS"),
        pytest.param(THREAD, LAMBDA, GUARD, True, "_MainProcess", id="no pickle"),
        pytest.param(THREAD, "where", GUARD, False, "_MainProcess", id="a notebook"),
        pytest.param(THREAD, "where", "True", True, "_MainProcess", id="no guard"),
    ],
)
def test_it_starts_processes_only_in_a_safe_way(
    tmp_path, monkeypatch, setting, strategy, guard, is_a_file, process
):
    script = SCRIPT.format(setting=setting, strategy=strategy, guard=guard)
    (path := tmp_path / "script.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = [sys.executable, path] if is_a_file else [sys.executable, "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert (done.stdout, done.stderr) == (f"{process} It was move 1 of puss, deal 5.\n", "")


@pytest.mark.parametrize("is_a_terminal", [True, False])
def test_progress_is_shown_only_on_a_terminal_and_is_wiped(monkeypatch, is_a_terminal):
    monkeypatch.setattr(sys, "stderr", output := io.StringIO())
    output.isatty = lambda: is_a_terminal
    game.simulate(first_move, "puss", deals=2, cores=1)
    shown = f"\rPlayed 1 of 2 deals\rPlayed 2 of 2 deals\r{' ' * 19}\r"
    assert output.getvalue() == (shown if is_a_terminal else "")
