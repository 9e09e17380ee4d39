"""gettext for everything that the page says. docs/architecture.md says how to write a sentence.

With no catalogue in use, each function gives the English that it was handed. The command and the
library never set a catalogue.
"""

from typing import Protocol


class Catalogue(Protocol):
    """One language, such as a `Language` of language.py."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_catalogue: Catalogue | None = None


def use(catalogue: Catalogue | None) -> None:
    """Speak this language from now on. None is English."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message) if _catalogue else message


def ngettext(singular: str, plural: str, count: int) -> str:
    if _catalogue:
        return _catalogue.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def pgettext(context: str, message: str) -> str:
    """For a short message whose meaning a translator could not tell without the context."""
    return _catalogue.pgettext(context, message) if _catalogue else message


def N_(message: str) -> str:
    """Put a constant into the template. It is translated by `_` where it is shown."""
    return message


def number(value: float, spec: str = "") -> str:
    """`format(value, spec)`, with this language's marks: `1 234,5` or `12 %` in French."""
    text = format(value, spec)
    if not _catalogue:
        return text
    marks = {
        ".": pgettext("decimal mark", "."),
        ",": pgettext("mark between thousands", ","),
        "%": pgettext("after a percentage", "%"),
    }
    return "".join(marks.get(each, each) for each in text)
