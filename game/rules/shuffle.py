"""Numbered deals. Public and frozen: any change here would change everybody's deals."""

from game.rules.cards import Pile, identify
from game.rules.dice import splitmix64

LAST_DEAL = 999_999_999


def shuffled_deck(number: int, packs: int) -> Pile:
    faces = list(range(52)) * packs
    numbers = splitmix64(number)
    for last in range(len(faces) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        faces[last], faces[other] = faces[other], faces[last]
    return identify(faces)
