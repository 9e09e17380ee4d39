"""Plays the sounds of game/view/sounds.py. They are made on the spot, so nothing is downloaded."""

from array import array
from functools import cache
from random import Random
from typing import Any

from pyscript import ffi, window

from game.app.cues import Sound
from game.view.sounds import Voice, voices
from game.web.dom import Timer

SLEEP_AFTER = 3  # quiet seconds. A running context drains a phone, and can stop its music
SILENT = 0.0001  # a fade cannot reach zero


class _Speaker:
    def __init__(self) -> None:
        if hasattr(window.navigator, "audioSession"):
            window.navigator.audioSession.type = "ambient"  # mixes with the player's music
        self._audio, self._dice = window.AudioContext.new(), Random()
        samples = array("f", (self._dice.uniform(-1, 1) for _ in range(22_050)))
        self._noise = self._audio.createBuffer(1, len(samples), 44_100)
        self._noise.copyToChannel(ffi.to_js(samples), 0)
        self._quiet_from = 0.0
        self._sleep = Timer(lambda: _regardless(self._audio.suspend()))

    def play(self, sound: Sound) -> None:
        if self._audio.state != "running":
            _regardless(self._audio.resume())
        now = self._audio.currentTime
        for voice in voices(sound.name, sound.step, self._dice):
            start = now + sound.delay / 1000 + voice.start
            self._sing(voice, start)
            self._quiet_from = max(self._quiet_from, start + voice.length)
        self._sleep.start(1000 * (self._quiet_from - now + SLEEP_AFTER))

    def _sing(self, voice: Voice, start: float) -> None:
        audio, envelope = self._audio, self._audio.createGain()
        if voice.kind == "note":
            source = last = audio.createOscillator()
            source.type = "triangle"
        else:
            source, last = audio.createBufferSource(), audio.createBiquadFilter()
            source.buffer, source.loop, last.type = self._noise, True, "bandpass"
            source.connect(last)
        last.frequency.value = voice.hertz
        last.connect(envelope).connect(audio.destination)
        gain, pulse = envelope.gain, voice.length / voice.pulses
        gain.value = 0
        for begins in (start + index * pulse for index in range(voice.pulses)):
            gain.setValueAtTime(SILENT, begins)
            gain.linearRampToValueAtTime(voice.level, begins + voice.attack * pulse)
            gain.exponentialRampToValueAtTime(voice.level / 50, begins + 0.98 * pulse)
        source.start(start)
        source.stop(start + voice.length)


def _regardless(promise: Any) -> None:
    """A browser may refuse, as iOS does during a call."""
    window.Promise.allSettled(window.Array.of(promise))


_speaker = cache(_Speaker)


def play(sound: Sound) -> None:
    _speaker().play(sound)
