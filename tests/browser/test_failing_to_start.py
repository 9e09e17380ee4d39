"""Whatever goes wrong at the start, the page names the cause or goes round it."""

import pytest
from playwright.sync_api import expect

from game.site import files as site
from tests.browser.harness import committed_site

pytestmark = pytest.mark.slow  # each starts the game afresh, with nothing cached

# Fifteen seconds pass when the test says so.
LONG_TIMERS_BY_HAND = """{
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (action, ms) =>
    (ms === 15000 ? ((window.timeIsUp = action), -1) : set(action, ms));
  window.clearTimeout = (handle) => (handle === -1 ? (window.timeIsUp = null) : clear(handle));
}"""
FAILING_INDEXED_DB = """IDBFactory.prototype.open = () => {
  const request = new EventTarget();
  setTimeout(() => request.onerror(new Event("error")));
  return request;
}"""


@pytest.fixture
def player(visit, errors):
    errors.tolerate()
    return visit()


def expect_advice(player, *phrases):
    for phrase in phrases:
        expect(player.page.locator("#loading")).to_contain_text(phrase)
    expect(player.page.locator("#retry")).to_be_visible()


@pytest.mark.parametrize("file", ["core.js", "pyodide.mjs", "pyodide.asm.wasm", "library-"])
def test_a_changed_runtime_file_is_refused_with_advice(player, host, file):
    def tamper(path, data):
        return data + b"\n" if "/" + file in path else data

    player.cdn.tamper = tamper
    host.files = {path: tamper(path, data) for path, data in host.files.items()}
    player.page.goto(player.url)
    expect_advice(player, file, "is not the version expected")
    if file == "core.js":  # which the browser has cached for a year
        player.cdn.reset()
        player.press("Try again")
        assert player.wait().status == "playing"


def test_a_worker_runs_no_changed_script(player):
    player.open().page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.cdn.tamper = lambda path, data: data + b"\n" if path.endswith("pyodide.mjs") else data
    player.page.keyboard.press("h")
    expect(player.message).to_contain_text("The coach could not start")


def test_the_service_worker_hands_on_no_changed_file(visit, errors, tmp_path):
    errors.tolerate()
    player = visit(profile=tmp_path).open()
    player.page.wait_for_selector("body[data-offline=ready]")
    player.cdn.tamper = lambda path, data: data + b"\n" if path.endswith(".wasm") else data
    player.page.evaluate(
        "async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))"
    )
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.reload()
    expect_advice(player, "pyodide.asm.wasm", "is not the version expected")


@pytest.mark.parametrize(
    "file",
    [
        "boot.js",
        "site.js",
        "interpreter.js",
        "snapshot.js",
        "cards.svg",
        "pyscript.toml",
        "game.zip",
    ],
)
def test_a_missing_file_or_a_portal_s_page_in_its_place_is_named(player, host, file):
    host.cache_control, files = "no-store", host.files
    host.files = {path: data for path, data in files.items() if not path.endswith(file)}
    player.page.goto(player.url)
    expect_advice(player, file, "refused by the server (404)")
    host.files, host.portal_for = files, (file,)
    player.press("Try again")
    expect_advice(player, file, "came back as a web page")


@pytest.mark.parametrize(
    "script, cause",
    [
        ("delete window.WebAssembly", "WebAssembly switched off"),
        (
            "WebAssembly.instantiateStreaming = async () => { throw RangeError('no memory'); }",
            "no memory",
        ),
        (
            "WebAssembly.instantiate = async () => { throw TypeError('not allowed'); }",
            "not allowed",
        ),
    ],
    ids=["missing", "compiling", "instantiating"],
)
def test_trouble_with_webassembly_is_not_blamed_on_the_connection(player, script, cause):
    player.page.add_init_script(script)
    player.page.goto(player.url)
    expect_advice(player, cause, "WebAssembly")
    assert "connection" not in player.page.inner_text("#loading")


def test_a_stalled_download_is_named_and_may_still_finish(player):
    player.cdn.stall_in = (".wasm",)
    player.page.add_init_script(LONG_TIMERS_BY_HAND)
    player.page.goto(player.url)
    stalled = "Nothing has arrived for 15 seconds. The page is waiting for pyodide.asm.wasm"
    player.until(f"progress.value > 0.4 && (timeIsUp(), loading.innerText.includes('{stalled}'))")
    player.cdn.go_on.set()
    expect(player.wait().page.locator("#loading")).to_be_hidden()


def test_a_missing_part_of_pyscript_is_named(player):
    player.cdn.tamper = lambda path, data: None if "/toml-" in path else data
    player.page.goto(player.url)
    expect_advice(player, "toml-", "could not be fetched")


def test_an_error_in_the_game_s_python_is_named(player, host):
    host.files = committed_site() | {"game/web/main.py": b"raise ValueError('a slip')"}
    player.page.goto(player.url)
    expect_advice(player, "ValueError: a slip")


def test_a_python_file_that_a_checkout_lacks_is_named(player, host):
    host.files = committed_site()
    del host.files["game/values.py"]
    player.page.goto(player.url)
    expect_advice(player, "values.py", "refused by the server (404)")


def test_the_game_and_its_coach_start_without_indexeddb(player):
    player.page.add_init_script(FAILING_INDEXED_DB)
    player.open().page.keyboard.press("h")
    player.press("Do it")
    assert player.check().history.move_count == 1


def test_opened_as_a_file_the_page_says_what_to_do(player):
    player.page.goto((site.ROOT / "index.html").as_uri())
    expect(player.page.locator("#loading")).to_contain_text("python -m game serve")
