"""What a poor move did in a plait game: the card that it hurt, and how."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.coach.plait.plan_reasons import card_moves, holding
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import NO_SIMPLE_CAUSE, Reason, because, fact
from game.rules import engine, plait
from game.rules.cards import Card, face, suit, twin_of
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import sets_direction
from game.solver.proof import find_jam


def cause_of(position: Position, move: Move, better: Move, win: Sequence[Move] = ()) -> Reason:
    """Of a move that jams the table, or else throws this win away."""
    if move.goes_home and find_jam(engine.play(position, move)):
        return cause_of_jam(position, move)
    if not win:
        return NO_SIMPLE_CAUSE
    if move.kind != "card":
        return _by_turning(position, move, win)
    card = position.piles[move.source][-1]
    if move.goes_home:
        return _by_going_home(position, move, win)
    crowded_out = _crowded_out(position, card, win)
    if crowded_out is None:
        return NO_SIMPLE_CAUSE
    if crowded_out == twin_of(card):
        return _in_its_twins_place(position, card, Idea.KNOWN_ORDER)
    return because(Idea.KNOWN_ORDER, fact(Claim.TOOK_THE_PLACE_OF, card, crowded_out))


def cause_of_jam(position: Position, move: Move) -> Reason:
    """This play home jams a table that could be cleared."""
    card, after = position.piles[move.source][-1], engine.play(position, move)
    if sets_direction(position, move):
        jam = find_jam(after)
        assert jam is not None
        way = Claim.JAMS_GOING_UP if after.direction > 0 else Claim.JAMS_GOING_DOWN
        return because(Idea.NO_JAM, fact(Claim.LEFT_WAITING, card, *jam[1:]), fact(way))
    was_so = set(_waits_in_the_plait(position, suit(card)))
    new = [pair for pair in _waits_in_the_plait(after, suit(card)) if pair not in was_so]
    for waiting, buried in new:
        if waiting == twin_of(card):
            pile = after.pile_of(waiting)
            return because(
                Idea.TWIN_FIRST, fact(Claim.LEFT_ITS_TWIN_WAITING, card, waiting, buried, pile=pile)
            )
    return because(Idea.NO_JAM, fact(Claim.LEFT_WAITING, card, *new[0])) if new else NO_SIMPLE_CAUSE


def _waits_in_the_plait(position: Position, its_suit: int) -> Iterator[tuple[Card, Card]]:
    """Each card of the plait or corners, with one further up that must go home before it."""
    (row,) = plait.obstacles(position).rows
    for place, waiting in enumerate(row):
        for buried in reversed(row[place + 1 :]):
            is_of_the_suit = suit(waiting) == suit(buried) == its_suit
            if is_of_the_suit and _must_go_first(position, buried, waiting):
                yield waiting, buried


def _must_go_first(position: Position, buried: Card, waiting: Card) -> bool:
    """Whether every foundation that could take the one needs the other, and has no copy of it."""
    routes = dict(zip(position.game.foundations, plait.routes(position), strict=True))
    to_come = [route[len(position.piles[pile]) :] for pile, route in routes.items()]
    ways = [rest[: rest.index(face(waiting))] for rest in to_come if face(waiting) in rest]
    out_of_hand = ("plait", *CORNERS, *position.game.foundations)
    is_twin_to_hand = not any(twin_of(buried) in position.piles[pile] for pile in out_of_hand)
    return not is_twin_to_hand and all(face(buried) in way for way in ways)


def _by_going_home(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    held = holding(position, move, win)
    if held.claim == Claim.WAITS_FOR_ITS_TWIN:
        idea = Idea.TWIN_FIRST if held.pile == "plait" else Idea.KNOWN_ORDER
        return _in_its_twins_place(position, held.cards[0], idea)
    if held.claim == Claim.WAITS_FOR_ITS_REFILL:
        return because(Idea.GOOD_REFILL, held._replace(claim=Claim.LEFT_BEFORE_ITS_REFILL))
    return NO_SIMPLE_CAUSE


def _in_its_twins_place(position: Position, card: Card, idea: Idea) -> Reason:
    twin, claim = twin_of(card), Claim.TOOK_THE_PLACE_OF_ITS_TWIN
    return because(idea, fact(claim, card, twin, pile=position.pile_of(twin)))


def _by_turning(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    before_it_turns = takewhile(lambda each: each.kind == "card", win)
    top = position.top("waste") if "waste" in position.piles else None
    if top is None or top in engine.play_all(position, before_it_turns).piles["waste"]:
        return NO_SIMPLE_CAUSE
    if move.kind == "redeal":
        return because(Idea.KNOWN_ORDER, fact(Claim.REDEAL_TOOK_THE_NEXT, top))
    drawn = position.piles["stock"][-1]
    reason = because(Idea.KNOWN_ORDER, fact(Claim.COVERED_THE_NEXT, drawn, top))
    return reason.adding(fact(Claim.NO_REDEAL_IS_LEFT)) if position.redeals_left == 0 else reason


def _crowded_out(position: Position, kept: Card, win: Sequence[Move]) -> Card | None:
    """The first card that the win keeps in its last empty cell, before it moves `kept`."""
    for card, move, after in card_moves(position, win):
        if card == kept:
            return None
        if move.target in (*SIDES, *CORNERS):
            alike = SIDES if move.target in SIDES else CORNERS
            if all(after.piles[cell] for cell in alike):
                return card
    return None
