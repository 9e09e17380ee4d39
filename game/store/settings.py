"""Storing the settings, which game.play.settings defines."""

from contextlib import suppress

from game.play.settings import SETTINGS, Setting, Settings, T
from game.store.entries import Entry, SaveError, StorageError, Store, damaged, decode, encode
from game.store.this_browser import SETTINGS_COPY


def read_settings(entry: Entry) -> Settings:
    settings = Settings(entry)
    for name, value in settings.values.items():
        if not SETTINGS[name].allows(value):
            raise damaged(name)
    return settings


def load_settings(store: Store) -> Settings:
    _keep_whole(store)
    return store.read("settings", read_settings) or Settings({})


def _keep_whole(store: Store) -> None:
    """A tab of the first release leaves out the settings that it does not know. A copy has them."""
    stored, copy = (_entry(store.stored(key)) for key in ("settings", SETTINGS_COPY))
    if stored is None or store.is_waiting("settings"):
        return
    whole = (copy or {}) | stored
    if whole != stored or whole != copy:
        with suppress(StorageError):
            store.write_all(texts_for(whole))


def _entry(text: str | None) -> Entry | None:
    with suppress(SaveError):
        read_settings(entry := decode(text or ""))
        return entry
    return None


def texts_for(settings: Entry) -> dict[str, str]:
    """By key, to replace all the settings."""
    return dict.fromkeys(("settings", SETTINGS_COPY), encode(settings))


def change_setting(store: Store, setting: Setting[T], value: T) -> Settings:
    """Only this one is written, so another tab's changes are kept."""
    settings = read_settings(load_settings(store).values | {setting.name: value})
    store.write("settings", {setting.name: value})
    return settings


def have_settings_changed(store: Store) -> bool:
    return store.has_changed("settings")


def are_settings_waiting_for_room(store: Store) -> bool:
    return store.is_waiting("settings")
