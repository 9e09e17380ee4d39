import json
import os
import re
import subprocess
import sys

import pytest

from game.cli.records import solve_report
from game.play.record import read_record, write_record
from game.play.statistics import wilson_interval
from game.play.winnable import shipped
from game.site import files as site
from game.solver import exhaustive
from game.solver.corner import searches
from tests.tables import coached_moves, lost_game, numbered, plainly_played, reviewed, won_game


def patience(*arguments, stdin="", env=None):
    command = [sys.executable, "-S", "-m", "game", *map(str, arguments)]  # -S: nothing installed
    result = subprocess.run(
        command,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=site.ROOT,
        env=os.environ | (env or {}),
        check=False,
    )
    assert "Traceback" not in result.stderr
    return result


def test_deal_prints_a_record_that_check_reads():
    record = patience("deal", "Try Again", "1234").stdout
    assert record == "game: old-patience\ndeal: 1234\nmoves:\n"
    table = json.loads(patience("check", "--json", "-", stdin=record).stdout)
    assert (table["game"], table["status"], len(table["piles"]["stock"])) == (
        "old-patience",
        "playing",
        52,
    )
    assert table["legal"] == ["stock-r1", "stock-r2", "stock-r3", "stock-r4"]
    assert "(51 face down)" in patience("check", "-", stdin=record).stdout


def test_each_file_gets_a_line_in_order_and_a_bad_one_sets_the_status(tmp_path):
    (tmp_path / "won").write_text(write_record(won_game("puss")), encoding="utf-16")
    (tmp_path / "bad").write_text("game: puss\ndeal: 1\nmoves: draw")
    result = patience(
        "check", "--json", tmp_path / "bad", tmp_path / "won", tmp_path / "none", tmp_path
    )
    bad, won, missing, folder = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert bad["error"].startswith("move 1, draw: ")
    assert (won["status"], won["legal"]) == ("won", [])
    assert "cannot be read" in missing["error"]
    assert "cannot be read" in folder["error"]


@pytest.mark.parametrize(
    "command, key, value", [("solve", "verdict", "winnable"), ("play", "status", "won")]
)
def test_solve_and_play_give_the_rest_of_the_game(command, key, value):
    record = write_record(won_game("pigtail", 30))
    answer = json.loads(patience(command, "--json", "-", stdin=record).stdout)
    assert answer[key] == value
    assert read_record(record + " ".join(answer["moves"])).status == "won"


def test_hint_gives_a_move_and_its_reason_or_says_that_the_game_is_over():
    answer = json.loads(
        patience("hint", "--json", "-", stdin=write_record(won_game("fort", 9))).stdout
    )
    assert answer["move"] == str(won_game("fort").moves[9])
    assert (answer["idea"], answer["reason"][:15]) == ("play-home", "Play what fits.")
    assert (
        json.loads(patience("hint", "--json", "-", stdin=write_record(lost_game())).stdout)["move"]
        is None
    )


@pytest.mark.parametrize("style", ["best", "method", "traditional"])
def test_hint_and_play_take_a_style(style):
    record, moves = "game: puss\ndeal: 3", list(map(str, coached_moves("puss", 3, style)))
    played = json.loads(patience("play", "--json", "--style", style, "-", stdin=record).stdout)
    assert played["moves"] == moves
    record += "\nmoves: " + " ".join(moves[:20])
    hinted = json.loads(patience("hint", "--json", "--style", style, "-", stdin=record).stdout)
    assert hinted["move"] == moves[20]


@pytest.mark.parametrize("command", ["hint", "play"])
def test_a_game_without_a_method_says_so(command):
    done = patience(command, "--style", "method", "-", stdin="game: puss.pickup-fixed\ndeal: 3")
    assert done.returncode == 1
    assert "puss.pickup-fixed has no method" in done.stderr


def test_review_gives_the_cost_of_each_move_and_the_game_s_luck():
    history = plainly_played("puss", 3)
    answer = json.loads(patience("review", "--json", "-", stdin=write_record(history)).stdout)
    costs = [each["cost"] for each in answer["moves"] if each["score"] is not None]
    assert (answer["unit"], answer["given_away"]) == ("cards", pytest.approx(sum(costs)))
    assert answer["luck"] == reviewed(history).summary.luck


