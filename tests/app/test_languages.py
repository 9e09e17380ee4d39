"""The application in a made-up language, in which any English that is left stands out."""

import html
import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from game import words
from game.app.cues import Announce
from game.rules import engine
from game.site.messages import TEMPLATE
from game.view.html import markup
from tests.app.errands import screens_of_every_errand
from tests.app.tabs import Browser
from tests.tables import coached, every_game

# What is the same in every language: the player's own text, and the names used in records.
NOT_TRANSLATED = re.compile(r"Ours|a result|Why|https://\S+|puss\.\S+|game: .*", re.DOTALL)


def disguised(text):
    """In full-width letters, but for the placeholders."""
    return re.sub(r"{[^}]*}|([A-Za-z])", lambda m: chr(ord(m[1]) + 0xFEE0) if m[1] else m[0], text)


class MadeUp:
    def __init__(self):
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return disguised(message)

    def ngettext(self, singular, plural, count):
        self.asked.add((singular, plural))
        return disguised(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def language():
    words.use(made_up := MadeUp())
    yield made_up
    words.use(None)


def texts_on(screen):
    yield from screen.header
    yield screen.message.text
    yield from (action.label for action in screen.message.actions)
    yield from (cue.text for cue in screen.cues if isinstance(cue, Announce))
    if ending := screen.ending:
        yield from (ending.title, ending.text, ending.news)
    if dialog := screen.dialog:
        drawn = markup(dialog.frame(), dialog.heading(), dialog.body())
        yield from map(html.unescape, re.split(r"<[^>]*>", drawn))
        yield from map(html.unescape, re.findall(r' (?:title|aria-label)="([^"]*)"', drawn))


def test_all_that_is_said_comes_from_the_template(browser, language):
    english = set()
    for tab in screens_of_every_errand(browser):
        for text in texts_on(tab.screen):
            if re.search("[A-Za-z]{2}", NOT_TRANSLATED.sub("", text)):
                english.add(text)
    assert english == set()
    template = {message.id for message in read_po(BytesIO(TEMPLATE.read_bytes()))}
    assert len(language.asked) > 300
    assert language.asked <= template


def test_the_language_changes_nothing_but_the_words(dice, language):
    def run():
        dice.seed(1)
        browser, seen = Browser(), []
        for tab in screens_of_every_errand(browser):
            screen, dialog = tab.screen, tab.dialog and tab.dialog.id
            commands = [type(action.command) for action in screen.message.actions]
            seen.append((screen.position, screen.marks, screen.message.tone, commands, dialog))
        return seen, browser.stored()

    translated = run()
    words.use(None)
    assert translated == run()


@every_game
def test_listing_the_legal_moves_words_nothing(game, language):
    positions = coached(game.id, 2, 60).positions
    language.asked.clear()
    assert all(engine.legal_moves(position) for position in positions[:-1])
    assert language.asked == set()
