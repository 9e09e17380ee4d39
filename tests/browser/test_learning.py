"""Lessons and puzzles in the page."""

import pytest
from playwright.sync_api import expect

from game.view.html import with_suits_as_text
from game.view.learning.course import COURSE
from tests.browser.harness import PHONE
from tests.browser.test_everyone import MISFITS, SCREENS, resize
from tests.tables import PUZZLES, numbered

# The gap between the caption and its card, in card widths. It is negative if they overlap.
GAP = """(pile) => {
  const place = document.querySelector(`[data-pile="${pile}"]`);
  const [card, caption] = [place.querySelector("[data-top]") ?? place, message]
    .map((each) => each.getBoundingClientRect());
  const across = Math.max(card.left - caption.right, caption.left - card.right);
  const down = Math.max(card.top - caption.bottom, caption.top - card.bottom);
  return Math.max(across, down) / card.width;
}"""


def test_puss_s_first_lesson_is_won_by_taps_on_a_phone_with_each_caption_beside_its_card(player):
    player.page.set_viewport_size(PHONE)
    page = player.open(numbered("puss", 7)).page
    player.press("Show me")
    for index, step in enumerate(COURSE["lesson:puss:first"].write()[:-1]):
        if index == 6:
            player.reload().press("Back")
            player.tap("r2")
        expect(player.message).to_have_text(with_suits_as_text(step.text))
        assert 0 < player.settle().page.evaluate(GAP, step.beside) < 3, step.text
        page.evaluate("() => document.getElementById('tap-guard')?.remove()")
        if not step.move:
            player.press("Next")
            continue
        if index == 16:
            player.tap("stock")
        if index in (5, 16):
            page.wait_for_timeout(600)  # a second tap on the same pile, and no double tap
        player.tap(step.beside)
        if step.move == "(4321)":
            for reserve in ("r4", "r3", "r2", "r1"):
                player.settle().tap(reserve)
    assert player.status == "won"
    expect(page.locator('[data-caption="stock"]').get_by_text("redeal")).to_be_hidden()
    assert page.evaluate("() => parseFloat(getComputedStyle(message).fontSize)") >= 16.9
    page.go_back()
    expect(page.locator("#deal-name")).to_have_text("Deal 7")
    assert player.check().history.move_count == 0


def test_a_lesson_and_a_puzzle_are_done_by_keyboard_and_are_spoken(player):
    page, puzzle = player.open().page, next(each for each in PUZZLES if each.kind == "batch")
    player.menu("Learn: lessons and puzzles")
    page.get_by_role("button", name="Lesson Find the closest fit").press("Enter")
    for step in COURSE["lesson:puss:close-fit"].write()[:-1]:
        expect(page.locator("#announcer")).to_contain_text(step.text.split(" ")[-1].rstrip("♣♦♥♠."))
        expect(player.message).to_have_text(with_suits_as_text(step.text))
        page.keyboard.press(step.move or "Enter")
    expect(page.get_by_role("button", name="Next lesson")).to_be_focused()
    player.set_hash(f"#puzzle={puzzle.id}")
    expect(page.locator("#announcer")).to_contain_text("Next cards: ")
    expect(page.locator("#shown").get_by_role("listitem")).to_have_count(4)
    player.play_by_keys(puzzle.line())
    expect(page.locator("#announcer")).to_contain_text("Solved!")
    player.press("Learn")
    expect(page.locator("#learn-levels button").first).to_contain_text("1 of ")


@pytest.mark.slow
def test_lessons_and_puzzles_fit_every_screen(player):
    page = player.open().page
    endings = [each for each in PUZZLES if each.kind == "ending" and each.game.packs == 2]
    longest = max(endings, key=lambda each: len(each.solution))
    for bookmark, mark in (
        ("lesson:pigtail:twin-first 3", "step 4"),
        (f"puzzle={longest.id}", "puzzle"),
    ):
        player.open_exercise(bookmark)
        expect(page.locator("#deal-mark")).to_contain_text(mark)
        for screen in SCREENS[-2::-1]:
            resize(player, *screen)
            assert player.settle().page.evaluate(MISFITS) == [], (bookmark, screen)
