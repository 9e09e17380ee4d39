"""Playing a plait game by the method's rules alone. view/coaching/ideas.py states them."""

from collections.abc import Collection
from functools import partial

from game.coach.choice import Choice
from game.coach.plait import reasons
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Reason, because, fact
from game.rules import engine, plait
from game.rules.cards import Card, face, suit, twin_of
from game.rules.catalogue import CORNERS, FOUNDATIONS, SIDES
from game.rules.likeness import are_alike
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.position import Position

NEAR_THE_END = 5  # cards of the plait
Rules = Collection[Idea]


def choose(position: Position, rules: Rules) -> Choice:
    """With no rules it plays whatever fits, the waste first, and keeps any card on a side."""
    piles = position.piles
    if piles["plait"] and (corner := next((each for each in CORNERS if not piles[each]), None)):
        return Choice.stated(Move("plait", corner), reasons.to_a_corner(position))
    fitting = engine.home_moves(position)  # from the plait, the corners, the sides, the waste
    if Idea.PLAIT_FIRST not in rules:
        fitting.reverse()
    for play in fitting:
        if not holds(position, play, rules):
            return Choice(play, partial(_why_played, position, play, rules))
    move, reason = _keep_or_turn(position, rules)
    if not fitting:
        return Choice.stated(move or _fills(position)[0], reason)
    if move is None or _is_stalled(position, rules):
        return Choice.stated(fitting[0], because(None, fact(Claim.NOTHING_ELSE_CAN_GO_HOME)))
    return Choice.stated(move, reasons.while_holding(reason, _why_held(position, fitting[0])))


def broken_rule(position: Position, move: Move, rules: Rules) -> Idea | None:
    """None for the method's move, or one that its rules find equal."""
    taught, why = choose(position, rules)
    if are_alike(position, move, taught):
        return None
    if move.goes_home:
        if holds(position, move, rules):
            return Idea.TWIN_FIRST
        return None if _turn_of(move) == _turn_of(taught) else Idea.PLAIT_FIRST
    if move.kind == "card" and move.source != "plait":
        if move.source != _turned(position):
            return Idea.LOOK_FIRST
        if not _is_worth_keeping(position, _fills(position), rules)[0]:
            return Idea.NEAR_HOME
    if taught.goes_home or "plait" in (move.source, taught.source):
        return Idea.PLAIT_FIRST
    if move.kind == taught.kind:  # the same card, kept on another kind of place
        return None
    return why().idea or Idea.NEAR_HOME


def _turn_of(move: Move) -> int:
    """The plait is looked at first, then the corners, and then the rest."""
    return 0 if move.source == "plait" else 1 if move.source in CORNERS else 2


def _turned(position: Position) -> str:
    return "stock" if position.game.no_waste else "waste"


def holds(position: Position, move: Move, rules: Rules) -> bool:
    """Whether the rules forbid this play home."""
    if move.source == "plait" or move.source in CORNERS:
        return False
    return _holds_card(position, position.piles[move.source][-1], move.target, rules)


def _holds_card(position: Position, card: Card, foundation: str, rules: Rules) -> bool:
    if Idea.TWIN_FIRST not in rules or _needed_by_twin(position, card, foundation) is None:
        return False
    return Idea.FREE_THE_CORNERS not in rules or len(_in_the_corners(position, card)) < 2


def _needed_by_twin(position: Position, card: Card, foundation: str) -> Card | None:
    """A card deeper in the plait that a twin near its end would need on the other foundation."""
    cards = position.piles["plait"]
    if twin_of(card) not in cards[-NEAR_THE_END:] or not position.direction:
        return None
    other = next(each for each in plait.foundations_for(position, card) if each != foundation)
    route = plait.routes(position)[FOUNDATIONS.index(other)]
    needed = route[len(position.piles[other]) : route.index(face(card))]
    deeper = cards[: cards.index(twin_of(card))]
    return next((each for each in deeper if face(each) in needed), None)


