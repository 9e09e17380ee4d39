import re
from itertools import combinations
from math import cos, radians, sin

import pytest

from game.rules.catalogue import GAMES, RESERVES
from game.view.table.celebration import dance
from game.view.table.geometry import CARD_HEIGHT, Box, Looks
from game.view.table.layout import Hit, hit_test, lay_out, neighbour
from tests.tables import ALL_RULES, numbered, won_game

# What the frame leaves of screens from 320x568 to 2560x1440.
TABLES = [
    (320, 330),
    (320, 414),
    (568, 190),
    (360, 486),
    (390, 690),
    (488, 360),
    (640, 264),
    (692, 390),
    (768, 870),
    (1024, 668),
    (1366, 668),
    (2560, 1316),
]
every_table = pytest.mark.parametrize("size", TABLES, ids=str)
either_hand = pytest.mark.parametrize("left_handed", [False, True])


def point(spot, across, down):
    turn = radians(spot.angle)
    return spot.x + across * cos(turn) - down * sin(turn), spot.y + across * sin(turn) + down * cos(
        turn
    )


def index_corners(spot, right):
    """Of the rank and the suit together."""
    size = spot.face.size / 100
    width, height = {
        "corners": (0.15, 0.35),
        "row": (1.8 * size, size),
        "column": (0.85 * size, 1.9 * size),
    }[spot.face.arrangement]
    side = 1 if right else -1
    return [point(spot, side * (0.45 - x), y - 0.65) for x in (0, width) for y in (0, height)]


def shape_of(game):
    """All that the layout reads."""
    return game.family, game.plait, game.no_waste, game.building == "aces and kings"


every_layout = pytest.mark.parametrize(
    "game",
    [*{shape_of(game): game for game in ALL_RULES}.values()],
    ids=lambda game: game.id,
)


def test_those_are_all_the_layouts():
    def drawn(game):
        layout = lay_out(game, 390, 690)
        return str((layout.slots, layout.pads, layout.captions))

    assert set(map(drawn, ALL_RULES)) == set(map(drawn, every_layout.args[1]))


def long_piles(game, count):
    return dict.fromkeys(RESERVES, count) if game.family == "corner" else {"plait": game.plait}


@every_layout
@every_table
@either_hand
@pytest.mark.parametrize("labels", [False, True])
def test_everything_is_on_the_table_and_nothing_overlaps(game, size, left_handed, labels):
    layout = lay_out(game, *size, Looks(left_handed, labels))
    counts = long_piles(game, 30)
    for pile in layout.slots:
        for spot in layout.spots(pile, counts.get(pile, 1)):
            for x, y in (point(spot, dx, dy) for dx in (-0.5, 0.5) for dy in (-0.7, 0.7)):
                assert 0 <= x <= layout.width and 0 <= y <= layout.height, pile
    boxes = [layout.area(pile, counts.get(pile, 1)) for pile in layout.slots]
    boxes += [
        *layout.pads.values(),
        *layout.tags.values(),
        *layout.captions.values(),
        *layout.labels.values(),
    ]
    boxes += [layout.cat] if layout.cat else []
    whole = Box(layout.width / 2, layout.height / 2, layout.width, layout.height)
    assert all(box.overlap(whole) == pytest.approx(box.width * box.height) for box in boxes)
    assert [pair for pair in combinations(boxes, 2) if pair[0].overlap(pair[1]) > 0.001] == []
    assert all(min(pad.width, pad.height) * layout.card_width >= 44 for pad in layout.pads.values())


@every_layout
@every_table
@pytest.mark.parametrize("length", [12, 16, 19, 22, 25])
def test_every_index_shows_in_the_plait_and_in_a_long_reserve(game, size, length):
    layout = lay_out(game, *size)
    for pile, count in long_piles(game, length).items():
        spots = layout.spots(pile, count)
        for index, spot in enumerate(spots):
            sides = (False, True) if spot.face.arrangement == "corners" else (spot.face.right,)
            assert any(
                not any(
                    later.covers(*corner)
                    for later in spots[index + 1 :]
                    for corner in index_corners(spot, right)
                )
                for right in sides
            ), (pile, index)


@pytest.mark.parametrize("size", [(360, 550), (390, 656), (844, 290)], ids=str)
def test_a_reserve_of_25_has_ranks_as_high_as_the_capitals_of_14_pixel_type(size):
    layout = lay_out(GAMES["puss"], *size)
    for reserve in RESERVES:
        for count in range(1, 26):
            smallest = min(spot.face.size for spot in layout.spots(reserve, count))
            assert round(smallest / 100 * layout.card_width, 6) >= 10, count


