"""Hints, watching, verdicts, review and the guide, with the real worker."""

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.play.winnable import shipped
from game.solver.search import solve
from game.store.entries import PREFIX, encode
from game.view.coaching.hints import hint_text
from game.view.html import with_suits_as_text
from tests.coach.test_coach import hint
from tests.tables import numbered, plainly_played, plait_deal, winning_number, won_game


def expect_hint(player, history):
    advice = hint(history)
    expect(player.message).to_have_text(with_suits_as_text(hint_text(history.position, *advice)))
    return advice.move


def test_a_hint_is_the_coach_s_shown_on_the_table_and_the_worker_starts_only_for_it(player):
    history = won_game("puss", 6)
    page = player.open(history).page
    player.page.wait_for_timeout(400)
    assert page.workers == []
    page.keyboard.press("h")
    expect(page.locator("#message.busy")).to_be_visible()
    move = expect_hint(player, history)
    assert "from" in page.get_attribute(f"[data-pile={move.source}]", "data-mark")
    assert "to" in page.get_attribute(f"[data-pile={move.target}]", "data-mark")
    table = page.locator("#table").bounding_box()
    assert player.message.bounding_box()["y"] >= table["y"] + table["height"]
    player.press("Do it")
    assert (player.check().history.moves[-1], player.check().help) == (move, {"hint", "retry"})
    for game_id in ("pigtail", "braid", "sir-tommy"):
        player.follow(won_game(game_id, -45))
        page.keyboard.press("h")
        expect_hint(player, won_game(game_id, -45))
    player.press("Rate all")
    expect(page.locator(".tag[data-rating$='%']")).to_have_count(4)


@pytest.mark.slow
def test_a_late_answer_is_never_shown_and_a_dead_worker_restarts(player):
    page = player.open(numbered("sir-tommy", 1)).page
    page.keyboard.press("h")
    expect_hint(player, numbered("sir-tommy", 1))
    # The running worker's answer is held back on its way, until the table has changed.
    page.workers[0].evaluate("""() => {
      const { prototype } = MessagePort, { postMessage } = prototype;
      self.held = new Promise((go, fail) => {
        setTimeout(fail, 45000, "no answer was held back");
        prototype.postMessage = function (...given) {
          if (!JSON.stringify(given).includes("answer")) return postMessage.apply(this, given);
          go(() => (prototype.postMessage = postMessage).apply(this, given));
        };
      });
    }""")
    page.keyboard.press("h")
    page.workers[0].evaluate("async () => { await held; }")
    page.keyboard.type("11")
    page.evaluate("""() => {
      window.said = [];
      new MutationObserver(() => said.push(message.textContent))
        .observe(message, { childList: true });
    }""")
    page.workers[0].evaluate("async () => (await held)()")
    page.keyboard.press("h")  # whose answer comes after the late one
    expect_hint(player, numbered("sir-tommy", 1, "stock-r1 " * 2))
    assert page.evaluate("() => said") == ["The coach is thinking", player.message.inner_text()]
    page.workers[0].evaluate("() => { setTimeout(close); }")
    page.keyboard.press("1")
    page.keyboard.press("h")
    expect_hint(player, numbered("sir-tommy", 1, "stock-r1 " * 3))


@pytest.mark.slow
def test_the_coach_can_be_watched_paused_and_stepped_and_its_game_does_not_count(player):
    page = player.open(won_game("puss", 0)).page
    player.play_by_keys(won_game("puss").moves[:-40])
    player.menu("Watch the coach")
    player.press("Watch")
    player.press("Pause")
    player.press("Step")
    player.until("JSON.parse(localStorage['puss-pigtail:game:puss']).counts === false")
    page.focus("#watch-speed")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#watch-speed option:checked")).to_have_text("Fast")
    player.press("Go on")
    expect(page.locator("#outcome")).to_contain_text("not counted")
    assert player.check().history.moves == won_game("puss").moves
    assert player.results() == {}
    expect(page.locator("#tools")).to_be_visible()


