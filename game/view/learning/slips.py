"""Why a move is wrong, where a lesson lets the player find the right one."""

from game.reasons.ideas import Idea
from game.rules import engine, plait
from game.rules.bands import band_label
from game.rules.cards import label, rank, twin_of
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.rules.names import pile_name
from game.rules.position import Position
from game.words import _, ngettext
from game.words.sentences import paragraph


def slip_sentence(position: Position, made: Move, wanted: Move, idea: Idea | None) -> str:
    """Both moves are legal."""
    if made.goes_home and wanted.goes_home:
        return _another_goes_first(position, made, wanted)
    if made.goes_home:
        return _must_wait(position, made)
    if wanted.goes_home:
        return _could_go_home(position, wanted, idea)
    if made.target in RESERVES:
        return _wrong_reserve(position, made, wanted, idea)
    return _wrong_keep_or_draw(position, made, idea)


def _card(position: Position, pile: str) -> str:
    return label(position.piles[pile][-1])


def _another_goes_first(position: Position, made: Move, wanted: Move) -> str:
    card = _card(position, made.source)
    if made.source in RESERVES:
        mine, other = (min(position.piles[each.source], key=rank) for each in (made, wanted))
        if rank(other) < rank(mine):
            text = _("The lowest card in that reserve is the {card}. Another holds the {other}.")
            return text.format(card=label(mine), other=label(other))
    elif wanted.source in ("plait", *CORNERS) and made.source in ("waste", *SIDES):
        return _("That {card} frees nothing in the plait.").format(card=card)
    text = _("The {card} can go home too, but this step is about the {other}.")
    return text.format(card=card, other=_card(position, wanted.source))


def _must_wait(position: Position, made: Move) -> str:
    card = position.piles[made.source][-1]
    if twin_of(card) in position.piles.get("plait", ()):
        text = _("That {card} would take the place that its twin needs, and jam the plait.")
    else:
        text = _("The {card} can go home later. This step is about another move.")
    return text.format(card=label(card))


def _could_go_home(position: Position, wanted: Move, idea: Idea | None) -> str:
    card = _card(position, wanted.source)
    if idea == Idea.TWIN_FIRST:
        text = _("The {card} need not wait. No card that its twin needs is buried in the plait.")
    elif idea == Idea.FREE_THE_CORNERS:
        text = _("The {card} should not wait. Two or more corners hold its suit.")
    else:
        text = _("The {card} can go home, so play it first.")
    return text.format(card=card)


def _wrong_reserve(position: Position, made: Move, wanted: Move, idea: Idea | None) -> str:
    card, top, better = (position.top(pile) for pile in ("stock", made.target, wanted.target))
    assert card is not None
    if idea == Idea.BANDS:
        text = _("The {card} does not belong on reserve {number}, which is for {band}.")
        return text.format(card=label(card), number=made.target[1], band=band_label(made.target))
    if are_alike(position, made, wanted):
        text = _("That would do just as well, but this lesson uses {pile}.")
        return text.format(pile=pile_name(position.game, wanted.target))
    if made.target == RESERVES[0] and not position.redeals_used:
        return _("Before the redeal, reserve 1 is kept for the high cards.")
    if wanted.target == RESERVES[0] and not position.redeals_used:
        return _("The {card} belongs with the high cards.").format(card=label(card))
    if top is None:
        return _("An empty reserve is better saved for a card that fits nowhere else.")
    words = {"card": label(card), "top": label(top)}
    if rank(top) >= rank(card):
        return _("The {top} is not the closest fit. Save it for a higher card.").format(**words)
    if better is None or rank(better) >= rank(card):
        text = _("The {card} would bury the {top}, which is lower. It need not bury any card.")
    else:
        text = _("The {card} has to bury a lower card, but the {top} is not the highest of them.")
    return text.format(**words)


def _wrong_keep_or_draw(position: Position, made: Move, idea: Idea | None) -> str:
    if made.source == "stock":
        return _("That would fill the side with a card that you have not seen.")
    card = position.piles["waste"][-1]
    if made.kind != "card" and idea == Idea.DIG:
        return _(
            "A card that can go home lies under the {card}. A draw would bury it deeper."
        ).format(card=label(card))
    if idea == Idea.DIG and not engine.home_moves(engine.play(position, made)):
        return _("There are too few empty sides to reach a card that can go home.")
    wait = plait.ranks_from_home(position, card)
    if not wait:
        return _("The {card} is better left on the waste for now.").format(card=label(card))
    waits = ngettext(
        "{count} card must go home before the {card}.",
        "{count} cards must go home before the {card}.",
        wait,
    )
    if made.kind == "card":
        verdict = _("It would block a side for too long.")
    else:
        verdict = _("That is soon enough to keep it, and a draw would cover it.")
    return paragraph(waits.format(card=label(card), count=wait), verdict)
