"""What must hold in every game, along seeded random play."""

from itertools import product

import pytest

from game.play.attempt import Attempt
from game.play.record import read_record, write_link, write_record
from game.rules import engine
from game.rules.catalogue import CORNERS, FOUNDATIONS, RESERVES, SIDES
from game.rules.moves import DRAW, REDEAL, IllegalMoveError, Move
from game.store.entries import decode, encode
from game.store.saves import read_attempt, write_attempt
from tests.tables import every_game, random_game

PILES = ("stock", "waste", "plait", *RESERVES, *CORNERS, *SIDES, *FOUNDATIONS)
ALL_MOVES = [DRAW, REDEAL, *(Move(*pair) for pair in product(PILES, PILES))]
pytestmark = [every_game, pytest.mark.parametrize("seed", [1, 2])]


def test_cards_are_conserved(game, seed):
    for position in random_game(game, seed, 600).positions:
        assert sorted(sum(position.piles.values(), ())) == list(range(52 * game.packs))


@pytest.mark.slow
def test_listed_moves_apply_and_all_others_are_refused(game, seed):
    for position in random_game(game, seed, 400).positions[::-7]:
        legal, before = engine.legal_moves(position), dict(position.piles)
        for move in ALL_MOVES:
            try:
                assert engine.play(position, move) != position
                assert move in legal
            except IllegalMoveError as error:
                assert move not in legal
                assert len(str(error).split()) >= 3
        assert len(set(legal)) == len(legal)
        assert position.piles == before


def test_undo_then_redo_changes_nothing(game, seed):
    history = random_game(game, seed, 400)
    positions = history.positions
    for expected in positions[-2::-1]:
        assert history.undo()
        assert history.position == expected
    assert not history.undo()
    while history.redo():
        pass
    assert history.positions == positions


def test_write_then_read_changes_nothing(game, seed):
    history = random_game(game, seed, 400)
    for deal in (history.deal, history.deal._replace(number=None)):
        history.deal = deal
        for copy in (
            read_record(write_record(history)),
            read_record(write_link(history, with_moves=True)),
            read_attempt(decode(encode(write_attempt(Attempt(history))))).history,
        ):
            assert (copy.deal, copy.moves, copy.position) == (deal, history.moves, history.position)
