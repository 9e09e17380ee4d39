"""Gives Python the language that static/language.js has fetched."""

from pyscript import window

from game import words
from game.words.language import Language


def follow_the_page() -> None:
    """The catalogue is read in place, as copying it all into Python would delay the start."""
    catalogue = window.CATALOGUE
    words.use(Language(catalogue.as_py_json()) if catalogue else None)
