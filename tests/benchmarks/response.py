"""python -m tests.benchmarks.response: how quickly the table answers, in Chromium."""

import argparse
import re
from operator import itemgetter
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from game.coach.loss import is_lost
from game.coach.planner import Planner
from game.coach.sight import sight_of
from game.play.history import History
from game.rules.catalogue import GAMES
from game.site import files as site
from game.solver.work import finish
from tests.benchmarks.other_checkout import build_site
from tests.benchmarks.startup import compare
from tests.browser.harness import LAPTOP, Host, launch_options
from tests.browser.player import Player
from tests.browser.test_keeping import crowded_storage, with_storage
from tests.tables import coached, numbered, plainly_played, random_game, won_game

# From the event's arrival until our handlers have run and the page is laid out again.
WATCH = """window.took = [];
for (const type of ["pointerup", "keydown"]) {
  let started;
  addEventListener(type, () => (started = performance.now()), true);
  addEventListener(type, () => {
    document.body.getBoundingClientRect();
    took.push(performance.now() - started);
  });
}"""
HINT = """() => new Promise((done, fail) => {
  const started = performance.now();
  setTimeout(() => fail(new Error(`No hint came. The page says: ${message.textContent}`)), 30000);
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
  new MutationObserver((_, observer) => {
    if (message.className === "hint") observer.disconnect(), done(performance.now() - started);
  }).observe(message, { attributes: true });
})"""
REVIEW = """async () => {
  const started = performance.now();
  document.querySelector("#outcome [data-command=review]").click();
  const isGraded = () => !/Graded/.test(document.querySelector("#summary-verdict").textContent);
  do await new Promise(requestAnimationFrame); while (!isGraded());
  return performance.now() - started;
}"""
FRAME_GAPS = """async () => {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 90; ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


def p95(times):
    return sorted(times)[len(times) * 95 // 100]


def timed(player, action):
    player.page.evaluate("() => { took.length = 0; }")
    action()
    return player.page.evaluate("() => took")


def press_by_turns(player, first, second):
    """The median time of the first key."""

    def presses():
        for key in (first, second) * 60:
            player.page.keyboard.press(key, delay=20)

    return median(timed(player, presses)[::2])


def times_of_a_game(player, game_id):
    """For each move of a whole game, played by mouse."""
    player.open(won_game(game_id, 0))

    def by_mouse(move):
        pause = 450 if move.kind == "redeal" else 0  # or it would be taken for a double click
        player.page.wait_for_timeout(pause)
        if move.kind == "card" or move.order:
            player.make(move)
        else:
            player.tap("stock")
        player.page.wait_for_timeout(pause)

    return timed(player, lambda: player.play_out(won_game(game_id).moves, by_mouse))


def moves(player):
    slow = p95(times_of_a_game(player, "pigtail"))
    print(f"Pigtail, input to updated table: p95 {slow:.1f} ms, {slow / 16:.2f} x a 16 ms frame")


def memory_after_games(player):
    """Megabytes in the tab's process, worker included, after 30 games. It needs Linux."""
    player.open()
    for number in range(1, 16):
        for game_id in ("puss", "pigtail"):
            history = plainly_played(game_id, number)
            player.follow(History(history.deal))
            player.play_by_keys(history.moves)
            player.page.wait_for_selector("#outcome[open]")
            player.page.wait_for_timeout(500)  # for the worker to begin on its par
    player.page.wait_for_timeout(5000)
    player.page.context.new_cdp_session(player.page).send("HeapProfiler.collectGarbage")
    session = player.page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max((each for each in processes if each["type"] == "renderer"), key=itemgetter("cpuTime"))
    usage = Path(f"/proc/{tab['id']}/smaps_rollup").read_text()
    return int(re.search(r"Pss: +(\d+)", usage)[1]) / 1000


def first_hint(player):
    return player.open(numbered("puss", 4)).page.evaluate(HINT)


def times_of_reviews(player):
    """Opened ten seconds after the game. A player who plays whatever fits has most to look into."""
    times = []
    player.open()
    for game_id in ("pigtail", "pigtail-hoffmann", "pigtail-strict", "braid", "puss"):
        for number in range(1, 9):
            player.follow(plainly_played(game_id, number))
            player.page.wait_for_timeout(10_000)
            times.append(player.page.evaluate(REVIEW))
            player.page.keyboard.press("Escape")
    return times


