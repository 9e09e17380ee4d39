"""The piles in words, for screen readers and for captions."""

from collections.abc import Collection

from game.rules import engine, plait
from game.rules.cards import is_red, rank, rank_label
from game.rules.catalogue import BATCH
from game.rules.moves import REDEAL
from game.rules.names import pile_heading, rank_name, spoken
from game.rules.position import Position
from game.words import N_, _, ngettext
from game.words.sentences import listed

_MARK_NAMES = {
    "ready": N_("can go home"),
    "risky": N_("not always safe to play"),
    "safe": N_("safe to play"),
    "waiting": N_("can go home when the batch ends"),
    "selected": N_("picked up"),
    "lit": N_("can be chosen"),
    "from": N_("move from here"),
    "to": N_("move to here"),
    "slip": N_("the move that you played"),
    "twin": N_("has the matching card"),
    "blocking": N_("has a card that the message names"),
}


def cards_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def redeals_text(count: int | None) -> str:
    if count is None:
        return _("endless passes")
    if count == 0:
        return _("no redeal")
    return ngettext("{count} redeal", "{count} redeals", count).format(count=count)


def batch_text(position: Position) -> str:
    if not position.game.batches or not position.piles["stock"]:
        return ""
    return _("card {number} of {size}").format(number=position.dealt % BATCH + 1, size=BATCH)


def course_text(position: Position) -> tuple[str, str]:
    """How a plait game's foundations are built, in two lines."""
    if position.game.building == "aces and kings":
        return _("Aces up"), _("Kings down")
    _suit, first, direction = plait.course(position, "f1")
    if not direction:
        return _("Up or down"), _("from {rank}").format(rank=rank_label(first))
    one, two, three, last = (
        rank_label((first - 1 + step * direction) % 13 + 1) for step in (0, 1, 2, 12)
    )
    return _("Build up") if direction > 0 else _("Build down"), f"{one} {two} {three} … {last}"


def needs_text(position: Position, foundation: str) -> str:
    """The card that a foundation takes next, as a label: `needs a red 8`."""
    game, faces = position.game, engine.wanted(position, foundation)
    if not faces:
        return _("complete")
    if game.builds_in_suit and len(faces) == 1:
        return _("needs the {card}").format(card=spoken(faces[0]))
    if game.builds_in_suit:
        message = _("needs the {card} or the {other}")
        return message.format(card=spoken(faces[0]), other=spoken(faces[1]))
    if not game.by_colour:
        message = _("needs any {rank}")
    elif is_red(faces[0]):
        message = _("needs a red {rank}")
    else:
        message = _("needs a black {rank}")
    return message.format(rank=rank_name(rank(faces[0])))


def pile_label(position: Position, pile: str, marks: Collection[str] = ()) -> str:
    """A list of labels: `Side 2, 6 of hearts, can go home`."""
    cards, game = position.piles[pile], position.game
    labels = [pile_heading(game, pile)]
    if not cards:
        labels.append(_("empty"))
    elif position.is_face_up(pile, len(cards) - 1):
        labels.append(spoken(cards[-1]))
    if pile in game.foundations:
        labels.append(needs_text(position, pile))
    elif len(cards) > 1 or (cards and pile == "stock"):
        labels.append(cards_text(len(cards)))
    if pile == "stock":
        if batch := batch_text(position):
            labels.append(batch)
        labels.append(redeals_text(position.redeals_left))
        if not engine.refusal(position, REDEAL):
            labels.append(_("press to redeal"))
    if marked := marks_text(marks):
        labels.append(marked)
    return listed(labels)


def marks_text(marks: Collection[str]) -> str:
    """For a tooltip, and the end of a pile's name: `can go home, safe to play`."""
    return listed(_(words) for mark, words in _MARK_NAMES.items() if mark in marks)
