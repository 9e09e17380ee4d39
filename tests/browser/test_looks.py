"""What the page looks like: how much is on it, how large it is, and in which colours."""

import base64

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.view.table.legend import LEGEND
from tests.browser.test_everyone import resize
from tests.tables import coached, lost_game, numbered, plainly_played, won_game

PHONES, LARGE = [(390, 844), (844, 390)], [(820, 1180), (1366, 768)]
# Each piece of text that can be seen, with its element.
TEXTS = """const texts = (root) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement;
    const isSeen = element.checkVisibility({ visibilityProperty: true });
    if (node.data.trim() && isSeen && !element.closest(".unseen")) found.push([node, element]);
  }
  return found;
}, front = document.querySelector(":modal") ?? document.body;"""
TOO_SMALL = f"""() => {{ {TEXTS}
  const size = (each) => parseFloat(getComputedStyle(each).fontSize) * (each.getCTM?.().a ?? 1);
  return texts(front).filter(([, each]) => size(each) < 11.95).map(([node]) => node.data);
}}"""
BROKEN_WORDS = f"""() => {{ {TEXTS}
  return texts(front).flatMap(([node]) => [...node.data.matchAll(/[A-Za-z]+/g)].filter((word) => {{
    const range = new Range();
    range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(({{ top }}) => top)).size > 1;
  }}).map(([word]) => word));
}}"""
LABELS = ".caption:has(> :not(:empty)), .pad, .tag > *, .label:not(:empty), .note:not(:empty)"
# A pile's number is a pseudo-element, so its box is worked out from its style.
COVERING = f"""() => {{
  const boxes = [...table.querySelectorAll("{LABELS}")]
    .filter((each) => each.checkVisibility({{ visibilityProperty: true }}))
    .map((each) => [each.className, each.getBoundingClientRect()]);
  for (const pile of table.querySelectorAll(".pile")) {{
    const style = getComputedStyle(pile, "::after"), {{ x, y }} = pile.getBoundingClientRect();
    if (style.content === "none" || style.display === "none") continue;
    const [left, top, ...size] = [style.left, style.top, style.width, style.height].map(parseFloat);
    boxes.push([pile.dataset.pile, new DOMRect(x + left, y + top, ...size)]);
  }}
  const cards = [...table.querySelectorAll(".card:not([data-at=plait])")];
  return boxes.filter(([, box]) => cards.some((card) => {{
    const {{ left, right, top, bottom, width }} = card.getBoundingClientRect();
    const margin = width * 0.05; // which is blank on every face
    return box.left < right - margin && box.right > left + margin
      && box.top < bottom - margin && box.bottom > top + margin;
  }})).map(([name]) => name);
}}"""
COLOUR_AT = """async ([picture, x, y]) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


def colour_at(page, x, y):
    picture = base64.b64encode(page.screenshot()).decode()
    return page.evaluate(COLOUR_AT, [picture, round(x), round(y)])


def style(page, selector, name, part=None):
    script = "(each, [name, part]) => getComputedStyle(each, part)[name]"
    return page.locator(selector).first.evaluate(script, [name, part])


@pytest.mark.slow
def test_puss_shows_at_most_six_labels_all_through_a_game(player):
    history = coached("puss", 3)
    page = player.open(History(history.deal)).page
    for move in history.moves[:70]:
        player.play_by_keys([move])
        assert page.locator(LABELS).locator("visible=true").count() <= 6


@pytest.mark.slow
def test_no_label_or_number_covers_a_card(player):
    page = player.open().page
    player.set(foundation_labels=True, bands=True)
    page.evaluate("() => document.body.classList.add('by-numbers')")
    for game_id in ("puss", "sir-tommy", "pigtail", "fort"):
        player.follow(coached(game_id, 3, 30))
        for screen in PHONES + LARGE:
            resize(player, *screen)
            assert page.evaluate(COVERING) == [], (game_id, screen)
    assert style(page, "[data-pile=s1]", "content", "::after") == '"1"'


def screens_with_words(player):
    """Yields the name of each, while it is on show."""
    page = player.page
    for history in (coached("puss", 3, 27), coached("fort", 5, 9), won_game("puss"), lost_game()):
        player.follow(history)
        yield history.deal.game.id
    player.follow(numbered("puss", 1, "stock-r1 stock-r2 " * 24))
    player.tap("stock")
    yield "pick-up"
    page.keyboard.press("Escape")
    player.follow(History(won_game("puss").deal))
    player.play_by_keys(won_game("puss").moves)
    expect(page.locator("#outcome-news")).to_contain_text("Your first win")
    player.press("New deal")
    player.follow(coached("pigtail", 5, 30))
    for item in ("Rules and keys", "Statistics", "Settings and backup", "Choose a game"):
        player.choose_a_game() if item == "Choose a game" else player.menu(item)
        page.wait_for_selector("dialog:modal:not(#menu) summary:visible")
        page.locator(":modal details").evaluate_all("(all) => all.map((it) => (it.open = true))")
        yield item
        if item == "Choose a game":
            page.click("[data-command=house]")
            yield "house rules"
        page.keyboard.press("Escape")
    for show in (player.press_today, lambda: player.press("Menu"), lambda: player.press("New")):
        show()
        player.unfold()
        yield page.locator(":modal").get_attribute("id")
        page.keyboard.press("Escape")
    player.follow(plainly_played("puss", 4))
    player.menu("Review this game")
    page.wait_for_selector("#summary-moments")
    yield "summary"
    player.press("Step through")
    yield "review"
    assert page.evaluate(COVERING) == []


@pytest.mark.slow
def test_no_words_are_under_12_pixels_on_a_phone(player):
    page = player.open().page
    for name in screens_with_words(player):
        for screen in [*PHONES, (360, 640)]:
            resize(player, *screen)
            assert page.evaluate(TOO_SMALL) == [], (name, screen)


@pytest.mark.slow
def test_large_text_breaks_no_word_in_two(player):
    page = player.open().page
    usual = float(style(page, "#message", "fontSize").removesuffix("px"))
    player.set(large_text=True)
    assert float(style(page, "#message", "fontSize").removesuffix("px")) > 1.2 * usual
    resize(player, 390, 844)
    for name in screens_with_words(player):
        assert player.settle().page.evaluate(BROKEN_WORDS) == [], name


def test_a_large_screen_has_large_messages_and_a_header_that_keeps_its_height(player):
    page = player.open(numbered("puss", 100_001)).page
    for screen in LARGE:
        resize(player, *screen)
        assert float(style(page, "#message", "fontSize").removesuffix("px")) >= 16
    height = page.locator("#head").bounding_box()["height"]
    page.locator("#deal-mark").evaluate("(each) => (each.textContent = 'deal of 28 Sep, late')")
    page.locator("#way-back").evaluate("(each) => (each.textContent = 'Back to my game')")
    assert page.locator("#head").bounding_box()["height"] == height


def test_hindsight_s_buttons_do_not_squeeze_its_message(player):
    page = player.open(lost_game()).page
    resize(player, 390, 844)
    player.menu("Review this game")
    player.press("Hindsight")
    expect(player.message).to_contain_text("This would have won")
    assert player.message.bounding_box()["width"] > 0.8 * page.viewport_size["width"]


def test_the_theme_card_backs_and_large_ranks_follow_their_settings(player):
    page = player.open(numbered("pigtail", 1)).page
    colours = set()
    for back in ("cat", "plait", "lattice"):
        player.set(card_back=back)
        page.evaluate(
            "(back) => Object.assign(new Image(), { src: back.slice(5, -2) }).decode()",
            style(page, "[data-at=stock][data-top]", "backgroundImage"),
        )
        colours.add(tuple(colour_at(page, *player.point("stock"))))
    assert len(colours) == 3
    numerals = page.locator("[data-at=s1] .numeral")
    assert numerals.count() == 2  # one for each way up
    player.set(large_index=True, theme="system")
    assert numerals.count() == 1
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["green", "light", "dark", "contrast"])
def test_a_browser_s_forced_dark_mode_leaves_the_cards_white(player, theme):
    page = player.open(numbered("puss", 1)).page
    player.set(theme=theme)
    page.emulate_media(color_scheme="dark")  # a browser forces it only when it prefers dark
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    ace = player.settle().page.locator("[data-card=AS]").bounding_box()
    assert min(colour_at(page, ace["x"] + ace["width"] / 2, ace["y"] + 8)) > 200
    assert max(colour_at(page, *player.point("f4"))) < 80


def test_forced_colours_keep_today_s_dot_and_the_slider_s_handle(player):
    page = player.open(won_game("puss", 9)).page
    page.emulate_media(forced_colors="active")
    dot = style(page, "#today-button", "backgroundColor", "::after")
    assert dot == style(page, "#today-button", "color")
    player.menu("Review this game")
    player.press("Step through")
    page.locator("#review-slider").fill("0")
    page.evaluate("() => document.activeElement.blur()")
    slider = page.locator("#review-slider").bounding_box()
    handle, beside = (colour_at(page, slider["x"] + x, slider["y"] + 7) for x in (8, 40))
    assert abs(sum(handle) - sum(beside)) > 400


def test_the_result_s_heading_shows_its_focus_only_to_a_keyboard(player):
    moves = won_game("puss").moves
    page = player.open(won_game("puss", -1)).page
    player.make(moves[-1])
    expect(page.locator("#outcome-title")).to_be_focused()
    assert style(page, "#outcome-title", "outlineStyle") == "none"
    page.keyboard.press("Tab")
    page.focus("#outcome-title")
    assert style(page, "#outcome-title", "outlineStyle") == "solid"


def test_the_rules_have_a_legend_and_a_diagram_in_words(player):
    page = player.open(numbered("pigtail", 1)).page
    player.menu("Rules and keys")
    expect(page.locator("#legend li")).to_contain_text(list(LEGEND.values()))
    words = set(page.locator("#rules .diagram:visible text").all_text_contents())
    assert words - set("12345678") == {"Stock", "Waste", "Plait", "Corner", "Sides", "Foundations"}


def test_a_hint_s_buttons_stay_in_view_beside_a_plait_on_a_phone_on_its_side(player):
    page = player.open(coached("fort", 5, 9)).page
    resize(player, 844, 390)
    player.press("Hint")
    expect(page.locator("#actions button")).to_have_count(2)
    expect(page.locator("#actions")).to_be_in_viewport(ratio=1)
    assert page.locator("#table").bounding_box()["width"] > 844 * 0.6
