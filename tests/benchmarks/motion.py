"""python -m tests.benchmarks.motion: frames during the deal and the win, and on an idle table."""

from statistics import median

from playwright.sync_api import sync_playwright

from game.play.history import History
from game.site import files as site
from tests.benchmarks.response import p95
from tests.browser.harness import LAPTOP, PHONE, Host, launch_options
from tests.browser.player import Player
from tests.tables import coached, numbered, won_game

ROUNDS = 5
GAPS = """async (milliseconds) => {
  const gaps = [], start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + milliseconds; ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


def gap(player, milliseconds):
    return p95(player.page.evaluate(GAPS, milliseconds))


def deal_and_win(player, line):
    """Each against the idle table just after it."""
    player.follow(History(line.deal))
    dealing, idle = gap(player, 1100), gap(player, 3000)
    player.play_by_keys(line.moves)
    winning = gap(player, 9000)
    player.page.wait_for_timeout(4000)
    player.follow(numbered("fort", 1))
    return dealing / idle, winning / idle


def idle_frames(player):
    """In five seconds of a game under way, with the clock hidden."""
    player.follow(coached("puss", 17, 30))
    player.set(clock=False)
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(4000)
    session, frames = player.page.context.new_cdp_session(player.page), []

    def count(frame):
        frames.append(frame)
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", count)
    session.send("Page.startScreencast")
    player.page.wait_for_timeout(1000)
    assert frames, "a screencast begins with one frame"
    frames.clear()
    player.page.wait_for_timeout(5000)
    return len(frames)


def main():
    host = Host(site.site_files(self_hosted=True))
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        for name, size in (("phone", PHONE), ("laptop", LAPTOP)):
            page = browser.new_page(viewport=size, service_workers="block")
            player = Player(page, host.url).open().stop_auto_play()
            for line in (coached("puss", 17), won_game("pigtail")):
                deals, wins = zip(*(deal_and_win(player, line) for _ in range(ROUNDS)), strict=True)
                print(
                    f"{line.deal.game.id} on a {name}, p95 gap x idle: "
                    f"deal {median(deals):.2f}, win {median(wins):.2f}",
                    flush=True,
                )
            print(f"frames on an idle table: {idle_frames(player)}")
            page.close()
    host.stop()


if __name__ == "__main__":
    main()
