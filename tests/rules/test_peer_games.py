"""Games recorded from another program, not ours to ship: PATIENCE_PEER_GAMES names the file."""

import json
import os
from pathlib import Path

import pytest

from game.play.record import read_record
from game.rules import engine
from tests.tables import cards

FILE = os.environ.get("PATIENCE_PEER_GAMES")


@pytest.mark.parametrize("peer", json.loads(Path(FILE).read_text()) if FILE else [])
def test_the_engine_agrees(peer):
    deck, moves = " ".join(peer["deck"]), " ".join(peer["moves"])
    history = read_record(f"game: {peer['game']}\ndeck: {deck}\nmoves: {moves}")
    for position, playable in zip(history.positions, peer["playable"], strict=True):
        assert {move.source for move in engine.legal_moves(position) if move.goes_home} == set(
            playable
        )
    assert {pile: cards(history.position, pile).split() for pile in peer["piles"]} == peer["piles"]
    assert (history.status == "won") == peer["won"]
