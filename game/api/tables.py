"""A table to play on, and the same table as its player sees it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game.api import pictures
from game.coach.sight import HIDDEN, Sight, sight_of
from game.play.deal import Deal
from game.play.errors import RecordError as RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_game, read_record, write_record
from game.play.winnable import random_below
from game.rules import engine
from game.rules.cards import code
from game.rules.moves import IllegalMoveError as IllegalMoveError
from game.rules.moves import MalformedMoveError, Move, parse_move
from game.rules.position import Position
from game.rules.shuffle import LAST_DEAL


class _View(ABC):
    """What a table and its player's view have in common."""

    _title: str

    @property
    @abstractmethod
    def _position(self) -> Position: ...

    @property
    @abstractmethod
    def _moves(self) -> Sequence[Move]: ...

    @property
    @abstractmethod
    def status(self) -> engine.Status:
        """One of "playing", "won" and "lost"."""

    @property
    def legal_moves(self) -> list[str]:
        """Those that go home come first. A redeal is listed once, whatever orders it may take."""
        return [str(move) for move in engine.legal_moves(self._position)]

    @property
    def game(self) -> str:
        """The canonical id of the rules."""
        return self._position.game.id

    @property
    def moves(self) -> list[str]:
        """Those made so far."""
        return [str(move) for move in self._moves]

    @property
    def redeals_left(self) -> int | None:
        """None where there is no limit."""
        return self._position.redeals_left

    def __repr__(self) -> str:
        return pictures.as_text(self._position, self._title, self.status, len(self._moves))

    def _repr_svg_(self) -> str:
        return pictures.as_svg(self._position)


class Table(_View):
    """A game in progress. `game.new` and `game.read` make one."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._title = history.deal.full_title(history.deal.game.name)

    @property
    def _position(self) -> Position:
        return self._history.position

    @property
    def _moves(self) -> Sequence[Move]:
        return self._history.moves

    @property
    def status(self) -> engine.Status:
        return self._history.status

    @property
    def deal(self) -> int | None:
        """Its number, or None for a typed deck."""
        return self._history.deal.number

    @property
    def piles(self) -> Mapping[str, tuple[str, ...]]:
        """Every card, the stock's too, bottom card first."""
        return {pile: tuple(map(code, cards)) for pile, cards in self._position.piles.items()}

    @property
    def score(self) -> int | None:
        """The first-pass score so far, in a game that has one."""
        return self._history.first_pass_score

    @property
    def record(self) -> str:
        return write_record(self._history)

    def play(self, move: str) -> None:
        """Make the move, or raise IllegalMoveError with the reason and change nothing."""
        if not isinstance(move, str):
            raise TypeError(f'a move is a string such as "draw", not {move!r}')
        try:
            self._history.play([parse_move(move.strip())])
        except (MalformedMoveError, IllegalMoveError) as error:
            raise IllegalMoveError(f"{move}: {error}") from None

    def undo(self) -> str:
        """Take back the last move and return it. With none made, raise IndexError."""
        if not self._history.undo():
            raise IndexError("no move has been made")
        return str(self._history.move_at(self._history.move_count))

    def seen(self) -> "Seen":
        """The table as it stands, as its player knows it."""
        history = self._history
        return Seen(sight_of(history.positions, history.moves), history.moves, self.status)


class Seen(_View):
    """A table without its unseen cards, or the deal's number that would give them away."""

    def __init__(self, sight: Sight, moves: Sequence[Move], status: engine.Status) -> None:
        self._sight, self._made, self._status = sight, moves, status
        self._title = sight.now.game.name

    @property
    def _position(self) -> Position:
        return self._sight.now

    @property
    def _moves(self) -> Sequence[Move]:
        return self._made

    @property
    def status(self) -> engine.Status:
        return self._status

    @property
    def piles(self) -> Mapping[str, tuple[str | None, ...]]:
        """Bottom card first, with None for each that has not been seen."""
        return {
            pile: tuple(None if card == HIDDEN else code(card) for card in cards)
            for pile, cards in self._position.piles.items()
        }


def new(game: str, deal: int | None = None) -> Table:
    """Deal a game, by its id or name. With no number the deal is random, and may be unwinnable."""
    number = 1 + random_below(LAST_DEAL) if deal is None else read_deal_number(str(deal))
    return Table(History(Deal.numbered(read_game(game), number)))


def read(record: str) -> Table:
    """Replay a record or a link, or raise RecordError."""
    return Table(read_record(record))
