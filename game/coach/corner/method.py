"""Playing a corner game by a method's rules alone. view/coaching/ideas.py states them.

Of reserves that a rule finds equal, the first is taken.
"""

from collections.abc import Callable, Collection, Sequence

from game.coach.choice import Choice
from game.coach.corner import reasons
from game.reasons.claims import Claim
from game.reasons.ideas import PUSS, SIR_TOMMY, Idea, Method
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.cards import KING, Card, Pile, rank
from game.rules.catalogue import RESERVES, Game
from game.rules.likeness import are_alike
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position

EMPTY = KING + 1  # an empty reserve counts as one rank above a King
PICK_UP = redeal_in_order("4321")
Rules = Collection[Idea]
Placing = tuple[str, Reason]


def nearest_method(game: Game) -> Method:
    """House rules have no method, but their hints can still speak in the ideas of this one."""
    return PUSS if game.redeals else SIR_TOMMY


def choose(position: Position, rules: Rules) -> Choice:
    """With no rules it plays whatever fits, and deals to the reserves in turn."""
    fitting = engine.home_moves(position)
    playable = [move for move in fitting if not holds(position, move, rules)]
    if playable or (fitting and not position.piles["stock"]):
        return _play(position, playable or fitting, rules)
    if not position.piles["stock"]:
        return Choice.stated(PICK_UP, because(Idea.SORT, fact(Claim.HIGH_CARDS_COME_LAST)))
    reserve, reason = _place(position, rules)
    if fitting:
        held = position.piles[fitting[0].source][-1]
        saved = fact(Claim.ANOTHER_GOES_FIRST, held, _lying_over_lower(position, rank(held))[0])
        reason = because(Idea.SAVE_A_PLACE, saved)
    return Choice.stated(Move("stock", reserve), reason)


def broken_rule(position: Position, move: Move, rules: Rules) -> Idea | None:
    """None for the method's move, or one that its rules find equal."""
    taught = choose(position, rules).move
    if are_alike(position, move, taught):
        return None
    if not move.goes_home:
        if taught.goes_home:
            return Idea.PLAY_HOME
        return Idea.SORT if move.kind == "redeal" else _broken_by_placing(position, move, rules)
    if holds(position, move, rules) and not (taught.goes_home and holds(position, taught, rules)):
        return Idea.SAVE_A_PLACE
    if move.source == "stock":
        return Idea.LOWEST_FIRST
    lowest = (_lowest(position.piles[each.source]) for each in (move, taught))
    return None if len(set(lowest)) == 1 else Idea.LOWEST_FIRST


def _broken_by_placing(position: Position, move: Move, rules: Rules) -> Idea | None:
    reserve, reason = _place(position, rules)
    both = move.target, reserve

    def differ(measure: Callable[[Position, str], object]) -> bool:
        return measure(position, both[0]) != measure(position, both[1])

    if not position.game.redeals:
        measures = {
            Idea.RUN: _makes_a_run,
            Idea.NEEDED_SOON: _buries_a_needed_card,
            Idea.LOWEST_CARD: _distance,
        }
        return next((rule for rule, measure in measures.items() if differ(measure)), None)
    is_by_number = not position.redeals_used and RESERVES[0] in both
    return reason.idea if is_by_number or differ(lambda at, pile: _top(at.piles[pile])) else None


def holds(position: Position, move: Move, rules: Rules) -> bool:
    """Whether the rules save this place on a foundation for another card."""
    if Idea.SAVE_A_PLACE not in rules:
        return False
    card = position.piles[move.source][-1]
    takers = [each for each in engine.home_moves(position) if each.source == move.source]
    in_need = _lying_over_lower(position, rank(card))
    return len(takers) == 1 and bool(in_need) and card not in in_need


def _lying_over_lower(position: Position, card_rank: int) -> list[Card]:
    return [
        card
        for reserve in RESERVES
        for depth, card in enumerate(position.piles[reserve])
        if rank(card) == card_rank > _lowest(position.piles[reserve][:depth])
    ]


def _play(position: Position, moves: Sequence[Move], rules: Rules) -> Choice:
    from_reserves = [move for move in moves if move.source != "stock"]
    if Idea.LOWEST_FIRST not in rules or len({move.source for move in from_reserves}) < 2:
        return Choice(moves[0], lambda: reasons.play(position, moves[0]))

    def lowest_then_smallest(move: Move) -> tuple[int, int]:
        return _lowest(position.piles[move.source]), len(position.piles[move.source])

    move = min(from_reserves, key=lowest_then_smallest)
    lowest = min(position.piles[move.source], key=rank)
    return Choice.stated(move, because(Idea.LOWEST_FIRST, fact(Claim.HOLDS_THE_LOWEST, lowest)))


