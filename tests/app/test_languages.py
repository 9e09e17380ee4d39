"""The application in a made-up language, in which any English that is left stands out."""

import html
import re
from copy import deepcopy
from datetime import date
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from game import words
from game.app.cues import Announce
from game.app.settings.dialog import LanguageChanged, LanguageFailed
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_record
from game.reasons.claims import Claim
from game.reasons.reason import fact
from game.rules import engine
from game.rules.cards import code as card_code
from game.rules.cards import label, parse_face
from game.rules.catalogue import GAMES
from game.rules.moves import parse_move
from game.rules.names import game_name
from game.site import translations
from game.site.files import ROOT
from game.site.messages import TEMPLATE
from game.store.entries import PREFIX
from game.view.coaching.facts import fact_sentence
from game.view.coaching.hints import what_to_do
from game.view.html import markup
from game.view.table.speech import for_speech
from game.words import number
from game.words.dates import short_date
from game.words.language import Language
from game.words.languages import LANGUAGES
from game.words.sentences import all_of
from tests import pseudo
from tests.app.errands import screens_of_every_errand
from tests.app.tabs import Browser
from tests.app.test_learning import TWIN, spoiling_move
from tests.tables import coached, every_game, numbered, plainly_played

# What is the same in every language: the player's own text, keys, and the names used in records.
NOT_TRANSLATED = re.compile(
    "|".join([*LANGUAGES.values(), r"Ours|a result|Why|^[UY]$|https://\S+|puss\.\S+|game: .*"]),
    re.DOTALL,
)


class MadeUp(Language):
    """It notes what it is asked."""

    def __init__(self):
        super().__init__(pseudo.compiled())
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return super().gettext(message)

    def ngettext(self, singular, plural, count):
        self.asked.add((singular, plural))
        return super().ngettext(singular, plural, count)

    def pgettext(self, context, message):
        self.asked.add((context, message))
        return super().pgettext(context, message)


@pytest.fixture
def language():
    words.use(made_up := MadeUp())
    yield made_up
    words.use(words.ENGLISH)


def texts_on(screen):
    yield from screen.header
    yield from (screen.message.text, screen.tip)
    if shown := screen.message.shown:
        yield from re.split(r"<[^>]*>", shown.markup())
    yield from (action.label for action in screen.message.actions)
    yield from (cue.text for cue in screen.cues if isinstance(cue, Announce))
    if ending := screen.ending:
        yield from map(html.unescape, re.split(r"<[^>]*>", markup(ending.title, ending.body())))
    if track := screen.track:
        yield from (track.unit, track.passes, track.par.text, track.friend.text)
    if dialog := screen.dialog:
        drawn = markup(dialog.frame(), dialog.heading(), dialog.body())
        yield from map(html.unescape, re.split(r"<[^>]*>", drawn))
        yield from map(html.unescape, re.findall(r' (?:title|aria-label)="([^"]*)"', drawn))


def english_on(screen):
    texts = set(texts_on(screen)) - pseudo.FROM_BOOKS
    return {text for text in texts if pseudo.ENGLISH.search(NOT_TRANSLATED.sub("", text))}


def test_all_that_is_said_comes_from_the_template(browser, language):
    english = set().union(*(english_on(tab.screen) for tab in screens_of_every_errand(browser)))
    assert english == set()
    template = {
        (each.context, each.id) if each.context else each.id
        for each in read_po(BytesIO(TEMPLATE.read_bytes()))
    }
    assert len(language.asked) > 300
    assert language.asked - template == set(LANGUAGES.values())


@pytest.mark.slow
def test_a_change_of_language_at_any_moment_leaves_no_english_and_moves_no_card(browser, language):
    words.use(words.ENGLISH)
    different = {}
    for tab in screens_of_every_errand(browser):
        if (said := tuple(texts_on(tab.screen))) not in different:
            different[said] = english_after_a_change(tab, language)
    assert set().union(*different.values()) == set()


def english_after_a_change(tab, language):
    """It is made to a copy of the tab."""
    before, copy = tab.screen, deepcopy(tab.application)
    words.use(language)
    after = copy.handle(LanguageChanged())
    english = english_on(after)
    words.use(words.ENGLISH)
    assert (after.position, after.controls.name) == (before.position, before.controls.name)
    return english


def test_what_is_said_of_a_wrong_answer_changes_language_too(browser, language):
    words.use(words.ENGLISH)
    right, wrong = spoiling_move(TWIN)
    tab = browser.tab().click("exercise", f"puzzle={TWIN.id}").play([*right, wrong])
    assert (tab.screen.message.tone, english_after_a_change(tab, language)) == ("refusal", set())
    played = plainly_played("puss", 4)
    tab = Browser().tab(History(played.deal)).play(played.moves).click("learn").think()
    index = played.positions.index(tab.click("exercise", "mistakes").screen.position)
    tab.play([played.move_at(index)]).think()
    assert (tab.screen.message.tone, english_after_a_change(tab, language)) == ("refusal", set())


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
    words.use(words.ENGLISH)
    assert translated == run()


@every_game
def test_listing_the_legal_moves_words_nothing(game, language):
    positions = coached(game.id, 2, 60).positions
    language.asked.clear()
    assert all(engine.legal_moves(position) for position in positions[:-1])
    assert language.asked == set()


