"""A translation in use: its messages, its plurals, the forms of its names, and its numbers.

docs/languages.md says how a translator writes each of these.
"""

from collections.abc import Mapping
from typing import Any

from game.words import number
from game.words.sentences import capitalised


class Language:
    """`compiled` is a parsed JSON file of static/languages/; see game/site/translations.py."""

    def __init__(self, compiled: Mapping[str, Any]) -> None:
        self._messages, self._plurals = compiled["messages"], compiled["plurals"]
        self._used: dict[str, Translated] = {}

    def gettext(self, message: str) -> str:
        try:
            return self._look_up(message)
        except KeyError:
            return Translated(message)

    def pgettext(self, context: str, message: str) -> str:
        return self._look_up(f"{context}\x04{message}")

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        form = self._plurals[count if count < 100 else 100 + count % 100]
        return Translated(self._messages[singular + "\0"][int(form)])

    def _look_up(self, key: str) -> str:
        """Only once, as in the page each look is a call into JavaScript."""
        if key not in self._used:
            self._used[key] = Translated(self._messages[key])
        return self._used[key]


class Translated(str):
    """`le talon | de=du talon` reads as "le talon", and `{pile:de}` makes it "du talon"."""

    whole: str

    def __new__(cls, whole: str) -> "Translated":
        text = super().__new__(cls, whole.partition(" | ")[0])
        text.whole = whole
        return text

    def format(self, /, *_unnamed: object, **values: object) -> str:
        fields = {name: _Field(value) for name, value in values.items()}
        filled = self.whole.format_map(fields)
        # A sentence has no forms, whatever a player's own text in it looks like.
        return Translated(filled) if " | " in self.whole else filled

    def form(self, name: str) -> str:
        forms = dict(each.split("=", 1) for each in self.whole.split(" | ")[1:])
        text = forms.get(name.lower(), str(self))
        return text if name.islower() else capitalised(text)


class _Field:
    """A placeholder's value. What follows its colon is a form of a name, or a number's format."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if spec and isinstance(self.value, Translated):
            return self.value.form(spec)
        if isinstance(self.value, int | float):
            return number(self.value, spec)
        return str(self.value)
