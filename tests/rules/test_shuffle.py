from itertools import islice

import pytest

from game.rules.cards import code
from game.rules.dice import splitmix64
from game.rules.shuffle import shuffled_deck


def test_the_generator_is_splitmix64():
    assert list(islice(splitmix64(1234567), 2)) == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize(
    "number, packs, first, last",
    [
        (1, 1, "7D 9C 4D 8H 8D 5S JD 6D", "3H 2S 9H 7S"),
        (1234, 1, "2D 4S 5H AD 8D KD JC 3D", "4D 8S QS 4C"),
        (999999999, 1, "TH 4H 4D AC 8S AH 3H AD", "3C 6S 8H 2D"),
        (1, 2, "6H 7H JC 8C KS 7D 6S 8C", "JD AC 4H 7S"),
        (1234, 2, "QD JD 5D 6C AS 8D KS TS", "2H 8S 8C 4C"),
        (999999999, 2, "TS AD JC 8H 7H 9D 2H 7D", "4H KC 7S 2D"),
    ],
)
def test_deal_numbers_never_change(number, packs, first, last):
    deck = [code(card) for card in shuffled_deck(number, packs)]
    assert (" ".join(deck[:8]), " ".join(deck[-4:])) == (first, last)


def test_every_card_has_an_identity():
    assert sorted(shuffled_deck(9, 2)) == list(range(104))
