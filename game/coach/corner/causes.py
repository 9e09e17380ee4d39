"""What a poor move did in a corner game: the card that it hurt, and how."""

from collections.abc import Iterator, Sequence

from game.coach.loss import is_jammed
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import NO_SIMPLE_CAUSE, Fact, Reason, because, fact
from game.rules import corner, engine
from game.rules.cards import Card, Pile, rank
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.lines import aims_of
from game.solver.proof import find_jam


def cause_of(position: Position, move: Move, better: Move, win: Sequence[Move] = ()) -> Reason:
    """`win` begins with the better move, if one is known. Only then is the stock's order read."""
    if move.kind == "redeal":
        return _by_redealing(position, move, better)
    if move.goes_home:
        return _by_going_home(position, move, better, win)
    return next(_by_placing(position, move, better, win), NO_SIMPLE_CAUSE)


def _by_redealing(position: Position, move: Move, better: Move) -> Reason:
    if better.kind != "redeal":
        left_out = position.piles[better.source][-1]
        return because(Idea.PLAY_HOME, fact(Claim.REDEAL_TOOK_THE_NEXT, left_out))
    rising = _longest_rise(engine.play(position, move).piles["stock"][::-1])
    if len(rising) <= len(RESERVES):
        return NO_SIMPLE_CAUSE
    return because(Idea.CERTAIN_WIN, fact(Claim.COME_OUT_RISING, *rising))


def _longest_rise(cards: Sequence[Card]) -> list[Card]:
    """Each of these needs a reserve of its own, or must cover a lower card."""
    rises: list[list[Card]] = []
    for card in cards:
        lower = (rise for rise in rises if rank(rise[-1]) < rank(card))
        rises.append([*max(lower, key=len, default=[]), card])
    return max(rises, key=len, default=[])


def _by_going_home(position: Position, move: Move, better: Move, win: Sequence[Move]) -> Reason:
    card = position.piles[move.source][-1]

    def is_a_rival(other: Card | None) -> bool:
        return other is not None and _are_alike(position, card, other)

    if win:
        homes = (aim.card for aim in aims_of(position, win) if aim.move.goes_home)
        rivals = [next(filter(is_a_rival, homes))]
    else:
        in_view = [position.top(better.source), *_in_the_reserves(position), position.top("stock")]
        rivals = [each for each in in_view if is_a_rival(each)]
    for rival in rivals:
        if rival is not None and rival != card:
            return because(Idea.SAVE_A_PLACE, fact(Claim.TOOK_THE_PLACE_OF, card, rival))
    to_come = [] if win else [each for each in _to_come(position) if is_a_rival(each)]
    if to_come:
        return because(Idea.SAVE_A_PLACE, fact(Claim.TOOK_A_PLACE_OF_ITS_RANK, card, to_come[0]))
    return NO_SIMPLE_CAUSE


def _by_placing(
    position: Position, move: Move, better: Move, win: Sequence[Move]
) -> Iterator[Reason]:
    """Whatever the move did and the better one does not, the most telling first."""
    card, pile = position.piles["stock"][-1], position.piles[move.target]
    other_pile = position.piles[better.target] if better.target in RESERVES else None
    buried = _newly_buried(pile, card)

    def burying(lower: Card) -> Reason:
        instead = _instead(position, better, lower)
        return because(Idea.BURY_NOTHING, _burial(position, card, lower), *instead)

    trapped = _trapped_by(position, move)
    yield from (burying(each) for each in trapped if each in pile)
    if buried and (win or _is_worse_to_bury(position, buried, _newly_buried(other_pile, card))):
        yield burying(min(buried, key=lambda each: _urgency(position, each)))
    covered = [each for each in reversed(pile) if not _are_alike(position, card, each)]
    if covered and (jam := find_jam(engine.play(position, move))):
        stuck = trapped[0] if trapped else jam.buried
        yield because(Idea.BURY_NOTHING, fact(Claim.TRAPPED, card, covered[0], stuck))
    if (needy := _next_to_need(position, move.target, win)) is not None:
        yield because(Idea.SAVE_ROOM, fact(Claim.TOOK_THE_PLACE_OF, card, needy))
    if (
        pile
        and _is_kept_from_home(position, pile[-1])
        and not _covers_a_card_as_ready(position, other_pile)
    ):
        yield because(Idea.KEEP_FREE, fact(Claim.COVERED_A_WANTED_CARD, card, pile[-1]))
    if better.goes_home and better.source != "stock":
        waiting = position.piles[better.source][-1]
        yield because(Idea.PLAY_HOME, fact(Claim.PLACED_TOO_SOON, card, waiting))
    if other_pile is not None and not win:
        yield from _beside_the_other_reserve(position, move, other_pile)
    lower = [each for each in pile if rank(each) < rank(card)]
    other_lower = [each for each in other_pile or () if rank(each) < rank(card)]
    if lower and (win or _is_worse_to_bury(position, lower, other_lower)):
        yield burying(min(lower, key=lambda each: _urgency(position, each)))


def _beside_the_other_reserve(position: Position, move: Move, other: Pile) -> Iterator[Reason]:
    """A high top card, or an empty reserve, is room for a higher card that is still to come."""
    card, pile = position.piles["stock"][-1], position.piles[move.target]
    higher = [each for each in _to_come(position) if rank(each) > rank(card)]
    if not pile:
        if higher and other:
            highest = max(higher, key=rank)
            yield because(Idea.SAVE_ROOM, fact(Claim.USED_AN_EMPTY_RESERVE, card, highest))
        return
    top, other_rank = pile[-1], rank(other[-1]) if other else 0
    if rank(top) < min(rank(card), other_rank):
        yield because(Idea.BURY_NOTHING, _burial(position, card, top))
    if rank(top) > other_rank and any(rank(each) <= rank(top) for each in higher):
        yield because(Idea.SAVE_ROOM, fact(Claim.USED_A_HIGH_CARD, card, top))
    if position.redeals_left and len(_rise_to(card, pile)) > len(_rise_to(card, other)):
        yield cause_of_risk(position, move)


