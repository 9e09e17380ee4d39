import doctest
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import game
from game.rules.cards import code, label, parse_face
from game.site import files as site
from tests.tables import numbered

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


def first_move(seen):
    return seen.legal_moves[0]


def test_the_examples_in_the_docs_run():
    path = site.ROOT / "docs/python.md"
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_every_public_name_is_there_and_is_documented():
    docs = (site.ROOT / "docs/python.md").read_text("utf-8")
    assert all(getattr(game, name).__name__ == name and name in docs for name in game.__all__)
    assert not hasattr(game, "History")


def test_importing_it_loads_nothing_and_the_page_is_not_sent_it():
    script = "import game, sys; print([name for name in sys.modules if name.startswith('game.')])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=site.ROOT).strip() == b"[]"
    assert not any(path.startswith("game/api") for path in site.own_files())


def test_bad_input_names_its_cause_and_changes_nothing():
    table = game.new("pigtail", deal=7)
    for call, error, words in [
        (lambda: game.new("pigtail.redeals-9"), game.RecordError, "redeals-9"),
        (lambda: game.new("puss", deal=0), game.RecordError, "from 1 to"),
        (lambda: table.play("redeal"), game.IllegalMoveError, "only when the stock is empty"),
        (lambda: table.play("hello"), game.IllegalMoveError, "not a move"),
        (table.undo, IndexError, "no move"),
        (lambda: game.solve(table.seen()), TypeError, "needs a Table"),
        (lambda: game.simulate(first_move, "puss", deals=0), ValueError, "one deal"),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert table.moves == []


@pytest.mark.parametrize("name", ["puss", "pigtail", "flapper"])
def test_what_is_seen_holds_nothing_of_the_unseen_cards(name):
    """Two decks that differ only there give views that are the same all the way down."""
    deck = [code(card) for card in numbered(name, 3).deal.deck]
    tables = [
        game.read(f"game: {name}\ndeck: {' '.join(each)}")
        for each in (deck, deck[:40] + deck[:39:-1])
    ]
    for table in tables:
        table.play(table.legal_moves[-1])
    assert tables[0].piles != tables[1].piles
    assert vars(tables[0].seen()) == vars(tables[1].seen())
    assert tables[0].seen().legal_moves == tables[0].legal_moves
    assert None in tables[0].seen().piles["stock"]


def test_the_picture_shows_every_free_card_and_no_face_down_one():
    table = game.new("fort", deal=7)
    groups = ElementTree.fromstring(table._repr_svg_())
    shown = sorted(
        text for group in groups if (text := "".join(group.itertext())) != "waste" and text
    )
    face_up = [card for pile, cards in table.piles.items() if pile != "stock" for card in cards]
    assert shown == sorted(label(parse_face(card)) for card in face_up)


def test_a_simulation_is_the_same_on_any_number_of_cores():
    one, two = (
        game.simulate(lambda seen: seen.legal_moves[0], "Pigtail", range(3, 9), cores=n)
        for n in (1, 2)
    )
    assert one == two
    assert [result.deal for result in one.results] == list(range(3, 9))
    assert one.interval[0] < one.win_rate == one.wins / 6 < one.interval[1]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it then plays in one process")
def test_it_plays_in_other_processes_and_an_error_there_names_its_deal():
    with pytest.raises(game.IllegalMoveError) as caught:
        game.simulate(lambda seen: str(os.getpid()), "puss", deals=[5, 6], cores=2)
    assert int(str(caught.value).partition(":")[0]) != os.getpid()
    assert caught.value.__notes__ == ["It was move 1 of puss, deal 5."]


def test_a_strategy_that_circles_is_stopped_and_loses():
    (result,) = game.simulate(lambda seen: "draw", "flapper", deals=1).results
    assert (result.won, result.stopped, result.moves) == (False, True, 500)
