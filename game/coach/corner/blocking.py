"""What a late move blocked, read off the win that it threw away."""

from collections.abc import Sequence

from game.coach.corner.plan_reasons import holding
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Reason, because, fact
from game.rules import engine
from game.rules.cards import Card, rank
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.lines import aims_of


def what_it_blocked(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    if move.kind == "redeal" and win[0].kind == "redeal":
        rising = _longest_rise(engine.play(position, move).piles["stock"][::-1])
        return because(Idea.CERTAIN_WIN, fact(Claim.COME_OUT_RISING, *rising))
    if move.kind == "redeal":
        left_out = position.piles[win[0].source][-1]
        return because(Idea.PLAY_HOME, fact(Claim.REDEAL_TOOK_THE_NEXT, left_out))
    if not move.goes_home:
        return _by_placing(position, move.target, win)
    held = holding(position, move, win)
    if held.claim == Claim.ANOTHER_GOES_FIRST:
        held = held._replace(claim=Claim.TOOK_THE_PLACE_OF)
    return because(Idea.SAVE_A_PLACE, held)


def _by_placing(position: Position, reserve: str, win: Sequence[Move]) -> Reason:
    card, aims = position.piles["stock"][-1], aims_of(position, win)
    if not position.redeals_left:  # else the redeal will turn the reserves over
        homes = [aim.card for aim in aims if aim.move.goes_home]
        earlier, later = homes[: homes.index(card)], homes[homes.index(card) + 1 :]
        for covered in reversed(position.piles[reserve]):
            if covered in earlier:
                facts = fact(Claim.COVERED_AN_EARLIER_CARD, card, covered)
                return because(Idea.BURY_NOTHING, facts)
        for aim in aims:
            if aim.card == card and aim.move.goes_home:
                break
            if aim.move.target == reserve and aim.card is not None and aim.card in later:
                return because(Idea.SAVE_ROOM, fact(Claim.TOOK_THE_PLACE_OF, card, aim.card))
    if win[0].goes_home:
        first = position.piles[win[0].source][-1]
        return because(Idea.PLAY_HOME, fact(Claim.COULD_HAVE_GONE_HOME, first))
    return because(Idea.KNOWN_ORDER, fact(Claim.WIN_PUTS_IT_ON, card, pile=win[0].target))


def _longest_rise(cards: Sequence[Card]) -> list[Card]:
    """Each of these needs a reserve of its own, or must cover a lower card."""
    rises: list[list[Card]] = []
    for card in cards:
        lower = (rise for rise in rises if rank(rise[-1]) < rank(card))
        rises.append([*max(lower, key=len, default=[]), card])
    return max(rises, key=len)
