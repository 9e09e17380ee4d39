"""The table, by real clicks and drags."""

import re

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.rules.catalogue import GAMES
from tests.tables import coached, history_of, lost_game, numbered, plait_deal, stacked, won_game


@pytest.mark.parametrize("game_id", ["puss", "pigtail"])
def test_a_game_is_won_from_the_deal_with_a_reload_in_the_middle(player, game_id):
    moves = won_game(game_id).moves
    player.open(won_game(game_id, 0)).play_out(moves[:15])
    player.play_by_keys(moves[15:40])
    player.page.keyboard.press("Control+z")
    seconds = player.check().seconds
    assert player.reload().check().seconds >= seconds
    player.press("Redo")
    assert player.check().history.moves == moves[:40]
    player.play_by_keys(moves[40:-25])
    player.play_out(moves[-25:])
    assert player.check().history.status == "won"
    expect(player.page.locator("#outcome")).to_contain_text("You won!")
    assert [(each["won"], each["help"]) for each in player.results().values()] == [(True, ["undo"])]


@pytest.mark.slow
def test_every_game_opens_from_the_chooser_has_its_rules_and_plays_to_a_win(player):
    page = player.open().page
    for game in GAMES.values():
        page.click("h1 button")
        expect(page.locator("#game-list button b")).to_have_text(["Puss in the Corner", "Pigtail"])
        choice = page.locator(f'#games [data-value="{game.id}"]')
        if not choice.is_visible():
            page.click("#games summary")
        choice.click()
        assert player.check().history.deal.game == game
        player.menu("Rules and keys")
        expect(page.locator("#rules article:visible h3")).to_have_text(game.name)
        player.follow(won_game(game.id, -3))
        player.play_by_keys(won_game(game.id).moves[-3:])
        assert player.check().history.status == "won"


def test_a_refusal_says_why_and_changes_nothing(player):
    history = history_of(stacked("puss", {0: "2H"}), "stock-r1 stock-r2")
    player.open(history).drag("r1", "f2")
    expect(player.message).to_have_text("Place 2 more cards before you send any home.")
    assert player.check().history.position == history.position
    caption = player.page.locator("[data-caption=stock]")
    expect(caption).to_contain_text("46 cards 1 redeal")
    expect(caption.get_by_title("card 3 of 4").locator(".placed")).to_have_count(2)


def test_a_playable_reserve_is_played_by_a_tap_and_covered_by_way_of_the_stock(player):
    player.open(
        history_of(stacked("puss", {0: "9C 9D 9H 2H"}), "stock-r2 stock-r2 stock-r2 stock-r1")
    )
    expect(player.page.locator("[data-pile=r1]")).to_have_attribute(
        "title", "can go home, not always safe to play"
    )
    player.tap("stock")
    player.tap("r1")
    assert player.check().history.turns[-1] == "stock-r1"
    player.press("Undo")
    player.page.click("[data-at=r1][data-top]")
    assert player.check().history.turns[-1] == "r1-f2"
    player.page.click("[data-pile=r2]")
    assert player.check().history.turns[-1] == "stock-r2"


def test_targets_light_up_and_a_sloppy_drop_or_a_shaky_tap_still_works(player):
    player.page.emulate_media(reduced_motion="no-preference")
    page = player.open(History(plait_deal("pigtail", sides="6H 7H"))).page
    x, y = player.point("f6")
    player.lift("s1", (x - 30, y + 20))
    assert page.locator("[data-mark~=lit]").evaluate_all(
        "(all) => all.map((e) => e.dataset.pile)"
    ) == ["f5"]
    page.mouse.up()
    assert page.evaluate(
        "() => document.getAnimations().some((each) => each.animationName === 'glide')"
    )
    x, y = player.point("s2")
    player.lift("s2", (x + 12, y - 9))
    page.mouse.up()
    assert player.check().history.turns == ["s1-f5", "s2-f5"]


def test_triple_clicks_fast_undos_and_broken_drags_lose_no_card(player):
    player.page.emulate_media(reduced_motion="no-preference")
    page = player.open(History(plait_deal("pigtail", sides="6H"))).page
    player.tap("stock", click_count=3)
    assert player.check().history.turns == ["draw"] * 3
    player.lift("waste", player.point("plait"))
    for _ in range(5):
        page.keyboard.press("Control+z")
    page.mouse.up()
    assert player.check().history.move_count == 0
    player.lift("s1", (2, 2))
    page.mouse.up()
    assert player.check().history.move_count == 0


