"""Starting, failing to start, offline play and updates."""

import re
import shutil
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SUB_PATH, committed_site
from tests.browser.test_languages import choose_language, languages_fetched, menu
from tests.site.test_site import copy_of_checkout
from tests.tables import coached, numbered

AN_IPAD = """Object.defineProperties(navigator,
  { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })"""
BOXES = """() => [...document.querySelectorAll(".card, .pad, #head, #bar")].map((each) =>
  JSON.stringify([each.dataset.card, each.getBoundingClientRect()]))"""


@pytest.fixture
def player(visit):
    """Here, every visit is a first one."""
    return visit()


def wait_until_offline_ready(player):
    player.page.wait_for_selector("body[data-offline=ready][data-snapshot]")
    assert player.page.get_attribute("body", "data-snapshot") != "failed"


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
    expect(page.locator("#rules article:visible")).to_contain_text("garrison")
    assert page.get_attribute("#table", "data-status") is None
    release()
    player.wait().page.keyboard.press("Escape")
    expect(page.locator("#rules")).to_be_hidden()
    expect(page.locator("#loading")).to_be_hidden()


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


def test_a_checkout_plays_as_it_is_on_the_ordinary_library(visit, host):
    host.files = committed_site()
    player = visit().open()
    player.page.keyboard.press("h")
    player.press("Do it")
    assert player.moves == 1
    assert any(path.endswith("python_stdlib.zip") for path in player.cdn.requests)


def test_the_trimmed_library_reports_an_error_and_lacks_what_is_not_used(new_tab):
    run = "(code) => patience.python.then((p) => p.runPython(code)).catch((error) => error.message)"
    page = new_tab().open().page
    assert page.evaluate(run, "'é'.encode('utf-16'); import linecache") is None
    assert "No module named 'decimal'" in page.evaluate(run, "import decimal")
    message = page.evaluate(run, "from game.rules import moves; moves.parse_mvoe")
    assert "Traceback" in message and "parse_mvoe" in message


@pytest.mark.parametrize("path", ["game/extras.bin", "static/later.js", "static/rules.css"])
def test_the_first_move_does_not_wait_for_the_dialogs(visit, host, errors, path):
    errors.tolerate()
    held_back = host.files.pop(path)
    player = visit().open(numbered("puss", 1))
    player.tap("r1")
    player.press("Menu")
    expect(player.message).to_contain_text("could not be loaded")
    host.files[path] = held_back
    player.menu("Statistics")
    expect(player.page.locator("#statistics")).to_be_visible()
    assert (player.moves, SUB_PATH + "game/worker.bin" in host.requests) == (1, False)


def test_the_policy_blocks_inline_script(player, errors):
    player.open().page.evaluate(
        "() => document.body.append("
        "Object.assign(document.createElement('script'), { text: 'ran = true' }))"
    )
    assert player.page.evaluate("() => window.ran") is None
    errors.tolerate("Content Security Policy")
    while not errors:
        player.page.wait_for_timeout(20)


def test_a_cut_off_visit_finishes_next_time_and_then_all_works_offline(
    visit, host, tmp_path, errors
):
    errors.tolerate("404")
    rules = host.files.pop("static/rules.html")
    player = visit(profile=tmp_path, whole=True).open()
    player.page.keyboard.press("1")
    while SUB_PATH + "static/rules.html" not in host.requests:
        player.page.wait_for_timeout(50)
    assert player.page.get_attribute("body", "data-offline") is None
    player.page.context.close()

    host.files["static/rules.html"] = rules
    player = visit(profile=tmp_path, whole=True).open()
    wait_until_offline_ready(player)
    assert player.moves == 1
    player.press("Menu")
    expect(player.page.locator("#offline-state")).to_have_text("Ready for offline play.")
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    session.send("Network.clearBrowserCache")
    player.page.context.close()
    shutil.rmtree(tmp_path / "Default" / "Cache", ignore_errors=True)
    host.stop()

    player = visit(profile=tmp_path, url=host.url + "index.html", whole=True)
    player.cdn.reset()
    player.cdn.tamper = lambda path, data: None
    player.open(numbered("pigtail", 1))
    player.page.keyboard.press("h")
    player.press("Do it")
    player.expect_moves(1)
    for game_id in ("sir-tommy", "braid"):
        player.follow(numbered(game_id, 2))
        player.check()
    player.press_today()
    player.page.locator("#today-puzzles button").first.click()
    expect(player.page.locator("#deal-mark")).to_have_text("easy puzzle")
    player.press("Close")
    player.menu("Deal of the day")
    player.menu("Rules and tips")
    expect(player.page.locator("#rules article:visible h3")).to_have_text("Braid")
    assert player.cdn.requests == []

    with socket.create_server(("127.0.0.1", host.server_port)):  # it listens, and never answers
        player.reload().press("Menu")
        expect(player.page.locator("#offline-state")).to_have_text("Ready for offline play.")


