"""The game in progress for each game id, shared safely between tabs."""

from game.play.shelf import Entry, SaveError, Shelf, field
from game.play.sitting import Sitting, read_sitting
from game.rules.catalogue import GAMES, Game


def read_current(entry: Entry) -> Game:
    if field(entry, "game", str) not in GAMES:
        raise SaveError("it names no known game")
    return GAMES[entry["game"]]


def read_save(game: Game, entry: Entry) -> Sitting:
    if entry.get("game") != game.id:
        raise SaveError("it belongs to another game")
    return read_sitting(entry)


class Saves:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._last_seen: dict[str, str | None] = {}

    def peek(self, game: Game) -> Sitting | None:
        return self._shelf.read(f"game:{game.id}", lambda entry: read_save(game, entry))

    def load(self, game: Game) -> Sitting | None:
        """Read a save in order to carry on from it, or to replace it."""
        sitting = self.peek(game)
        self._last_seen[game.id] = self._stored(game)
        return sitting

    def save(self, sitting: Sitting) -> None:
        game = sitting.history.deal.game
        self._shelf.write(f"game:{game.id}", sitting.entry())
        self._last_seen[game.id] = self._stored(game)

    def refresh(self, sitting: Sitting) -> None:
        """Store a change other than a move, unless the save is no longer the one this tab left."""
        if self.is_as_left(sitting.history.deal.game):
            self.save(sitting)

    def is_as_left(self, game: Game) -> bool:
        return self._stored(game) == self._last_seen.get(game.id)

    def changed_elsewhere(self, game: Game) -> bool:
        """Whether another tab has written this game since this tab last read or wrote it."""
        return self._stored(game) not in (None, self._last_seen.get(game.id))

    def was_cleared(self, game: Game) -> bool:
        return self._last_seen.get(game.id) is not None and self._stored(game) is None

    def current_game(self) -> Game:
        return self._shelf.read("current", read_current) or GAMES["puss"]

    def make_current(self, game: Game) -> None:
        self._shelf.write("current", {"game": game.id})

    def _stored(self, game: Game) -> str | None:
        return self._shelf.stored(f"game:{game.id}")
