"""Building markup. Any text that is not already `Html` is escaped, so it always stays text."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import TypeAlias

from game.rules.cards import AS_EMOJI, AS_TEXT, SUIT_SIGNS

Content: TypeAlias = "str | int | Iterable[Content] | None"
Attribute = str | int | bool | None
_BARE_SUIT = re.compile(f"(?<=[{SUIT_SIGNS}])(?![{AS_TEXT}{AS_EMOJI}])")


class Html(str):
    """Markup that is safe to put into the page as it is."""


def with_suits_as_text(text: str) -> str:
    """Safari may otherwise draw them as emoji, as it lacks `font-variant-emoji`."""
    return _BARE_SUIT.sub(AS_TEXT, text)


def markup(*contents: Content) -> Html:
    """These, one after another. None is left out."""
    parts = []
    for content in contents:
        if isinstance(content, Html):
            parts.append(str(content))
        elif isinstance(content, str | int):
            parts.append(escape(with_suits_as_text(str(content)), quote=False))
        elif content is not None:
            parts.append(markup(*content))
    return Html("".join(parts))


def tag(element: str, /, *contents: Content, **attributes: Attribute) -> Html:
    """`tag("p", text, class_="aside", aria_live="polite")`. None and False leave one out."""
    opening = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    if element == "input":
        return Html(f"<{opening}>")
    inside: str = markup(*contents)
    if element == "textarea":  # it holds a record or a link, to be read back
        inside = inside.replace(AS_TEXT, "")
    return Html(f"<{opening}>{inside}</{element}>")


def button(contents: Content, command: str, value: str = "", /, **attributes: Attribute) -> Html:
    """`command` is a name in some feature's BUTTONS, which turns the press into a typed value."""
    return tag("button", contents, data_command=command, data_value=value, **attributes)


def select(labels: Mapping[str, str], chosen: str, /, **attributes: Attribute) -> Html:
    options = (
        tag("option", label, value=value, selected=value == chosen)
        for value, label in labels.items()
    )
    return tag("select", options, **attributes)


def icon(name: str) -> Html:
    """One of the symbols at the top of index.html."""
    return tag("svg", tag("use", href=f"#icon-{name}"), class_="icon", aria_hidden="true")


def aside(*contents: Content) -> Html:
    """A paragraph in small, quiet type."""
    return tag("p", contents, class_="aside")
