"""Things for the page to do once, such as play a sound. game/web/cues.py does them."""

from collections.abc import Mapping

from game.rules.cards import Card
from game.values import Value
from game.view.sounds import SoundName


class Announce(Value):
    """To a screen reader."""

    text: str


class Focus(Value):
    element_id: str


class FocusPile(Value):
    pile: str  # empty for the one that had the focus last


class Sound(Value):
    name: SoundName
    delay: int = 0  # milliseconds
    step: int = 0  # a card's place in a run that goes home


class WakeTheCat(Value):
    """A run of cards has gone home."""


class DealCards(Value):
    """Have the cards fly out from the stock."""


class FlyCards(Value):
    cards: Mapping[Card, int]  # in order, with the milliseconds until each sets off


class EndGesture(Value):
    """The finger that is still down must not count as a tap."""


class Download(Value):
    name: str
    text: str


class Copy(Value):
    text: str


class OpenShareSheet(Value):
    text: str


class AskToKeepStorage(Value):
    """So that the browser does not delete it to make room."""


class ClearAddress(Value):
    """Take the link out of the address bar, so that a reload resumes the game."""


class TakePicture(Value):
    """Store the drawn table, for static/boot.js to show while Python is starting."""


class ForgetPicture(Value):
    pass


class RetryLanguage(Value):
    """Fetch again the language that could not be loaded."""


class Reload(Value):
    """Into the new version that is waiting."""


# fmt: off
Cue = (
    Announce | Focus | FocusPile | Sound | WakeTheCat | DealCards | FlyCards | EndGesture
    | Download | Copy | OpenShareSheet | AskToKeepStorage
    | ClearAddress | TakePicture | ForgetPicture | RetryLanguage | Reload
)
# fmt: on
