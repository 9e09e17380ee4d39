"""Every screen, and every player."""

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.rules.catalogue import GAMES
from game.view.table.layout import lay_out, neighbour
from tests.browser.downloads import axe_source
from tests.browser.harness import LAPTOP, PHONE
from tests.tables import (
    coached,
    history_of,
    jammed_deal,
    lost_game,
    numbered,
    plait_deal,
    stacked,
    won_game,
)

# 683x384 is a laptop at 200% zoom.
SCREENS = [
    (320, 568),
    (360, 640),
    (390, 844),
    (640, 360),
    (683, 384),
    (844, 390),
    (768, 1024),
    (1024, 768),
    (1366, 768),
    (2560, 1440),
]
WIDE_TYPE = "#head *, #bar * { letter-spacing: 0.14em; word-spacing: 0.2em; }"
MISFITS = """() => {
  const misfits = [];
  const within = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1
    && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const [cloth, screen] = [table, document.body].map((each) => each.getBoundingClientRect());
  const controls = "button, select, input";
  const words = ".caption > *, #message, #outcome, #game-name, .facts > *";
  const parts = `.card, .pile, ${words}, ${controls}`;
  for (const each of document.querySelectorAll(parts)) {
    const box = each.getBoundingClientRect();
    if (!box.width) continue;
    const report = (fault) => misfits.push(`${fault}: ${each.outerHTML}`);
    if (!within(box, table.contains(each) ? cloth : screen)) report("outside");
    if (each.matches(controls) && Math.min(box.width, box.height) < 44) report("small");
    if (each.matches(".pad") && each.scrollHeight > each.clientHeight + 3) report("cut");
    const isInFrame = !each.matches("[data-beside]"); // a caption lies on the table
    const frame = isInFrame && each.closest("#bar, #head, #controls, .caption");
    if (frame && !within(box, frame.getBoundingClientRect())) report("cut");
  }
  const { scrollWidth, scrollHeight } = document.body;
  if (scrollHeight > innerHeight || scrollWidth > innerWidth) misfits.push("scrolls");
  return misfits.map((text) => text.slice(0, 140));
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.settle()


@pytest.mark.slow
@pytest.mark.parametrize("left_handed", [False, True])
def test_every_layout_fits_every_screen(player, left_handed):
    player.open()
    player.set(left_handed=left_handed, bands=True)
    if left_handed:  # once in this machine's font, and once wider than any in use
        player.page.add_style_tag(content=WIDE_TYPE)
    tables = [numbered("puss", 1, "stock-r1 " * 30), numbered("sir-tommy", 1, "stock-r4 " * 30)]
    tables += [coached(game_id, 5, 20) for game_id in ("pigtail", "flapper", "clans", "fort")]
    for history in tables:
        player.follow(history)
        if history.deal.game.id == "sir-tommy":
            expect(player.message).to_contain_text("This cannot be won")
        # The small screens are the tight ones. On the large, one table of each family will do.
        is_typical = not left_handed and history.deal.game.id in ("puss", "pigtail")
        for screen in SCREENS if is_typical else SCREENS[:4]:
            resize(player, *screen)
            assert player.page.evaluate(MISFITS) == [], (history.deal.game.id, screen)
            if screen == (390, 844):
                assert (
                    player.page.evaluate("() => document.querySelector('.card').offsetWidth") >= 52
                )


def test_the_table_makes_room_for_a_late_warning_before_anything_can_see_it(player):
    """The warning of a loss comes a moment after the deal, and makes the bar grow."""
    page = player.open().page
    resize(player, 320, 568)
    at_that_moment = f"""(link) => new Promise((done) => {{
      new MutationObserver(() => message.className === "refusal" && done(({MISFITS})()))
        .observe(message, {{ attributes: true }});
      location.hash = link;
    }})"""
    assert page.evaluate(at_that_moment, "#game=clans&deal=5") == []


@pytest.mark.slow
def test_the_review_s_controls_fit_every_screen(player):
    player.open()
    for game_id in ("puss", "pigtail"):
        player.follow(won_game(game_id))
        player.menu("Review this game")
        player.press("Step through")
        for screen in SCREENS[:-1]:
            resize(player, *screen)
            assert player.page.evaluate(MISFITS) == [], (game_id, screen)


@pytest.mark.slow
def test_nothing_is_cut_on_a_small_screen_with_large_type(player):
    page = player.open(numbered("puss-classic", 1, "stock-r1")).page
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    assert page.evaluate("() => getComputedStyle(document.body).fontSize") == "28px"

    def check(state):
        for screen in ((320, 568), (568, 320)):
            resize(player, *screen)
            assert page.evaluate(MISFITS) == [], (state, screen)

    check("a long name")
    for game_id in ("puss", "pigtail"):
        player.open_exercise(f"lesson:{game_id}:first")
        expect(page.locator(f"[data-game={game_id}] #deal-mark")).to_contain_text("step 1")
        check(game_id)
    for history in (History(jammed_deal()), won_game("clans"), lost_game()):
        player.follow(history)
        expect(page.locator("#message.refusal, #outcome[open]")).to_be_visible()
        if history.status != "playing":
            player.wait_for_par()
        check(history.deal.game.id)


def test_rotating_in_mid_drag_is_harmless(player):
    player.page.set_viewport_size(PHONE)
    player.open(History(plait_deal("pigtail", sides="6H")))
    player.lift("s1", player.point("f5"))
    resize(player, 844, 390)
    player.page.mouse.up()
    assert player.check().history.move_count == 0
    player.drag("s1", "f5")
    assert player.check().history.move_count == 1


def walk_to(player, layout, target):
    """By the arrow keys, along the shortest way."""
    arrows = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
    here = player.page.evaluate("() => document.activeElement.dataset.pile")
    assert here, "the focus has left the table"
    routes = {here: []}
    while target not in routes:
        routes = {
            neighbour(layout, pile, *step): [*keys, key]
            for pile, keys in routes.items()
            for key, step in arrows.items()
        } | routes
    for key in routes[target]:
        player.page.keyboard.press(key)


@pytest.mark.slow
@pytest.mark.parametrize("game_id, first", [("puss", 0), ("pigtail", -70)])
def test_a_game_is_won_by_keyboard_alone(player, game_id, first):
    keyboard = player.open(won_game(game_id, first)).page.keyboard

    def make(move):
        if move.kind != "card":
            keyboard.press("Space")
            keyboard.type(move.order + "\n" if move.order else "")
        elif move.target[0] == "r":
            keyboard.press(move.target[1])
        else:
            box = player.page.locator("#table").bounding_box()
            layout = lay_out(GAMES[game_id], box["width"], box["height"])
            walk_to(player, layout, move.source if move.goes_home else move.target)
            keyboard.press("Enter")

    keyboard.press("?")
    expect(player.page.locator("#keys dl")).to_be_visible()
    keyboard.press("Escape")
    player.play_out(won_game(game_id).moves[first:], make)
    assert player.status == "won"
    assert player.page.evaluate("() => outcome.contains(document.activeElement)")
    keyboard.press("Escape")
    assert player.page.evaluate("() => table.contains(document.activeElement)")


@pytest.mark.slow
def test_a_whole_game_is_won_through_names_and_announcements(player):
    """As a screen reader does it: find a control by its name, and activate it with no pointer."""
    page = player.open(won_game("puss-classic", 0)).page
    log = page.get_by_role("log")

    def activate(name):
        page.get_by_role("button", name=name).first.dispatch_event("click")

    def make(move):
        if move.order:
            activate("Stock, empty")
            page.keyboard.type(move.order + "\n")
        elif move.goes_home:
            activate("Stock, " if move.source == "stock" else f"Reserve {move.source[1]}, ")
        else:
            if "ready" in page.get_attribute(f"[data-pile={move.target}]", "data-mark"):
                activate("Stock, ")
            activate(f"Reserve {move.target[1]}, ")

    activate("Foundation 1, Ace of clubs, needs a black 2")
    expect(page.get_by_role("dialog", name="Look through")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("d")
    expect(log).to_contain_text("This game has no drawing")
    moves = won_game("puss-classic").moves
    player.play_out(moves[:1], make)
    expect(log).to_contain_text("from the stock to")
    player.play_out(moves[1:], make)
    expect(log).to_contain_text("You won!")


@pytest.mark.slow
@pytest.mark.parametrize(
    "theme, viewport", [("green", LAPTOP), ("light", PHONE), ("dark", PHONE), ("contrast", LAPTOP)]
)
def test_axe_finds_nothing_on_any_screen(player, theme, viewport):
    player.page.set_viewport_size(viewport)
    page = player.open().page
    page.evaluate(axe_source())
    player.set(theme=theme, four_colour=True, bands=True)

    # The themes differ only in colour, so the first alone is held to every rule on every screen.
    is_thorough = theme == "green"
    options = {"resultTypes": ["violations"]} | (
        {} if is_thorough else {"runOnly": ["color-contrast"]}
    )

    def audit(screen):
        violations = page.evaluate(
            "(options) => axe.run(document.querySelector(':modal') ?? document, options)"
            ".then((results) => results.violations)",
            options,
        )
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], screen

    page.evaluate("() => welcome.showModal()")
    audit("welcome")
    page.keyboard.press("Escape")
    player.tap("r1")
    audit("puss")
    page.keyboard.press("n")
    audit("question")
    player.press("Give it up")
    player.press("New")
    audit("new")
    page.keyboard.press("Escape")
    items = ("Rules and keys", "Statistics", "Share and import", "Settings and backup")
    for item in items[:: 1 if is_thorough else 3]:
        player.menu(item)
        page.wait_for_selector("dialog:modal:not(#menu)")
        player.unfold()
        audit(item)
        page.keyboard.press("Escape")
    player.choose_a_game()
    audit("chooser")
    page.keyboard.press("Escape")
    for history in (won_game("pigtail"), lost_game()):
        player.follow(history)
        audit(history.status)
    player.press_today()
    audit("today")
    page.keyboard.press("Escape")
    if not is_thorough:
        return
    player.choose_a_game()
    expect(page.locator("#games details")).to_have_attribute("open", "")  # a variant is in play
    audit("variants")
    page.click("[data-command=house]")
    audit("house rules")
    page.keyboard.press("Escape")
    player.follow(numbered("puss", 1, "stock-r1 stock-r2 " * 24))
    player.tap("stock")
    audit("pick-up")
    page.keyboard.press("Escape")
    player.follow(coached("fort", 1, 20))
    for show in (lambda: player.tap("f1"), lambda: player.press("Menu")):
        show()
        audit(page.locator(":modal").get_attribute("id"))
        page.keyboard.press("Escape")
    player.menu("Watch the coach")
    audit("watch")
    player.press("Take over")
    player.menu("Review this game")
    expect(page.locator("#summary-verdict")).to_contain_text("No serious mistake so far.")
    audit("summary")
    player.press("Step through")
    audit("review")


def test_red_and_black_differ_by_more_than_colour_and_four_colours_keep_the_pairs(player):
    page = player.open(history_of(stacked("puss", {}), "")).page
    player.set(four_colour=True, stitching=True)
    aces = [page.locator(f"[data-card=A{suit}]") for suit in "CDHS"]
    assert [ace.locator("use[href='#stitches']:visible").count() for ace in aces] == [0, 1, 1, 0]
    assert len({ace.evaluate("(card) => getComputedStyle(card).color") for ace in aces}) == 4


def test_motion_can_be_reduced_and_sound_is_off_until_asked_for(player):
    player.page.emulate_media(reduced_motion="no-preference")
    page = player.open(numbered("pigtail", 1)).page
    page.evaluate("""() => {
      window.rustles = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        rustles++;
        window.audio = this.context;
        start.call(this, when);
      };
    }""")
    duration = (
        "() => getComputedStyle(document.querySelector('[data-at=waste][data-top]'))"
        ".animationDuration"
    )
    player.tap("stock")
    assert (page.evaluate("() => rustles"), page.evaluate(duration)) == (0, "0.28s")
    player.set(reduce_motion=True)
    player.press("Sounds")
    page.evaluate("() => { rustles = 0; }")
    player.tap("stock")
    assert (page.evaluate("() => rustles"), page.evaluate(duration)) == (3, "0s")
    page.evaluate("() => audio.suspend()")
    player.tap("stock")
    player.until("audio.state === 'running'")