COMPARED = {
    "pigtail": ("p95 of a move, ms", lambda player: p95(times_of_a_game(player, "pigtail"))),
    "puss": ("p95 of a move, ms", lambda player: p95(times_of_a_game(player, "puss"))),
    "first-hint": ("with the worker's start, ms", first_hint),
    "hint": ("median, ms", lambda player: median(times_of_hints(player.open()))),
    "review": (
        "p95 of 40, until it is all shown, ms",
        lambda player: p95(times_of_reviews(player)),
    ),
    "memory": ("after 30 games, MB", memory_after_games),
}


def against(browser, url, other_url, rounds, names):
    """The two sites take turns, each time in a fresh page."""
    for name in names:
        unit, measure = COMPARED[name]
        figures, order = {url: [], other_url: []}, [url, other_url]
        for _ in range(rounds):
            for each in order:
                with new_page(browser) as page:
                    figures[each].append(measure(Player(page, each)))
            order.reverse()
        ratio, low, high = compare(figures[url], figures[other_url])
        print(
            f"{name}, {unit}: {ratio:.2f} ({low:.2f} to {high:.2f}) x the other checkout"
            f" ({median(figures[url]):.1f} against {median(figures[other_url]):.1f})",
            flush=True,
        )


def undo(player):
    """Fourteen passes on, the table is the same, so only the length of the history differs."""
    rounds = {0: [], 14: []}
    for passes in (0, 14) * 3:
        line = ("draw " * 71 + "redeal ") * passes + "draw " * 10
        player.follow(numbered("pigtail-hervey", 1, line))
        rounds[passes].append(press_by_turns(player, "u", "y"))
    early, late = map(median, rounds.values())
    print(f"undo at move 1,018: {late / early:.2f} x at move 10 ({late:.1f} ms, {early:.1f} ms)")


def crowded(player):
    player.follow(numbered("flapper", 1, "draw " * 10))
    bare = press_by_turns(player, "Space", "u")
    full = press_by_turns(with_storage(player, crowded_storage()).open(), "Space", "u")
    print(
        f"a move after 5,000, with 10,000 results: {full / bare:.2f} x a fresh one "
        f"({full:.1f} ms, {bare:.1f} ms)"
    )


def times_of_hints(player):
    """From a worker that is already running."""
    player.page.evaluate(HINT)
    times = []
    for game_id in ("puss", "sir-tommy", "pigtail", "pigtail-hoffmann", "braid"):
        for count in range(5, 150, 13):
            history = coached(game_id, 4, count)
            sight = sight_of(history.positions, history.moves)
            if history.status == "playing" and not finish(is_lost(sight, Planner())):
                player.follow(history)
                times.append(player.page.evaluate(HINT))
    return times


def thinking(player):
    times = times_of_hints(player)
    print(
        f"a hint from the running worker: median {median(times):.0f} ms, "
        f"p95 {p95(times):.0f} ms, of {len(times)}"
    )
    player.follow(numbered("sir-tommy", 1, "stock-r1 " * 48))
    idle = p95(player.page.evaluate(FRAME_GAPS))
    player.follow(numbered("old-patience", 4))
    player.menu("Can this still be won?")
    busy = p95(player.page.evaluate(FRAME_GAPS))
    assert player.page.locator("#message.busy").count(), "the solver should still be at work"
    print(
        f"p95 gap between frames while the solver works: {busy / idle:.2f} x idle ({busy:.1f} ms)"
    )


def while_grading(player):
    """Undo and redo in one game, while the worker reviews another and when it has finished."""
    busy, idle = [], []
    for number in (1, 3, 5, 7, 9):  # each of these takes several seconds to review
        player.follow(random_game(GAMES["puss"], number))
        player.page.wait_for_timeout(500)
        player.follow(won_game("pigtail", 10))
        busy.append(press_by_turns(player, "u", "y"))
        player.page.wait_for_timeout(15_000)
        idle.append(press_by_turns(player, "u", "y"))
    ratio, low, high = compare(busy, idle)
    print(f"a move while a game is reviewed: {ratio:.2f} ({low:.2f} to {high:.2f}) x idle")


def new_page(browser):
    page = browser.new_page(viewport=LAPTOP, service_workers="block")
    page.add_init_script(WATCH)
    return page


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="DIR", help="compare with this checkout instead")
    parser.add_argument("--only", nargs="+", choices=COMPARED, default=COMPARED)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    host = Host(site.site_files(self_hosted=True))
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        if options.against:
            other = Host(build_site(options.against))
            against(browser, host.url, other.url, options.rounds, options.only)
            other.stop()
        else:
            player = Player(new_page(browser), host.url)
            for benchmark in (moves, undo, thinking, while_grading, crowded):
                benchmark(player)
    host.stop()


if __name__ == "__main__":
    main()
