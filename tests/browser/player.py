"""Playing the page as a person does, and reading it back."""

import json
import re
from functools import lru_cache

from playwright.sync_api import expect

from game.play.automatic import follow_up
from game.play.record import write_link
from game.rules.cards import code
from game.store.entries import PREFIX, decode
from game.store.saves import read_attempt

READ_TABLE = """() => JSON.stringify({
  save: ((game, day) => localStorage[
    day ? `puss-pigtail:table:${game}:${day}` : `puss-pigtail:game:${game}`
  ])(
    document.body.dataset.game, sessionStorage["puss-pigtail:day"],
  ),
  marks: [table.dataset.status, Number(table.dataset.moves)],
  piles: Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(({ dataset }) => [
    dataset.pile,
    [...document.querySelectorAll(`[data-at="${dataset.pile}"]`)]
      .map((card) => (card.dataset.card ?? "down") + ("top" in card.dataset ? " top" : "")),
  ])),
  strays: document.querySelectorAll(".dragged").length,
})"""


@lru_cache(maxsize=4)
def _attempt(save):
    return read_attempt(decode(save))


def as_drawn(position):
    return {
        pile: [
            (code(card) if position.is_face_up(pile, index) else "down")
            + (" top" if index == len(cards) - 1 else "")
            for index, card in enumerate(cards)
        ]
        for pile, cards in position.piles.items()
    }


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.message = page.locator("#message")

    def open(self, history=None):
        self.page.goto(self.url + (write_link(history, with_moves=True) if history else ""))
        return self.wait()

    def wait(self):
        """For the table. Tests of the welcome do not come this way, so it is put aside."""
        self.page.wait_for_selector("#table[data-status]")
        if self.page.locator("#welcome").is_visible():
            self.page.keyboard.press("Escape")
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def follow(self, history):
        """Follow a link in the open page, giving up any game in the way."""
        self.set_hash(write_link(history, with_moves=True))
        if self.page.locator("#question").is_visible():
            self.press("Give it up")
        setting = self.page.get_attribute("html", "data-autoplay")
        opening = [] if history.turns else follow_up(history.position, setting)
        self.expect_moves(history.move_count + len(opening))

    def set_hash(self, fragment):
        self.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        self.until("location.hash === ''")

    def until(self, expression):
        self.page.wait_for_function(f"() => {expression}")

    def settle(self):
        """Until the page has been laid out and drawn."""
        self.page.evaluate(
            "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
        )
        return self

    def expect_moves(self, count):
        expect(self.page.locator("#table")).to_have_attribute("data-moves", str(count))

    @property
    def moves(self):
        return int(self.page.get_attribute("#table", "data-moves"))

    @property
    def status(self):
        return self.page.get_attribute("#table", "data-status")

    def stored(self, prefix=""):
        items = self.page.evaluate("() => ({ ...localStorage })")
        return {
            key.removeprefix(PREFIX): text
            for key, text in items.items()
            if key.startswith(PREFIX + prefix)
        }

    def results(self):
        return {key: json.loads(text) for key, text in self.stored("result:").items()}

    def check(self):
        """The page shows what the engine makes of the save. Returns that attempt."""
        table = json.loads(self.page.evaluate(READ_TABLE))
        attempt = _attempt(table["save"])
        assert table["piles"] == as_drawn(attempt.history.position)
        assert table["marks"] == [attempt.history.status, attempt.history.move_count]
        assert table["strays"] == 0
        return attempt

    def shows(self, position):
        return json.loads(self.page.evaluate(READ_TABLE))["piles"] == as_drawn(position)

    def point(self, pile):
        """The middle of the pile's top card, once it has landed, or of its place."""
        return self.page.evaluate(
            """(pile) => {
              const place = document.querySelector(`[data-pile="${pile}"]`);
              const target = place.querySelector("[data-top]") ?? place;
              document.getElementById("tap-guard")?.remove(); // a test aims each tap afresh
              target.getAnimations().forEach((animation) => animation.finish());
              const { x, y, width, height } = target.getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            }""",
            pile,
        )

    def tap(self, pile, **options):
        self.page.mouse.click(*self.point(pile), **options)

    def lift(self, source, to):
        self.page.mouse.move(*self.point(source))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)

    def drag(self, source, target):
        self.lift(source, self.point(target))
        self.page.mouse.up()

    def make(self, move):
        if move.kind == "card":
            self.drag(move.source, move.target)
        elif move.kind == "draw" and self.page.locator(".pad.pass").count():
            self.press("Pass")
        else:
            self.page.keyboard.press("Space")
        lit = self.page.locator(".reserve[data-mark~=lit]")
        if move.order or (move.kind == "redeal" and lit.count()):
            self.page.keyboard.type(move.order or "1234")
            self.page.keyboard.press("Enter")

    def stop_auto_play(self):
        """For a line that has every move in it. As the settings would, without opening them."""
        self.page.evaluate(
            """() => {
              if (document.documentElement.dataset.autoplay === "off") return;
              const field = document.body.appendChild(document.createElement("input"));
              Object.assign(field, { name: "autoplay", value: "off" }).dataset.input = "set";
              field.dispatchEvent(new Event("input", { bubbles: true }));
              field.remove();
            }"""
        )
        return self

    def play_by_keys(self, moves):
        """All in one go, for tests that only need them played."""
        self.stop_auto_play()
        self.page.evaluate(
            """(moves) => {
              const press = (key, pile = "stock") => document.querySelector(`[data-pile=${pile}]`)
                .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
              for (const [source, target, kind, order] of moves) {
                if (table.dataset.status !== "playing") return;
                if (kind === "card") press("m", source), press("Enter", target);
                else press(" ");
                if (kind === "redeal" && table.querySelector(".reserve[data-mark~=lit]"))
                  [...(order || "1234"), "Enter"].forEach((key) => press(key));
              }
            }""",
            [list(move) for move in moves],
        )

    def play_out(self, moves, make=None):
        """Until the moves run out, or the finish plays itself."""
        self.stop_auto_play()
        for count, move in enumerate(moves, self.moves + 1):
            (make or self.make)(move)
            marks = self.page.evaluate("() => ({ ...table.dataset })")
            if marks["status"] != "playing":
                return
            assert marks["moves"] == str(count), move

    def press(self, name):
        """By its words or its label. Finding it by role would take several times as long."""
        worded = self.page.locator("button:visible", has_text=re.compile(f"^{re.escape(name)}$"))
        worded.or_(self.page.locator(f'button[aria-label="{name}"]:visible')).last.click()

    def menu(self, name):
        self.press("Menu")
        self.press(name)

    def choose_a_game(self):
        self.page.click("h1 button")

    def new_deal(self):
        self.press("New")
        self.press("New deal")

    def unfold(self):
        """Everything in the open dialog."""
        self.page.locator(":modal details").evaluate_all(
            "(all) => all.map((it) => (it.open = true))"
        )

    def restart(self):
        self.press("New")
        self.press("Restart this deal")

    def open_exercise(self, bookmark):
        """As any button that leads to it would."""
        self.page.evaluate(
            """(value) => {
              const button = document.body.appendChild(document.createElement("button"));
              Object.assign(button.dataset, { command: "exercise", value });
              button.click();
              button.remove();
            }""",
            bookmark,
        )

    def wait_for_par(self):
        """At the end of a game. Until the worker has it, the bar may still grow."""
        expect(self.page.locator("#outcome .standing")).to_contain_text(re.compile("par", re.I))
        return self.settle()

    def press_today(self):
        self.page.click("#today-button")

    def set(self, **settings):
        self.menu("Settings and backup")
        self.unfold()
        for name, value in settings.items():
            control = self.page.locator(f"#settings-form [name={name}]")
            control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.page.keyboard.press("Escape")

    def figure(self, name):
        """From the open statistics."""
        return self.page.locator(f'.figures dt:text-is("{name}") + dd')

    def run_python(self, code):
        """In the page's own interpreter. An error gives its message."""
        return self.page.evaluate(
            """async (code) => {
              const pyscript = await import(new URL(SITE.pyscript, location.href));
              const { interpreter } = await pyscript.whenDefined("py");
              try { return interpreter.runPython(code); } catch (error) { return error.message; }
            }""",
            code,
        )

    def wait_until_offline_ready(self):
        self.page.wait_for_selector("body[data-offline=ready][data-snapshot]")
        assert self.page.get_attribute("body", "data-snapshot") != "failed"
        return self

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so say that it has."""
        self.page.evaluate(
            """(hidden) => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
