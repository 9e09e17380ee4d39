"""What a tap or a drop means. Legality is never decided here: the rules are asked."""

from typing import Literal, NamedTuple

from game.rules import engine
from game.rules.cards import Pile, face, label
from game.rules.catalogue import CORNERS, RESERVES, SIDES, TRAITS
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.names import pile_name
from game.rules.position import Position
from game.rules.safety import is_a_choice, sets_direction
from game.view.table.geometry import Box, Layout
from game.view.table.labels import pile_label
from game.view.table.layout import Hit
from game.words import _, ngettext
from game.words.sentences import one_of


class Selection(NamedTuple):
    """Half a move: a card picked up, or an empty corner that waits for one."""

    pile: str
    is_source: bool = True

    def move_with(self, other: str) -> Move:
        return move_between(self.pile, other) if self.is_source else Move(other, self.pile)


class Response(NamedTuple):
    move: Move | None = None  # to be tried; the rules may yet refuse it, with a reason
    selection: Selection | None = None
    message: str = ""
    opens: Literal["pile", "pick-up"] | None = None
    would_cover: bool = False  # the stock's card on a card that fits, which the message is about


def move_between(source: str, target: str) -> Move:
    return DRAW if (source, target) == ("stock", "waste") else Move(source, target)


def partners(position: Position, legal: list[Move], selection: Selection) -> set[str]:
    """The piles that would complete the selection as a legal move."""
    return {pile for pile in position.piles if selection.move_with(pile) in legal}


def tap(position: Position, legal: list[Move], selection: Selection | None, hit: Hit) -> Response:
    pile, game = hit.pile, position.game
    if selection:
        if pile == selection.pile:
            return Response()
        move = selection.move_with(pile)
        if move in legal or (selection.is_source and pile in game.foundations):
            return Response(move)
    if pile in game.foundations:
        if position.piles[pile]:
            return Response(opens="pile")
        return Response(message=pile_label(position, pile) + ".")
    homes = [move for move in legal if move.source == pile and move.goes_home]
    if homes and hit.on_top:
        return _go_home(position, homes[0])
    if pile == "stock":
        return turn_stock(position, legal)
    if pile in RESERVES and position.piles["stock"]:
        return _place(position, pile)
    if not position.piles[pile] and (pile in SIDES or pile in CORNERS):
        return _fill(position, legal, pile)
    if not hit.on_top:
        return Response(opens="pile")
    if any(move.source == pile for move in legal):
        return pick_up(position, legal, pile)
    return Response(Move(pile, "f"))


def fits_a_foundation(position: Position, pile: str) -> bool:
    """Its top card, even if that has to wait for the batch to end."""
    card = position.top(pile)
    return card is not None and any(
        face(card) in engine.wanted(position, each) for each in position.game.foundations
    )


def _place(position: Position, reserve: str) -> Response:
    """A tap never buries a card that fits, as the player may have meant to send it home."""
    if not fits_a_foundation(position, reserve):
        return Response(Move("stock", reserve))
    card, count = label(position.piles[reserve][-1]), position.left_in_batch
    if count:
        text = ngettext(
            "The {card} can go home after you place {count} more card.",
            "The {card} can go home after you place {count} more cards.",
            count,
        )
    else:
        text = _("The {card} can go home. Tap that card to send it there.")
    return Response(message=text.format(card=card, count=count), would_cover=True)


def pick_up(position: Position, legal: list[Move], pile: str) -> Response:
    selection, card = Selection(pile), position.top(pile)
    if card is None or not partners(position, legal, selection):
        return Response(Move(pile, "f"))
    if position.is_face_up(pile, len(position.piles[pile]) - 1):
        message = _("Choose a place for the {card}.").format(card=label(card))
    else:
        message = _("Choose a place for the stock's card.")
    return Response(selection=selection, message=message)


def _go_home(position: Position, move: Move) -> Response:
    if not is_a_choice(position, move):
        return Response(move)
    if not sets_direction(position, move):
        message = _("The {card} can go on two foundations. Choose one.")
    elif engine.play(position, move).direction > 0:
        message = _("The {card} will make every foundation go up. Tap its foundation to agree.")
    else:
        message = _("The {card} will make every foundation go down. Tap its foundation to agree.")
    card = label(position.piles[move.source][-1])
    return Response(selection=Selection(move.source), message=message.format(card=card))


def turn_stock(position: Position, legal: list[Move]) -> Response:
    """Draw, redeal, or pick up the stock's card where it has to be placed."""
    game = position.game
    is_placed = TRAITS.of(game).places_every_card
    if position.piles["stock"]:
        return pick_up(position, legal, "stock") if is_placed else Response(DRAW)
    has_choice = is_placed and not game.fixed_pick_up and REDEAL in legal
    return Response(opens="pick-up") if has_choice else Response(REDEAL)


def _fill(position: Position, legal: list[Move], cell: str) -> Response:
    sources = [move.source for move in legal if move.target == cell]
    if cell in CORNERS and position.game.corners == "free" and len(sources) > 1:
        names = one_of(pile_name(position.game, source) for source in sources)
        message = _("Choose where to fill it from: {piles}.").format(piles=names)
        return Response(selection=Selection(cell, is_source=False), message=message)
    if not sources and not position.piles["stock"] and not position.piles.get("waste"):
        return Response(message=_("No card is left to fill this place."))
    turned = "waste" if position.piles.get("waste") else "stock"
    return Response(Move(sources[0] if sources else turned, cell))


def drop(
    layout: Layout, position: Position, legal: list[Move], source: str, card: Box
) -> Move | None:
    """The legal pile that the card overlaps most; else an illegal one, to hear why not."""
    overlaps = {
        pile: card.overlap(layout.area(pile, len(cards))) for pile, cards in position.piles.items()
    }
    most = max(overlaps, key=overlaps.__getitem__)
    if most == source or not overlaps[most]:
        return None
    lit = [pile for pile in partners(position, legal, Selection(source)) if overlaps[pile]]
    return move_between(source, max(sorted(lit), key=overlaps.__getitem__, default=most))


def readable_cards(position: Position, pile: str) -> Pile:
    """Of the stock, only those that have been round before, in the order in which they come."""
    cards = position.piles[pile]
    return cards[: len(cards) - position.unturned][::-1] if pile == "stock" else cards
