"""The offline copy of a built site, and the snapshot that is kept with it."""

import shutil
import socket

import pytest
from playwright.sync_api import expect

from game.site import files as site
from tests.browser.harness import SUB_PATH
from tests.tables import numbered

AN_IPAD = """Object.defineProperties(navigator,
  { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })"""
# The snapshot holds no module of PyScript's, and sys.modules is in the order of importing.
READ_SINCE_SNAPSHOT = """
import sys, zipimport
names = list(sys.modules)
first = min(names.index(name) for name in names if name.startswith("pyscript"))
loaders = {name: getattr(sys.modules[name], "__loader__", None) for name in names[first:]}
" ".join(name for name, loader in loaders.items() if isinstance(loader, zipimport.zipimporter))
"""
NO_ROOM = """() => {
  Cache.prototype.put = () => Promise.reject(new DOMException("No room", "QuotaExceededError"));
  return caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))));
}"""


@pytest.mark.slow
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
    player.wait_until_offline_ready()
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
    player.page.locator("#today-list [data-command=exercise]").first.click()
    expect(player.page.locator("#deal-mark")).to_have_text("easy puzzle")
    player.press("Close")
    player.press_today()
    player.unfold()
    player.page.click("#today-deals [data-value^=braid]")
    player.menu("Rules and keys")
    expect(player.page.locator("#rules article:visible h3")).to_have_text("Braid")
    assert player.cdn.requests == []

    with socket.create_server(("127.0.0.1", host.server_port)):  # it listens, and never answers
        player.reload().press("Menu")
        expect(player.page.locator("#offline-state")).to_have_text("Ready for offline play.")


@pytest.mark.slow
def test_webassembly_once_sent_with_the_wrong_type_locks_nobody_out(visit, host, tmp_path):
    host.files, right_type = site.site_files(self_hosted=True), host.content_type
    host.content_type = lambda path: "text/plain" if path.endswith(".wasm") else right_type(path)
    player = visit(profile=tmp_path).open().wait_until_offline_ready()
    player.tap("r1")
    host.content_type = right_type
    assert player.reload().check().history.move_count == 1


@pytest.mark.slow
def test_with_no_room_for_the_offline_copy_the_game_starts_from_the_network(visit, tmp_path):
    player = visit(profile=tmp_path).open().wait_until_offline_ready()
    player.tap("r1")
    (service_worker,) = player.page.context.service_workers
    service_worker.evaluate(NO_ROOM)
    assert player.reload().check().history.move_count == 1
    assert player.page.evaluate("() => navigator.serviceWorker.controller !== null")
    assert player.page.get_attribute("body", "data-offline") is None


def test_a_return_reads_no_module_from_an_archive(player):
    player.open().page.wait_for_selector("body[data-snapshot=used]")
    assert player.run_python(READ_SINCE_SNAPSHOT) == "", "game/app/snapshot.py should import these"


@pytest.mark.slow
def test_the_snapshot_fits_an_ipad_deals_afresh_and_a_bad_one_is_passed_over(visit, tmp_path):
    player = visit(profile=tmp_path, by_chance=True)
    player.page.add_init_script(AN_IPAD)
    player.open().set(winnable_deals=False)
    player.wait_until_offline_ready()
    numbers = set()
    for _ in range(2):
        player.reload().page.wait_for_selector("body[data-snapshot=used]")
        player.new_deal()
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
      const { checksum } = await import(`./static/snapshot.js?v=${SITE.stamp}`);
      const headers = { Size, Checksum: checksum(bytes) };
      return cache.put(request, new Response(bytes, { headers }));
    }"""
    for how in ("stale", "corrupt"):
        player.page.evaluate(spoil, how)
        assert player.reload().page.get_attribute("body", "data-snapshot") != "used"
        player.check()
        if how == "stale":
            player.page.wait_for_selector("body[data-snapshot=made]")
