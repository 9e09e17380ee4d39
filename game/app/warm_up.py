"""Work that is the same at every start, done once so that the memory snapshot holds its results."""

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import FIRST, shipped
from game.rules.catalogue import GAMES
from game.store.entries import decode, encode
from game.store.saves import read_attempt, write_attempt
from game.view.table.faces import face_markup
from game.view.table.geometry import Face
from game.view.table.speech import for_speech


def warm_up() -> None:
    """Fills the caches of deals and card faces, and compiles the patterns that a start uses."""
    for game in GAMES.values():
        for kind in FIRST:
            shipped(kind, game.id)
    for face in range(52):
        for style in (Face(), Face("row"), Face("row", right=True)):
            face_markup(face, style)
    history = History(Deal.numbered(GAMES["puss"], 1))
    read_attempt(decode(encode(write_attempt(Attempt(history)))))
    for_speech("")
