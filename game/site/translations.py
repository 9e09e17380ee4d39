"""The .po files: what is wrong with one, and the form in which the page gets it.

It needs Babel, as messages.py does. docs/languages.md is the translator's guide.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.rules.cards import SUIT_SIGNS
from game.site.files import PACKAGE
from game.words.language import LOWER, with_forms_as_formats
from game.words.sentences import capitalised

FOLDER = PACKAGE / "words"
_CARD = re.compile(rf"(10|\w)([{SUIT_SIGNS}])")
_COURT = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
# The placeholders that hold a name, and so can ask for one of its forms.
_CARD_FIELDS = {"card", "other", "third", "top", "wanted", "waiting", "buried", "first", "last"}
_CARD_FIELDS |= {"rank", "wanted_rank"}
_PILE_FIELDS = {"pile", "place", "source", "target", "any_source", "any_target", "plait"}
_PILE_FIELDS |= {"corners", "sides", "a_corner", "a_side", "drawn", "pack"}
_PILE = "(stock|waste|plait|gathering|garrison|reserve|foundation|corner|gate|side|wall)"
_PILE_NAME = re.compile(rf"(the|a) {_PILE}s?( or the stock)?|{_PILE} {{number}}")


def po_files() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def read(path: Path) -> Catalog:
    """Babel prints and skips a line that it does not know, such as msgmerge's `#~|`."""
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file)


def compiled(catalog: Catalog) -> bytes:
    """An unfinished message is left out, so that it is English, with English plurals."""
    finished = deepcopy(catalog)
    for message in catalog:
        if message.id and not _is_translated(message):
            finished.delete(message.id, message.context)
    write_mo(output := BytesIO(), finished)
    return output.getvalue()


def own_name(catalog: Catalog) -> str:
    """What the language calls itself."""
    assert catalog.locale is not None
    return capitalised(str(catalog.locale.get_display_name()))


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """Each names its message."""
    for message in template:
        if not message.id:
            continue
        translation = catalog.get(_singular(message), message.context)
        if translation is None or not _is_translated(translation):
            yield f"not translated: {_singular(message)}"
            continue
        try:
            for fault in _faults_of(message, translation, catalog):
                yield f"{fault}: {_singular(message)}"
        except ValueError as error:
            yield f"{error}: {_singular(message)}"
    for message in catalog:
        if message.id and template.get(_singular(message), message.context) is None:
            yield f"no longer in the template: {_singular(message)}"


def _is_translated(message: Message) -> bool:
    return not message.fuzzy and all(_texts(message.string))


def _faults_of(message: Message, translation: Message, catalog: Catalog) -> Iterator[str]:
    english, texts = _texts(message.id), _texts(translation.string)
    if message.pluralizable and len(texts) != catalog.num_plurals:
        yield f"needs {catalog.num_plurals} plural forms"
    formats = dict(field for each in english for field in _fields(each))
    cards = {(_rank_label(catalog, rank), suit) for rank, suit in _cards_in(english[0])}
    for place, text in enumerate(texts):
        missing = formats.keys() - dict(_fields(text)).keys()
        if message.pluralizable and place == 0:
            missing -= {"count", "figure"}  # a singular may say "one" instead
        for name in sorted(missing):
            yield f"lacks {{{name}}}"
        for name, spec in _fields(text):
            if name not in formats:
                yield f"has no use for {{{name}}}"
            elif spec not in (formats[name], LOWER) and not _is_a_form(catalog, name, spec):
                yield f"{{{name}}} has neither the English format nor a form of all such names"
        if _cards_in(text) != cards:
            yield "names other cards than the English"
        if any(text.count(bracket) != english[0].count(bracket) for bracket in "[]"):
            yield "has other square brackets than the English"
        is_a_name = _is_card_name(message) or _is_pile_name(message) or _is_rank_name(message)
        if " | " in text and not is_a_name:
            yield "is not a name, so it cannot have forms"


def _is_a_form(catalog: Catalog, field: str, form: str) -> bool:
    if field not in _CARD_FIELDS | _PILE_FIELDS:
        return False
    is_such_a_name = _is_card_name if field in _CARD_FIELDS else _is_pile_name
    return all(
        f" | {form.lower()}=" in str(each.string) for each in catalog if is_such_a_name(each)
    )


def _is_card_name(message: Message) -> bool:
    return (message.context or "").startswith("forms of")


def _is_rank_name(message: Message) -> bool:
    return message.id in _COURT.values()


def _is_pile_name(message: Message) -> bool:
    return bool(_PILE_NAME.fullmatch(_singular(message)))


def _fields(text: str) -> list[tuple[str, str]]:
    parts = Formatter().parse(with_forms_as_formats(text))
    return [(name, spec or "") for _text, name, spec, _conversion in parts if name is not None]


def _cards_in(text: str) -> set[tuple[str, str]]:
    return set(_CARD.findall(text))


def _rank_label(catalog: Catalog, english: str) -> str:
    letter = catalog.get(english, _COURT.get(english))
    return str(letter.string) if english in _COURT and letter else english


def _singular(message: Message) -> str:
    return _texts(message.id)[0]


def _texts(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)
