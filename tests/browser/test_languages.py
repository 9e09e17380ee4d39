"""The page in other languages."""

import re

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.play.record import write_link, write_record
from game.view.table.shapes import RANK_SHAPES
from game.words.languages import LANGUAGES
from tests import pseudo
from tests.browser.test_everyone import resize
from tests.browser.test_looks import TEXTS, TOO_SMALL
from tests.tables import coached, lost_game, numbered, plainly_played, won_game

# The page asks for German, and gets the made-up language.
PRETEND = """([bytes, real = fetch]) => {
  window.fetch = async (url, options) =>
    String(url).includes("/de.mo") ? new Response(new Uint8Array(bytes)) : real(url, options);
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
  const found = new Set(), words = [], frames = "button, .pile:not(.reserve), .figures > *, body";
  const sticksOut = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
  const touch = (a, b) => {{
    const shared = (low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    const height = Math.min(a.height, b.height);
    return shared("left", "right") > 1 && shared("top", "bottom") > 0.4 * height;
  }};
  const cards = [...table.querySelectorAll(".card:not([data-at=plait])")]
    .map((card) => card.getBoundingClientRect());
  for (const [node, element] of texts(front)) {{
    if (element.closest("textarea, .card, .small-card, .sign, .pile:has(.card)")) continue;
    for (const word of node.data.matchAll(/[\\p{{L}}\\d]+/gu)) {{
      const range = new Range();
      range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()], box = boxes[0], name = node.data.slice(0, 40);
      if (!box) continue;
      const isSoft = node.data[word.index - 1] === "\\xad"; // a soft hyphen may break
      if (!isSoft && boxes.some(({{ top }}) => top !== box.top)) found.add(`broken: ${{word[0]}}`);
      if (element.closest(".cloth") && cards.some((card) => touch(card, box))) {{
        found.add(`under a card: ${{name}}`);
      }}
      let scrolls = false, layer = null;
      for (let each = element; each; each = each.parentElement) {{
        const {{ overflowX, overflowY, position }} = getComputedStyle(each);
        const frame = each.getBoundingClientRect();
        const isFrame = overflowX !== "visible" || each.matches(frames);
        if (each.matches(".scrolls")) break;
        if (each === bar && element.matches("[data-beside]")) continue; // it lies on the table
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
    const isNeighbour = a.node !== b.node && a.layer === b.layer;
    if (isNeighbour && touch(a.box, b.box)) found.add(`overlap: ${{a.name}}`);
  }}
  return [...found];
}}"""
# The same in every language: the names of languages, keys and house rules, and what is in books.
NOT_TRANSLATED = re.compile("|".join(LANGUAGES.values()) + r"|^[UY]$|puss\.\S+")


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
    player.set_hash("#game=pigtail&deal=5&beat=passes-3-1")
    page.wait_for_selector("#track-friend:not(:empty)")
    yield "against a friend"
    player.set_hash("#game=pigtail&deal=6")
    yield "question"
    page.keyboard.press("Escape")
    page.keyboard.press("l")
    yield "look"
    page.keyboard.press("Escape")
    for command in ("new", "today", "menu"):
        click(player, command)
        page.wait_for_selector(
            "#today-list [data-command=exercise]" if command == "today" else ":modal"
        )
        yield command
        page.keyboard.press("Escape")
    for command in ("rules", "settings", "share", "learn", "choose-game"):
        (click if command == "choose-game" else menu)(player, command)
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
    yield "empty stock"
    page.keyboard.press("Space")
    yield "pick-up"
    page.keyboard.press("Escape")
    follow(player, lost_game())
    yield "lost"
    follow(player, History(won_game("puss").deal))
    player.play_by_keys(won_game("puss").moves)
    yield "won"
    menu(player, "statistics")
    page.wait_for_selector("#statistics-headline")
    player.unfold()
    yield "statistics"
    page.keyboard.press("Escape")
    follow(player, plainly_played("puss", 4))
    menu(player, "review")
    page.wait_for_selector("#summary-moments")
    assert page.evaluate("() => summary.scrollTop") == 0
    yield "summary"
    click(player, "step-through")
    yield "review"
    click(player, "review-close")


def pretend(player):
    player.page.evaluate(PRETEND, [list(pseudo.compiled())])
    player.page.evaluate("() => announcer.replaceChildren()")


