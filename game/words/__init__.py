"""gettext for everything that the page says. docs/architecture.md says how to write a sentence.

The command and the library never set a catalogue, so they speak English.
"""

from gettext import NullTranslations

ENGLISH = NullTranslations()
_catalogue = ENGLISH


def use(catalogue: NullTranslations) -> None:
    """Speak this language from now on."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short message whose meaning a translator could not tell without the context."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Put a constant into the template. It is translated by `_` where it is shown."""
    return message


def rounded_share(share: float, places: int) -> float:
    """Rounded, but to 0 or 1 only if it is exactly that: 199 wins in 200 are not all of them."""
    least = 10.0**-places
    return round(share if share in (0, 1) else min(max(share, least), 1 - least), places)


def percent(share: float, decimals: int = 0) -> str:
    return number(rounded_share(share, decimals + 2), f".{decimals}%")


def number(value: float, spec: str = "") -> str:
    """`format(value, spec)`, with this language's marks: `1 234,5` or `12 %` in French."""
    text = format(value, spec)
    if _catalogue is ENGLISH:
        return text
    marks = {
        ".": pgettext("decimal mark", "."),
        ",": pgettext("mark between thousands", ","),
        "%": pgettext("after a percentage", "%"),
    }
    return "".join(marks.get(each, each) for each in text)
