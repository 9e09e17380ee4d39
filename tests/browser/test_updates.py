"""A player who has the game already gets a new version of it."""

import io
import json
import re
import subprocess
import sys
import zipfile
from datetime import date

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.play.winnable import daily_number
from game.rules.catalogue import GAMES
from game.site.files import ROOT
from tests.benchmarks.other_checkout import build_site
from tests.browser.harness import SUB_PATH, built_site, committed_site
from tests.browser.test_keeping import with_storage
from tests.browser.test_languages import choose_language, click, languages_fetched, menu
from tests.site.test_site import copy_of_checkout
from tests.tables import coached, numbered

RELEASE = "d8d3f03"
READ_FIGURES = "import pkgutil; str(pkgutil.get_data('game', 'view/figures.json'))"
EVERYTHING_STORED = ROOT / "tests/fixtures/everything-v1.json"

pytestmark = pytest.mark.slow


def test_an_update_is_offered_is_whole_and_keeps_the_game_and_its_language(
    visit, host, tmp_path, errors
):
    checkout = copy_of_checkout(tmp_path)
    for path, old, new in (
        ("game/view/figures.json", '"machine"', '"new": true, "machine"'),
        ("game/solver/corner/by_colour.json", "{", "{ "),
        ("index.html", ">Menu<", ">Peruse<"),
    ):
        text = (checkout / path).read_text("utf-8")
        (checkout / path).write_bytes(text.replace(old, new).encode())
    subprocess.run(
        [sys.executable, "-m", "game", "build", tmp_path / "new"], cwd=checkout, check=True
    )
    new_site = {path: (tmp_path / "new" / path).read_bytes() for path in host.files}

    def version(tab):
        figures = tab.run_python(READ_FIGURES)
        return '"new"' in figures, "Peruse" in tab.page.inner_text("#tools")

    player = visit(profile=tmp_path / "profile").open(coached("pigtail", 1, 12))
    player.wait_until_offline_ready()
    assert languages_fetched(host) == set()
    choose_language(player, "de")
    player.page.evaluate("() => caches.open('another project')")
    other = visit(beside=player).open(numbered("fort", 1))
    player.cdn.requests.clear()

    not_yet_published = "game.zip"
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

    assert languages_fetched(host) == {"de.mo", "de.html"}
    host.stop()
    menu(player.reload(), "rules")
    expect(player.page.locator("#rules article:visible h3")).to_have_text("Der Zopf")


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


@pytest.mark.parametrize("is_built", [True, False], ids=["built", "checkout"])
def test_a_player_of_the_last_release_gets_the_update_with_every_save(
    visit, host, tmp_path, release, is_built
):
    paths = [path for path in release.rglob("*") if path.is_file()]
    as_it_is = {path.relative_to(release).as_posix(): path.read_bytes() for path in paths}
    host.files = build_site(release, self_hosted=False) if is_built else as_it_is
    player = with_storage(visit(profile=tmp_path), stored_by_the_first_release())
    player.open().wait_until_offline_ready().follow(coached("fort", 5, 12))
    choose_language(player, "de")
    player.until("caches.match(new URL('static/languages/de.json', location.href).href)")
    before = saves_of(player)

    host.files = built_site() if is_built else committed_site()
    player.reload()
    expect(player.page.locator("#update")).to_be_visible()
    host.stop()  # all of the new version must be there already, the language too
    with player.page.expect_navigation():
        player.page.click("#update")
    assert player.wait().page.evaluate("() => 'SITE' in window")
    assert saves_of(player) == before | {"copy-of-settings": before["settings"], "language": "de"}
    assert player.check().history.moves == coached("fort", 5, 12).moves
    expect(player.page.locator("#move-count")).to_have_text("12 Züge")
    click(player, "hint")
    expect(player.page.locator("#message.hint")).to_be_visible()


def test_tabs_of_the_last_release_that_stay_open_lose_nothing_to_the_update(
    visit, host, tmp_path, release
):
    """One is in mid-game, one at a day's table and one in a lesson."""
    host.files = build_site(release, self_hosted=False)
    fort = coached("fort", 5, 14)
    in_a_game = visit(profile=tmp_path).open(History(fort.deal))
    in_a_game.wait_until_offline_ready().play_by_keys(fort.moves[:10])
    today = date.fromisoformat(in_a_game.page.evaluate("() => new Date().toLocaleDateString('sv')"))
    days = coached("puss", daily_number(GAMES["puss"], today.toordinal()))
    at_the_day = visit(beside=in_a_game).open(History(days.deal))
    at_the_day.play_by_keys(days.moves[:10])
    in_a_lesson = visit(beside=in_a_game).open(numbered("pigtail", 1))
    in_a_lesson.press("Menu")
    in_a_lesson.page.click("#menu [data-command=learn]")
    in_a_lesson.page.click("#learn-next")
    in_a_lesson.press("Next")

    host.files = built_site()
    new = visit(beside=in_a_game).open(numbered("braid", 1))
    with new.page.expect_navigation():
        new.page.click("#update")
    assert new.wait().page.evaluate("() => 'SITE' in window")
    new.set(large_text=True)

    in_a_game.play_by_keys(fort.moves[10:])
    at_the_day.play_by_keys(days.moves[10:20])
    in_a_lesson.press("Next")
    for old in (in_a_game, at_the_day, in_a_lesson):
        assert not old.page.evaluate("() => 'SITE' in window")
        assert old.reload().page.evaluate("() => 'SITE' in window")
    assert in_a_game.shows(fort.position)
    expect(in_a_lesson.page.locator("#deal-mark")).to_contain_text("step 3 of")
    expect(at_the_day.page.locator("html")).to_have_attribute("data-large-text", "true")
    at_the_day.play_by_keys(days.moves[20:])
    expect(at_the_day.page.locator("#outcome .aside")).to_contain_text("no help")
    assert list(new.stored("daily:")) == [f"daily:puss:{today}"]
    assert new.stored("aside:") == {}


def stored_by_the_first_release():
    return json.loads(EVERYTHING_STORED.read_text("utf-8"))["localStorage"]


def saves_of(player):
    """Without what the page derives by itself: the clock and the picture."""
    entries = player.stored().items()
    return {key: re.sub(r'"seconds":\d+', "", text) for key, text in entries if key != "picture"}
