"""What is heard, and when."""

from random import Random
from typing import get_args

import pytest

from game.app.cues import FlyCards, Sound
from game.play.history import History
from game.view.sounds import SoundName, voices
from tests.tables import coached, played_by_the_method


def heard(tab):
    return [cue for cue in tab.cues if isinstance(cue, Sound)]


def test_it_is_silent_until_asked(browser):
    line = coached("puss", 17)
    assert heard(browser.tab(History(line.deal)).play(line.moves).click("new-deal")) == []


@pytest.mark.parametrize(
    "line, phrase", [(played_by_the_method("puss", 17), "win"), (coached("puss", 17), "triumph")]
)
def test_the_finish_rises_card_by_card_to_a_phrase_and_a_purr(browser, line, phrase):
    tab = browser.tab(History(line.deal)).click("sound").play(line.moves)
    *notes, end, purr = (cue for cue in tab.screen.cues if isinstance(cue, Sound))
    notes = [each for each in notes if each.name == "home"]
    assert len(notes) > 2
    assert [each.step - notes[0].step for each in notes] == list(range(len(notes)))
    assert {each.delay for each in notes} <= set(tab.cue(FlyCards).cards.values())
    assert (end.name, purr.name) == (phrase, "purr")
    assert notes[-1].delay < end.delay < purr.delay
    assert {"slide", "riffle"} <= {each.name for each in heard(tab)}


def test_the_notes_of_a_run_rise():
    pitches = [voices("home", step, Random(1))[-1].hertz for step in range(8)]
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("name", get_args(SoundName))
def test_a_noise_varies_each_time_and_a_note_stays_in_tune(name):
    dice = Random(1)
    for one, other in zip(voices(name, 0, dice), voices(name, 0, dice), strict=True):
        assert (one == other) == (one.kind == "note")
