"""The plait family: Pigtail and its two-pack relations."""

from collections.abc import Iterator
from functools import cache

from game.rules.cards import ACE, KING, Card, Pile, face, face_of, rank, suit
from game.rules.catalogue import CORNERS, FOUNDATIONS, SIDES, Game
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.position import Obstacles, Position
from game.rules.refusals import Refusal
from game.words import _

_PLACES = {pile: divmod(index, 2) for index, pile in enumerate(FOUNDATIONS)}


def deal(game: Game, deck: Pile) -> Position:
    foundations: dict[str, Pile] = dict.fromkeys(FOUNDATIONS, ())
    cards = list(deck)
    if game.building == "aces and kings":
        for index, pile in enumerate(FOUNDATIONS):
            start = face_of(KING if index % 2 else ACE, index // 2)
            first = next(card for card in cards if face(card) == start)
            cards.remove(first)
            foundations[pile] = (first,)
    plait, cards = tuple(cards[: game.plait]), cards[game.plait :]
    cells = {pile: (cards.pop(0),) for pile in (*CORNERS, *SIDES)}
    base = ACE
    if game.building != "aces and kings":
        base_card = cards.pop(0)
        base = rank(base_card)
        foundations[FOUNDATIONS[2 * suit(base_card)]] = (base_card,)
    waste: dict[str, Pile] = {} if game.no_waste else {"waste": ()}
    piles = {"stock": tuple(reversed(cards)), **waste, "plait": plait, **cells, **foundations}
    direction = 0 if game.building == "either way" else 1
    return Position(game, piles, unturned=len(cards), base=base, direction=direction)


def course(position: Position, foundation: str) -> tuple[int, int, int]:
    """A foundation's suit, first rank and direction."""
    its_suit, is_second = _PLACES[foundation]
    if is_second and position.game.building == "aces and kings":
        return its_suit, KING, -1
    return its_suit, position.base, position.direction


def wanted(position: Position, foundation: str) -> tuple[int, ...]:
    its_suit, first, direction = course(position, foundation)
    height = len(position.piles[foundation])
    if height == 13:
        return ()
    if height and not direction:
        return face_of(first + 1, its_suit), face_of(first - 1, its_suit)
    return (face_of(first + height * direction, its_suit),)


def foundations_for(position: Position, card: Card) -> list[str]:
    """The foundations that take this card at some height."""
    return list(FOUNDATIONS[2 * suit(card) : 2 * suit(card) + 2])


def kind_of(game: Game, card: Card) -> int:
    return face(card)


def routes(position: Position) -> list[tuple[int, ...]]:
    return [_route(*course(position, pile)) for pile in FOUNDATIONS]


@cache
def _route(its_suit: int, first: int, direction: int) -> tuple[int, ...]:
    return tuple(face_of(first + step * direction, its_suit) for step in range(13))


def obstacles(position: Position) -> Obstacles:
    """The corners take the plait's cards, so they are the front of one row with it."""
    corners = (card for pile in CORNERS for card in position.piles[pile])
    row = (*corners, *reversed(position.piles["plait"]))
    return Obstacles([row], reach=len(CORNERS) + 1, are_final=True)


def ranks_from_home(position: Position, card: Card) -> int:
    """The fewest cards that must go home before this one can."""
    waits = []
    for pile in foundations_for(position, card):
        _, first, direction = course(position, pile)
        for step in (direction,) if direction else (1, -1):
            waits.append((rank(card) - first) * step % 13 - len(position.piles[pile]))
    return min(wait for wait in waits if wait >= 0)


def sources(game: Game) -> tuple[str, ...]:
    return ("plait", *CORNERS, *SIDES, "stock" if game.no_waste else "waste")


def other_moves(position: Position) -> Iterator[Move]:
    talon = ("stock",) if position.game.no_waste else ("waste", "stock")
    for cell in (*CORNERS, *SIDES):
        if not position.piles[cell]:
            yield from (Move(source, cell) for source in ("plait", *talon))
    yield from (DRAW, REDEAL)


def redeal_orders(position: Position) -> list[Move]:
    return [REDEAL]


def refusal(position: Position, move: Move) -> Refusal | None:
    game, piles = position.game, position.piles
    if move.kind == "draw":
        if game.no_waste and len(piles["stock"]) == 1:
            return Refusal.LAST_CARD_OF_STOCK
        return None if piles["stock"] else Refusal.STOCK_EMPTY
    if move.kind == "redeal":
        if move.order:
            return Refusal.REDEAL_TAKES_NO_ORDER
        return None if piles["waste"] else Refusal.WASTE_EMPTY
    if move.goes_home:
        return _foundation_refusal(position, move)
    if move.source in CORNERS or move.source in SIDES:
        return Refusal.ONLY_GOES_HOME
    if move.target in CORNERS or move.target in SIDES:
        return _cell_refusal(position, move)
    return Refusal.TAKES_NO_CARDS


def _foundation_refusal(position: Position, move: Move) -> Refusal | None:
    if move.source == "stock" and not position.game.no_waste:
        return Refusal.NOT_YET_DRAWN
    card, faces = position.piles[move.source][-1], wanted(position, move.target)
    if face(card) in faces:
        return None
    if not faces:
        return Refusal.FOUNDATION_COMPLETE
    if not position.piles[move.target]:
        return Refusal.NOT_THE_BASE
    return Refusal.NEEDS_CARD if len(faces) == 1 else Refusal.NEEDS_EITHER_CARD


def _cell_refusal(position: Position, move: Move) -> Refusal | None:
    if position.piles[move.target]:
        return Refusal.PLACE_TAKEN
    if move.target in SIDES:
        return Refusal.NOT_FROM_THE_PLAIT if move.source == "plait" else None
    return Refusal.ONLY_FROM_THE_PLAIT if position.game.corners == "refilled" else None


def why_stuck(position: Position) -> str:
    if position.piles.get("waste"):
        return _("No redeals are left, and no card can go home.")
    return _("The stock is empty, and no card can go home.")


def apply(position: Position, move: Move) -> Position:
    game = position.game
    if move.kind == "draw":
        return position.after_transfer("stock", "stock" if game.no_waste else "waste")
    if move.kind == "redeal":
        return position.after_redeal(["waste"])
    after = position.after_transfer(move.source, move.target)
    built = after.piles[move.target]
    if not after.direction and len(built) == 2:
        after = after._replace(direction=1 if (built[1] - built[0]) % 13 == 1 else -1)
    refills: tuple[str, ...] = ()
    if move.source in CORNERS and game.corners != "free":
        refills = ("plait",)
    elif move.source in SIDES and game.automatic_sides:
        refills = ("stock",) if game.no_waste else ("waste", "stock")
    for source in refills:
        if after.piles[source]:
            return after.after_transfer(source, move.source)
    return after
