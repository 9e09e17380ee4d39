"""Every setting, defined once. Storage, the Settings dialog and the style sheets all follow this."""

from collections.abc import Mapping
from typing import Any, Generic, Self, TypeVar, overload

from game.play.automatic import AutoPlay
from game.words import N_
from game.words.languages import LANGUAGES

T = TypeVar("T", bound=str | bool)
# Where a setting is shown: as Settings opens, somewhere else, or folded under one of two headings.
FIRST, ELSEWHERE = "first", "elsewhere"
PLAY, TABLE = FOLDED = N_("Play"), N_("Table")
LEVEL_NAMES = {"any": N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


class Setting(Generic[T]):
    """`Settings.sound` is this definition, and `state.settings.sound` is the player's value."""

    name: str  # its key in storage, so it must never change

    def __init__(
        self,
        default: T,
        section: str = "",
        label: str = "",
        note: str = "",
        choices: Mapping[T, str] | None = None,
    ) -> None:
        """With no `choices` it is a tick box. With no `section` the dialog does not show it."""
        self.default, self.section, self.label, self.note = default, section, label, note
        self.choices = choices

    def allows(self, value: object) -> bool:
        if type(value) is not type(self.default):
            return False
        return self.choices is None or value in self.choices

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> Self | T:
        if settings is None:
            return self
        value: T = settings.values[self.name]
        return value


class Settings:
    """The player's values. The dialog lists them in this order."""

    language = Setting[str](
        "system", FIRST, N_("Language"), choices={"system": N_("As my device"), **LANGUAGES}
    )
    theme = Setting[str](
        "green",
        FIRST,
        N_("Colours"),
        choices={
            "green": N_("Green baize"),
            "light": N_("Light"),
            "dark": N_("Dark"),
            "contrast": N_("High contrast"),
            "system": N_("As my device"),
        },
    )
    large_text = Setting[bool](False, FIRST, N_("Larger text"))
    large_index = Setting[bool](
        False, FIRST, N_("Large ranks on the cards"), N_("Small screens always have them.")
    )
    left_handed = Setting[bool](False, FIRST, N_("Left-handed"))
    autoplay = Setting[AutoPlay](
        "safe",
        FIRST,
        N_("Auto-play"),
        N_("Sends cards home for you. A safe move can never lose the game."),
        {"off": N_("Off"), "safe": N_("Safe moves"), "all": N_("Everything")},
    )

    winnable_deals = Setting[bool](True, PLAY, N_("Winnable deals only"))
    level = Setting[str]("any", ELSEWHERE, N_("Level"), choices=LEVEL_NAMES)
    always_verdict = Setting[bool](
        False,
        PLAY,
        N_("Always show whether I can still win"),
        N_("This looks at hidden cards, and counts as help."),
    )
    bands = Setting[bool](
        False,
        PLAY,
        N_("Band labels in Puss"),
        N_("Shows which ranks the traditional advice keeps on each reserve."),
    )
    traditional = Setting[bool](
        False,
        PLAY,
        N_("Traditional coach for Puss"),
        N_("Its hints follow the traditional advice, and send fewer cards home."),
    )

    card_back = Setting[str](
        "cat",
        TABLE,
        N_("Card backs"),
        choices={"cat": N_("Red cat"), "plait": N_("Blue plait"), "lattice": N_("Gold lattice")},
    )
    four_colour = Setting[bool](
        False, TABLE, N_("Four-colour pack"), N_("Orange counts as red, and blue as black.")
    )
    stitching = Setting[bool](False, TABLE, N_("Stitched edge on the red suits"))
    foundation_labels = Setting[bool](
        False, TABLE, N_("Show what each foundation needs next"), N_("Fort always shows it.")
    )
    clock = Setting[bool](True, TABLE, N_("Show the clock"))
    reduce_motion = Setting[bool](
        False, TABLE, N_("Reduce motion"), N_("This is also on when your device asks for it.")
    )
    sound = Setting[bool](False, ELSEWHERE, N_("Sounds"))

    # Offers that the page makes only once.
    backup_offered = Setting[bool](False)
    puss_guide_offered = Setting[bool](False)
    pigtail_guide_offered = Setting[bool](False)

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.values = {name: stored.get(name, each.default) for name, each in SETTINGS.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.values == other.values

    @property
    def preferences(self) -> dict[str, object]:
        """What the player has changed from its default in the dialog."""
        return {
            name: value
            for name, value in self.values.items()
            if SETTINGS[name].section and value != SETTINGS[name].default
        }


SETTINGS: dict[str, Setting[Any]] = {
    name: each for name, each in vars(Settings).items() if isinstance(each, Setting)
}

LESSON_OFFERED = {"puss": Settings.puss_guide_offered, "pigtail": Settings.pigtail_guide_offered}
