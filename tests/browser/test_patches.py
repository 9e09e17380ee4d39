"""What each patch in static/patches.js assumes of the runtime. docs/startup.md gives the reasons.

Most tests share two page loads. One is Pyodide by itself, so that a changed runtime gives a message
here even when the game no longer starts. The other is the game, for what needs PyScript.
"""

import gzip
from pathlib import Path

import pytest

from game.site.runtime import CDN, PYODIDE, PYODIDE_INFO
from tests.browser.harness import Host, built_site, the_cdn
from tests.browser.player import Player

TIMEOUT = 45_000  # milliseconds
READ_GAME = """async () => {
  const pyodide = await patience.python;
  const run = (code) => {
    try {
      return pyodide.runPython(code);
    } catch (error) {
      return error.message;
    }
  };
  return {
    switchesStacks: pyodide._module.jspiSupported,
    wasRunByPyScript: Boolean(document.querySelector("script-py")),
    hadPackage: run("import sys; 'pyscript' in sys.modules"),
    importsPackage: run("import js, pyscript; pyscript.document.title == js.document.title"),
  };
}"""
COUNT_FETCHES = """{
  const { fetch: realFetch } = window;
  window.fetched = [];
  window.fetch = (input, init) => (fetched.push(String(input)), realFetch(input, init));
}"""


def compiled_library():
    """The zip file in the site's pack. Pyodide starts much sooner on it than on its own."""
    (packed,) = (data for path, data in built_site().items() if path.startswith("runtime/library-"))
    return gzip.decompress(packed).partition(b"\n")[2]


@pytest.fixture(scope="module")
def new_page(browser):
    the_cdn().reset()
    host = Host(built_site() | {"empty.html": b"<!doctype html><title>Empty</title>"})
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(TIMEOUT)
        yield lambda: (context.new_page(), host.url)
    host.stop()


@pytest.fixture(scope="module")
def bare(new_page):
    page, url = new_page()
    with page:
        headers = {"Access-Control-Allow-Origin": "*"}
        page.route(
            "**/*.zip", lambda route: route.fulfill(body=compiled_library(), headers=headers)
        )
        page.goto(url + "empty.html")
        settings = {
            "indexURL": f"{CDN}{PYODIDE.folder}/",
            "patchesURL": url + "static/patches.js",
            "lockFileContents": {"info": PYODIDE_INFO, "packages": {}},
            "timeout": TIMEOUT,
        }
        script = Path(__file__).with_name("bare_pyodide.js").read_text("utf-8")
        return page.evaluate(script, settings)


@pytest.fixture(scope="module")
def game(new_page):
    page, url = new_page()
    with page:
        Player(page, url).open()
        return page.evaluate(READ_GAME)


def test_pyodide_switches_stacks_unless_that_is_hidden(bare, game):
    assert bare["switchesStacks"] is True, (
        "Pyodide no longer says that it switches stacks; hideStackSwitching may not be needed"
    )
    assert game["switchesStacks"] is False, (
        "hideStackSwitching no longer keeps Pyodide from switching stacks"
    )


def test_pyodide_fetches_two_files_without_hashes(bare):
    fetches = bare["fetches"]
    assert sorted(each["name"] for each in fetches) == ["pyodide.asm.wasm", "python_stdlib.zip"], (
        "Pyodide no longer fetches just the two files that answerPyodideFetches supplies"
    )
    assert all(each["isURL"] for each in fetches), (
        "Pyodide no longer gives fetch a URL object, so answerPyodideFetches misses its requests"
    )
    assert not any(each["hasHash"] for each in fetches), (
        "Pyodide now checks a hash itself; answerPyodideFetches may not be needed"
    )


def test_pyodide_instantiates_one_stream(bare):
    assert bare["streamed"] == ["pyodide.asm.wasm"], (
        "Pyodide no longer calls WebAssembly.instantiateStreaming once, for its own module, "
        "which is the call that compileEarly answers"
    )


def test_pyodide_keeps_waiting_when_webassembly_is_refused(bare):
    assert bare["afterRefusal"] == "it waits", (
        "Pyodide no longer hangs when WebAssembly is refused; "
        "watchForWebAssemblyErrors may not be needed"
    )


def test_the_private_calls_make_and_restore_a_snapshot(bare):
    assert bare["restored"] == 42, "Pyodide's private calls in `snapshots` have changed"


def test_pyodide_reads_a_snapshot_only_after_creating_its_module(bare):
    assert bare["restoredFromLateBytes"] == 42, (
        "Pyodide cannot restore a snapshot whose bytes arrive late, as readSnapshotMeanwhile needs"
    )


def test_pyscript_runs_the_game_in_our_pyodide(game):
    assert game["wasRunByPyScript"], (
        "PyScript no longer takes its interpreter from loadPyodide in patches.js, "
        "so boot.js had to start the game after a delay"
    )


def test_pyscript_s_package_waits_for_its_first_import(game):
    assert game["hadPackage"] is False, (
        "deferPyScriptPackage no longer recognises the code that imports PyScript's package"
    )
    assert game["importsPackage"] is True, (
        "`import pyscript` no longer works with the stub that deferPyScriptPackage writes"
    )


def test_a_return_visit_uses_the_webassembly_that_boot_js_asked_for(new_tab):
    player = new_tab()
    player.page.add_init_script(COUNT_FETCHES)
    fetched = player.open().page.evaluate("() => fetched")
    assert [url for url in fetched if url.endswith(".wasm")] == fetched[:1], (
        "the WebAssembly should be requested first and only once, through askedEarly"
    )
