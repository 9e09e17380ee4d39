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


def test_pyodide_keeps_waiting_when_webassembly_is_refused(bare):
    assert bare["afterRefusal"] == "it waits", (
        "Pyodide no longer hangs when WebAssembly is refused; "
        "watchForWebAssemblyErrors may not be needed"
    )


def test_the_private_calls_make_and_restore_a_snapshot(bare):
    assert bare["restored"] == 42, "Pyodide's private calls in `snapshots` have changed"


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
