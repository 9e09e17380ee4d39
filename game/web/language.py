"""Gives Python the language that static/language.js has fetched."""

from game import words
from game.web.dom import window
from game.words.language import Language


def follow_the_page() -> None:
    catalogue = window.language.catalogue
    words.use(Language(catalogue) if catalogue else None)
