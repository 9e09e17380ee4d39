"""A language that cannot be fetched, and what follows the browser's locale without one."""

import pytest
from playwright.sync_api import expect

from tests.tables import numbered

LIST = "#settings-form [name=language]"
# The languages named in sessionStorage.lost cannot be fetched.
LOSSY = """{
  const real = fetch;
  window.fetch = (url, options) =>
    String(url).includes(`/${sessionStorage.lost}.mo`) ? Promise.reject() : real(url, options);
}"""


def lose(player, code):
    player.page.evaluate("(code) => { sessionStorage.lost = code; }", code)


def press(player, *commands):
    for command in commands:
        player.page.locator(f"[data-command={command}]:visible").last.dispatch_event("click")


def test_the_language_that_worked_outlasts_a_reload_and_the_other_can_be_chosen_again(player):
    player.page.add_init_script(LOSSY)
    page = player.open(numbered("puss", 3)).page
    lose(player, "fr")
    press(player, "menu", "settings")
    page.select_option(LIST, "es")
    expect(page.locator("#undo")).to_have_text("Deshacer")
    page.select_option(LIST, "fr")
    expect(page.locator(":modal")).to_contain_text("No se pudo cargar ese idioma.")

    player.reload()
    expect(page.locator("#undo")).to_have_text("Deshacer")
    expect(player.message).to_have_text(
        "No se pudo cargar tu idioma. Para reintentarlo, elígelo en Ajustes."
    )
    press(player, "menu", "settings")
    expect(page.locator(f"{LIST} :checked")).to_have_text("Français (sin cargar)")
    lose(player, "none")
    page.select_option(LIST, "fr")
    expect(page.locator("#undo")).to_have_text("Annuler")
    expect(page.locator(f"{LIST} :checked")).to_have_text("Français")


def test_a_first_visit_says_that_its_language_failed_after_an_early_choice(visit, host):
    player = visit(locale="fr-FR")
    page = player.page
    page.add_init_script(f"sessionStorage.lost = 'fr'; {LOSSY}")
    player.cdn.stall_in = ("pyodide.asm.wasm",)
    page.goto(host.url)
    page.click("[data-command=just-play][data-value=pigtail]")
    player.cdn.go_on.set()
    expect(page.locator("#game-name")).to_have_text("Pigtail")
    expect(player.message).to_contain_text("Your language could not be loaded.")


@pytest.mark.parametrize(
    "tags, setting, first_day",
    [
        (["nl-NL", "en-US"], "system", 0),
        (["ar-EG", "fr-FR"], "system", 5),
        (["en-US"], "system", 6),
        (["en-US"], "de", 0),
        (["en-GB", "fr-CA"], "fr", 6),
    ],
)
def test_the_week_starts_on_the_locale_s_own_day(visit, host, tags, setting, first_day):
    player = visit()
    player.cdn.stall_in = ("pyodide.asm.wasm",)  # this needs no Python
    player.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {tags}}})")
    player.page.goto(host.url)
    week = "async (it) => (language.choose(it), await language.ready, language.firstWeekday())"
    assert player.page.evaluate(week, setting) == first_day
    player.cdn.go_on.set()