def _place(position: Position, rules: Rules) -> Placing:
    return (_place_in_puss if position.game.redeals else _place_in_one_pass)(position, rules)


def _place_in_puss(position: Position, rules: Rules) -> Placing:
    card = position.piles["stock"][-1]
    if position.redeals_used and Idea.SORT in rules:
        reserve = _closest_or_highest(position, RESERVES)
        return reserve, because(Idea.SORT, _how_it_lies(position, reserve))
    if rank(card) < 10 and Idea.CLOSE_FIT in rules:
        reserve = _closest_or_highest(position, RESERVES[1:])
        if _top(position.piles[reserve]) >= rank(card):
            return reserve, because(Idea.CLOSE_FIT, _how_it_lies(position, reserve))
        if Idea.COVER_HIGH in rules and rank(card) == 9:
            return RESERVES[0], because(Idea.COVER_HIGH, fact(Claim.NINE_JOINS_THE_HIGH_CARDS))
        if Idea.COVER_HIGH in rules:
            return reserve, because(Idea.COVER_HIGH, _how_it_lies(position, reserve))
    if Idea.BANDS in rules:
        return band_reserve(card), reasons.in_its_band(card)
    return RESERVES[position.dealt % 4], Reason()


def _place_in_one_pass(position: Position, rules: Rules) -> Placing:
    if Idea.LOWEST_CARD not in rules:
        return RESERVES[position.dealt % 4], Reason()
    piles = position.piles
    # Of two that are equally near, the higher comes first.
    nearest_first = sorted(
        RESERVES, key=lambda pile: (_distance(position, pile), -_lowest(piles[pile]))
    )
    in_order = nearest_first
    if Idea.NEEDED_SOON in rules:
        in_order = sorted(nearest_first, key=lambda pile: _buries_a_needed_card(position, pile))
    runs = [pile for pile in in_order if _makes_a_run(position, pile)]
    if Idea.RUN in rules and runs:
        return runs[0], because(Idea.RUN, fact(Claim.IS_ONE_BELOW, piles[runs[0]][-1]))
    reserve, nearest = in_order[0], nearest_first[0]
    if reserve != nearest:
        spared = fact(Claim.IS_NEEDED_SOON, min(piles[nearest], key=rank), pile=nearest)
        return reserve, because(Idea.NEEDED_SOON, spared)
    if not piles[reserve]:
        return reserve, because(Idea.LOWEST_CARD, fact(Claim.EMPTY_IS_NEAREST))
    lowest = min(piles[reserve], key=rank)
    return reserve, because(Idea.LOWEST_CARD, fact(Claim.LOWEST_IS_NEAREST, lowest))


def _distance(position: Position, reserve: str) -> int:
    return abs(_lowest(position.piles[reserve]) - _top(position.piles["stock"]))


def _buries_a_needed_card(position: Position, reserve: str) -> bool:
    lowest = _lowest(position.piles[reserve])
    times_home = sum(len(position.piles[pile]) >= lowest for pile in position.game.foundations)
    return lowest < _top(position.piles["stock"]) and times_home >= 2


def _makes_a_run(position: Position, reserve: str) -> bool:
    cards = position.piles[reserve]
    return bool(cards) and _top(cards) == _top(position.piles["stock"]) + 1


def _closest_or_highest(position: Position, reserves: Sequence[str]) -> str:
    tops = {pile: _top(position.piles[pile]) for pile in reserves}
    fits = [pile for pile in reserves if tops[pile] >= _top(position.piles["stock"])]
    return min(fits, key=tops.__getitem__) if fits else max(reserves, key=tops.__getitem__)


def _how_it_lies(position: Position, reserve: str) -> Fact:
    if (top := position.top(reserve)) is None:
        return fact(Claim.COVERS_NOTHING)
    is_a_fit = rank(top) >= _top(position.piles["stock"])
    return fact(Claim.IS_THE_CLOSEST_FIT if is_a_fit else Claim.IS_THE_HIGHEST_TO_COVER, top)


def _top(cards: Pile) -> int:
    return rank(cards[-1]) if cards else EMPTY


def _lowest(cards: Pile) -> int:
    return min(map(rank, cards), default=EMPTY)
