"""What each sound is made of: shaped noise for the cards and the cat, and plucked notes.

game/web/sounds.py plays them.
"""

from random import Random
from typing import Literal, NamedTuple

SoundName = Literal["slide", "home", "riffle", "refusal", "win", "triumph", "purr"]
_PENTATONIC = (0, 2, 4, 7, 9)  # semitones; any run of these notes is in tune
HIGHEST_STEP = 10


class Voice(NamedTuple):
    kind: Literal["noise", "note"]
    hertz: float  # of a note, or the middle of a noise's band
    start: float  # seconds
    length: float
    level: float
    attack: float = 0.03  # the share of its length, or of each pulse, in which it swells
    pulses: int = 1


def voices(name: SoundName, step: int, dice: Random) -> list[Voice]:
    """`step` is a card's place in a run that goes home. No two noises are quite the same."""
    return [
        voice._replace(
            hertz=voice.hertz * dice.uniform(0.85, 1.15),
            length=voice.length * dice.uniform(0.9, 1.1),
            level=voice.level * dice.uniform(0.8, 1),
        )
        if voice.kind == "noise"
        else voice
        for voice in _plain(name, step)
    ]


def _plain(name: SoundName, step: int) -> list[Voice]:
    slide = Voice("noise", 2600, 0, 0.13, 0.16, attack=0.45)
    snap = [Voice("noise", 3400, 0.12, 0.03, 0.5), Voice("noise", 320, 0.12, 0.06, 0.6)]
    match name:
        case "slide":
            return [slide, *snap]
        case "home":
            return [slide, *snap, _note(min(step, HIGHEST_STEP), 0.12, 0.45)]
        case "riffle":
            return [
                Voice("noise", 2900, 0, 0.75, 0.4, attack=0.1, pulses=20),
                Voice("noise", 300, 0.8, 0.08, 0.7),
            ]
        case "refusal":
            return [Voice("noise", 190, 0, 0.2, 1.3, pulses=2)]
        case "win":
            return _phrase((0, 2, 3, 5), (2, 3, 5))
        case "triumph":
            return _phrase((0, 2, 3, 5, 3, 5, 7, 8), (5, 7, 8, 10))
        case "purr":
            return [
                Voice("noise", 170, 0, 0.9, 1.4, attack=0.35, pulses=23),
                Voice("noise", 140, 1, 1.1, 1, attack=0.35, pulses=25),
            ]


def _note(step: int, start: float, length: float) -> Voice:
    octave, degree = divmod(step, len(_PENTATONIC))
    return Voice("note", 392 * 2 ** (octave + _PENTATONIC[degree] / 12), start, length, 0.07)


def _phrase(tune: tuple[int, ...], chord: tuple[int, ...]) -> list[Voice]:
    notes = [_note(step, 0.15 * beat, 0.4) for beat, step in enumerate(tune)]
    return notes + [_note(step, 0.15 * (len(tune) + 1), 1.4) for step in chord]
