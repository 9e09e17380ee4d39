"""A table to play on, and the same table as its player sees it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from game.api import arguments, pictures
from game.api.sampling import dealt_cards, sample_deal
from game.coach.sight import HIDDEN, Sight, sight_of
from game.play.deal import Deal
from game.play.errors import RecordError as RecordError
from game.play.errors import excerpt
from game.play.history import History, check_length
from game.play.record import read_game, read_record, write_record
from game.play.winnable import random_below
from game.rules import engine
from game.rules.cards import code, face
from game.rules.catalogue import GAMES
from game.rules.moves import IllegalMoveError as IllegalMoveError
from game.rules.moves import MalformedMoveError, Move, parse_move
from game.rules.position import Position
from game.rules.shuffle import LAST_DEAL

_FACES = bytes(map(face, range(256)))  # to turn the cards of a pile into their faces at one stroke
_CODES = [code(card) for card in range(104)]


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

    @property
    def cards_home(self) -> int:
        """All that are on the foundations, with any that were laid there at the deal."""
        return self._position.cards_home

    def __repr__(self) -> str:
        return pictures.as_text(self._position, self._title, self.status, len(self._moves))

    def _repr_svg_(self) -> str:
        return pictures.as_svg(self._position)


class _Step(NamedTuple):
    """The end of a line of moves. It never changes, so copies of a table share their past."""

    position: Position
    move: Move | None  # that led here from the step before
    before: "_Step | None"
    move_count: int
    score: int  # the cards sent home before any redeal


class Table(_View):
    """A game in progress. `game.new` and `game.read` make one."""

    def __init__(self, history: History) -> None:
        self._deal, self._dealt = history.deal, dealt_cards(history.deal)
        self._title = history.deal.full_title(history.deal.game.name)
        self._step = _Step(history.position_at(0), None, None, 0, 0)
        for move, position in zip(history.moves, history.positions[1:], strict=True):
            self._add_step(move, position)

    @property
    def _position(self) -> Position:
        return self._step.position

    def _steps(self) -> list[_Step]:
        """From the deal on."""
        steps = [self._step]
        while steps[-1].before:
            steps.append(steps[-1].before)
        return steps[::-1]

    @property
    def _moves(self) -> Sequence[Move]:
        return [step.move for step in self._steps() if step.move]

    @property
    def _history(self) -> History:
        history = History(self._deal)
        history.play(self._moves)
        return history

    @property
    def status(self) -> engine.Status:
        return engine.status(self._position)

    @property
    def deal(self) -> int | None:
        """Its number, or None for a typed deck."""
        return self._deal.number

    @property
    def piles(self) -> Mapping[str, tuple[str, ...]]:
        """Every card, the stock's too, bottom card first."""
        piles = self._position.piles
        return {pile: tuple([_CODES[card] for card in cards]) for pile, cards in piles.items()}

    @property
    def score(self) -> int | None:
        """The first-pass score so far, in a game that has one."""
        return self._step.score if self._deal.game.has_first_pass_score else None

    @property
    def key(self) -> Hashable:
        """Equal for equal positions, however they were reached. Twins count as the same card."""
        position = self._position
        piles = (bytes(cards).translate(_FACES) for cards in position.piles.values())
        return position.game.id, position.redeals_left, position.left_in_batch, *piles

    @property
    def record(self) -> str:
        return write_record(self._history)

    def copy(self) -> "Table":
        """An independent table, whose moves can be undone as far as this one's."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and deepcopy, which would otherwise recurse once for each move."""
        return _replayed, (self._deal, self._moves)

    def play(self, move: str) -> None:
        """Make the move, or raise IllegalMoveError with the reason and change nothing."""
        arguments.checked("move", move, str, 'a string such as "draw"')
        try:
            check_length(self._step.move_count + 1)
            self._make(engine.spelled_out(self._position, parse_move(move.strip())))
        except (MalformedMoveError, IllegalMoveError) as error:
            raise IllegalMoveError(f"{excerpt(move.strip())}: {error}") from None

    def _make(self, move: Move) -> None:
        self._add_step(move, engine.play(self._position, move))

    def _add_step(self, move: Move, position: Position) -> None:
        last, score = self._step, self._step.score
        if move.goes_home and not position.redeals_used:
            score += 1
        self._step = _Step(position, move, last, last.move_count + 1, score)

    def undo(self) -> str:
        """Take back the last move and return it. With none made, raise IndexError."""
        last = self._step
        if last.before is None:
            raise IndexError("no move has been made")
        self._step = last.before
        return str(last.move)

    def seen(self) -> "Seen":
        """The table as it stands, as its player knows it."""
        return Seen(self)


class Seen(_View):
    """A table without its unseen cards, or the deal's number that would give them away."""

    def __init__(self, table: Table) -> None:
        steps, dealt = table._steps(), table._dealt
        self._made = [step.move for step in steps if step.move]
        self._sight: Sight = sight_of([step.position for step in steps], self._made)
        self._status, self._score, self._title = table.status, table.score, table._deal.game.name
        count = len(dealt) - self._position.piles["stock"].count(HIDDEN)
        # Sorted, the unseen cards tell only what anyone could work out from the others.
        self._seen_cards, self._unseen_cards = dealt[:count], tuple(sorted(dealt[count:]))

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
            pile: tuple(None if card == HIDDEN else _CODES[card] for card in cards)
            for pile, cards in self._position.piles.items()
        }

    @property
    def score(self) -> int | None:
        """The first-pass score so far, in a game that has one."""
        return self._score

    def sample(self, rng: Random) -> Table:
        """A table that agrees with all that has been seen. Every such deck is equally likely."""
        arguments.checked("rng", rng, Random, "a random.Random")
        deal = sample_deal(self._position.game, self._seen_cards, self._unseen_cards, rng)
        return _replayed(deal, self._made)


def _replayed(deal: Deal, moves: Sequence[Move]) -> Table:
    table = Table(History(deal))
    for move in moves:
        table._make(move)
    return table


def new(game: str, deal: int | None = None) -> Table:
    """Deal a game, by its id or name. With no number the deal is random, and may be unwinnable."""
    number = 1 + random_below(LAST_DEAL) if deal is None else arguments.deal_number("deal", deal)
    return Table(History(Deal.numbered(read_game(arguments.game_name(game)), number)))


def read(record: str) -> Table:
    """Replay a record or a link, or raise RecordError."""
    return Table(read_record(arguments.checked("record", record, str, "a string")))


def games() -> list[str]:
    """The ids of the games that have names. `new` takes house rules too."""
    return list(GAMES)
