from game.rules import engine
from game.rules.moves import DRAW, REDEAL, Move
from game.view.table import gestures
from game.view.table.geometry import Box
from game.view.table.gestures import Selection
from game.view.table.layout import Hit, lay_out
from tests.tables import after, every_game, plait_deal, random_game, stacked


def tap(position, pile, selection=None, on_top=True):
    return gestures.tap(
        position, engine.legal_moves(position), selection, Hit(pile, int(not on_top))
    )


def test_a_playable_card_goes_home_and_no_tap_on_its_reserve_buries_it():
    position = after(
        stacked("puss", {0: "9C 9D 9H 2H"}).start(), "stock-r1 stock-r2 stock-r1 stock-r1"
    )
    assert tap(position, "r1").move == Move("r1", "f2")
    beside_it = tap(position, "r1", on_top=False)
    assert (beside_it.move, beside_it.would_cover) == (None, True)
    assert tap(position, "r2").move == Move("stock", "r2")
    assert tap(position, "r1", Selection("stock")).move == Move("stock", "r1")


def test_an_empty_side_takes_the_waste_s_card_else_the_stock_s():
    position = after(plait_deal("pigtail", sides="6H").start(), "s1-f")
    assert tap(position, "s1").move == Move("stock", "s1")
    assert tap(after(position, "draw"), "s1").move == Move("waste", "s1")


def test_the_stock_draws_then_redeals_and_in_puss_asks_for_the_order():
    position = plait_deal("pigtail").start()
    assert tap(position, "stock").move == DRAW
    assert tap(after(position, "draw " * 71), "stock").move == REDEAL
    assert tap(after(stacked("puss", {}).start(), "stock-r1 " * 48), "stock").opens == "pick-up"


def test_the_player_chooses_between_fort_s_two_foundations():
    hearts = "2H 3H 4H 5H 6H QH JH TH 9H 8H 7H"
    position = stacked("fort", {0: "AC KC AD KD AH KH AS KS", 29: hearts}).start()
    position = after(position, "c1-f c2-f c3-f c4-f s1-f s2-f s3-f s4-f s5-f s6-f")
    response = tap(position, "s7")
    assert (response.move, response.selection) == (None, Selection("s7"))
    assert tap(position, "f6", response.selection).move == Move("s7", "f6")


def test_the_player_agrees_to_braid_s_direction():
    response = tap(plait_deal("braid", sides="4H").start(), "s1")
    assert response.move is None
    assert "go down" in response.message


def test_the_player_chooses_a_free_corner_s_source():
    position = after(plait_deal("pigtail-hervey", corners="6H").start(), "c1-f draw")
    selection = tap(position, "c1").selection
    assert gestures.partners(position, engine.legal_moves(position), selection) == {
        "plait",
        "waste",
        "stock",
    }
    assert tap(position, "stock", selection).move == Move("stock", "c1")


def test_a_free_corner_that_only_the_plait_can_fill_is_filled_from_it():
    position = after(plait_deal("pigtail-hervey", corners="6H").start(), "c1-f")
    position = position._replace(piles={**position.piles, "stock": ()})
    assert tap(position, "c1").move == Move("plait", "c1")


def test_a_tap_on_flapper_s_stock_plays_a_card_that_fits_and_passes_any_other():
    position = plait_deal("flapper", stock="KS 6H").start()
    assert tap(position, "stock").move == DRAW
    assert tap(after(position, "draw"), "stock").move == Move("stock", "f5")


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most():
    position = plait_deal("pigtail", sides="6H").start()
    layout, legal = lay_out(position.game, 1366, 668), engine.legal_moves(position)

    def drop(pile, dx=0.0):
        return gestures.drop(
            layout, position, legal, "s1", Box(layout.slots[pile].x + dx, layout.slots[pile].y)
        )

    assert drop("f6", -0.3) == Move("s1", "f5")
    assert drop("f1") == Move("s1", "f1")  # for the rules to refuse, with a reason
    assert drop("s1", 0.2) is None


@every_game
def test_every_tap_on_every_pile_does_something(game):
    for position in random_game(game, 4, 400).positions[::-9]:
        for pile in position.piles:
            assert any(tap(position, pile)), pile
