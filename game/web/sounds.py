"""Sounds. They are made on the spot, so that there is nothing to download."""

from functools import cache
from typing import Any

from pyscript import window

from game.app.cues import SoundName

_NOTES = {"card": (240,), "home": (523, 784), "refusal": (140,), "win": (523, 659, 784, 1047, 1319)}
_VOLUME = 0.06


@cache
def _audio() -> Any:
    return window.AudioContext.new()


def play(name: SoundName) -> None:
    audio = _audio()
    if audio.state != "running":  # iOS suspends it for a call, or when the page is hidden
        window.Promise.allSettled(window.Array.of(audio.resume()))
    length = 0.35 if name == "win" else 0.09
    for index, hertz in enumerate(_NOTES[name]):
        start = audio.currentTime + index * length * 0.45
        tone, level = audio.createOscillator(), audio.createGain()
        tone.type, tone.frequency.value = "triangle", hertz
        level.gain.setValueAtTime(_VOLUME, start)
        level.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(level).connect(audio.destination)
        tone.start(start)
        tone.stop(start + length)
