"""The coach's move beside the method's: the same reason, or why this is an exception."""

from game.coach.corner import method, odds, prospects
from game.coach.corner.drawbacks import drawback_of
from game.coach.corner.prospects import Prospect
from game.reasons.claims import Claim
from game.reasons.ideas import Idea, method_of
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.rules.position import Position

# A smaller difference is not worth calling an exception.
AS_GOOD_IN_CARDS, AS_GOOD_IN_CHANCE = 0.3, 0.015
_WOULD = {
    "covers": Claim.WOULD_COVER,
    "uses up": Claim.WOULD_USE_UP,
    "uses an empty reserve": Claim.WOULD_USE_AN_EMPTY_RESERVE,
}


def beside_the_method(position: Position, move: Move, own: Reason, *, is_a_win: bool) -> Reason:
    """`own` is the coach's reason for the move. One that `is_a_win` needs no figures."""
    rules = method.nearest_method(position.game)
    if move.kind == "redeal":
        is_taught = move == method.PICK_UP or not method_of(position.game)
        return own if is_taught else own.adding(fact(Claim.METHODS_ORDER_IS_UNSURE))
    taught, why = method.choose(position, rules)
    if are_alike(position, move, taught):
        return why()
    if not method_of(position.game) or _only_comes_sooner(position, move, taught):
        return own
    if taught.goes_home:
        exception = fact(Claim.METHOD_WOULD_PLAY, position.piles[taught.source][-1])
    elif move.goes_home:
        exception = fact(Claim.METHOD_WOULD_HOLD)
    else:
        exception = fact(Claim.METHOD_SAYS, pile=taught.target)
    if is_a_win or taught.kind == "redeal":
        return own.adding(exception)
    return _weighed(position, move, taught, own, exception)


def _only_comes_sooner(position: Position, move: Move, taught: Move) -> bool:
    """Both go home, and the method's card still can afterwards."""
    if not (move.goes_home and taught.goes_home):
        return False
    return not engine.refusal(engine.play(position, move), Move(taught.source, "f"))


def _weighed(position: Position, move: Move, taught: Move, own: Reason, exception: Fact) -> Reason:
    mine, theirs = prospects.after(position, move), prospects.after(position, taught)
    if theirs.risk > mine.risk and position.redeals_left:
        idea = None if mine.risk else Idea.CERTAIN_WIN
        return because(idea, exception, fact(Claim.WOULD_RISK_THE_WIN))
    if theirs.risk > mine.risk:
        return because(Idea.NO_JAM, exception, fact(Claim.WOULD_JAM))
    figures = _figures(mine, theirs)
    if figures is None:
        is_a_placing = exception.claim == Claim.METHOD_SAYS
        claim = Claim.METHOD_IS_AS_GOOD if is_a_placing else Claim.METHODS_MOVE_IS_AS_GOOD
        return own.adding(exception._replace(claim=claim, cards=()))
    if exception.claim != Claim.METHOD_SAYS or own.idea == Idea.SAVE_A_PLACE:
        return own.adding(exception, *figures)
    if mine.table.cards_home > theirs.table.cards_home:
        return because(Idea.KEEP_FREE, exception, fact(Claim.WOULD_SEND_FEWER_HOME), *figures)
    if drawback := drawback_of(position, taught.target, move.target):
        would = fact(_WOULD[drawback.kind], *drawback.cards)
        return because(drawback.idea, exception, would, *figures)
    return own.adding(exception, *figures)


def _figures(mine: Prospect, theirs: Prospect) -> list[Fact] | None:
    """What the method's move would lose, or None if that is too little to mention."""
    if mine.table.redeals_used:  # there are no figures for a second pass
        return []
    my_outlook, their_outlook = odds.outlook(mine), odds.outlook(theirs, mine)
    loss = my_outlook - their_outlook
    if mine.table.redeals_left:
        would = fact(Claim.WOULD_SCORE_LESS, figures=(loss,))
        return [would] if loss >= AS_GOOD_IN_CARDS else None
    would = fact(Claim.WOULD_WIN_LESS_OFTEN, figures=(my_outlook, their_outlook))
    return [would] if loss >= AS_GOOD_IN_CHANCE else None