@pytest.mark.parametrize("size", [(360, 550), (390, 656), (820, 1000), (1366, 668)], ids=str)
def test_the_button_that_draws_is_larger_than_a_card(size):
    button = lay_out(GAMES["pigtail"], *size).pads["until"]
    assert button.width * button.height > 1.3 * CARD_HEIGHT


@every_layout
def test_cards_on_a_phone_are_at_least_52_pixels_wide(game):
    assert lay_out(game, 390, 690).card_width >= 52


@every_table
def test_puss_is_a_square_within_a_square(size):
    slots = lay_out(GAMES["puss"], *size).slots
    for number, (across, down) in enumerate([(-1, -1), (1, -1), (-1, 1), (1, 1)], 1):
        reserve, foundation = slots[f"r{number}"], slots[f"f{number}"]
        assert (reserve.x - foundation.x) * across > 0
        assert (reserve.y - foundation.y) * down > 0


def test_a_long_message_moves_the_stock_only_to_keep_the_cards_readable():
    def with_a_message(height):
        return lay_out(GAMES["fort"], 360, 444 - height, lent=(0, height))

    def is_on_the_left(layout):
        return layout.slots["stock"].x < layout.slots["plait"].x

    assert is_on_the_left(lay_out(GAMES["fort"], 360, 374))
    assert not is_on_the_left(with_a_message(0))
    assert not is_on_the_left(with_a_message(70))
    assert is_on_the_left(with_a_message(180))
    assert min(with_a_message(height).card_width for height in range(200)) >= 22


@every_layout
def test_the_left_handed_table_mirrors_the_stock(game):
    for size in ((390, 690), (1366, 668)):
        right, left = lay_out(game, *size), lay_out(game, *size, Looks(left_handed=True))
        assert left.slots["stock"].x == pytest.approx(right.width - right.slots["stock"].x)
        assert left.slots["stock"].x != pytest.approx(right.slots["stock"].x)


@every_layout
@every_table
@either_hand
def test_the_arrow_keys_reach_every_pile_from_every_pile(game, size, left_handed):
    layout = lay_out(game, *size, Looks(left_handed))
    arrows = ((1, 0), (-1, 0), (0, 1), (0, -1))
    steps = {pile: {neighbour(layout, pile, *arrow) for arrow in arrows} for pile in layout.slots}
    for start in layout.slots:
        reached = {start}
        while more := set().union(*(steps[pile] for pile in reached)) - reached:
            reached |= more
        assert reached == set(layout.slots)


def test_the_clans_indices_on_a_phone_are_as_large_as_pigtail_s():
    clans, pigtail = (lay_out(GAMES[name], 390, 690) for name in ("clans", "pigtail"))
    assert clans.card_width == pigtail.card_width
    assert clans.spots("plait", 1)[0].face.size == pigtail.spots("plait", 1)[0].face.size


def test_a_hit_tells_the_plait_s_end_from_its_covered_cards():
    position, layout = numbered("pigtail", 1).position, lay_out(GAMES["pigtail"], 1366, 668)
    first, *_, end = layout.spots("plait", 20)
    assert hit_test(layout, position, end.x, end.y) == Hit("plait")
    assert hit_test(layout, position, first.x, first.y) == Hit("plait", depth=17)
    assert hit_test(layout, position, 0.01, 0.01) is None


@pytest.mark.parametrize("size", [(692, 390), (1366, 668)], ids=str)
def test_an_arrow_goes_to_the_pile_in_line_before_a_nearer_one_aside(size):
    layout = lay_out(GAMES["pigtail"], *size)
    assert [neighbour(layout, corner, 0, -1) for corner in ("c3", "c4")] == ["c1", "c2"]
    assert [neighbour(layout, corner, 0, 1) for corner in ("c1", "c2")] == ["c3", "c4"]


@every_table
@pytest.mark.parametrize("game_id", ["puss", "pigtail"])
def test_a_win_s_figures_stay_on_the_table(size, game_id):
    layout, position = lay_out(GAMES[game_id], *size), won_game(game_id).position
    for card, variables in dance(layout, position):
        slot = layout.slots[position.pile_of(card)]
        for shift in re.findall(r"translate\((-?\d+)px,(-?\d+)px", variables):
            x, y = (int(each) / layout.card_width for each in shift)
            assert 0 < slot.x + x < layout.width and 0 < slot.y + y < layout.height
