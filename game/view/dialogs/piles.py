"""Piles laid out in rows, to be read: the look dialog and Puss's pick-up."""

from game.rules.cards import SUITS, Pile, face, spoken, suit
from game.rules.catalogue import RESERVES
from game.rules.position import Position
from game.view.table.faces import face_markup
from game.view.table.geometry import Face
from game.view.table.labels import counted


def _row(cards: Pile) -> str:
    items = (
        f'<li class="small-card suit-{SUITS[suit(card)]}">'
        f"{face_markup(face(card), Face('row', size=38))}"
        f'<span class="unseen">{spoken(card)}</span></li>'
        for card in cards
    )
    return f'<ol class="spread">{"".join(items)}</ol>' if cards else "<p>Empty</p>"


def seen_in_stock(position: Position) -> Pile:
    """The cards that have been round before, in the order in which they will come."""
    stock = position.piles["stock"]
    return stock[: len(stock) - position.unturned][::-1]


def can_be_read(position: Position, pile: str) -> bool:
    return bool(seen_in_stock(position) if pile == "stock" else position.piles[pile])


def piles_markup(position: Position, only: str | None) -> str:
    """One pile, or every pile that can hide a card which the player has seen."""
    game = position.game
    deep = [pile for pile in (*RESERVES, "plait", "waste") if pile in position.piles]
    deep += ["stock"] * can_be_read(position, "stock")
    deep += [pile for pile in game.foundations if len(position.piles[pile]) > 1]
    return "".join(_section(position, pile) for pile in ([only] if only else deep))


def _section(position: Position, pile: str) -> str:
    cards = seen_in_stock(position) if pile == "stock" else position.piles[pile]
    note = counted(len(cards), "card")
    if pile == "stock":
        after = f", after {position.unturned} more" if position.unturned else ""
        note += f" seen before, in the order of coming{after}"
    elif len(cards) > 1:
        note += ", the top one last"
    return (
        f"<h3>{position.game.pile_name(pile).capitalize()} <small>{note}</small></h3>{_row(cards)}"
    )


def pick_up_markup(position: Position, order: str) -> str:
    """Read from the top, the rows are the new stock."""
    rows = []
    for digit in order:
        buttons = "".join(
            f'<button data-command="shift-reserve" data-value="{digit}{step:+}" data-stays '
            f'aria-label="Deal reserve {digit} {when}">{arrow}</button>'
            for step, when, arrow in ((-1, "earlier", "↑"), (1, "later", "↓"))
        )
        rows.append(
            f"<li><h3>Reserve {digit}</h3>{buttons}{_row(position.piles[f'r{digit}'])}</li>"
        )
    return "".join(rows)