def _in_the_corners(position: Position, card: Card) -> list[Card]:
    """Those of its suit."""
    corners = (each for corner in CORNERS for each in position.piles[corner])
    return [each for each in corners if suit(each) == suit(card)]


def _would_play(position: Position, card: Card, rules: Rules) -> bool:
    return any(
        face(card) in plait.wanted(position, pile) and not _holds_card(position, card, pile, rules)
        for pile in plait.foundations_for(position, card)
    )


def _is_stalled(position: Position, rules: Rules) -> bool:
    """With no limit on passes: whether a whole pass would send nothing home.

    A person finds out by making the pass. Here the cards to come are known by elimination.
    """
    if position.game.redeals is not None:
        return False
    piles = position.piles
    laid_out = {card for pile in piles if pile not in ("stock", "waste") for card in piles[pile]}
    to_come = (card for card in range(104) if card not in laid_out)
    return not any(_would_play(position, card, rules) for card in to_come)


def _fills(position: Position) -> list[Move]:
    """The places that the card just turned could be kept on, sides first."""
    empty = (cell for cell in (*SIDES, *CORNERS) if not position.piles[cell])
    moves = (Move(_turned(position), cell) for cell in empty)
    return [move for move in moves if not engine.refusal(position, move)]


def _keep_or_turn(position: Position, rules: Rules) -> tuple[Move | None, Reason]:
    """No move, if the card is not to be kept and nothing is left to turn."""
    reason = because(None, fact(Claim.NOTHING_FITS))
    if fills := _fills(position):
        keeps, reason = _is_worth_keeping(position, fills, rules)
        if keeps:
            return fills[0], reason
    for move in (DRAW, REDEAL):
        if not engine.refusal(position, move):
            return move, reason
    return None, because(None, fact(Claim.NOTHING_IS_LEFT_TO_TURN))


def _is_worth_keeping(position: Position, fills: list[Move], rules: Rules) -> tuple[bool, Reason]:
    if Idea.NEAR_HOME not in rules:
        return True, because(None, fact(Claim.ANY_CARD_MAY_BE_KEPT))
    cards, room = position.piles[fills[0].source], len(fills)
    card, twin_pile = cards[-1], _laid_out_on(position, twin_of(cards[-1]))
    wait = plait.ranks_from_home(position, card)
    waits = fact(Claim.WAITS_FOR_MANY, card, figures=(wait,))
    if 0 < wait <= room and not twin_pile:
        return True, because(Idea.NEAR_HOME, waits, fact(Claim.SHORT_ENOUGH, figures=(room,)))
    if Idea.DIG in rules:
        for buried in reversed(cards[-1 - room : -1]):
            if _would_play(position, buried, rules):
                return True, because(Idea.DIG, fact(Claim.FITS_UNDER_IT, buried))
    if wait > room:
        return False, because(Idea.NEAR_HOME, waits, fact(Claim.TOO_LONG, figures=(room,)))
    if twin_pile:
        return False, because(Idea.NEAR_HOME, fact(Claim.TWIN_IS_LAID_OUT, card, pile=twin_pile))
    return False, Reason()  # it fits, and is being held back


def _laid_out_on(position: Position, card: Card) -> str | None:
    return next((cell for cell in (*SIDES, *CORNERS) if card in position.piles[cell]), None)


def _why_played(position: Position, move: Move, rules: Rules) -> Reason:
    if Idea.TWIN_FIRST in rules and holds(position, move, [Idea.TWIN_FIRST]):
        waiting = _in_the_corners(position, position.piles[move.source][-1])
        return because(Idea.FREE_THE_CORNERS, fact(Claim.SUIT_WAITS_IN_THE_CORNERS, *waiting))
    return because(reasons.idea_of_playing(move), reasons.gain(position, move))


def _why_held(position: Position, move: Move) -> Reason:
    card = position.piles[move.source][-1]
    needed = _needed_by_twin(position, card, move.target)
    assert needed is not None
    return because(
        Idea.TWIN_FIRST, fact(Claim.MUST_WAIT, card), fact(Claim.TWIN_WOULD_WAIT_FOR, needed)
    )
