"""Quiet sounds, made on the spot so that there is nothing to download."""

from game.web.app import App
from game.web.dom import window

_NOTES = {"card": (240,), "home": (523, 784), "refusal": (140,), "win": (523, 659, 784, 1047, 1319)}
_VOLUME = 0.06


class Sound:
    def __init__(self, _: App) -> None:
        self._audio = window.AudioContext.new()

    def play(self, name: str) -> None:
        audio, length = self._audio, 0.35 if name == "win" else 0.09
        for index, hertz in enumerate(_NOTES[name]):
            start = audio.currentTime + index * length * 0.45
            tone, level = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", hertz
            level.gain.setValueAtTime(_VOLUME, start)
            level.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(level).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)
