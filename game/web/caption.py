"""Puts a lesson's message beside its card."""

from game.app.screen import Message
from game.view.learning.caption import Size, kept_in_view, place_caption, top_card_box
from game.web.dom import Element, by_id
from game.web.table import TableView

_WIDTHS = (9, 12.5, 16, 19.5)  # in ems; a caption takes whichever hides least


def put_beside_its_card(message: Message, table: TableView) -> None:
    """If there is no room on the table, it goes back into the bar, and its card gets a ring.

    It then stays there. Leaving the bar would resize the table, which would lead here again.
    """
    assert message.caption is not None
    element, corner = by_id("message"), table.element.getBoundingClientRect()
    layout, position, pile = table.layout, table.position, message.caption.pile
    if element.hasAttribute("data-beside"):
        in_view = kept_in_view(
            layout, position, message.caption.in_view, message.cards, message.text
        )
        if placing := place_caption(layout, position, pile, in_view, _sizes(element)):
            element.style.cssText = (
                f"left:{corner.left + placing.left}px;top:{corner.top + placing.top}px;"
                f"width:{placing.width}px;--tail-x:{placing.tail_x}px;--tail-y:{placing.tail_y}px;"
                f"--tail-length:{placing.tail_length}px;--tail-angle:{placing.tail_angle}deg"
            )
            return
        element.removeAttribute("data-beside")
    card, scale = top_card_box(layout, position, pile), layout.card_width
    x, y = corner.left + card.x * scale, corner.top + card.y * scale
    element.style.cssText = f"--ring-x:{x}px;--ring-y:{y}px;--w:{scale}px"


def _sizes(element: Element) -> list[Size]:
    sizes = []
    for ems in _WIDTHS:
        element.style.cssText = f"width:{ems}em"
        sizes.append((element.offsetWidth + 1, element.offsetHeight))
    return sizes
