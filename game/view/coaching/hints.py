"""A hint in words: the principle, then what to do, then the facts."""

from game.reasons.claims import Claim
from game.reasons.reason import Rating, Ratings, Reason
from game.rules import engine
from game.rules.cards import Card, label
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.names import any_pile_like, pile_name
from game.rules.position import Position
from game.rules.safety import is_a_choice
from game.view.coaching.facts import facts_text
from game.view.coaching.ideas import idea_name
from game.words import _, number, percent, pgettext
from game.words.sentences import as_sentence, listed, paragraph


def hint_text(position: Position, move: Move | None, reason: Reason) -> str:
    """There is no move once the game is over."""
    if move is None:
        return engine.why_lost(position, engine.legal_moves(position)) or _("The game is won.")
    action, facts = what_to_do(position, move), facts_text(position.game, reason)
    if reason.says(Claim.CANNOT_BE_WON):
        return paragraph(facts, action)
    principle = as_sentence(idea_name(position.game, reason.idea)) if reason.idea else ""
    return paragraph(principle, action, facts)


def stranded_sentence(card: Card) -> str:
    return _("Wherever the {card} goes, it jams the table.").format(card=label(card))


def what_to_do(position: Position, move: Move) -> str:
    game = position.game
    if move.order:
        return _("Pick up the reserves in the order {order}.").format(order=listed(move.order))
    if move.kind == "redeal":
        return _("Redeal.")
    if move.kind == "draw":
        return _("Pass.") if game.no_waste else _("Draw.")
    place = any_pile_like(game, move.target)
    if not position.is_face_up(move.source, len(position.piles[move.source]) - 1):
        return _("Fill {place} from the stock.").format(place=place)
    card = label(position.piles[move.source][-1])
    if move.goes_home:
        return _play_home(position, move, card)
    if move.target in RESERVES:
        return _("Put the {card} on {pile}.").format(card=card, pile=pile_name(game, move.target))
    if move.source == "plait":
        return _("Move the {card} to {place}.").format(card=card, place=place)
    return _("Keep the {card} on {place}.").format(card=card, place=place)


def _play_home(position: Position, move: Move, card: str) -> str:
    if not is_a_choice(position, move):
        return _("Play the {card} home.").format(card=card)
    if position.direction:
        under = label(position.piles[move.target][-1])
        return _("Play the {card} home on the {other}.").format(card=card, other=under)
    if engine.play(position, move).direction > 0:
        return _("Play the {card} home, building up.").format(card=card)
    return _("Play the {card} home, building down.").format(card=card)


def rating_label(position: Position, rating: Rating) -> str:
    """It is drawn on its reserve, so it must be short."""
    if not isinstance(rating, str):
        return number(rating, ".1f") if position.game.has_first_pass_score else percent(rating)
    return {
        "risky": pgettext("rating of a reserve", "risky"),
        "best": pgettext("rating of a reserve", "best"),
        "weaker": pgettext("rating of a reserve", "weaker"),
        "wins": pgettext("rating of a reserve", "wins"),
        "loses": pgettext("rating of a reserve", "loses"),
        "unsure": pgettext("rating of a reserve", "unsure"),
    }[rating]


def ratings_text(position: Position, ratings: Ratings) -> str:
    each = listed(
        _("{rating} on {number}").format(rating=rating_label(position, rating), number=pile[1])
        for pile, rating in ratings.items()
    )
    if all(isinstance(rating, str) for rating in ratings.values()):
        return _("From the cards you have seen: {ratings}.").format(ratings=each)
    if position.game.has_first_pass_score:
        return _("Score to expect: {ratings}.").format(ratings=each)
    return _("Chance of winning: {ratings}.").format(ratings=each)
