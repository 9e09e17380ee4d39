import pytest
from playwright.sync_api import expect, sync_playwright

from game.site.runtime import CDN, PYODIDE
from tests.browser.harness import LAPTOP, Host, built_site, launch_options, the_cdn
from tests.browser.player import Player

TIMEOUT = 45_000  # milliseconds: generous, as nothing here measures speed
# Optimising the interpreter costs more than a test's few moves can win back.
SHORT_VISITS = "--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering"
# Deals are chosen with eight random bytes. These are the same in every run.
LOADED_DICE = """{
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.byteLength !== 8) return fill(bytes);
    let state = (self.rolls = (self.rolls ?? 0) + 1);
    bytes.forEach((_, index) => (bytes[index] = (state = (state * 48271) % 2147483647)));
    return bytes;
  };
}"""
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    browser = chromium.launch(**launch_options(SHORT_VISITS, whole=False))
    yield browser
    browser.close()


@pytest.fixture
def host():
    host = Host(built_site())
    yield host
    host.stop()


class Errors(list):
    expected = None

    def tolerate(self, words=""):
        """For the whole test, as an error can arrive at any time."""
        self.expected = words


@pytest.fixture
def errors():
    """Any console error that the test does not expect fails it."""
    found = Errors()
    yield found
    assert [each for each in found if found.expected is None or found.expected not in each] == []


@pytest.fixture
def visit(browser, chromium, host, errors):
    """Opens a tab in a new browser context, or in a browser started on a lasting profile."""
    contexts = []
    the_cdn().reset()

    def open_tab(*, beside=None, profile=None, url=None, whole=False, by_chance=False, **options):
        if beside:
            context = beside.page.context
        else:
            options = {"viewport": LAPTOP} | options
            if profile:
                context = chromium.launch_persistent_context(
                    profile, **launch_options(SHORT_VISITS, whole=whole), **options
                )
            else:
                context = browser.new_context(service_workers="block", **options)
            context.set_default_timeout(TIMEOUT)
            if not by_chance:
                context.add_init_script(LOADED_DICE)
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
            context.on("weberror", lambda failure: errors.append(str(failure.error)))
            contexts.append(context)
        player = Player(context.new_page(), url or host.url)
        player.cdn = the_cdn()
        return player

    yield open_tab
    for context in contexts:
        context.close()
    the_cdn().reset()


@pytest.fixture(scope="session")
def returning_visitor(chromium, tmp_path_factory):
    """A browser that has been here before, and so starts the game several times faster."""
    host, profile = Host(built_site()), tmp_path_factory.mktemp("profile")
    with chromium.launch_persistent_context(
        profile, viewport=LAPTOP, **launch_options("--process-per-site", whole=False)
    ) as context:
        context.set_default_timeout(TIMEOUT)
        context.add_init_script(LOADED_DICE)
        first = Player(context.pages[0], host.url).open()
        first.page.wait_for_selector("body[data-snapshot=made]")
        first.page.goto(host.url + "static/icon.svg")
        # While this tab holds the module, the tabs in its process share the code compiled for it.
        first.page.evaluate(
            "async (url) => { window.held = await WebAssembly.compileStreaming(fetch(url)); }",
            f"{CDN}{PYODIDE.folder}/pyodide.asm.wasm",
        )
        yield first
    host.stop()


@pytest.fixture
def new_tab(returning_visitor, errors):
    """Opens tabs that start with nothing stored. Cards do not glide unless the test asks."""
    context = returning_visitor.page.context
    returning_visitor.page.evaluate("() => localStorage.clear()")

    def open_tab():
        page = context.new_page()
        page.emulate_media(reduced_motion="reduce")
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        return Player(page, returning_visitor.url)

    yield open_tab
    for page in context.pages[1:]:
        page.goto("about:blank")  # so that it has saved before the next test clears the storage
        page.close()


@pytest.fixture
def player(new_tab):
    return new_tab()