def test_every_gesture_on_every_kind_of_empty_pile_is_harmless(player):
    player.open()
    for history in (
        numbered("sir-tommy", 1),
        won_game("pigtail", -12),
        won_game("pigtail-hervey", -12),
    ):
        player.follow(history)
        empty = [pile for pile, cards in history.position.piles.items() if not cards]
        for pile in {pile.rstrip("12345678"): pile for pile in empty}.values():
            player.tap(pile, click_count=2)
            player.tap(pile, button="right")
            player.page.keyboard.press("Escape")
            player.drag(pile, "f1")
            player.check()


def test_restart_and_redo_give_the_same_cards_and_a_number_gives_its_deal(player):
    history = coached("pigtail", 4, 9)
    player.open(history).stop_auto_play().restart()
    assert player.shows(history.positions[0])
    for _ in range(9):
        player.page.keyboard.press("Control+y")
    assert player.shows(history.position)
    player.press("New")
    player.page.fill("#deal-number", "twelve")
    player.press("Deal")
    expect(player.page.locator("#number-error")).to_contain_text("from 1 to 999999999")
    player.page.fill("#deal-number", "12")
    player.press("Deal")
    player.press("Give it up")
    assert player.shows(numbered("pigtail", 12).position)


def test_draw_until_something_fits_is_one_turn_and_the_waste_can_be_read(player):
    page = player.open(History(plait_deal("pigtail", stock="KS QS 6H"))).page
    player.press("Draw until something fits")
    assert player.check().history.turns == ["draw+draw+draw"]
    player.tap("waste", button="right")
    assert page.locator("#look ol").first.locator("li").all_text_contents() == [
        "King of spades",
        "Queen of spades",
        "6 of hearts",
    ]


def test_one_undo_takes_back_automatic_moves_and_they_do_not_fire_again(player):
    player.open(History(plait_deal("pigtail", end="KS", corners="KC KC KD KD", stock="5S")))
    dealt = player.moves
    player.tap("stock")
    assert player.check().history.turns[-1].startswith("draw+waste-f7")
    player.press("Undo")
    assert player.reload().moves == dealt


def test_a_lost_game_says_why_and_offers_undo(player):
    history = lost_game()
    history.undo()
    page = player.open(history).page
    player.tap("r1")
    expect(page.locator("#outcome")).to_contain_text("no top card")
    player.press("Undo")
    assert player.status == "playing"
    expect(page.locator("#outcome")).to_be_hidden()


def test_a_face_down_card_s_identity_is_nowhere_in_the_page(player):
    deal = numbered("pigtail", 1).deal._replace(number=None)

    def page_for(stock):
        player.follow(History(deal._replace(deck=deal.deck[:33] + stock)))
        player.tap("stock")
        player.press("Undo")
        markup = re.sub(r'style="[^"]*"', "", player.page.inner_html("#table"))
        # The attributes of a card come in the order in which they were set.
        return [sorted(part.split()) for part in re.split("[<>]", markup)]

    player.open()
    assert page_for(deal.deck[33:]) == page_for(deal.deck[:32:-1])


def test_a_link_is_cleared_and_asks_before_it_replaces_a_game(player):
    page = player.open(numbered("fort", 5, "draw")).page
    assert page.url == player.url
    page.goto("about:blank")
    player.open(numbered("fort", 6))
    expect(player.reload().page.locator("#question")).to_contain_text("In the link: Fort, deal 6")
    player.press("Just look")
    player.tap("stock")
    assert player.reload().shows(numbered("fort", 6, "draw").position)
    player.press("Back to my game")
    assert player.check().history.deal.number == 5
    player.set_hash("#game=fort&deal=6&moves=<img src=x onerror=alert(1)>")
    expect(page.locator("#question")).to_contain_text("Move 1, <img: this is not a move")
    player.press("Mend it")
    assert "moves=%3Cimg" in page.input_value("#record-text")
    assert page.locator("img").count() == 0
    assert player.check().history.deal.number == 5


@pytest.mark.slow
def test_the_clock_stops_while_the_page_is_hidden(player):
    page = player.open(numbered("pigtail", 1)).page
    player.tap("stock")
    expect(page.locator("#time")).not_to_have_text("0:00")
    player.set_hidden(True)
    stopped = page.inner_text("#time")
    page.wait_for_timeout(2200)
    assert page.inner_text("#time") == stopped
    assert player.check().seconds >= 1
    player.set_hidden(False)
    expect(page.locator("#time")).not_to_have_text(stopped)
