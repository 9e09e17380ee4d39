import pytest

from game.rules import engine
from tests.tables import after, cards, lost_game, refusal, stacked

BATCH = "stock-r1 stock-r2 stock-r3 stock-r4"


def start(game_id, first_cards):
    return stacked(game_id, {0: first_cards}).start()


def test_the_aces_leave_the_deck_and_its_first_card_is_on_top():
    position = start("puss", "AS 9D AH 4C")
    assert [cards(position, pile) for pile in ("f1", "f2", "f3", "f4")] == ["AC", "AD", "AH", "AS"]
    assert len(position.piles["stock"]) == 48
    assert cards(position, "stock").endswith("4C 9D")
    assert position.is_face_up("stock", 47)
    assert not position.is_face_up("stock", 46)


def test_any_card_goes_on_any_reserve_and_never_on_to_another():
    position = after(start("puss", "2H KS 7D"), "stock-r2 stock-r2 stock-r2")
    assert cards(position, "r2") == "2H KS 7D"
    assert refusal(position, "r2-r1") == "Cards never move from one reserve to another."


def test_puss_builds_up_by_colour():
    position = after(start("puss", "2H 2S 3H 4D"), BATCH)
    assert cards(after(position, "r1-f2 r3-f2 r4-f2"), "f2") == "AD 2H 3H 4D"
    assert (
        refusal(position, "r1-f1") == "The 2♥ cannot go on the A♣. That foundation needs a black 2."
    )
    assert (
        refusal(position, "r3-f3") == "The 3♥ cannot go on the A♥. That foundation needs a red 2."
    )


def test_a_bare_f_is_the_lowest_foundation_that_takes_the_card():
    position = after(start("puss", "2H 2D 2S 9C"), BATCH + " r1-f r2-f r3-f")
    assert [cards(position, pile) for pile in ("f1", "f2", "f3")] == ["AC 2S", "AD 2H", "AH 2D"]


@pytest.mark.parametrize("game_id, first", [("puss", "2H"), ("old-patience", "AH")])
def test_batches_close_the_foundations_until_four_are_placed(game_id, first):
    position = start(game_id, first)
    assert "on a reserve first" in refusal(position, "stock-f")
    position = after(position, "stock-r1 stock-r2")
    assert refusal(position, "r1-f") == "Place 2 more cards before you send any home."
    assert refusal(after(position, "stock-r2 stock-r2"), "r1-f") is None
    assert "3 more" in refusal(after(position, "stock-r2 stock-r2 stock-r2"), "r1-f")


@pytest.mark.parametrize("game_id, first", [("puss-classic", "2H"), ("sir-tommy", "AH")])
def test_singly_the_stock_and_the_reserves_play_at_any_time(game_id, first):
    position = start(game_id, first)
    assert refusal(position, "stock-f") is None
    assert refusal(after(position, "stock-r1"), "r1-f") is None


def test_any_ace_starts_any_foundation_and_any_suit_follows():
    position = start("sir-tommy", "AH 2S 3D")
    assert cards(after(position, "stock-f4 stock-f4 stock-f4"), "f4") == "AH 2S 3D"
    assert "Only an Ace" in refusal(after(position, "stock-f4"), "stock-f1")
    assert refusal(after(position, "stock-f4"), "f4-r1") == "A card on a foundation stays there."


def test_the_redeal_takes_the_piles_in_the_chosen_order_oldest_card_first():
    position = after(start("puss", "9C 9D 9H 9S TC TD TH TS"), f"{BATCH} {BATCH}")
    assert refusal(position, "redeal") == "You can redeal only when the stock is empty."
    position = after(position, "stock-r2 " * 40)
    dealt = cards(after(position, "redeal:3142"), "stock").split()[::-1]
    assert dealt[:8] == ["9H", "TH", "9C", "TC", "9S", "TS", "9D", "TD"]
    assert after(position, "redeal") == after(position, "redeal:1234")
    assert (
        refusal(after(position, "redeal " + "stock-r1 " * 48), "redeal") == "No redeals are left."
    )


def test_the_count_starts_again_and_the_empty_stock_ends_a_short_batch():
    deal = stacked("puss", {0: "2H 9C 9D 9H", 51: "2S"})
    position = after(deal.start(), BATCH + " r1-f " + "stock-r4 " * 44 + "redeal stock-r1")
    assert "3 more" in refusal(position, "r1-f")
    position = after(position, "stock-r1 " * 46)
    assert position.dealt == 47
    assert refusal(position, "r1-f") is None


@pytest.mark.parametrize("game_id", ["old-patience", "sir-tommy"])
def test_the_older_games_have_no_redeal(game_id):
    assert "has no redeal" in refusal(after(start(game_id, ""), "stock-r1 " * 52), "redeal")


def test_a_game_with_no_legal_move_is_lost_and_says_why():
    history = lost_game()
    assert history.status == "lost"
    assert "no top card" in engine.why_lost(history.position, history.legal)
