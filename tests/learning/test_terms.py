"""On each path from the welcome, a word of the game's own is explained by its first use.

The player knows Klondike, and so the stock, the waste, a foundation and a draw.
"""

import html
import re

import pytest

from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import because, fact
from game.rules import engine
from game.rules.catalogue import GAMES
from game.site.files import ROOT
from game.view.coaching.facts import fact_sentence
from game.view.coaching.ideas import idea_name
from game.view.coaching.terms import terms_in
from game.view.html import markup
from game.view.learning.course import COURSE, lessons_of
from game.view.table.layout import lay_out
from game.view.table.markup import caption_lines, note_markup
from tests.app.tabs import Browser
from tests.app.wrong_taps import answers_in_a_lesson, refusals_in_a_game
from tests.tables import PUZZLES, numbered

# Each term as it is used, and then the words that explain it.
TERMS = {
    "home": (r"\bhome\b", r"is “home”"),
    "reserve": (r"\breserves?\b", r"four piles, the reserves|four reserves, in the corners"),
    "plait": (r"\bplait\b", r"a plait of cards|braid of cards is the plait"),
    "side": (r"\bsides?\b(?! \d)", r"beside the plait, the sides|the eight “sides”"),
    "redeal": (r"\bredeals?\b", r"“redeal”(:| starts)"),
    "pass": (r"\bpass(es)?\b", r"(second|another|is a) “pass”"),
    "par": (r"\bpar\b", r"“par” is the \w+ to aim for"),
    "batch": (r"\bbatch(es)?\b", r"four cards placed\. Cards go home only between these batches"),
    "band": (r"\bbands?\b", r"A band is a few ranks|“the bands”, which give"),
    "closest fit": (r"closest fit", r"“closest fit”(:| is) a top card"),
    "method": (r"\bmethod\b", r"“The method” is"),
    "twins": (
        r"\btwins?\b",
        r"“twin” is the same card|twin, the other|other \S+, its twin|called this one's twin"
        r"|Its twin is the \w+[♣♦♥♠]",
    ),
    "waits for": (r"\bwaits for\b", r"“waits for” (one card:|the cards that)"),
}
OF_THE_TABLE = {"home", "reserve", "plait", "side", "redeal", "pass", "par", "batch"}
both_games = pytest.mark.parametrize("game_id", ["puss", "pigtail"])


def used_in(text):
    return {term for term, (use, _) in TERMS.items() if re.search(use, text, re.I)}


def plain(marked_up):
    return html.unescape(re.sub(r"<[^>]*>", " ", marked_up))


def texts_of(screen):
    position, message = screen.position, screen.message
    yield from (screen.header.mark, message.text, screen.tip)
    yield from (action.label for action in message.actions)
    yield plain(message.shown.markup()) if message.shown else ""
    if not position.piles["stock"]:  # any other empty place shows only its own name
        yield plain(note_markup(position, "stock", 80))
    for name in lay_out(position.game, 1366, 660).captions:
        lines = caption_lines(position, name)
        is_last_hidden = name == "stock" and screen.controls.name == "learn"  # by learn.css
        yield from map(plain, lines[:-1] if is_last_hidden else lines)
    if track := screen.track:
        yield from (track.unit, track.passes, track.par.text)
    for card in filter(None, (screen.ending, screen.dialog)):
        # A heading over a pile's own cards explains itself.
        yield plain(re.sub(r"<h3>.*?</h3>", "", markup(card.body())))