def test_can_this_still_be_won(player):
    page = player.open(numbered("pigtail", winning_number("pigtail"))).page
    player.menu("Can this still be won?")
    expect(player.message).to_have_text(
        "Yes, this can still be won. This answer looks at hidden cards."
    )
    player.set(always_verdict=True)
    expect(page.locator("#verdict")).to_have_text("Still winnable: yes")
    player.follow(numbered("sir-tommy", 1, "stock-r1 " * 50))
    expect(page.locator("#verdict")).to_have_text("Still winnable: no")


def test_a_loss_that_the_face_up_cards_prove_is_told_unasked(player):
    player.open(History(plait_deal("pigtail", end="6H 6H 7H", corners="8H 8H 9H 9H")))
    expect(player.message).to_contain_text("The 7♥\ufe0e must wait for the 6♥\ufe0e")
    assert player.page.workers == []


def test_the_review_sums_up_charts_the_game_grades_a_trial_and_plays_on(player):
    history = plainly_played("pigtail", 4)
    page = player.open(history).page
    page.click("#outcome [data-command=review]")
    expect(page.locator("#summary-verdict")).to_contain_text("Move 42 lost it.")
    page.click("#summary-moments [data-command=try-it]")
    player.drag("stock", "waste")
    player.press("Back to the review")
    expect(page.locator("#summary-moments li").first).to_contain_text("done")
    page.click("#summary-moments .picture")
    assert player.shows(history.positions[41])
    assert page.locator("#chart svg").bounding_box()["width"] >= page.viewport_size["width"] - 20
    assert (page.locator("#chart .blunder").count(), page.locator("[data-mark~=slip]").count()) == (
        1,
        2,
    )
    player.drag("stock", "waste")
    expect(player.message).to_have_text("Draw. That is a better move.")
    page.locator("#review-slider").fill("51")
    player.press("Previous move")
    assert player.shows(history.positions[50])
    player.page.keyboard.press("l")
    expect(page.locator("#look")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#review-slider").fill("30")
    player.press("Next mistake")
    player.press("Play from here")
    assert player.check().history.position == history.positions[41]


def test_the_keys_of_a_review_and_of_the_coach_work_after_a_click(player):
    page = player.open(won_game("puss", 6)).page
    player.menu("Review this game")
    player.press("Step through")
    for button, count in (("Next move", 3), ("Previous move", 4)):
        player.press(button)
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowRight")
        expect(page.locator("#move-count")).to_have_text(f"{count} moves")
    player.press("Close")
    player.menu("Watch the coach")
    page.focus("#watch-speed")
    page.select_option("#watch-speed", "2500")
    page.keyboard.press("Space")
    expect(page.locator("#watch-pause")).to_have_text("Go on")


def test_new_deals_are_winnable_then_found_in_the_background_unless_switched_off(player):
    page = player.open().page
    assert player.check().history.deal.number in shipped("starters", "puss")
    result = encode({"won": True, "moves": 1, "seconds": 1, "help": [], "at": 1})
    played = {f"{PREFIX}result:fort:{number}": result for number in shipped("starters", "fort")}
    page.evaluate("(items) => Object.assign(localStorage, items) && null", played)
    player.follow(numbered("fort", 1))
    player.until(f"localStorage.getItem('{PREFIX}found:fort')")
    player.new_deal()
    attempt = player.check()
    assert attempt.winnable
    assert attempt.history.deal.number not in shipped("starters", "fort")
    assert solve(attempt.history.position, steps=20_000).verdict == "winnable"
    player.set(winnable_deals=False)
    player.new_deal()
    assert not player.check().winnable


def test_band_labels_are_a_setting_and_the_sure_method_is_behind_a_spoiler(player):
    page = player.open().page
    assert page.locator(".tag small").count() == 0
    player.set(bands=True)
    assert [each.locator("svg").count() for each in page.locator(".tag small").all()] == [
        4,
        3,
        3,
        3,
    ]
    player.menu("Rules and keys")
    method = page.locator("[data-rules=puss] details p")
    expect(method).to_be_hidden()
    page.click("[data-rules=puss] summary")
    expect(method).to_be_visible()
