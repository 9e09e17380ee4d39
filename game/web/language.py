"""Gives Python the language that static/language.js has fetched."""

from pyscript import window

from game import words
from game.words.language import Language


def follow_the_page() -> None:
    catalogue = window.language.catalogue
    words.use(Language(catalogue.to_bytes()) if catalogue else words.ENGLISH)
