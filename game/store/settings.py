"""Storing the settings, which game.play.settings defines."""

from game.play.settings import SETTINGS, Setting, Settings, T
from game.store.entries import Entry, Store, damaged


def read_settings(entry: Entry) -> Settings:
    settings = Settings(entry)
    for name, value in settings.values.items():
        if not SETTINGS[name].allows(value):
            raise damaged(name)
    return settings


def load_settings(store: Store) -> Settings:
    return store.read("settings", read_settings) or Settings({})


def change_setting(store: Store, setting: Setting[T], value: T) -> Settings:
    """Only this one is written, so another tab's changes are kept."""
    settings = read_settings(load_settings(store).values | {setting.name: value})
    store.write("settings", {setting.name: value})
    return settings


def have_settings_changed(store: Store) -> bool:
    return store.has_changed("settings")


def are_settings_waiting_for_room(store: Store) -> bool:
    return store.is_waiting("settings")
