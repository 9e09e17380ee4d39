"""No caption covers what it names. Its sizes are worked out here, so no font is needed."""

import re
import textwrap

import pytest

from game.rules.cards import label
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.view.learning.caption import kept_in_view, place_caption, top_card_box
from game.view.learning.course import COURSE
from game.view.table.geometry import Box, Looks
from game.view.table.layout import lay_out
from tests.app.tabs import Browser
from tests.app.wrong_taps import answers_in_a_lesson

# The table and the caption's type, in pixels, on screens from 320x568 to 2560x1440.
LAPTOP = (1366, 660, 22.4)
TABLES = [
    (320, 414, 17),
    (360, 486, 17),
    (390, 690, 17),
    (486, 360, 17),
    (640, 258, 17),
    (650, 390, 17),
    (844, 288, 17),
    (768, 858, 23),
    (1024, 660, 22.4),
    LAPTOP,
    (2560, 1318, 29),
]


def sizes_of(text, type_size):
    """As a face sets it whose letters are half as wide as they are high."""
    for ems in (9, 12.5, 16, 19.5):
        lines = len(textwrap.wrap(text, int((ems - 1.4) * 2)))
        yield ems * type_size, (1.25 * lines + 1) * type_size


def piles_named(text, position):
    piles = position.piles
    empty_sides = [pile for pile in SIDES if piles.get(pile) == ()]
    meanings = {
        r"\bstock\b": ["stock"],
        r"\bwaste\b": ["waste"],
        r"\bplait\b": ["plait"],
        r"\bcorners\b": CORNERS,
        r"\bthe sides\b": SIDES,
        r"\bempty sides?\b": empty_sides,
        r"\bfoundations\b|\bfour Aces\b": position.game.foundations,
        r"\breserves\b|\b(?:any|empty) reserve\b": RESERVES,
    }
    named = [pile for words, meant in meanings.items() if re.search(words, text) for pile in meant]
    for numbers in re.findall(r"[Rr]eserve (\d(?:(?:, | or )\d\b)*)", text):
        named += [f"r{digit}" for digit in re.findall(r"\d", numbers)]
    return named


def places_named(step, text, position, layout):
    """Each with its name: the step's piles, and the cards on show that the whole text names."""
    yield step.beside, top_card_box(layout, position, step.beside)
    for pile in piles_named(step.text, position) if step.text in text else ():
        yield pile, layout.slots[pile]
    for pile, cards in position.piles.items():
        for index, spot in enumerate(layout.spots(pile, len(cards))):
            is_seen = position.is_face_up(pile, index)
            is_seen &= pile in layout.spreads or index == len(cards) - 1
            if is_seen and label(cards[index]) in text:
                yield label(cards[index]), Box(spot.x, spot.y)


def messages_of(tab, bookmark):
    """The step, its hint, and its answers to every wrong tap."""
    screens = [tab.click("exercise", bookmark).screen, tab.click("show-me").screen]
    screens += answers_in_a_lesson(tab, bookmark)
    return {each.message.text: each.message for each in screens}.values()


def caption_box(layout, position, message, type_size):
    """None if it has no room, and so goes into the bar."""
    sizes = dict(sizes_of(message.text, type_size))
    pile, in_view = message.caption
    boxes = kept_in_view(layout, position, in_view, message.cards, message.text)
    placing = place_caption(layout, position, pile, boxes, list(sizes.items()))
    if placing is None:
        return None
    width = min(sizes, key=lambda each: abs(each - placing.width))
    pixels = (placing.left + width / 2, placing.top + sizes[width] / 2, width, sizes[width])
    return Box(*(each / layout.card_width for each in pixels))


@pytest.mark.parametrize("lesson", COURSE.values(), ids=list(COURSE))
@pytest.mark.parametrize(
    "tables, is_left_handed",
    [
        ([TABLES[2], LAPTOP], False),
        pytest.param(TABLES, False, marks=pytest.mark.slow),
        pytest.param(TABLES, True, marks=pytest.mark.slow),
    ],
    ids=["phone and laptop", "every size", "left-handed"],
)
def test_a_caption_stays_on_the_table_and_covers_nothing_that_it_names(
    lesson, tables, is_left_handed
):
    tab, faults = Browser().tab(), set()
    for index, step in enumerate(lesson.write()):
        position = lesson.history_before(index).position
        messages = messages_of(tab, f"{lesson.name} {index}")
        for width, height, type_size in tables:
            layout = lay_out(lesson.game, width, height, Looks(is_left_handed))
            table = Box(layout.width / 2, layout.height / 2, layout.width, layout.height)
            for message in messages:
                box = caption_box(layout, position, message, type_size)
                if box is None:
                    if (width, height, type_size) == LAPTOP and message.text == step.text:
                        faults.add((index, "no room on a laptop", step.text))
                    continue
                assert box.overlap(table) == pytest.approx(box.width * box.height)
                places = places_named(step, message.text, position, layout)
                faults |= {(index, name, message.text) for name, at in places if box.overlap(at)}
    assert sorted(faults) == []