@pytest.fixture
def speak():
    def use(code):
        words.use(Language((ROOT / f"static/languages/{code}.mo").read_bytes()))

    yield use
    words.use(words.ENGLISH)


@pytest.mark.slow
@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_each_real_language_fills_in_every_sentence(browser, speak, code):
    speak(code)
    said = {text for tab in screens_of_every_errand(browser) for text in texts_on(tab.screen)}
    assert len(said) > 400
    assert [text for text in said if re.search(r"[{}]|<\w+>| \| ", text)] == []


@pytest.mark.parametrize(
    "code, expected",
    {
        "fr": "D♥, V♠ et R♣; dame de cœur; Posez le 3♦ sur la réserve 2.; 12 345,6; 12 %; 1er mars",
        "de": "D♥, B♠ und K♣; Herz-Dame; Legen Sie die 3♦ auf Reserve 2.; 12.345,6; 12 %; 1. März",
        "es": "Q♥, J♠ y K♣; reina de corazones; Pon el 3♦ en la reserva 2.; 12 345,6; 12 %; 1 mar",
    }.items(),
)
def test_cards_piles_numbers_dates_and_lists_follow_the_language(speak, code, expected):
    speak(code)
    position = numbered("puss", 3).position
    queen, jack = parse_face("QH"), parse_face("JS")
    said = [
        all_of([label(queen), label(jack), label(parse_face("KC"))]),
        for_speech(label(queen)),
        what_to_do(position, parse_move("stock-r2")),
        number(12345.6, ",.1f"),
        number(0.12, ".0%"),
        short_date(date(2027, 3, 1)),
    ]
    assert "; ".join(said).replace("\N{NO-BREAK SPACE}", " ") == expected


def test_a_message_that_the_catalogue_lacks_is_shown_in_english():
    language = Language(pseudo.compiled())
    assert language.gettext("No such sentence") == "No such sentence"
    assert language.pgettext("no such context", "Undo") == "Undo"
    assert language.ngettext("No such card", "No such cards", 2) == "No such cards"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["fr", "es"])
def test_only_a_name_has_a_capital_after_a_colon_or_a_comma(browser, speak, code):
    speak(code)
    names = {game_name(game).split()[0] for game in GAMES.values()} | {"David", "Tom"}
    said = {text for tab in screens_of_every_errand(browser) for text in texts_on(tab.screen)}
    assert [
        text
        for text in said - pseudo.FROM_BOOKS
        if set(re.findall(r"[:,] ([A-ZÀ-Ý][a-zà-ÿ]+)", text)) - names
    ] == []


def test_a_move_after_a_colon_loses_its_capital_and_a_card_keeps_it(speak):
    speak("fr")
    said = [words._("Better: {move}.").format(move=move) for move in ("Piocher", "D♥ du talon")]
    assert [text.split(": ")[1] for text in said] == ["piocher.", "D♥ du talon."]


def test_a_screen_reader_declines_the_german_jack_in_every_sentence(speak):
    speak("de")
    jack, spoken = label(parse_face("JH")), []
    for message in translations.read(TEMPLATE):
        if message.id and not message.pluralizable and not message.context:
            values = dict.fromkeys(re.findall(r"{(\w+)}", message.id), jack)
            values |= dict.fromkeys(re.findall(r"{(\w+):", message.id), 1)
            spoken += re.findall(
                r"(\w+) \w+-(Buben?)\b", for_speech(words._(message.id).format(**values))
            )
    assert {("der", "Bube"), ("den", "Buben"), ("dem", "Buben"), ("einen", "Buben")} <= set(spoken)
    articles = r"(?i)(de|k?eine|diese|andere)[nm]|(vo|zu|bei|a|i)m"
    assert {name for word, name in spoken if re.fullmatch(articles, word)} == {"Buben"}


@pytest.mark.parametrize("code, expected", [("fr", "dans le talon"), ("de", "im Talon")])
def test_a_card_deep_in_the_stock_is_in_it_and_not_on_it(speak, code, expected):
    speak(code)
    twin = fact(Claim.TWIN_NEEDS_THE_PLACE)._replace(pile="stock")
    assert expected in fact_sentence(GAMES["flapper"], twin)


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_the_errors_of_a_typed_deck_name_cards_as_they_are_typed(speak, code):
    speak(code)
    deck = " ".join(map(card_code, range(52))).replace("QH", "JH")
    with pytest.raises(RecordError) as refused:
        read_record(f"game: puss\ndeck: {deck}")
    assert re.findall(r"\w♥", str(refused.value)) == ["J♥", "Q♥"]


def test_a_failed_language_adds_to_the_news_of_a_start_and_is_not_backed_up(browser):
    browser.tab().set("sound", True)
    browser.storage.set(PREFIX + "language", "es")
    browser.storage.set(PREFIX + "current", "damaged")
    tab = browser.tab()
    news = tab.message
    assert news.count("could not be opened") == 1
    said = tab.send(LanguageFailed()).send(LanguageFailed()).message
    assert (said.startswith(news), said.count("could not be loaded")) == (True, 1)
    assert '"language"' not in str(tab.back_up())