def test_the_snapshot_fits_an_ipad_deals_afresh_and_a_bad_one_is_passed_over(visit, tmp_path):
    player = visit(profile=tmp_path, by_chance=True)
    player.page.add_init_script(AN_IPAD)
    player.open().set(winnable_deals=False)
    wait_until_offline_ready(player)
    numbers = set()
    for _ in range(2):
        player.reload().page.wait_for_selector("body[data-snapshot=used]")
        player.press("New")
        numbers.add(player.check().history.deal.number)
    assert len(numbers) == 2

    spoil = """async (how) => {
      const names = await caches.keys();
      const cache = await caches.open(names.find((name) => name.includes("snapshot")));
      const [request] = await cache.keys();
      const old = await cache.match(request);
      const bytes = new Uint8Array(await old.arrayBuffer());
      if (how === "corrupt") return cache.put(request, new Response(bytes.fill(7, 6e6), old));
      // Intact as far as its checksum goes, but made by another build of Pyodide.
      const Size = old.headers.get("Size");
      const start = Math.ceil(Size / 16384);
      bytes.fill(7, start + 16, start + 48);
      const { checksum } = await import(`./static/python.js?v=${patience.release.stamp}`);
      const headers = { Size, Checksum: checksum(bytes) };
      return cache.put(request, new Response(bytes, { headers }));
    }"""
    for how in ("stale", "corrupt"):
        player.page.evaluate(spoil, how)
        assert not player.reload().page.evaluate("async () => (await patience.python).fromSnapshot")
        player.check()
        if how == "stale":
            player.page.wait_for_selector("body[data-snapshot=made]")


def test_an_update_is_offered_is_whole_and_keeps_the_game_and_its_language(
    visit, host, tmp_path, errors
):
    checkout = copy_of_checkout(tmp_path)
    for path, old, new in (
        ("game/view/figures.json", '"machine"', '"new": true, "machine"'),
        ("game/solver/corner/by_colour.json", "{", "{ "),
        ("index.html", ">Look<", ">Peruse<"),
    ):
        text = (checkout / path).read_text("utf-8")
        (checkout / path).write_bytes(text.replace(old, new).encode())
    subprocess.run(
        [sys.executable, "-m", "game", "build", tmp_path / "new"], cwd=checkout, check=True
    )
    new_site = {path: (tmp_path / "new" / path).read_bytes() for path in host.files}

    def version(tab):
        figures = tab.page.evaluate(
            "async (code) => (await patience.fetchExtras(), await patience.python).runPython(code)",
            "open('game/view/figures.json').read()",
        )
        return '"new"' in figures, "Peruse" in tab.page.inner_text("#tools")

    player = visit(profile=tmp_path / "profile").open(coached("pigtail", 1, 12))
    wait_until_offline_ready(player)
    assert languages_fetched(host) == set()
    choose_language(player, "de")
    player.page.evaluate("() => caches.open('another project')")
    other = visit(beside=player).open(numbered("fort", 1))
    player.cdn.requests.clear()

    not_yet_published = "game/extras.bin"
    host.files = new_site | {not_yet_published: host.files[not_yet_published]}
    host.requests.clear()
    errors.tolerate("integrity")
    # A check that was already under way may answer for the first of these.
    for _ in range(2):
        is_ready = player.page.evaluate("""async () => {
          const registration = await (await navigator.serviceWorker.ready).update();
          while (registration.installing) await new Promise((go) => setTimeout(go, 20));
          return Boolean(registration.waiting);
        }""")
        assert not is_ready
    assert SUB_PATH + not_yet_published in host.requests

    host.files = new_site
    player.reload()
    expect(player.page.locator("#update")).to_be_visible()
    assert version(player) == (False, False)
    with player.page.expect_navigation():
        player.page.click("#update")
    assert version(player.wait()) == (True, True)
    assert player.check().history.moves == coached("pigtail", 1, 12).moves

    other.page.keyboard.press("h")  # its worker starts after the update, from the old files
    expect(other.page.locator("#message.hint")).to_be_visible()
    assert version(other) == (False, False)
    assert player.cdn.requests == []

    other.page.close()
    player.reload().page.wait_for_selector("body[data-offline=ready]")
    names = player.page.evaluate("() => caches.keys()")
    assert "another project" in names
    assert sum(":app:" in name for name in names) == 1

    assert languages_fetched(host) == {"de.json", "de.html"}
    host.stop()
    menu(player.reload(), "rules")
    expect(player.page.locator("#rules article:visible h3")).to_have_text("Der Zopf")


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
