from datetime import date

import pytest

from game.play.overview import Overview, Played
from game.play.results import Result
from game.rules import engine
from game.rules.cards import parse_face
from game.rules.catalogue import GAMES
from game.rules.moves import DRAW, Move
from game.view.dialogs.statistics import Statistics
from game.view.html import markup, tag
from game.view.table import labels, speech
from game.view.table.labels import course_text
from tests.tables import after, plait_deal


def test_a_face_down_card_is_never_named():
    position = after(plait_deal("pigtail", sides="6H", stock="KS").start(), "s1-f")
    assert labels.pile_label(position, "stock") == "Stock, 71 cards, 3 redeals"
    assert speech.describe_move(position, Move("stock", "s1")) == "A card from the stock to side 1"


def test_a_move_is_announced_with_what_it_turned_up():
    before = plait_deal(
        "pigtail", end="KS", corners="KC KC KD KD", sides="QC QC QD QD QH QH QS QS", stock="6H"
    ).start()
    drawn = engine.play(before, DRAW)
    said = speech.for_speech(speech.announce_turn(before, [DRAW], drawn, engine.legal_moves(drawn)))
    assert said == "Draw. 6 of hearts on the waste. Can go home: 6 of hearts on the waste."


def test_a_stored_key_stays_text():
    fort, attack = GAMES["fort"], '"><img src=x>'
    overview, name = Overview(), f"fort:{attack}"
    overview.add(Played(fort, attack, Result(True, 1, 1, (), None, 1)))
    for game in (fort, None):
        dialog = Statistics(game, {fort: attack}, overview, {name: date(2027, 1, 1)}, [name])
        drawn = markup(dialog.body())
        assert ("<img" in drawn, "&lt;img" in drawn) == (False, True)


def test_a_suit_sign_in_a_sentence_is_marked_as_text_and_can_be_typed_back():
    assert markup(tag("p", "Q♥, 2♣ <")) == "<p>Q♥\ufe0e, 2♣\ufe0e &lt;</p>"
    assert markup("My ♥\ufe0f rules") == "My ♥\ufe0f rules"
    assert tag("textarea", "#deck=Q♥,2♣") == "<textarea>#deck=Q♥,2♣</textarea>"
    assert parse_face(markup("Q♥")) == parse_face("Q♥\ufe0f") == parse_face("QH")


@pytest.mark.parametrize(
    "game_id, moves, lines",
    [
        ("pigtail", "", ("Build up", "5 6 7 … 4")),
        ("braid", "", ("Up or down", "from 5")),
        ("braid", "s1-f", ("Build down", "5 4 3 … 6")),
    ],
)
def test_the_table_spells_out_the_run_that_each_foundation_takes(game_id, moves, lines):
    assert course_text(after(plait_deal(game_id, sides="4H").start(), moves)) == lines
