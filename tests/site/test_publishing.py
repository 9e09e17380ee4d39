"""The step of the Pages workflow that decides whether to publish, run with a stand-in for `gh`."""

import os
import re
import subprocess
import textwrap

import pytest

from game.site.files import ROOT

GH = """
gh() {
  case "$2" in
    */pages) [ -n "$SOURCE" ] && echo "$SOURCE" ;;
    */commits/main) echo "$NEWEST" ;;
    *head_sha=$PASSED) echo 1 ;;
    *) echo 0 ;;
  esac
}
"""


@pytest.mark.parametrize(
    "changes, is_published",
    [
        pytest.param({}, True, id="by hand, after CI has passed"),
        pytest.param({"PASSED": "old", "JUST_PASSED": "new"}, True, id="the list of runs lags"),
        pytest.param({"JUST_PASSED": "old"}, True, id="an older run ends last"),
        pytest.param({"PASSED": "old", "JUST_PASSED": "old"}, False, id="only an older one passed"),
        pytest.param({"NEWEST": "newer", "JUST_PASSED": "new"}, False, id="main has moved on"),
        pytest.param({"SOURCE": ""}, False, id="Pages is off"),
        pytest.param({"SOURCE": "legacy"}, False, id="Pages serves a branch"),
    ],
)
def test_only_the_newest_commit_is_published_and_only_if_it_passed(tmp_path, changes, is_published):
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    step = textwrap.dedent(re.search(r"run: \|\n(.*?)\n\n", workflow, re.DOTALL)[1])
    (output := tmp_path / "output").touch()
    facts = {"SOURCE": "workflow", "NEWEST": "new", "PASSED": "new", "JUST_PASSED": "false"}
    github = {"GITHUB_SHA": "new", "GITHUB_REPOSITORY": "a/b", "GITHUB_OUTPUT": str(output)}
    env = os.environ | facts | github | changes
    subprocess.run(["bash", "-ec", GH + step], env=env, check=True)
    assert output.read_text() == ("publish=true\n" if is_published else "")
