"""Never losing a game."""

import json
import random

import pytest
from playwright.sync_api import Error, expect

from game.app.table.tips import TIPS
from game.play.attempt import Attempt
from game.rules.catalogue import GAMES
from game.store.entries import PREFIX, encode
from game.store.saves import write_attempt
from tests.browser.harness import PHONE
from tests.store.test_storage import FIXTURE
from tests.tables import numbered

FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
  }
}"""


def with_storage(player, items):
    """Put these in the storage before the game has ever run."""
    player.page.goto(player.url + "static/icon.svg")
    player.page.evaluate("(items) => Object.assign(localStorage, items) && null", items)
    return player


def test_full_storage_is_reported_play_goes_on_and_saving_resumes(player):
    page = player.open(numbered("pigtail", 1)).page
    player.until(f"localStorage.getItem('{PREFIX}picture')")
    player.tap("stock")
    page.evaluate(f"() => {{ localStorage.removeItem('{PREFIX}picture'); ({FILL_STORAGE})(); }}")
    player.tap("stock")
    expect(player.message).to_contain_text("storage is full. This game is not being saved")
    player.tap("stock")
    expect(page.locator("#not-saved")).to_be_visible()
    page.evaluate("() => localStorage.removeItem('filler')")
    player.tap("stock")
    expect(page.locator("#not-saved")).to_be_hidden()
    assert player.check().history.move_count == 4


def test_with_storage_blocked_by_the_browser_play_goes_on(visit, tmp_path):
    (tmp_path / "Default").mkdir()
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocking))
    player = visit(profile=tmp_path, whole=True).open()
    expect(player.message).to_contain_text("blocks storage here. This game is not being saved")
    player.tap("r1")
    player.page.keyboard.press("h")
    player.press("Do it")
    assert player.moves == 2
    expect(player.page.locator("#not-saved")).to_be_visible()


def test_storage_cleared_in_mid_game_is_reported_and_the_game_saved_again(player):
    player.open(numbered("pigtail", 1, "draw")).page.evaluate("() => localStorage.clear()")
    player.tap("stock")
    expect(player.message).to_contain_text("storage was cleared")
    assert player.reload().check().history.move_count == 2


def test_an_unreadable_save_is_set_aside_and_the_released_format_opens(player):
    bad = '{"version":1,"game":"pigtail","turns'
    items = json.loads(FIXTURE.read_text())
    with_storage(player, items | {PREFIX + "game:pigtail": bad}).open()
    expect(player.message).to_contain_text("The saved game of Pigtail could not be opened")
    player.tap("stock")
    assert list(player.stored("aside:").values()) == [bad]
    player.page.click("h1 button")
    player.page.click("#game-list [data-value=puss]")
    assert (
        " ".join(player.check().history.turns) == json.loads(items[PREFIX + "game:puss"])["turns"]
    )
    player.menu("Statistics")
    expect(player.figure("Won")).to_have_text("1")


def test_two_tabs_keep_each_other_s_games_and_results(new_tab):
    one = new_tab().open().stop_auto_play()
    one.follow(numbered("pigtail", 1))
    other = new_tab().open()
    one.tap("stock")
    other.expect_moves(1)
    other.set_hidden(True)  # now it hears nothing, as a frozen tab would not
    one.tap("stock")
    other.until(f"JSON.parse(localStorage['{PREFIX}game:pigtail']).done === 2")
    other.tap("stock")
    expect(other.message).to_contain_text("another tab")
    assert other.check().history.move_count == 2

    # Another deal, with another base rank, must not leave the empty foundations as they were.
    other.set_hidden(False)
    other.follow(numbered("pigtail", 100064))
    expect(one.page.locator("[data-pile=f8]")).to_have_attribute(
        "aria-label", "Foundation 8, empty, needs the 8 of spades"
    )
    one.follow(numbered("pigtail", 1))
    one.tap("stock")

    other.follow(numbered("fort", 1))
    other.tap("stock")
    for tab in (one, other):
        tab.new_deal()
    assert one.reload().check().history.deal.game.id == "pigtail"
    assert set(one.results()) == {"result:pigtail:1", "result:fort:1"}


def test_a_refusal_to_keep_the_storage_offers_the_backup(player):
    page = player.open(numbered("fort", 1)).page
    page.evaluate("() => { navigator.storage.persist = async () => false; }")
    player.tap("stock")
    player.new_deal()
    expect(player.message).to_contain_text("may delete your results")
    with page.expect_download():
        page.click("#actions button")


@pytest.mark.slow
def test_killing_the_tab_after_a_move_loses_nothing(visit):
    player = visit().open(numbered("pigtail", 1))
    player.tap("stock")
    with player.page.expect_event("crash"), pytest.raises(Error):
        player.page.goto("chrome://crash")
    assert visit(beside=player).open().check().history.move_count == 1


@pytest.mark.slow
def test_everything_is_backed_up_and_restored_as_one_file(player, new_tab):
    items = json.loads(FIXTURE.read_text())
    old = with_storage(player, items).open()
    old.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    old.menu("Settings and backup")
    with old.page.expect_download() as download:
        old.press("Back up")
    data = download.value.path().read_bytes()
    assert old.page.evaluate("() => window.asked")

    results, turns = old.results(), old.check().history.turns
    with_storage(old, {}).page.evaluate("() => localStorage.clear()")
    new = new_tab()
    new.page.set_viewport_size({"width": 375, "height": 667})
    new.open()
    new.menu("Settings and backup")

    def restore(data, report):
        new.page.set_input_files(
            "#backup-file", {"name": "b.json", "mimeType": "text/plain", "buffer": data}
        )
        expect(new.page.locator("#backup-report")).to_contain_text(report)
        expect(new.page.locator("#backup-report")).to_be_in_viewport(ratio=1)

    before = new.stored("game:")
    marked_up = data.replace(b'"settings"', b'"result:puss:<img src=x>"')
    restore(marked_up, 'The entry "result:puss:<img src=x>" is unreadable')
    restore(b" " * (11 * 2**20), "larger than 10 MB")
    assert (new.stored("game:"), new.results(), new.page.locator("img").count()) == (before, {}, 0)
    restore(data, "Restored, with 2 new results")
    restore(data, "Restored, with 0 new results")
    restore(b"", "It is empty")
    restore(b"[" * 10_000, "not a Puss & Pigtail backup")
    restore(
        b'{"format": "puss-pigtail backup", "entries": ' + b"[" * 10_000, "nested more than 16 deep"
    )
    restore(b"\xef\xbb\xbf" + data, "Restored")
    assert new.results() == results
    assert new.check().history.turns == turns
    assert new.page.get_attribute("html", "data-theme") == "dark"


def crowded_storage():
    """Ten thousand results, and a game of five thousand moves."""
    result = encode(
        {
            "won": True,
            "moves": 250,
            "seconds": 1234,
            "help": ["hint", "undo"],
            "score": 20,
            "at": 1_800_000_000,
        }
    )
    items = {f"{PREFIX}result:flapper:{900_000_000 + number}": result for number in range(10_000)}
    attempt = Attempt(numbered("flapper", 1, "draw " * 5000))
    attempt.borrowed_from = None
    return items | {
        PREFIX + "game:flapper": encode(write_attempt(attempt)),
        PREFIX + "current": encode({"game": "flapper"}),
    }


@pytest.mark.slow
def test_ten_thousand_results_and_a_very_long_game_fit_and_a_move_reads_none_of_them(player):
    player.page.add_init_script("""{
      const { getItem } = Storage.prototype;
      window.read = [];
      Storage.prototype.getItem = function (key) {
        read.push(key);
        return getItem.call(this, key);
      };
    }""")
    tips = {f"{PREFIX}tips": encode(dict.fromkeys(TIPS, True))}  # or one may be due
    page = with_storage(player, crowded_storage() | tips).open().page
    page.wait_for_timeout(400)
    page.evaluate("() => { read.length = 0; }")
    player.press("Pass")
    read = {key.removeprefix(PREFIX) for key in page.evaluate("() => read")}
    assert read == {"game:flapper", "help:flapper:1", "current"}
    assert player.check().history.move_count == 5001
    player.new_deal()
    player.menu("Statistics")
    expect(player.figure("Played")).to_have_text("10001")
    expect(page.locator("#not-saved")).to_be_hidden()


def memory_in_use(player):
    """With the same game on the same table each time."""
    page = player.page
    page.set_viewport_size(PHONE)
    player.follow(numbered("pigtail", 1))
    page.wait_for_timeout(500)
    page.locator("#look-body").evaluate_all(  # each holds what it last showed
        "(parts) => parts.forEach((part) => part.replaceChildren())"
    )
    session = page.context.new_cdp_session(page)
    count_objects = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"
    for _ in range(2):
        objects = player.run_python(count_objects)
        session.send("HeapProfiler.collectGarbage")
    counters = session.send("Memory.getDOMCounters")
    return (
        objects,
        counters["nodes"],
        counters["jsEventListeners"],
        session.send("Runtime.getHeapUsage")["usedSize"],
    )


@pytest.mark.slow
def test_random_actions_break_nothing(player):
    chance = random.Random(1)
    page, games, sizes = (
        player.open().page,
        list(GAMES),
        [PHONE, {"width": 844, "height": 390}, {"width": 960, "height": 640}],
    )
    keys = [
        *"1234 ",
        "d",
        "m",
        "Enter",
        "Enter",
        "ArrowLeft",
        "ArrowUp",
        "ArrowRight",
        "ArrowDown",
        "Escape",
    ]
    moves = 0
    for action in range(169):
        if action == 130:
            before = memory_in_use(player)
        if action % 13 == 0:
            player.follow(numbered(games[action // 13 % len(games)], action + 1))
        history = player.check().history
        piles, roll = list(history.position.piles), chance.random()
        if roll < 0.3:
            player.tap(chance.choice([*piles, "stock", "stock"]))
        elif roll < 0.35:
            page.mouse.click(chance.uniform(0, 390), chance.uniform(55, 330))
        elif roll < 0.45 and history.legal:
            player.make(chance.choice(history.legal))
        elif roll < 0.52:
            player.drag(chance.choice(piles), chance.choice(piles))
        elif roll < 0.88:
            page.keyboard.press(chance.choice(keys))
        elif roll < 0.99:
            page.keyboard.press(chance.choice(["Control+z", "Control+z", "Control+y"]))
        else:
            page.set_viewport_size(chance.choice(sizes))
        moves = max(moves, history.move_count)
        if page.evaluate(
            "() => Boolean(document.querySelector('dialog[open], [data-mode=review]'))"
        ):
            page.keyboard.press("Escape")
    assert moves > 3
    for then, now in zip(before, memory_in_use(player), strict=True):
        assert now < then * 1.1
