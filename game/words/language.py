"""A translation in use: its messages, its plurals, the forms of its names, and its numbers.

docs/languages.md says how a translator writes each of these.
"""

import re
from gettext import GNUTranslations
from io import BytesIO

from game.words import number
from game.words.sentences import capitalised

LOWER = "lower"  # the one form that every text has: as in the middle of a sentence
# The form stands outside the braces, as gettext's tools want each placeholder as in the English.
_ASKS_FOR_A_FORM = re.compile(r"{(\w+)}<(\w+)>")


def with_forms_as_formats(message: str) -> str:
    """`{pile}<de>` becomes `{pile:de}`, which `str.format` can read."""
    return _ASKS_FOR_A_FORM.sub(r"{\1:\2}", message)


class Language(GNUTranslations):
    """A .mo file of static/languages/. Its messages can ask for the forms of a name."""

    def __init__(self, compiled: bytes) -> None:
        super().__init__(BytesIO(compiled))

    def gettext(self, message: str) -> str:
        return Translated(super().gettext(message))

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return Translated(super().ngettext(singular, plural, count))

    def pgettext(self, context: str, message: str) -> str:
        return Translated(super().pgettext(context, message))


class Translated(str):
    """`le talon | de=du talon` reads as "le talon", and `{pile}<de>` makes it "du talon"."""

    whole: str

    def __new__(cls, whole: str) -> "Translated":
        text = super().__new__(cls, whole.partition(" | ")[0])
        text.whole = whole
        return text

    def format(self, /, *_unnamed: object, **values: object) -> str:
        fields = {name: _Field(value) for name, value in values.items()}
        filled = with_forms_as_formats(self.whole).format_map(fields)
        # A sentence has no forms, whatever a player's own text in it looks like.
        return Translated(filled) if " | " in self.whole else filled

    def form(self, name: str) -> str:
        forms = dict(each.split("=", 1) for each in self.whole.split(" | ")[1:])
        text = forms.get(name.lower(), str(self))
        return capitalised(text) if name[:1].isupper() else text


def form_of(name: str, form: str) -> str:
    """The name as it is, if it has no such form. No English one has any."""
    return name.form(form) if isinstance(name, Translated) else name


def _uncapitalised(text: str) -> str:
    """A card such as `D♥` keeps its capital."""
    return (
        text[0].lower() + text[1:]
        if re.match(r"\w[\w\s\N{RIGHT SINGLE QUOTATION MARK}']", text)
        else text
    )


class _Field:
    """A placeholder's value. Its format is a form of a name, or that of a number."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if spec == LOWER:
            return _uncapitalised(str(self.value))
        if spec and isinstance(self.value, Translated):
            return self.value.form(spec)
        if isinstance(self.value, int | float):
            return number(self.value, spec)
        return str(self.value)
