"""The player's preferences."""

from typing import Any

from game.play.winnable import LEVELS
from game.store.entries import Entry, SaveError, Store

# The first value of each is its default.
CHOICES: dict[str, tuple[Any, ...]] = {
    "autoplay": ("off", "safe", "all"),
    "winnable_deals": (True, False),
    "level": ("any", *LEVELS),
    "always_verdict": (False, True),
    "bands": (False, True),
    "traditional": (False, True),
    "theme": ("green", "light", "dark", "contrast"),
    "four_colour": (False, True),
    "left_handed": (False, True),
    "reduce_motion": (False, True),
    "sound": (False, True),
    "clock": (True, False),
    "foundation_labels": (True, False),
    "stitching": (True, False),
    "backup_offered": (False, True),
    "autoplay_offered": (False, True),
    "puss_guide_offered": (False, True),
    "pigtail_guide_offered": (False, True),
}


def read_settings(entry: Entry) -> Entry:
    settings = {name: entry.get(name, values[0]) for name, values in CHOICES.items()}
    for name, value in settings.items():
        if value not in CHOICES[name] or type(value) is not type(CHOICES[name][0]):
            raise SaveError(f'its "{name}" is damaged')
    return settings


def preferences(settings: Entry) -> Entry:
    """What the player has changed from its default. An offer once made is no preference."""
    return {
        name: value
        for name, value in settings.items()
        if value != CHOICES[name][0] and not name.endswith("_offered")
    }


def load_settings(store: Store) -> Entry:
    return store.read("settings", read_settings) or read_settings({})


def change_setting(store: Store, name: str, value: object) -> Entry:
    """Read afresh first, so that another tab's changes are kept."""
    settings = read_settings(load_settings(store) | {name: value})
    store.write("settings", settings)
    return settings
