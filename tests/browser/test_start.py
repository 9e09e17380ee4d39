"""Starting the game."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.site.test_site import copy_of_checkout
from tests.tables import numbered

BOXES = """() => [...document.querySelectorAll(".card, .pad, #head, #bar")].map((each) =>
  JSON.stringify([each.dataset.card, each.getBoundingClientRect()]))"""


@pytest.fixture
def player(visit):
    """Here, every visit is a first one."""
    return visit()


def hold(page, pattern):
    """Keep matching requests waiting; the returned function lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        for route in held:
            route.fallback()

    return release


def test_a_first_visit_shows_progress_and_the_rules_while_it_waits(player):
    page = player.page
    release = hold(page, "**/pyodide.asm.wasm")
    page.goto(player.url + "#game=fort&deal=1")
    player.until("0 < progress.value && progress.value < 0.5")
    player.press("Read the rules")
    expect(page.locator("#early-rules article")).to_contain_text("garrison")
    assert page.get_attribute("#table", "data-status") is None
    release()
    player.wait().page.keyboard.press("Escape")
    expect(page.locator("#early-rules")).to_be_hidden()
    expect(page.locator("#loading")).to_be_hidden()


@pytest.mark.slow
def test_the_saved_table_is_there_before_python_and_keeps_the_first_input(new_tab):
    player = new_tab().open(numbered("pigtail", 1, "draw"))
    page = player.page
    page.add_init_script("""{
      const { instantiateStreaming } = WebAssembly;
      const released = new Promise((go) => (window.letStart = go));
      WebAssembly.instantiateStreaming = (...given) =>
        released.then(() => instantiateStreaming(...given));
    }""")
    inputs = [
        lambda: None,
        lambda: player.tap("stock"),
        lambda: page.keyboard.press("Space"),
        lambda: page.click(".pad.until"),
    ]
    for kept, make_input in enumerate(inputs):
        page.reload()
        page.wait_for_selector("[data-at=plait][data-top]")
        assert page.get_attribute("#table", "data-status") is None
        before = page.evaluate(BOXES)
        make_input()
        make_input()
        page.evaluate("() => letStart()")
        assert len(player.wait().check().history.turns) == 1 + kept
        assert len(before) > 104
        assert kept or page.evaluate(BOXES) == before, "nothing jumps"


def test_the_trimmed_library_reports_an_error_and_lacks_what_is_not_used(new_tab):
    run = new_tab().open().run_python
    assert run("'é'.encode('utf-16'); import linecache") is None
    assert "No module named 'decimal'" in run("import decimal")
    message = run("from game.rules import moves; moves.parse_mvoe")
    assert "Traceback" in message and "parse_mvoe" in message


def test_the_policy_blocks_inline_script(player, errors):
    player.open().page.evaluate(
        "() => document.body.append("
        "Object.assign(document.createElement('script'), { text: 'ran = true' }))"
    )
    assert player.page.evaluate("() => window.ran") is None
    errors.tolerate("Content Security Policy")
    while not errors:
        player.page.wait_for_timeout(20)


@pytest.mark.slow
def test_installed_from_git_patience_serves_a_game_that_asks_no_other_origin(visit, tmp_path):
    def run(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, check=True, capture_output=True)

    checkout = copy_of_checkout(tmp_path)
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    run("git", *author, "commit", "-m", "Test", cwd=checkout)
    pip = sys.executable, "-m", "pip"
    run(
        *pip,
        "wheel",
        "--no-build-isolation",
        "--no-index",
        f"git+{checkout.as_uri()}",
    )
    run(*pip, "wheel", "--no-build-isolation", "--no-index", "-w", "from-folder", checkout)
    (wheel,) = tmp_path.glob("*.whl")
    assert (tmp_path / "from-folder" / wheel.name).read_bytes() == wheel.read_bytes()
    checkout.rename(tmp_path / "gone")
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*pip, "--python", "venv", "install", "--no-index", wheel)
    patience = shutil.which("patience", path=next((tmp_path / "venv").glob("[bS]*")))
    version, usage = (
        subprocess.check_output([patience, flag], cwd=tmp_path, text=True)
        for flag in ("--version", "--help")
    )
    assert version.split()[-1] == wheel.name.split("-")[1]
    commands = set(re.findall(r"^    (\w+)", usage, re.MULTILINE))
    assert commands >= {"serve", "solve", "puzzles"}
    assert not commands & {"sync", "winnable", "levels", "mine"}
    command = [patience, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                word for word in server.stdout.readline().split() if word.startswith("http")
            )
            player, requests = visit(url=address, profile=tmp_path / "profile"), []
            player.page.context.on("request", lambda request: requests.append(request.url))
            player.open().page.keyboard.press("h")
            player.press("Do it")
            player.page.wait_for_selector("body[data-offline=ready]")
            assert (player.check().history.move_count, player.cdn.requests) == (1, [])
            assert any(url.endswith(".wasm") for url in requests)
            assert [url for url in requests if not url.startswith((address, "blob:"))] == []
        finally:
            server.terminate()


def test_the_browser_tests_get_the_same_deals_in_every_run(new_tab):
    numbers = set()
    for _ in range(2):
        player = new_tab().open()
        numbers.add(player.check().history.deal.number)
        player.page.goto(player.url + "static/icon.svg")
        player.page.evaluate("() => localStorage.clear()")
    assert len(numbers) == 1
