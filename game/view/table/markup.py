"""Markup for what lies on the table besides the cards: places, buttons and captions."""

from html import escape

from game.rules import engine, plait
from game.rules.bands import band_ranks
from game.rules.cards import is_red, rank, with_forms
from game.rules.catalogue import BATCH, Game
from game.rules.moves import REDEAL
from game.rules.names import pile_heading
from game.rules.options import PerFamily
from game.rules.position import Position
from game.view.html import Html, button, tag
from game.view.table.faces import rank_icon, suit_icon
from game.view.table.geometry import Box, Layout
from game.view.table.labels import batch_text, cards_text, course_text, redeals_text
from game.view.table.scenery import cat_markup, scenery_markup
from game.words import _

_ARROWS = {1: "↑", -1: "↓"}
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_LETTERS_TO_AN_EM = 1.72  # in a wide typeface
SMALLEST_TYPE = 12  # pixels; a pile whose name would be smaller shows only its number
_CAPTION_HAS_REDEALS = PerFamily(corner=True, plait=False)  # or else the track has the passes


def _placed(box: Box, scale: float) -> str:
    left, top = (box.x - box.width / 2) * scale, (box.y - box.height / 2) * scale
    size = f"width:{box.width * scale:.1f}px;height:{box.height * scale:.1f}px"
    return f"left:{left:.0f}px;top:{top:.0f}px;{size}"


def _fitted(text: str, width: str, lines: float = 1) -> Html:
    """The table has no room to grow, so a translation that would not fit is set smaller."""
    letters = max(len(text) / lines, *map(len, text.replace(_SOFT_HYPHEN, "- ").split()))
    return tag("span", text, style=f"font-size:min(1em,{width}*{_LETTERS_TO_AN_EM / letters:.3f})")


def table_markup(layout: Layout, position: Position, *, bands: bool) -> str:
    game, scale = position.game, layout.card_width
    piles = [
        tag(
            "div",
            Html('<span class="note" aria-hidden="true"></span>'),
            class_=f"pile {game.pile_kind(pile)}",
            data_pile=pile,
            role="button",
            tabindex=-1,
            data_number=pile[1] if pile[-1].isdigit() else "",
            style=_placed(layout.slots[pile], scale),
        )
        for pile in position.piles
    ]
    labels = [
        tag("div", class_="label", data_label=pile, aria_hidden="true", style=_placed(box, scale))
        for pile, box in layout.labels.items()
    ]
    pads = [_pad(name, box, scale) for name, box in layout.pads.items()]
    tags = [_tag(pile, _placed(box, scale), bands) for pile, box in layout.tags.items()]
    captions = [_caption(game, name, _placed(box, scale)) for name, box in layout.captions.items()]
    cat = layout.cat and cat_markup(layout, layout.cat, _placed(layout.cat, scale))
    parts = scenery_markup(layout, game), cat, piles, labels, pads, tags, captions
    return tag("div", parts, class_="cloth", style=f"--w:{scale:.2f}px")


def _tag(reserve: str, style: str, bands: bool) -> Html:
    """Its number shows only when it is of use. A hint may write a rating after it."""
    band = tag("small", map(Html, map(rank_icon, band_ranks(reserve)))) if bands else None
    return tag(
        "div", tag("b", reserve[1]), band, class_=f"tag {reserve}", aria_hidden="true", style=style
    )


def _pad(name: str, box: Box, scale: float) -> Html:
    """A button that lies on the cloth."""
    looks = {"class_": f"pad {name}", "style": _placed(box, scale)}
    width = f"{0.9 * box.width * scale:.0f}px"
    if name == "pass":
        return button(_fitted(_("Pass"), width, lines=2), "draw", **looks)
    return button(_fitted(_("Draw until something fits"), width, lines=2.5), "draw-until", **looks)


def note_markup(position: Position, pile: str, card_width: float) -> str:
    """What is written on a pile's place, and so shows only while the pile is empty."""
    game = position.game
    if pile == "stock":
        return "" if engine.refusal(position, REDEAL) else _fitted(_("Redeal"), "var(--w)")
    if pile in game.foundations:
        return "" if position.piles[pile] else _needs(position, pile)
    if pile == "plait":
        return ""
    name = pile_heading(game, pile)
    has_no_room = card_width * _LETTERS_TO_AN_EM / max(map(len, name.split())) < SMALLEST_TYPE
    return pile[1] if has_no_room and pile[1].isdigit() else _fitted(name, "var(--w)", lines=2)


def label_markup(position: Position, foundation: str) -> str:
    """An empty foundation has its note instead."""
    return _needs(position, foundation) if position.piles[foundation] else ""


def _needs(position: Position, foundation: str) -> str:
    game, faces = position.game, engine.wanted(position, foundation)
    if not faces:
        return ""
    ranks = "/".join(dict.fromkeys(rank_icon(rank(face)) for face in faces))
    if game.builds_in_suit:
        suit, _first, direction = plait.course(position, foundation)
        arrow = _ARROWS[direction] if game.building == "aces and kings" else ""
        return f"<b>{arrow}{ranks}{suit_icon(suit)}</b>"
    if game.by_colour:
        words = _("red {rank}") if is_red(faces[0]) else _("black {rank}")
        # The colour agrees with the rank, whose drawing is put in after the words are escaped.
        words = words.format(rank=with_forms(rank(faces[0]), "{drawing}"))
        return f"<b>{escape(words).format(drawing=ranks)}</b>"
    return f"<b>{ranks}</b>"


def _caption(game: Game, name: str, style: str) -> Html:
    """Its lines are empty. `caption_lines` fills them, so a move rewrites only what changes."""
    kind, lines = "caption", "<b></b> <span></span>"
    if name == "stock" and game.batches:
        kind, lines = "caption batched", f'<span class="batch"></span> {lines}'
    return tag("div", Html(lines), class_=kind, data_caption=name, style=style)


def caption_lines(position: Position, name: str) -> list[str]:
    """The markup of each line."""
    if name == "course":
        return _lines(*course_text(position))
    count = cards_text(len(position.piles["stock"]))
    if not _CAPTION_HAS_REDEALS.of(position.game):
        return [*_lines(count), ""]
    lines = _lines(count, redeals_text(position.redeals_left))
    if not position.game.batches:
        return lines
    batch, placed = batch_text(position), position.dealt % BATCH if position.left_in_batch else 0
    dots = (tag("i", class_="placed" if index < placed else None) for index in range(BATCH))
    return [tag("span", dots, title=batch) if batch else "", *lines]


def _lines(*texts: str) -> list[str]:
    return [_fitted(text, "95cqw") for text in texts]
