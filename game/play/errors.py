"""Saying what is wrong with a record."""


class RecordError(ValueError):
    """A record or link that cannot be played; the message gives the place and the cause."""


def excerpt(text: str) -> str:
    """Enough of the user's text to recognise, safe to print on a terminal."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:40])
    return shown + ("…" if len(text) > 40 else "")
