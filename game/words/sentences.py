"""Putting translated pieces side by side. Nothing here joins clauses into one sentence."""

from collections.abc import Iterable

from game.words import pgettext


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    """For an error's message, which has no capital or full stop so that a terminal can print it."""
    return capitalised(text) if text.endswith((".", "!", "?")) else capitalised(text) + "."


def paragraph(*sentences: str) -> str:
    """Those that are not empty, one after another."""
    return " ".join(sentence for sentence in sentences if sentence)


def listed(items: Iterable[str]) -> str:
    """Labels, or a sequence."""
    return ", ".join(items)


def all_of(items: Iterable[str]) -> str:
    return _ended(pgettext("end of a list", "{most}, {last}"), items)


def one_of(items: Iterable[str]) -> str:
    return _ended(pgettext("end of a list of choices", "{most}, {last}"), items)


def _ended(ending: str, items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    return ending.format(most=listed(most), last=last) if most else last
