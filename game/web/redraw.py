"""Changing an open dialog in place, so that the focus, an open list and typed text all stay."""

from pyscript import document

from game.view.html import Html
from game.web.dom import Element

_ELEMENT = 1  # a node's type


def redraw(element: Element, contents: Html) -> None:
    template = document.createElement("template")
    template.innerHTML = contents
    _match_children(element, template.content)
    # Once the player has used one of these, it no longer follows its markup.
    for option in element.querySelectorAll("option[selected]"):
        option.selected = True
    for box in element.querySelectorAll("[type=checkbox], [type=radio]"):
        box.checked = box.defaultChecked


def _match_children(parent: Element, model: Element) -> None:
    present, wanted = list(parent.childNodes), list(model.childNodes)
    for node, new in zip(present, wanted, strict=False):
        if not node.isEqualNode(new):
            _match(node, new)
    for node in present[len(wanted) :]:
        node.remove()
    parent.append(*wanted[len(present) :])


def _match(node: Element, model: Element) -> None:
    if node.nodeType != _ELEMENT or node.nodeName != model.nodeName or node.id != model.id:
        node.replaceWith(model)
        return
    if node.matches("textarea, input:not([type])") and node.defaultValue != model.defaultValue:
        node.value = model.defaultValue
    for name in node.getAttributeNames():
        if name != "open" and not model.hasAttribute(name):  # the player opens a <details>
            node.removeAttribute(name)
    for attribute in model.attributes:
        node.setAttribute(attribute.name, attribute.value)
    _match_children(node, model)
