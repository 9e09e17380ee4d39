"""Markup for what lies on the table besides the cards: places, buttons and captions."""

from game.rules import corner, engine, plait
from game.rules.bands import BANDS
from game.rules.cards import rank
from game.rules.catalogue import BATCH, RESERVES
from game.rules.moves import REDEAL
from game.rules.options import PerFamily
from game.rules.position import Position
from game.view.table.faces import rank_icon, suit_icon
from game.view.table.geometry import Box, Layout
from game.view.table.labels import batch_text, colour_wanted, counted, course_text, redeals_text


def _placed(box: Box, scale: float) -> str:
    left, top = (box.x - box.width / 2) * scale, (box.y - box.height / 2) * scale
    size = f"width:{box.width * scale:.1f}px;height:{box.height * scale:.1f}px"
    return f'style="left:{left:.0f}px;top:{top:.0f}px;{size}"'


def table_markup(layout: Layout, position: Position, *, bands: bool) -> str:
    game, scale = position.game, layout.card_width
    parts = [
        f'<div class="pile {game.noun(pile)}" data-pile="{pile}" role="button" tabindex="-1" '
        f'data-number="{pile[1] if pile[-1].isdigit() else ""}" '
        f'{_placed(layout.slots[pile], scale)}><span class="note" aria-hidden="true"></span></div>'
        for pile in position.piles
    ]
    parts += [_pad(name, _placed(box, scale), bands) for name, box in layout.pads.items()]
    parts += [
        f'<div class="caption" data-caption="{name}" {_placed(box, scale)}></div>'
        for name, box in layout.captions.items()
    ]
    return f'<div class="cloth" style="--w:{scale:.2f}px">{"".join(parts)}</div>'


def _pad(name: str, placement: str, bands: bool) -> str:
    if name in RESERVES:
        command = f'data-command="place" data-value="{name}" tabindex="-1"'
        words = f'Place <span class="unseen">on reserve</span> <b>{name[1]}</b>'
        words = f"<span>{words}</span>" + (f"<small>{BANDS[name]}</small>" if bands else "")
    elif name == "pass":
        command, words = 'data-command="draw"', "Pass"
    else:
        command, words = 'data-command="draw-until"', "Draw until something fits"
    return f'<button class="pad {name}" {command} {placement}>{words}</button>'


def note_markup(position: Position, pile: str) -> str:
    """What is written on a pile's place: a foundation's next card, or the name of an empty one."""
    game = position.game
    if pile == "stock":
        return "" if engine.refusal(position, REDEAL) else "Redeal"
    if pile not in game.foundations:
        return "" if pile == "plait" else game.pile_name(pile).removeprefix("the ").capitalize()
    faces = engine.wanted(position, pile)
    if not faces:
        return ""
    ranks = "/".join(dict.fromkeys(rank_icon(rank(face)) for face in faces))
    return f"<b>{_WANTS.of(game)(position, pile, ranks)}</b>"


def _in_colour(position: Position, foundation: str, ranks: str) -> str:
    return f"{colour_wanted(position.game, engine.wanted(position, foundation))} {ranks}".lstrip()


def _in_suit(position: Position, foundation: str, ranks: str) -> str:
    suit, _, direction = plait.course(position, foundation)
    return ("", "↑", "↓")[direction] + ranks + suit_icon(suit)


_WANTS = PerFamily(corner=_in_colour, plait=_in_suit)


def caption_markup(position: Position, name: str, score: int | None) -> str:
    if name == "score":
        out_of = position.game.best_score
        return "" if score is None else f"<span>First pass</span> <b>{score} of {out_of}</b>"
    if name == "course":
        return "<b>{}</b> <span>{}</span>".format(*course_text(position))
    stock = counted(len(position.piles["stock"]), "card")
    redeals = "∞ passes" if position.redeals_left is None else redeals_text(position)
    lines = f"<b>{stock}</b> <span>{redeals}</span>"
    if batch := batch_text(position):
        placed = position.dealt % BATCH if corner.left_in_batch(position) else 0
        dots = '<i class="placed"></i>' * placed + "<i></i>" * (BATCH - placed)
        lines = f'<span class="batch">{dots}</span> <span>{batch}</span> {lines}'
    return lines
