"""The list of keys. game/app/keys.py gives them their meanings."""

from game.view.html import Content, Html, tag
from game.words import _, pgettext

_TO = "\N{EN DASH}"


def keys_markup(*, is_open: bool) -> Html:
    control = _key(pgettext("key", "Ctrl"))
    rows: list[tuple[Content, str]] = [
        ([_key("1"), _TO, _key("4")], _("Place the stock's card on a reserve")),
        ([_key("1"), _TO, _key("8")], _("Play or fill a side, in Pigtail and its variants")),
        (_key(pgettext("key", "Space")), _("Draw, pass or redeal, or pause the coach")),
        (_key("D"), _("Draw until something fits")),
        (_("Arrows"), _("Go from pile to pile, or step through a review")),
        (_key(pgettext("key", "Enter")), _("Tap the pile")),
        (_key("M"), _("Pick up its card. Enter puts it down")),
        (_key(pgettext("key", "Esc")), _("Put the card back, or close")),
        ([control, "+", _key("Z"), ", ", _key("U")], _("Undo")),
        ([control, "+", _key("Y"), ", ", _key("Y")], _("Redo")),
        (_key("H"), _("Hint")),
        (_key("L"), _("Look through the piles")),
        (_key("N"), _("New deal, or go on in a lesson or a puzzle")),
        (_key("?"), _("Show this list")),
    ]
    entries = tag("dl", ([tag("dt", keys), tag("dd", what)] for keys, what in rows), class_="keys")
    return tag("details", tag("summary", _("Keys")), entries, id="keys", open=is_open)


def _key(name: str) -> Html:
    return tag("kbd", name)