def cause_of_risk(position: Position, move: Move) -> Reason:
    """Of a move that leaves Puss's second pass less certain."""
    card = position.top("stock")
    if card is None or move.goes_home or not (rise := _rise_to(card, position.piles[move.target])):
        return NO_SIMPLE_CAUSE
    return because(Idea.CERTAIN_WIN, fact(Claim.MADE_A_RISE, card, rise[-1]))


def _rise_to(card: Card, pile: Pile) -> list[Card]:
    return _longest_rise([each for each in pile if rank(each) < rank(card)])


def _trapped_by(position: Position, move: Move) -> list[Card]:
    """If the move jams the table: the lower cards, without any one of which it would clear."""
    after, card = engine.play(position, move), position.piles["stock"][-1]
    if position.redeals_left or not is_jammed(after):
        return []

    def without(lower: Card) -> Position:
        pile = after.pile_of(lower)
        rest = tuple(each for each in after.piles[pile] if each != lower)
        return after._replace(piles={**after.piles, pile: rest})

    lower = [each for each in _in_the_reserves(position) if rank(each) < rank(card)]
    return [each for each in lower if not is_jammed(without(each))]


def _newly_buried(pile: Pile | None, card: Card) -> list[Card]:
    """The lower cards for which this would be the highest card in the way."""
    buried = []
    for under in reversed(pile or ()):
        if rank(under) >= rank(card):
            break
        buried.append(under)
    return buried


def _cards_before(position: Position, card: Card) -> int:
    """How many must go home before this one can."""
    heights = (len(position.piles[pile]) for pile in corner.foundations_for(position, card))
    return min(rank(card) - 1 - height for height in heights if height < rank(card))


def _urgency(position: Position, card: Card) -> tuple[int, int]:
    """The least is the card that is needed soonest."""
    return _cards_before(position, card), rank(card)


def _is_worse_to_bury(position: Position, cards: list[Card], others: list[Card]) -> bool:
    """Whether one of them is needed sooner than any of the others, or is lower than them all."""
    return not others or any(
        min(map(measure, cards)) < min(map(measure, others))
        for measure in (rank, lambda each: _cards_before(position, each))
    )


def _is_kept_from_home(position: Position, top: Card) -> bool:
    """Whether it fits a foundation, where the stock's card could not go in its stead."""
    card = position.piles["stock"][-1]
    return not _are_alike(position, card, top) and _cards_before(position, top) == 0


def _are_alike(position: Position, card: Card, other: Card) -> bool:
    """Whether either would do for a foundation."""
    return corner.kind_of(position.game, card) == corner.kind_of(position.game, other)


def _covers_a_card_as_ready(position: Position, pile: Pile | None) -> bool:
    return pile is not None and bool(pile) and _is_kept_from_home(position, pile[-1])


def _burial(position: Position, card: Card, lower: Card) -> Fact:
    if lower not in _newly_buried(position.piles[position.pile_of(lower)], card):
        return fact(Claim.BURIED_DEEPER, card, lower)
    claims = {0: Claim.BURIED_THE_NEXT, 1: Claim.BURIED_THE_NEXT_BUT_ONE}
    return fact(claims.get(_cards_before(position, lower), Claim.BURIED), card, lower)


def _instead(position: Position, better: Move, hurt: Card) -> Iterator[Fact]:
    """How the better move spares that card, where that can be put plainly."""
    card = position.piles["stock"][-1]
    if better.goes_home:
        if better.source in ("stock", position.pile_of(hurt)):
            yield fact(Claim.COULD_HAVE_GONE_HOME, position.piles[better.source][-1])
    elif not (pile := position.piles[better.target]):
        yield fact(Claim.ON_AN_EMPTY_RESERVE)
    elif all(rank(each) >= rank(card) for each in pile):
        yield fact(Claim.BURIES_NOTHING_ON, pile[-1])
    elif not (buried := _newly_buried(pile, card)):
        yield fact(Claim.BURIES_NOTHING_NEW_ON, pile[-1])
    elif all(_cards_before(position, each) > _cards_before(position, hurt) for each in buried):
        yield fact(Claim.IS_NEEDED_LATER, pile[-1])


def _next_to_need(position: Position, reserve: str, win: Sequence[Move]) -> Card | None:
    """The first card, no lower, that the win puts on this reserve, while the stock's card waits."""
    card = position.piles["stock"][-1]
    for move, other, _refill in aims_of(position, win):
        if other is None or (other == card and move.goes_home):
            break
        is_no_lower = rank(other) >= rank(card) and not _are_alike(position, card, other)
        if move.target == reserve and is_no_lower:
            return other
    return None


def _in_the_reserves(position: Position) -> list[Card]:
    """The deepest in its reserve goes last."""
    piles = [position.piles[reserve] for reserve in RESERVES]
    depths = {card: len(pile) - place for pile in piles for place, card in enumerate(pile)}
    return sorted(depths, key=depths.__getitem__)


def _to_come(position: Position) -> list[Card]:
    """The stock's cards under its top one, which are known by elimination."""
    piles = position.piles
    in_view = {card for pile, cards in piles.items() if pile != "stock" for card in cards}
    return sorted(set(range(52)) - in_view - {position.top("stock")})
