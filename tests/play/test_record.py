import codecs

import pytest

from game.play.errors import RecordError
from game.play.fields import decode
from game.play.record import read_record, write_link, write_record
from game.rules.cards import code
from tests.tables import coached, numbered, won_game

PLAIN = "game: puss\ndeal: 1234\nmoves: stock-r1 stock-r4 stock-r1 stock-r2\n"
DECK = " ".join(map(code, numbered("puss", 1234).deal.deck))


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.upper(),
        PLAIN.replace("puss", "Puss in the Corner"),
        PLAIN.replace("puss", "puss in corner"),
        PLAIN.replace(" stock", ", stock"),
        PLAIN.replace(" stock", "\n  stock"),
        PLAIN.replace("\n", "  # a note: deal 9\n\n"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("-", "\u2013"),
        PLAIN.replace("1234", "1,234"),
        "Sunday: my best game yet\n" + PLAIN,
        "\n".join(reversed(PLAIN.splitlines())),
        "https://example.org/a/index.html#game=puss&deal=1234&moves=stock-r1,stock-r4%2Cstock-r1,stock-r2",
    ],
)
def test_typed_variants_read_the_same(text):
    assert write_record(read_record(text)) == PLAIN


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + PLAIN.encode(),
        PLAIN.encode("utf-16"),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("utf-16-be"),
        ("Café game\n" + PLAIN).encode("cp1252"),
    ],
)
def test_saved_variants_read_the_same(data):
    assert write_record(read_record(decode(data))) == PLAIN


@pytest.mark.parametrize(
    "deck",
    [DECK.lower(), DECK.replace("T", "10"), DECK.replace("TH", "10♥\ufe0f").replace("S", "♠")],
)
def test_cards_can_be_typed_in_several_ways(deck):
    assert read_record(f"game: puss\ndeck: {deck}").position == numbered("puss", 1234).position


def test_a_wrapped_line_may_start_with_a_redeal():
    history = won_game("puss")
    text = write_record(history).replace(" redeal:", "\nredeal: ")
    assert "\nredeal: " in text
    assert read_record(text).moves == history.moves


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "no game is named"),
        ("game: klondike\ndeal: 1", 'no game called "klondike"'),
        ("game: puss", "neither a deal number nor a deck"),
        (f"game: puss\ndeal: 1\ndeck: {DECK}", "keep one"),
        ("game: puss\ndeal: 0", "from 1 to 999999999"),
        ("game: puss\ndeal: 1000000000", "from 1 to 999999999"),
        ("game: puss\ndeal: 1.234", 'not "1.234"'),
        (PLAIN + PLAIN, "line 4: game is given twice"),
        (PLAIN.replace("moves", "mvoes"), 'line 3: "mvoes" is not a field'),
        ("mvoes: stock-r1\ngame: puss\ndeal: 1", 'line 1: "mvoes" is not a field'),
        (PLAIN + "banana", "move 5, banana: this is not a move"),
        (PLAIN + "redeal:3141", "move 5, redeal:3141: a redeal names each"),
        (PLAIN + "stock-r1 r1-f", "move 6, r1-f: Place 3 more cards"),
        (f"game: puss\ndeck: {DECK.replace('9H', '9D')}", "the deck has 2 copies of the 9♦, no 9♥"),
        (f"game: puss\ndeck: {DECK.replace('9H', '')}", "has 51 cards, .* the deck has no 9♥"),
        (f"game: pigtail\ndeck: {DECK}", "has 52 cards, and Pigtail needs 104"),
        ("game: puss\ndeck: AS 1X", 'card 2 of the deck, "1X"'),
        ("#game=puss&deal=1&deal=2", "gives deal twice"),
        pytest.param(PLAIN + "#" * 2**20, "larger than 1 MB", id="too large"),
        pytest.param(
            "game: flapper\ndeal: 1\nmoves:" + " draw" * 50_001,
            "more than 50,000 moves",
            id="too long",
        ),
    ],
)
def test_a_fault_gets_its_place_and_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(text)


def test_the_longest_record_allowed_is_read():
    assert read_record("game: flapper\ndeal: 1\nmoves:" + " draw" * 50_000).move_count == 50_000


def test_links_name_a_deal_or_a_position():
    history = coached("pigtail", 1234, 2)
    assert write_link(history, with_moves=False) == "#game=pigtail&deal=1234"
    moves = ",".join(map(str, history.moves))
    assert write_link(history, with_moves=True) == f"#game=pigtail&deal=1234&moves={moves}"
