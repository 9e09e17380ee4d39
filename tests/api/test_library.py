import doctest
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import game
from game.rules.cards import code, label, parse_face
from game.rules.catalogue import GAMES
from game.site import files as site
from tests.benchmarks.library import players_in_the_docs
from tests.tables import numbered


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
    assert not any(path.startswith("game/api") for path in site.checkout_files())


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


@pytest.mark.parametrize(
    "call, argument",
    [
        (lambda: game.new(None), "game"),
        (lambda: game.new("puss", 7.5), "deal"),
        (lambda: game.new("puss", True), "deal"),
        (lambda: game.read(b"game: puss"), "record"),
        (lambda: game.new("puss").play(3), "move"),
        (lambda: game.new("puss").seen().sample(1), "rng"),
        (lambda: game.hint("puss"), "table"),
        (lambda: game.hint(game.new("puss"), None), "style"),
        (lambda: game.rate("puss"), "seen"),
        (lambda: game.par("puss"), "table"),
        (lambda: game.review(None), "table"),
        (lambda: game.solve(game.new("puss"), "1"), "seconds"),
        (lambda: game.simulate("puss", first_move), "strategy"),
        (lambda: game.simulate(first_move, 3), "game"),
        (lambda: game.simulate(first_move, "puss", "12"), "deals"),
        (lambda: game.simulate(first_move, "puss", [1.5]), "deals"),
        (lambda: game.simulate(first_move, "puss", 2, cores="2"), "cores"),
    ],
)
def test_a_wrong_type_names_its_argument(call, argument):
    with pytest.raises(TypeError, match=rf"\b{argument} (must be|is a)"):
        call()


@pytest.mark.parametrize(
    "call",
    [
        game.new,
        game.read,
        lambda text: game.new(f"puss.{text}"),
        lambda text: game.new("puss", text),
        lambda text: game.new("puss").play(text),
        lambda text: game.hint(game.new("puss"), text),
    ],
)
def test_an_error_quotes_at_most_a_line(call):
    with pytest.raises(ValueError) as caught:
        call("zzzz zzzz\n" * 500)
    assert str(caught.value).count("z") <= 80
    assert "\n" not in str(caught.value)


def test_games_rate_and_par():
    assert game.games() == list(GAMES)
    table = game.new("puss", 7)
    ratings = game.rate(table.seen())
    assert list(ratings) == table.legal_moves
    (other := table.copy()).play("stock-r2")
    assert ratings["stock-r2"] == pytest.approx(game.review(other).moves[0].score, abs=0.1)
    assert game.rate(game.new("pigtail", 7).seen()) == {}
    par = game.par(table)
    while table.status == "playing":
        table.play(game.hint(table, "method").move)
    assert (table.status, table.cards_home) == ("won", 52)
    assert par == game.par(table) == f"score-{table.seen().score}"


def test_the_strategy_in_the_docs_is_the_method():
    method, _look_ahead = players_in_the_docs()
    for deal in range(1, 11):
        table = game.new("puss", deal)
        while table.status == "playing":
            move = method(table.seen())
            assert move == game.hint(table, "method").move
            table.play(move)
