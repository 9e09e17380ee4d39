"""The page in other languages."""

import re

from playwright.sync_api import expect

from game.play.history import History
from game.play.record import write_link
from game.site import rules_pages
from game.words.language import Language
from game.words.languages import LANGUAGES
from tests import pseudo
from tests.browser.test_looks import TEXTS
from tests.tables import coached, lost_game, numbered, plainly_played, won_game

# The page asks for German, and gets the made-up language.
PRETEND = r"""([files, real = fetch]) => {
  window.fetch = async (url, options) => {
    const text = files[String(url).match(/languages\/de\.(\w+)/)?.[1]];
    return text ? new Response(text) : real(url, options);
  };
}"""
ALL_WORDS = f"""() => {{ {TEXTS}
  const all = (selector) => [...front.querySelectorAll(selector)];
  const named = all("[title], [aria-label]").filter((each) => each.checkVisibility());
  const unseen = all(".unseen, option").filter((each) => each.parentElement.checkVisibility());
  return [
    document.title,
    ...texts(front).filter(([, each]) => !each.closest("textarea")).map(([node]) => node.data),
    ...unseen.map((each) => each.textContent),
    ...named.flatMap((each) => [each.title ?? "", each.ariaLabel ?? ""]),
  ];
}}"""
# Words that leave their button or the screen, are clipped, are broken in two, or lie on others.
MISFITS = f"""() => {{ {TEXTS}
  const found = new Set(), words = [], frames = "button, .pile, .figures > *, body";
  const sticksOut = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
  for (const [node, element] of texts(front)) {{
    if (element.closest("textarea, .card, .small-card, .sign, .pile:has(.card)")) continue;
    for (const word of node.data.matchAll(/[\\p{{L}}\\d]+/gu)) {{
      const range = new Range();
      range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()], box = boxes[0], name = node.data.slice(0, 40);
      if (!box) continue;
      if (boxes.some(({{ top }}) => top !== box.top)) found.add(`broken: ${{word[0]}}`);
      let scrolls = false, layer = null;
      for (let each = element; each; each = each.parentElement) {{
        const {{ overflowX, overflowY, position }} = getComputedStyle(each);
        const frame = each.getBoundingClientRect();
        const isFrame = overflowX !== "visible" || each.matches(frames);
        if (each.matches(".scrolls")) break;
        if (isFrame && sticksOut(box, frame)) found.add(`cut: ${{name}}`);
        scrolls ||= overflowY === "auto" && each.matches("dialog");
        const middle = (box.top + box.bottom) / 2;
        const isOutside = middle < frame.top || middle > frame.bottom;
        if (isFrame && !scrolls && isOutside) found.add(`cut off: ${{name}}`);
        if (["sticky", "fixed"].includes(position)) layer ??= each;
        if (each.matches(":modal")) break;
      }}
      words.push({{ box, node, name, layer }});
    }}
  }}
  for (const a of words) for (const b of words) {{
    const shared = (low, high) =>
      Math.min(a.box[high], b.box[high]) - Math.max(a.box[low], b.box[low]);
    const height = Math.min(a.box.height, b.box.height);
    const touches = shared("left", "right") > 1 && shared("top", "bottom") > 0.4 * height;
    if (a.node !== b.node && a.layer === b.layer && touches) found.add(`overlap: ${{a.name}}`);
  }}
  return [...found];
}}"""
# The same in every language.
NOT_TRANSLATED = re.compile("|".join(LANGUAGES.values()) + r"|puss\.\S+")


def click(player, command, value=""):
    """By its command, as its words are not English."""
    selector = f"[data-command={command}]" + (f"[data-value='{value}']" if value else "")
    player.page.locator(f"{selector}:visible").last.dispatch_event("click")


def menu(player, command):
    click(player, "menu")
    click(player, command)


def choose_language(player, code, shown=None):
    menu(player, "settings")
    player.page.select_option("#settings-form [name=language]", code)
    expect(player.page.locator("html")).to_have_attribute("lang", shown or code)
    player.page.keyboard.press("Escape")


def follow(player, history):
    player.set_hash(write_link(history, with_moves=True))
    if player.page.locator("#question").is_visible():
        click(player, "answer", "replace")
    player.expect_moves(history.move_count)


def screens(player):
    """Yields the name of each, while it is on show."""
    page = player.page
    page.evaluate("() => welcome.showModal()")
    yield "welcome"
    page.keyboard.press("Escape")
    for history in (
        numbered("puss", 3),
        coached("puss", 3, 27),
        coached("flapper", 5, 9),
        coached("fort", 5, 9),
        coached("pigtail", 5, 30),
    ):
        follow(player, history)
        yield history.deal.game.id
        click(player, "hint")
        page.wait_for_selector("#message.hint")
        yield f"hint in {history.deal.game.id}"
    player.set_hash("#game=pigtail&deal=6")
    yield "question"
    page.keyboard.press("Escape")
    for command in ("look", "today", "menu"):
        click(player, command)
        page.wait_for_selector("#today-puzzles button" if command == "today" else ":modal")
        yield command
        page.keyboard.press("Escape")
    for command in ("rules", "settings", "share", "keys", "learn", "choose-game"):
        menu(player, command)
        page.wait_for_selector("#rules article:visible" if command == "rules" else ":modal")
        page.locator(":modal details").evaluate_all("(all) => all.map((it) => (it.open = true))")
        yield command
        if command == "choose-game":
            click(player, "house")
            yield "house rules"
        page.keyboard.press("Escape")
    for bookmark in ("lesson:puss:first 5", "lesson:pigtail:twin-first 2", "puzzles:puss:easy"):
        player.open_exercise(bookmark)
        page.wait_for_selector("body[data-mode=learn] #message:not(.busy)")
        yield bookmark
    click(player, "leave-exercise")
    follow(player, numbered("puss", 1, "stock-r1 stock-r2 " * 24))
    page.keyboard.press("Space")
    yield "pick-up"
    page.keyboard.press("Escape")
    follow(player, lost_game())
    yield "lost"
    follow(player, History(won_game("puss").deal))
    player.play_by_keys(won_game("puss").moves)
    yield "won"
    menu(player, "statistics")
    page.wait_for_selector(":modal .figures")
    yield "statistics"
    page.keyboard.press("Escape")
    follow(player, plainly_played("puss", 4))
    menu(player, "review")
    page.wait_for_selector("#summary-costliest")
    yield "summary"
    click(player, "step-through")
    yield "review"
    click(player, "review-close")


def pretend(player):
    language = Language(pseudo.compiled())
    files = {"json": pseudo.compiled(), "html": rules_pages.translated(language)}
    player.page.evaluate(PRETEND, [files])
