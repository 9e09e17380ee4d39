"""Moves in words, and what a screen reader is told."""

import re

from game.rules.cards import SUIT_SIGNS, face_of, label, rank_label
from game.rules.moves import Move
from game.rules.names import pile_name, spoken
from game.rules.position import Position
from game.words import _, ngettext
from game.words.sentences import all_of, paragraph

_CARD = re.compile(rf"(10|\w)([{SUIT_SIGNS}])")


def for_speech(text: str) -> str:
    """Spell out cards such as `Q♥`, which screen readers garble."""

    def spell_out(card: re.Match[str]) -> str:
        for rank in range(1, 14):
            if rank_label(rank) == card[1]:
                word_before = re.split(r"\W", text[: card.start()].rstrip())[-1]
                return spoken(face_of(rank, SUIT_SIGNS.index(card[2])), word_before)
        return card[0]

    return _CARD.sub(spell_out, text)


def describe_move(before: Position, move: Move) -> str:
    """What the move does, as a label. It gives away no face-down card."""
    game = before.game
    if move.kind == "redeal" and move.order:
        return _("Redeal in the order {order}").format(order=" ".join(move.order))
    if move.kind == "redeal":
        return _("Redeal")
    if move.kind == "draw":
        return _("Pass") if game.no_waste else _("Draw")
    cards = before.piles[move.source]
    piles = {"source": pile_name(game, move.source), "target": pile_name(game, move.target)}
    if not before.is_face_up(move.source, len(cards) - 1):
        return _("A card from {source} to {target}").format(**piles)
    return _("{card} from {source} to {target}").format(card=label(cards[-1]), **piles)


def card_on(position: Position, pile: str) -> str:
    card, name = label(position.piles[pile][-1]), pile_name(position.game, pile)
    return _("{card} on {pile}").format(card=card, pile=name)


def announce_turn(before: Position, moves: list[Move], after: Position, legal: list[Move]) -> str:
    """The moves, what they turned up, and what can go home now."""
    sentences = [describe_move(before, moves[0]) + "."]
    if count := len(moves) - 1:
        more = ngettext("Then {count} more move.", "Then {count} more moves.", count)
        sentences.append(more.format(count=count))
    for pile, cards in after.piles.items():
        is_turned_up = cards and cards[-1] != before.top(pile) and pile != moves[0].target
        is_worth_saying = is_turned_up and pile not in after.game.foundations
        if is_worth_saying and after.is_face_up(pile, len(cards) - 1):
            sentences.append(card_on(after, pile) + ".")
    if count := after.left_in_batch:
        left = ngettext("{count} more card to place.", "{count} more cards to place.", count)
        sentences.append(left.format(count=count))
    if ready := dict.fromkeys(move.source for move in legal if move.goes_home):
        cards_ready = all_of(card_on(after, pile) for pile in ready)
        sentences.append(_("Can go home: {cards}.").format(cards=cards_ready))
    return paragraph(*sentences)
