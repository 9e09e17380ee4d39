"""Numbered deals. Public and frozen: any change here would change everybody's deals."""

from collections.abc import Iterator

from game.rules.cards import Pile, identify

LAST_DEAL = 999_999_999
_WORD = 2**64


def splitmix64(seed: int) -> Iterator[int]:
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def shuffled_deck(number: int, packs: int) -> Pile:
    faces = list(range(52)) * packs
    numbers = splitmix64(number)
    for last in range(len(faces) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        faces[last], faces[other] = faces[other], faces[last]
    return identify(faces)
