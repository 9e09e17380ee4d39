"""The facts behind each ground on which a corner-family move is picked."""

from game.coach.corner.prospects import Prospect
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.cards import Card, rank
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.corner.sorting import can_be_sorted


def pick_up(position: Position, move: Move, *, is_a_win: bool) -> Reason:
    if can_be_sorted(engine.play(position, move)):
        return because(Idea.CERTAIN_WIN, fact(Claim.ORDER_SORTS))
    if is_a_win:
        return because(Idea.KNOWN_ORDER, fact(Claim.ORDER_WINS))
    is_fixed = position.game.fixed_pick_up
    return because(None, fact(Claim.ORDER_IS_FIXED if is_fixed else Claim.ORDER_RISES_LEAST))


def play(position: Position, move: Move) -> Reason:
    if is_safe(position, move):
        return because(Idea.SAFE_FIRST, fact(Claim.NO_CARD_LOSES_ITS_PLACE))
    return because(Idea.PLAY_HOME, _gain(position, move))


def _gain(position: Position, move: Move) -> Fact:
    pile, after = position.piles[move.source], engine.play(position, move)
    if move.source == "stock":
        return fact(Claim.WOULD_BE_IN_THE_WAY)
    if len(pile) == 1:
        return fact(Claim.EMPTIES, pile=move.source)
    if not engine.refusal(after, Move(move.source, "f")):
        return fact(Claim.THEN_FITS, pile[-2])
    for reserve in RESERVES:
        if not engine.refusal(after, Move(reserve, move.target)):
            return fact(Claim.THEN_FITS, after.piles[reserve][-1])
    return fact(Claim.UNCOVERS, pile[-2])


def in_its_band(card: Card) -> Reason:
    return because(Idea.BANDS, fact(Claim.IN_ITS_BAND, pile=band_reserve(card)))


def lie(position: Position, reserve: str) -> Reason:
    """How the stock's card would lie there."""
    card, top = position.piles["stock"][-1], position.top(reserve)
    if top is None:
        return because(Idea.BURY_NOTHING, fact(Claim.COVERS_NOTHING))
    if rank(card) <= rank(top):
        return because(Idea.BURY_NOTHING, fact(Claim.COVERS_NO_LOWER_CARD, top))
    return because(None, fact(Claim.COSTS_LEAST_TO_COVER, top))


def placing(position: Position, chosen: Prospect) -> Reason:
    move, *then = chosen.moves
    if homes := engine.home_moves(position):
        held = position.piles[homes[0].source][-1]
        return because(Idea.SAVE_A_PLACE, fact(Claim.RANK_MAY_NEED_ITS_PLACE, held))
    # The solver takes over at the last card, and may then see better.
    if any(each.source == move.target for each in then) and position.piles["stock"][2:]:
        return because(Idea.KEEP_FREE, fact(Claim.GOES_HOME_FROM_THERE))
    return lie(position, move.target)
