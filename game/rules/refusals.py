"""Why the rules refuse a move. A refusal is only a code, and `explain` puts it into words.

Listing the legal moves tries many that are refused, and nobody reads why.
"""

from enum import Enum

from game.rules import names
from game.rules.cards import label, rank, suit
from game.rules.moves import Move
from game.rules.position import Position
from game.words import N_, _, ngettext
from game.words.sentences import capitalised


class Refusal(Enum):
    """Each one's value is its sentence. `_placeholders` fills in the braces."""

    NO_SUCH_PILE = N_("{game} has no pile called {missing}.")
    FROM_A_FOUNDATION = N_("A card on a foundation stays there.")
    EMPTY_SOURCE = N_("There is no card on {source}.")
    FOUNDATION_COMPLETE = N_("That foundation is complete.")
    GAME_HAS_NO_REDEAL = N_("{game} has no redeal.")
    NO_REDEAL_LEFT = N_("No redeals are left.")
    STOCK_NOT_EMPTY = N_("You can redeal only when the stock is empty.")

    # The corner family
    GAME_HAS_NO_DRAW = N_("This game has no drawing. Place the stock's card on a reserve.")
    PICK_UP_IS_FIXED = N_("These rules pick the reserves up in a fixed order: 1, 2, 3, 4.")
    RESERVES_EMPTY = N_("The reserves have no cards to redeal.")
    BACK_TO_THE_STOCK = N_("Cards never go back to the stock.")
    BETWEEN_RESERVES = N_("Cards never move from one reserve to another.")
    NOT_YET_PLACED = N_("Place this card on a reserve first. It can go home only from there.")
    BATCH_UNFINISHED = "batch"  # its sentence has a plural, so it is in `explain`
    NOT_AN_ACE = N_("The {card} cannot start a foundation. Only an Ace can.")
    NEEDS_RANK = N_("The {card} cannot go on the {top}. Any {wanted_rank} can go there.")
    NEEDS_RED = N_("The {card} cannot go on the {top}. That foundation needs a red {wanted_rank}.")
    NEEDS_BLACK = N_(
        "The {card} cannot go on the {top}. That foundation needs a black {wanted_rank}."
    )

    # The plait family
    STOCK_EMPTY = N_("The stock is empty.")
    LAST_CARD_OF_STOCK = N_("The stock has only one card, so there is no other to pass to.")
    REDEAL_TAKES_NO_ORDER = N_("The waste is turned over as it lies, so a redeal takes no order.")
    WASTE_EMPTY = N_("The waste has no cards to redeal.")
    NOT_YET_DRAWN = N_("Turn the stock's card onto the waste first.")
    NEEDS_CARD = N_("The {card} cannot go on the {top}. That foundation needs the {wanted}.")
    NEEDS_EITHER_CARD = N_(
        "The {card} cannot go on the {top}. That foundation needs the {wanted} or the {other}."
    )
    NOT_THE_BASE = N_("The {card} cannot start a foundation in {suit}. Only the {wanted} can.")
    ONLY_GOES_HOME = N_("A card on {any_source} can go only to a foundation.")
    TAKES_NO_CARDS = N_("You cannot put a card on {target}.")
    PLACE_TAKEN = N_("{any_target} holds only one card.")
    NOT_FROM_THE_PLAIT = N_("{any_target} is never filled from {source}.")
    ONLY_FROM_THE_PLAIT = N_(
        "Only {plait} fills {any_target}. When it is gone, the place stays empty."
    )


def explain(refusal: Refusal, position: Position, move: Move, wanted: tuple[int, ...]) -> str:
    """`wanted` holds the faces that the move's target takes next, if it is a foundation."""
    if refusal is Refusal.BATCH_UNFINISHED:
        count = position.left_in_batch
        return ngettext(
            "Place {count} more card before you send any home.",
            "Place {count} more cards before you send any home.",
            count,
        ).format(count=count)
    return capitalised(_(refusal.value).format(**_placeholders(position, move, wanted)))


def _placeholders(position: Position, move: Move, wanted: tuple[int, ...]) -> dict[str, str]:
    """All that can be said of this move. Each sentence uses the few that it needs."""
    game = position.game
    words = {"game": names.game_name(game), "plait": names.pile_name(game, "plait")}
    if move.kind != "card":
        return words
    if missing := [pile for pile in (move.source, move.target) if pile not in position.piles]:
        return words | {"missing": missing[0]}
    for role, top, pile in (("source", "card", move.source), ("target", "top", move.target)):
        words[role] = names.pile_name(game, pile)
        if pile[-1].isdigit():
            words[f"any_{role}"] = names.any_pile_like(game, pile)
        if (card := position.top(pile)) is not None:
            words[top] = label(card)
    if wanted:
        words["wanted"], words["other"] = label(wanted[0]), label(wanted[-1])
        words["wanted_rank"] = names.rank_name(rank(wanted[0]))
        words["suit"] = names.suit_name(suit(wanted[0]))
    return words