def test_review_grades_each_move_or_prints_the_summary_and_the_moves_marked_down():
    history = plainly_played("pigtail", 4)
    answer = json.loads(patience("review", "--json", "-", stdin=write_record(history)).stdout)
    assert (answer["game"], answer["status"]) == ("pigtail", "lost")
    assert [each["move"] for each in answer["moves"]] == list(map(str, history.moves))
    for each in answer["moves"]:
        assert (each["better"] is None) == (each["grade"] in ("forced", "good"))
        assert (each["chance"], each["score"], each["cost"]) == (None, None, None)
    assert answer["moves"][12]["idea"] == "near-home"
    assert (answer["given_away"], answer["luck"], answer["unit"]) == (None, None, None)
    text = patience("review", "-", stdin=write_record(history)).stdout
    assert "Par: a win in 4 passes. Move 42 lost it.\nMove 42 cost most." in text
    assert "  42. waste-f3  blunder, better draw. The 6♦ took the place of its twin" in text


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "dance",
        "deal klondike",
        "deal puss 0",
        "check",
        "solve - --seconds nan",
        "serve --port 70000",
    ],
)
def test_wrong_usage_exits_with_2(arguments):
    assert patience(*arguments.split()).returncode == 2


def test_a_terminal_without_suit_signs_gets_letters():
    result = patience("check", "-", stdin="game: puss\ndeal: 1", env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, "\\u" in result.stdout) == (0, False)
    assert "f2     AD" in result.stdout


@pytest.mark.skipif(os.name == "nt", reason="closes a stream with the shell")
@pytest.mark.parametrize("closing, words", [("<&-", "standard input"), (">&-", "standard output")])
def test_a_closed_stream_gets_a_sentence(closing, words):
    command = ["sh", "-c", f'"$0" -m game check - {closing}', sys.executable]
    result = subprocess.run(command, cwd=site.ROOT, input="", capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"{words} is closed" in result.stderr


def test_more_time_is_advised_only_if_the_time_ran_out(monkeypatch):
    assert "--seconds allows longer" in solve_report(numbered("sir-tommy", 42), 0).text
    monkeypatch.setattr(searches, "WIDTHS", (1,))
    monkeypatch.setattr(exhaustive, "MOST_POSITIONS", 10)
    text = solve_report(numbered("sir-tommy", 42), 3600).text
    assert ("more time would not help" in text, "3600" in text) == (True, False)


@pytest.mark.slow
def test_bench_counts_every_deal():
    result = patience("bench", "flapper", "--deals", "4", "--json")
    figures = json.loads(result.stdout)
    assert figures["winnable"] + figures["lost"] == 4
    assert figures["coach_won"] == figures["winnable"]
    assert figures["review"]["named"] <= figures["review"]["losses"] <= figures["winnable"]
    assert "4/4" in result.stderr


def test_the_intervals_are_wilson_s():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=0.0001)


def test_the_records_in_the_docs_are_valid():
    text = (site.ROOT / "docs/records.md").read_text(encoding="utf-8")
    records = re.findall(r"```record\n(.*?)```", text, re.DOTALL)
    assert records
    assert all(read_record(record).status == "playing" for record in records)


def test_deal_gives_a_level_or_says_why_not():
    deal = read_record(patience("deal", "pigtail", "--level", "hard").stdout).deal
    assert deal.number in shipped("hard", "pigtail")
    for game_id in ("puss", "pigtail.corners-free"):
        result = patience("deal", game_id, "--level", "easy")
        assert (result.returncode, f"{game_id} has no levels" in result.stderr) == (1, True)
    assert patience("deal", "pigtail", "7", "--level", "easy").returncode == 2


def test_the_commands_take_house_rules():
    record = patience("deal", "Sir Tommy.redeals-1.pickup-fixed", "3").stdout
    assert record.startswith("game: puss.building-any.dealing-singly.pickup-fixed\n")
    assert json.loads(patience("play", "--json", "-", stdin=record).stdout)["status"] == "won"
    assert "pigtail.plait-22.waste-no" in patience("bench", "clans.waste-no", "--deals", "2").stdout
