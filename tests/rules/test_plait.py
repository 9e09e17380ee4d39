import pytest

from game.rules import engine
from game.rules.cards import code
from game.rules.catalogue import CORNERS, SIDES
from tests.tables import after, cards, numbered, plait_deal, refusal, stacked


def start(game_id="pigtail", **layout):
    return plait_deal(game_id, **layout).start()


def without(position, *piles):
    return position._replace(piles={**position.piles, **dict.fromkeys(piles, ())})


@pytest.mark.parametrize("game_id, size", [("pigtail", 20), ("clans", 22)])
def test_the_deal_runs_plait_corners_sides_base_stock(game_id, size):
    history = numbered(game_id, 7)
    deck, piles = history.deal.deck, history.position.piles
    assert piles["plait"] == deck[:size]
    assert [piles[cell][0] for cell in CORNERS + SIDES] == list(deck[size : size + 12])
    first_of_suit = {"C": "f1", "D": "f3", "H": "f5", "S": "f7"}[code(deck[size + 12])[1]]
    assert piles[first_of_suit] == (deck[size + 12],)
    assert piles["stock"][::-1] == deck[size + 13 :]
    assert not history.position.is_face_up("stock", len(piles["stock"]) - 1)


def test_foundations_start_from_the_base_and_go_up_in_suit_round_the_corner():
    position = start(base="QH", end="KH", sides="AH QS JH KD")
    assert cards(after(position, "plait-f5 s1-f5"), "f5") == "QH KH AH"
    assert cards(after(position, "s2-f8"), "f8") == "QS"
    assert refusal(position, "s3-f5") == "The J♥ cannot go on the Q♥. That foundation needs the K♥."
    assert refusal(position, "s4-f5") is not None
    assert "cannot start a foundation in clubs" in refusal(position, "s2-f1")


def test_a_corner_is_refilled_from_the_plait_until_it_is_gone():
    position = start(end="9S TS", corners="6H")
    played = after(position, "c1-f")
    assert (cards(played, "c1"), cards(played, "plait")[-2:]) == ("TS", "9S")
    spent = after(without(position, "plait"), "c1-f draw")
    assert cards(spent, "c1") == ""
    assert "stays empty" in refusal(spent, "waste-c1")
    assert "stays empty" in refusal(spent, "stock-c1")


def test_a_side_is_filled_when_the_player_chooses_from_the_waste_or_the_stock():
    position = after(start(sides="6H", stock="KS QS JS"), "s1-f draw")
    assert cards(position, "s1") == ""
    assert cards(after(position, "waste-s1"), "s1") == "KS"
    assert cards(after(position, "stock-s1"), "s1") == "QS"
    assert "never filled from the plait" in refusal(position, "plait-s1")
    assert "can go only to a foundation" in refusal(position, "s2-s1")
    assert "holds only one card" in refusal(position, "waste-s2")


def test_only_the_top_of_the_waste_plays():
    position = start(stock="6H KS")
    assert "onto the waste first" in refusal(position, "stock-f")
    assert refusal(after(position, "draw"), "waste-f") is None
    assert refusal(after(position, "draw draw"), "waste-f") is not None


@pytest.mark.parametrize(
    "game_id, redeals",
    [
        ("pigtail", 3),
        ("pigtail-strict", 3),
        ("clans", 3),
        ("pigtail-hoffmann", 2),
        ("pigtail-pritchard", 2),
        ("fort", 2),
        ("braid", 2),
        ("pigtail-hervey", 9),
    ],
)
def test_redeals_turn_the_waste_over_unshuffled(game_id, redeals):
    first = position = numbered(game_id, 1).position
    whole_pass = "draw " * len(first.piles["stock"])
    assert refusal(after(first, "draw"), "redeal") == "You can redeal only when the stock is empty."
    for _ in range(redeals):
        position = after(position, whole_pass + "redeal")
        assert position.piles == first.piles
    last = refusal(after(position, whole_pass), "redeal")
    assert last == (None if game_id == "pigtail-hervey" else "No redeals are left.")


def test_automatic_sides_take_the_waste_or_else_the_stock():
    position = start("pigtail-strict", sides="6H", stock="KS QS")
    assert cards(after(position, "s1-f"), "s1") == "KS"
    assert cards(after(position, "draw draw s1-f"), "s1") == "QS"
    assert cards(after(without(position, "stock"), "s1-f"), "s1") == ""


@pytest.mark.parametrize("game_id", ["pigtail-pritchard", "pigtail-hervey"])
def test_free_corners_wait_to_be_filled_from_any_of_three(game_id):
    position = after(start(game_id, end="TS", corners="6H", stock="KS QS"), "c1-f draw")
    fills = [cards(after(position, f"{source}-c1"), "c1") for source in ("plait", "waste", "stock")]
    assert fills == ["TS", "KS", "QS"]
    assert refusal(without(position, "plait"), "waste-c1") is None


def test_flapper_plays_from_its_stock_and_passes_cards_underneath():
    position = start("flapper", stock="6H KS")
    assert position.is_face_up("stock", 70)
    assert cards(after(position, "stock-f"), "f5") == "5H 6H"
    passed = cards(after(position, "draw"), "stock")
    assert (passed[:2], passed[-2:]) == ("6H", "KS")
    assert "no redeal" in refusal(position, "redeal")
    assert "no pile called waste" in refusal(position, "waste-f")
    one_left = position._replace(piles={**position.piles, "stock": position.piles["stock"][:1]})
    assert "only one card" in refusal(one_left, "draw")


def test_fort_lays_out_aces_and_kings_and_builds_towards_the_middle():
    deal = stacked("fort", {0: "AC KC AD KD AH KH AS KS AC", 29: "2H QH"})
    position = deal.start()
    assert [cards(position, f"f{n}") for n in range(1, 9)] == [
        "AC",
        "KC",
        "AD",
        "KD",
        "AH",
        "KH",
        "AS",
        "KS",
    ]
    assert (len(position.piles["plait"]), len(position.piles["stock"])) == (21, 63)
    assert cards(position, "plait").startswith("AC")
    built = after(position, "c1-f c2-f")
    assert (cards(built, "f5"), cards(built, "f6")) == ("AH 2H", "KH QH")


def test_in_braid_the_first_card_built_sets_the_direction():
    position = after(start("braid", sides="4H 6H 5S 6S 4S"), "s3-f")
    assert position.direction == 0
    assert refusal(after(position, "s1-f"), "s4-f") is not None
    assert refusal(after(position, "s1-f"), "s5-f") is None
    assert refusal(after(position, "s2-f"), "s4-f") is None
    assert refusal(after(position, "s2-f"), "s5-f") is not None


def test_braid_s_spare_corners_are_filled_like_sides():
    position = after(without(start("braid", corners="6H", stock="KS"), "plait"), "c1-f")
    assert cards(after(position, "stock-c1"), "c1") == "KS"


@pytest.mark.parametrize("game_id", ["pigtail-hervey", "flapper"])
def test_endless_passes_are_lost_when_nothing_in_the_pack_fits(game_id):
    position = start(game_id, end="KS", corners="KC KC KD KD", sides="QC QC QD QD QH QH QS QS")

    def with_stock(*codes):
        stock = tuple(card for card in position.piles["stock"] if code(card) in codes)
        return position._replace(piles={**position.piles, "stock": stock})

    assert engine.status(with_stock("9S", "TS")) == "lost"
    assert engine.status(with_stock("6H", "TS")) == "playing"
