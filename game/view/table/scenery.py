"""What lies under the cards: Puss's rug, its corners and its cat, and the plait's ribbon.

It is drawn in card widths, and static/scenery.css colours it.
"""

from collections.abc import Iterator

from game.rules.catalogue import Game
from game.rules.options import PerFamily
from game.view.html import Content, Html, tag
from game.view.table.geometry import Box, Layout


def scenery_markup(layout: Layout, game: Game) -> Html:
    parts = PerFamily(corner=_room, plait=_ribbon).of(game)(layout)
    box = f"0 0 {layout.width:.3f} {layout.height:.3f}"
    return tag("svg", parts, class_="scenery", viewBox=box, aria_hidden="true")


def _path(kind: str, steps: str) -> Html:
    return tag("path", class_=kind, d=steps)


def _at(x: float, y: float, across: int, down: int, *parts: Content) -> Html:
    """Parts that are drawn once, for the lower right, and mirrored into any quarter."""
    return tag("g", parts, transform=f"matrix({across} 0 0 {down} {x:.3f} {y:.3f})")


def _room(layout: Layout) -> Iterator[Content]:
    x, y = layout.width / 2, layout.height / 2
    for mat in layout.mats.values():
        right, bottom = mat.width / 2, mat.height / 2
        post = _path("corner-post", f"M{right:.2f} {bottom - 0.7:.2f}v.55q0 .15-.15 .15h-.55")
        yield _rounded("mat", mat, 0.15)
        yield _at(mat.x, mat.y, 1 if mat.x > x else -1, 1 if mat.y > y else -1, post)
    rug = Box(x, y, 2.4, 3.2 + 2 * layout.label)
    yield _rounded("rug", rug, 0.22)
    yield _rounded("rug-trim", Box(x, y, rug.width - 0.14, rug.height - 0.14), 0.15)


def _rounded(kind: str, box: Box, radius: float) -> Html:
    left, top = box.x - box.width / 2, box.y - box.height / 2
    sizes = {"x": left, "y": top, "width": box.width, "height": box.height, "rx": radius}
    return tag("rect", class_=kind, **{name: f"{size:.3f}" for name, size in sizes.items()})


def _ribbon(layout: Layout) -> Iterator[Content]:
    """It runs under the plait, with a bow at each end. A corner lies on each loop."""
    x, top, bottom = layout.slots["plait"].x, layout.slots["c2"], layout.slots["c4"]
    length, reach = bottom.y - top.y, top.x - x + 0.62
    band = (
        f"M-.3 0C-.1 {length / 3:.2f}-.5 {length * 2 / 3:.2f}-.3 {length:.2f}H.3"
        f"C.1 {length * 2 / 3:.2f} .5 {length / 3:.2f} .3 0Z"
    )
    yield _at(x, top.y, 1, 1, _path("ribbon", band))
    tail = _path("ribbon", "M0 .1C.3 .6 .55 1.1 .72 1.9L.98 1.55 1.38 1.68C1.1 .9 .7 .4 .2 0Z")
    room = layout.slots["s5"].x - x - 0.56  # the tails keep clear of the sides
    tail = tag("g", tail, transform=f"scale({min(1, room / 1.38):.2f})")
    loop = _path(
        "ribbon",
        f"M.1-.16C.5-.6 {reach - 1.2:.2f}-.84 {reach - 0.3:.2f}-.82Q{reach:.2f}-.82 {reach:.2f}-.5"
        f"V.5Q{reach:.2f} .82 {reach - 0.3:.2f} .82C{reach - 1.2:.2f} .84 .5 .6 .1 .16Z",
    )
    fold = _path(
        "ribbon-fold", "M.15-.08Q.6-.36 1-.34.6-.2.15 0ZM.15 .1Q.6 .38 1 .38 .6 .22 .15 .02Z"
    )
    knot = _rounded("ribbon", Box(0, 0, 0.48, 0.6), 0.17)
    for end, inwards in ((top, 1), (bottom, -1)):
        yield [_at(x, end.y, side, inwards, tail, loop, fold) for side in (-1, 1)]
        yield _at(x, end.y, 1, 1, knot)


def cat_markup(layout: Layout, place: Box, style: str) -> Html:
    """Its parts are in index.html, for the welcome too. They are separate so that each can move."""
    body, tail, face, asleep, awake = (
        tag("use", href=f"#cat-{part}", class_=part)
        for part in ("body", "tail", "face", "asleep", "awake")
    )
    cat = tag("g", body, tag("g", face, asleep, awake, class_="head"), tail, class_="whole")
    across, down = layout.width / 2 - place.x, layout.height / 2 - place.y
    scale, faces_left = layout.card_width, across < -1
    style += f";--to-the-rug:translate({across * scale:.0f}px,{down * scale:.0f}px)"
    turned = tag("g", cat, transform="matrix(-1 0 0 1 120 0)") if faces_left else cat
    return tag("svg", turned, class_="cat", viewBox="0 0 120 80", aria_hidden="true", style=style)