class Reader:
    def __init__(self, known=()):
        self.known, self.met, self.unexplained = set(known), set(), {}

    def read(self, text, *, is_on_every_path=True):
        """What only some players see, such as the answer to a wrong tap, teaches nothing."""
        explained = {term for term, (_, why) in TERMS.items() if re.search(why, text, re.I)}
        for term in used_in(text) - self.known - explained:
            self.unexplained.setdefault(term, text)
        self.met |= used_in(text)
        if is_on_every_path:
            self.known |= explained

    def look(self, screen, **how):
        self.read(" | ".join(texts_of(screen)), **how)

    def take(self, lesson, tab):
        for index in range(len(lesson.write())):
            bookmark = f"{lesson.name} {index}"
            self.look(tab.click("exercise", bookmark).screen)
            for screen in (tab.click("show-me").screen, *answers_in_a_lesson(tab, bookmark)):
                self.look(screen, is_on_every_path=False)

    def play(self, tab):
        """By the hints, to the end. Now and then it tries all that the rules refuse."""
        self.look(tab.screen)
        turns = 0
        while tab.screen.status == "playing":
            for screen in refusals_in_a_game(tab) if turns % 20 == 0 else ():
                self.look(screen, is_on_every_path=False)
            self.look(tab.click("hint").settle().screen)
            if not tab.screen.message.move:
                break
            self.look(tab.press("Do it").screen)
            turns += 1
        self.look(tab.settle().screen)


def after_the_welcome(game_id, choice, deal):
    """The deal is put in place beforehand, as a first visit's is a random one."""
    page = (ROOT / "index.html").read_text("utf-8")
    card = re.search(rf'<section aria-labelledby="welcome-{game_id}">.*?</section>', page, re.S)
    reader = Reader()
    reader.read(plain(card[0]))
    return reader, Browser().tab(numbered(game_id, deal)).click(choice, game_id)


@both_games
@pytest.mark.parametrize("deal", [3, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 5))])
def test_just_play(game_id, deal):
    reader, tab = after_the_welcome(game_id, "just-play", deal)
    reader.play(tab)
    assert reader.unexplained == {}
    assert reader.met - OF_THE_TABLE and {"home", "redeal", "pass", "par"} <= reader.met


@both_games
def test_teach_me_and_then_a_game(game_id):
    reader, tab = after_the_welcome(game_id, "teach-me", 3)
    lesson = lessons_of(GAMES[game_id])[0]
    reader.take(lesson, tab)
    finish(lesson, tab)
    assert "“home”" not in tab.press("Play a game").screen.tip  # it is not explained twice
    reader.play(tab)
    assert reader.unexplained == {}


def finish(lesson, tab):
    steps = lesson.write()
    tab.click("exercise", f"{lesson.name} {len(steps) - 2}")
    tab.make(steps[-2].move_in(tab.screen.position))


@both_games
def test_teach_me_closed_at_once(game_id):
    reader, tab = after_the_welcome(game_id, "teach-me", 3)
    reader.look(tab.screen)
    reader.look(tab.click("leave-exercise").screen)
    reader.look(tab.settle().screen)
    assert reader.unexplained == {}


@pytest.mark.parametrize("sort", ["puss batch", "puss ending", "pigtail twin", "pigtail ending"])
def test_a_puzzle_may_be_the_first_thing_that_a_player_sees(sort):
    for puzzle in [each for each in PUZZLES if f"{each.game.id} {each.kind}" == sort][:5]:
        reader, tab = Reader({"plait"}), Browser().tab()  # the plait is plain to see
        reader.look(tab.click("exercise", f"puzzle={puzzle.id}").screen)
        for right in puzzle.line():
            if "Solved" in tab.message:
                break
            before = tab.screen.position
            for move in engine.legal_moves(before):
                reader.look(tab.play([move]).screen)
                if "Solved" in tab.message or tab.screen.position != before:
                    tab.click("undo")
            reader.look(tab.set("autoplay", "off").play([right]).screen)
        assert reader.unexplained == {}, puzzle.id


@pytest.mark.parametrize("name", [name for name, lesson in COURSE.items() if lesson.idea])
def test_a_later_lesson_needs_none_before_it_as_a_hint_may_lead_to_any(name):
    reader = Reader(OF_THE_TABLE)
    reader.take(COURSE[name], Browser().tab())
    assert reader.unexplained == {}


def test_whatever_the_coach_can_say_is_known_to_need_the_terms_that_it_uses():
    game, said = GAMES["pigtail"], {}
    for claim in Claim:
        case = fact(claim, 0, 1, 2, pile="r1", figures=(1, 1))
        said[because(None, case)] = fact_sentence(game, case)
    said |= {because(idea): idea_name(game, idea) for idea in Idea}
    for reason, text in said.items():
        assert terms_in(reason) == used_in(text) - OF_THE_TABLE, text
