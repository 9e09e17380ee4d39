"""The parts of the page that the first move does not need, each imported when first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.backup import Backup
    from game.web.deals import Deals
    from game.web.guide import Guide
    from game.web.hints import Hints
    from game.web.look import Look
    from game.web.outcome import Outcome
    from game.web.preferences import Preferences
    from game.web.redeal import Redeal
    from game.web.review import Review
    from game.web.share import Share
    from game.web.sound import Sound
    from game.web.statistics import Statistics
    from game.web.thinker import Thinker
    from game.web.verdict import Verdict
    from game.web.watch import Watch


class Features:
    """`features.hints` is the one `Hints(app)` of game.web.hints, and so on."""

    backup: "Backup"
    deals: "Deals"
    guide: "Guide"
    hints: "Hints"
    look: "Look"
    outcome: "Outcome"
    preferences: "Preferences"
    redeal: "Redeal"
    review: "Review"
    share: "Share"
    sound: "Sound"
    statistics: "Statistics"
    thinker: "Thinker"
    verdict: "Verdict"
    watch: "Watch"

    def __init__(self, app: "App") -> None:
        self._app = app

    def _load(self, name: str) -> object:
        feature = getattr(import_module(f"game.web.{name}"), name.capitalize())(self._app)
        setattr(self, name, feature)
        return feature

    if not TYPE_CHECKING:  # so that mypy still rejects a misspelt feature
        __getattr__ = _load