@pytest.mark.slow
def test_no_sentence_escapes_the_catalogue_and_longer_words_fit_the_smallest_phone(player):
    page = player.open().page
    resize(player, 320, 568)
    pretend(player)
    choose_language(player, "de")
    for name in screens(player):
        texts = set(player.settle().page.evaluate(ALL_WORDS)) - pseudo.FROM_BOOKS
        english = [text for text in texts if pseudo.ENGLISH.search(NOT_TRANSLATED.sub("", text))]
        assert (english, page.evaluate(MISFITS)) == ([], []), name


def test_a_first_visit_is_in_the_browser_s_language_from_the_welcome_on(visit, host):
    player = visit(locale="fr-CA")
    page = player.page
    player.cdn.stall_in = ("pyodide.asm.wasm",)
    page.goto(host.url)
    expect(page.locator("#welcome-pigtail")).to_have_text("La Cadenette")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    player.cdn.go_on.set()
    page.click("[data-command=just-play][data-value=pigtail]")
    expect(page.locator("#game-name")).to_have_text("La Cadenette")
    click(player, "today")
    expect(page.locator(".days > b").first).to_have_text("dim")  # as in Canada
    page.keyboard.press("Escape")
    menu(player, "rules")
    expect(page.locator("#rules article:visible")).to_contain_text("talon")
    assert languages_fetched(host) == {"fr.mo"}


def languages_fetched(host):
    return {path.rpartition("/")[2] for path in host.requests if "/languages/" in path}


def test_settings_change_the_language_in_mid_game_and_the_keys_and_links_still_work(player):
    game = coached("pigtail", 5, 30)
    page = player.open(game).page
    queen = page.locator("[data-card=QS] svg").first
    english, saved = queen.inner_html(), player.check().history.moves
    choose_language(player, "de")
    expect(page.locator("#game-name")).to_have_text("Der Zopf")
    assert (RANK_SHAPES["D"] in queen.inner_html(), RANK_SHAPES["D"] in english) == (True, False)
    expect(page.locator("[data-pile]:has([data-card=QS][data-top])").first).to_have_attribute(
        "aria-label", re.compile("Pik-Dame")
    )
    assert player.check().history.moves == saved
    page.keyboard.press("Space")
    player.expect_moves(31)
    page.keyboard.press("u")
    player.expect_moves(30)
    menu(player, "share")
    expect(page.locator(":modal textarea").first).to_have_value(write_record(game))
    expect(player.reload().page.locator("#move-count")).to_have_text("30 Züge")
    click(player, "today")
    expect(page.locator(".days > b").first).to_have_text("Mo")
    page.keyboard.press("Escape")
    choose_language(player, "system", shown="en")
    expect(page.locator("#undo")).to_have_text("Undo")
    assert queen.inner_html() == english


def test_a_language_that_cannot_be_fetched_leaves_the_game_as_it_was_until_a_reload(player):
    page = player.open(numbered("puss", 3)).page
    page.evaluate("() => { window.fetch = () => Promise.reject(); }")
    menu(player, "settings")
    page.select_option("#settings-form [name=language]", "es")
    expect(page.locator(":modal")).to_contain_text("That language could not be loaded.")
    expect(page.locator("#undo")).to_have_text("Undo")
    player.reload()
    expect(page.locator("#undo")).to_have_text("Deshacer")


def test_a_start_up_error_is_translated(visit, host, errors):
    errors.tolerate()
    player = visit(locale="es")
    player.cdn.tamper = lambda path, data: None if path.endswith(".wasm") else data
    player.page.goto(host.url)
    expect(player.page.locator("#loading-text")).to_contain_text("No se pudo descargar")
    expect(player.page.locator("#loading-text")).to_contain_text("partidas guardadas")


ROWS_OF_TOOLS = """() => new Set([...controls.querySelectorAll(".tools button")]
  .filter((each) => each.checkVisibility()).map((each) => each.offsetTop)).size"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "code, large_text", [("fr", True), ("fr", False), ("de", False), ("es", False)]
)
def test_on_a_phone_no_translation_is_tiny_overlaps_or_wraps_the_tools(player, code, large_text):
    page = player.open().page
    player.set(large_text=large_text)
    choose_language(player, code)
    faults = []
    for name in screens(player):
        for size in [(390, 844)] if large_text else [(360, 740), (844, 390)]:
            resize(player, *size)
            found = page.evaluate(MISFITS)
            if not name.startswith("hint"):  # a long one shrinks the whole table, in English too
                found += page.evaluate(TOO_SMALL)
            faults += [(name, size, each) for each in found]
            if size[0] < size[1] and not large_text and page.evaluate(ROWS_OF_TOOLS) > 1:
                faults.append((name, size, "the tools wrap"))
    assert not faults, "\n".join(map(str, faults))
