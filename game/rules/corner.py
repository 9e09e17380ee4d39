"""The corner family: Puss in the Corner and its one-pack relations."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from game.rules.cards import ACE, KING, Card, Pile, face_of, is_red, label, rank
from game.rules.catalogue import RESERVES, Game
from game.rules.moves import REDEAL, Move, redeal_in_order
from game.rules.position import Obstacles, Position
from game.rules.refusals import Refusal
from game.words import _
from game.words.sentences import all_of


def deal(game: Game, deck: Pile) -> Position:
    aces = [face_of(ACE, suit) for suit in range(4)] if game.by_colour else []
    stock = tuple(card for card in reversed(deck) if card not in aces)
    piles: dict[str, Pile] = {"stock": stock, **dict.fromkeys(RESERVES, ())}
    for index, pile in enumerate(game.foundations):
        piles[pile] = tuple(aces[index : index + 1])
    return Position(game, piles, unturned=len(stock))


def wanted(position: Position, foundation: str) -> tuple[int, ...]:
    return _faces_on(position.top(foundation), position.game.by_colour)


@cache  # every list of legal moves asks this of every foundation
def _faces_on(top: Card | None, by_colour: bool) -> tuple[int, ...]:
    if top is None:
        return tuple(face_of(ACE, suit) for suit in range(4))
    if rank(top) == KING:
        return ()
    suits = ((1, 2) if is_red(top) else (0, 3)) if by_colour else range(4)
    return tuple(face_of(rank(top) + 1, suit) for suit in suits)


def foundations_for(position: Position, card: Card) -> list[str]:
    """The foundations that take this card at some height."""
    foundations = position.game.foundations
    if not position.game.by_colour:
        return list(foundations)
    return [pile for pile in foundations if is_red(position.piles[pile][0]) == is_red(card)]


def kind_of(game: Game, card: Card) -> int:
    return card % 13 + 13 if game.by_colour and is_red(card) else card % 13


def routes(position: Position) -> list[tuple[int, ...]]:
    aces = (kind_of(position.game, face_of(ACE, suit)) for suit in range(4))
    return [tuple(range(ace, ace + 13)) for ace in aces]


def obstacles(position: Position) -> Obstacles:
    rows = [position.piles[pile][::-1] for pile in RESERVES]
    return Obstacles(rows, reach=1, are_final=not position.redeals_left)


def sources(game: Game) -> tuple[str, ...]:
    return (*RESERVES, "stock")


def other_moves(position: Position) -> Iterator[Move]:
    yield from (Move("stock", reserve) for reserve in RESERVES)
    yield REDEAL


def redeal_orders(position: Position) -> list[Move]:
    """Every pick-up order that gives a different stock."""
    if position.game.fixed_pick_up:
        return [redeal_in_order("1234")]
    orders: dict[tuple[str, ...], Move] = {}
    for order in map("".join, permutations("1234")):
        stock = tuple(digit for digit in order if position.piles[f"r{digit}"])
        orders.setdefault(stock, redeal_in_order(order))
    return list(orders.values())


def refusal(position: Position, move: Move) -> Refusal | None:
    if move.kind == "draw":
        return Refusal.GAME_HAS_NO_DRAW
    if move.kind == "redeal":
        if position.game.fixed_pick_up and move.order not in ("", "1234"):
            return Refusal.PICK_UP_IS_FIXED
        has_cards = any(position.piles[reserve] for reserve in RESERVES)
        return None if has_cards else Refusal.RESERVES_EMPTY
    if move.goes_home:
        return _foundation_refusal(position, move)
    if move.target == "stock":
        return Refusal.BACK_TO_THE_STOCK
    return None if move.source == "stock" else Refusal.BETWEEN_RESERVES


def _foundation_refusal(position: Position, move: Move) -> Refusal | None:
    game = position.game
    if game.batches and move.source == "stock":
        return Refusal.NOT_YET_PLACED
    if position.left_in_batch:
        return Refusal.BATCH_UNFINISHED
    card, top = position.piles[move.source][-1], position.top(move.target)
    if card in wanted(position, move.target):
        return None
    if top is None:
        return Refusal.NOT_AN_ACE
    if rank(top) == KING:
        return Refusal.FOUNDATION_COMPLETE
    if not game.by_colour:
        return Refusal.NEEDS_RANK
    return Refusal.NEEDS_RED if is_red(top) else Refusal.NEEDS_BLACK


def why_stuck(position: Position) -> str:
    tops = all_of(label(cards[-1]) for pile in RESERVES if (cards := position.piles[pile]))
    return _("The stock is empty, and no top card ({cards}) can go home.").format(cards=tops)


def apply(position: Position, move: Move) -> Position:
    if move.kind == "redeal":
        return position.after_redeal([f"r{digit}" for digit in move.order or "1234"])
    return position.after_transfer(move.source, move.target)
