"""Decks, positions and games built for tests."""

import random
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from game.coach.advice import play_out
from game.coach.players import PLAIN, play_as
from game.coach.review import Reviewer
from game.play.deal import Deal
from game.play.history import History
from game.play.puzzles import PUZZLES_FILE, read_puzzles
from game.play.record import read_game, read_record
from game.rules import engine
from game.rules.cards import code, identify, parse_face
from game.rules.catalogue import GAMES, TRAITS
from game.rules.ids import with_options
from game.rules.moves import IllegalMoveError, parse_move
from game.rules.options import OPTIONS, RulesError
from game.solver.work import finish
from game.store.entries import StorageError

PUZZLES_TEXT = PUZZLES_FILE.read_text("utf-8")
PUZZLES = read_puzzles(PUZZLES_TEXT)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def _every_combination(head):
    choices = [
        [f"{name}-{word}" for word in each.values] for name, each in OPTIONS.of(head).items()
    ]
    for options in product(*choices):
        with suppress(RulesError):
            yield with_options(head, options)


ALL_RULES = list(
    dict.fromkeys(game for each in TRAITS for game in _every_combination(GAMES[each.head]))
)
# Every house game of one pack, and a seeded few of two, with the options that meet most awkwardly.
HOUSE_SAMPLE = [
    *(game for game in ALL_RULES if game.is_house and game.packs == 1),
    *random.Random(14).sample([game for game in ALL_RULES if game.packs == 2], 5),
    *map(read_game, ("flapper.sides-automatic", "braid.sides-automatic.corners-free.redeals-4")),
]
house_sample = pytest.mark.parametrize("game", HOUSE_SAMPLE, ids=lambda game: game.id)
every_game_and_some_house_rules = pytest.mark.parametrize(
    "game", [*GAMES.values(), *HOUSE_SAMPLE], ids=lambda game: game.id
)


def stacked(game_id, places):
    """A deal with the given cards at the given places of the deck, and the rest in order."""
    game, fixed = GAMES[game_id], {}
    for start, cards in places.items():
        fixed |= dict(enumerate(map(parse_face, cards.split()), start))
    rest = list(range(52)) * game.packs
    for face in fixed.values():
        rest.remove(face)
    faces = [fixed[place] if place in fixed else rest.pop(0) for place in range(52 * game.packs)]
    return Deal(game, identify(faces))


def plait_deal(game_id, *, end="", corners="", sides="", base="5H", stock=""):
    """`end` lists the plait's last cards, the free one last."""
    size = GAMES[game_id].plait
    places = {
        size - len(end.split()): end,
        size: corners,
        size + 4: sides,
        size + 12: f"{base} {stock}",
    }
    return stacked(game_id, places)


def after(position, moves):
    return engine.play_all(position, map(parse_move, moves.split()))


def refusal(position, move):
    """In words, or None if the move is legal."""
    try:
        engine.play(position, parse_move(move))
    except IllegalMoveError as error:
        return str(error)
    return None


def cards(position, pile):
    return " ".join(map(code, position.piles[pile]))


def history_of(deal, moves):
    history = History(deal)
    for move in moves.split() if isinstance(moves, str) else map(str, moves):
        history.play([parse_move(move)])
    return history


def numbered(game_id, number, moves=""):
    return history_of(Deal.numbered(read_game(game_id), number), moves)


def random_game(game, seed, most_moves=10_000):
    """Mostly plays home when it can, so that games get far."""
    chance, history = random.Random(seed), numbered(game.id, seed)
    while history.status == "playing" and history.move_count < most_moves:
        homes = [move for move in history.legal if move.goes_home]
        history.play([chance.choice(homes if homes and chance.random() < 0.9 else history.legal)])
    return history


@cache
def coached_moves(game_id, number, style="best"):
    moves = []
    finish(play_out(numbered(game_id, number).positions, moves, style))
    return tuple(moves)


def coached(game_id, number, most_moves=None):
    return numbered(game_id, number, coached_moves(game_id, number)[:most_moves])


def played_by_the_method(game_id, number):
    return numbered(game_id, number, coached_moves(game_id, number, "method"))


def played_by(player, game_id, number):
    start = numbered(game_id, number).position
    return numbered(game_id, number, finish(play_as(player, start, number))[1])


def plainly_played(game_id, number):
    """By a player who plays whatever fits."""
    return played_by(PLAIN.of(read_game(game_id)), game_id, number)


def recorded(name):
    return read_record((Path(__file__).parent / f"fixtures/records/{name}.txt").read_text())


def reviewed(history):
    return finish(Reviewer(history.positions, history.moves).review())


@cache
def winning_number(game_id):
    return next(number for number in range(1, 50) if coached(game_id, number).status == "won")


def won_game(game_id, most_moves=None):
    return coached(game_id, winning_number(game_id), most_moves)


def easy_deal():
    """A typed deck of Sir Tommy that goes home card by card."""
    return stacked("sir-tommy", {0: " ".join(r + s for s in "CDHS" for r in "A23456789TJQK")})


def jammed_deal():
    return plait_deal("pigtail", end="6H 6H 7H", corners="8H 8H 9H 9H")


def lost_game():
    return numbered("sir-tommy", 1, "stock-r1 " * 52)


class MemoryStorage:
    def __init__(self, room=None):
        self.items = {}
        self.room = room
        self.is_blocked = False

    def _open(self):
        if self.is_blocked:
            raise StorageError("blocked")

    def get(self, key):
        self._open()
        return self.items.get(key)

    def set(self, key, text):
        self._open()
        others = (
            sum(len(each) for name, each in self.items.items() if name != key) if self.room else 0
        )
        if self.room and others + len(text) > self.room:
            raise StorageError("full")
        self.items[key] = text

    def remove(self, key):
        self._open()
        self.items.pop(key, None)

    def keys(self, prefix):
        self._open()
        return [key for key in self.items if key.startswith(prefix)]
