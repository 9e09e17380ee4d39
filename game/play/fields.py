"""From a record's text, or a link, to its fields: the one place that forgives typing."""

import codecs
import re
import unicodedata

MOST_BYTES = 2**20
NAMES = ("game", "deal", "deck", "moves")
_FIELD = re.compile(r"""["']?([^\W\d]\w*)["']?\s*[:=](.*)""")
_MOVE_LIKE = re.compile(r"\b(?:stock|waste|plait|[rcs]\d)-[rcsf]\d?\b|^\W*draw\W*(?:draw|$)", re.I)
_LINK = re.compile(r"(?:\S*#)?((?:game|deal|deck|moves)=[^\n]*)", re.I)
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\x1a", "")
)


class RecordError(ValueError):
    """A record or link that cannot be played; the message gives the place and the cause."""


def excerpt(text: str) -> str:
    """Enough of the user's text to recognise, safe to print on a terminal."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:40])
    return shown + ("…" if len(text) > 40 else "")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError("the record is larger than 1 MB")


def decode(data: bytes) -> str:
    check_size(len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:40]:
        encoding = "utf-16-be" if data[:40:2].count(0) > data[1:40:2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    # Only a title or a comment can be in an older encoding, so damage there does no harm.
    return data.decode(encoding, "replace")


def read_fields(text: str) -> dict[str, str]:
    """The fields of a record or of a link."""
    check_size(len(text))
    text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).strip()
    if "\n" not in text and (link := _LINK.fullmatch(text)):
        return _link_fields(link[1])
    return _record_fields(text)


def _link_fields(fragment: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for pair in fragment.split("&"):
        name, _, value = pair.partition("=")
        name = name.lower()
        if name in fields:
            raise RecordError(f"the link gives {name} twice")
        if name in NAMES:
            if "%" in value:
                from urllib.parse import unquote  # slow to import, and seldom needed

                value = unquote(value).translate(_TYPOGRAPHY)
            fields[name] = value.replace("+", " ").strip()
    return fields


def _record_fields(text: str) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    current: list[str] | None = None
    for number, whole_line in enumerate(text.splitlines(), 1):
        line = whole_line.partition("#")[0].strip()
        field = _FIELD.fullmatch(line)
        name = field[1].lower() if field else ""
        if field and name in NAMES:
            if name in fields:
                raise RecordError(f"line {number}: {name} is given twice; a record holds one game")
            current = fields[name] = [field[2]]
        elif current is None and not _MOVE_LIKE.search(field[2] if field else line):
            continue  # a title
        elif field and name != "redeal":
            known = "game, deal, deck and moves"
            raise RecordError(f'line {number}: "{excerpt(name)}" is not a field; use {known}')
        elif current is None:
            raise RecordError(f'line {number}: these moves need "moves:" before them')
        else:
            current.append(line)
    return {name: " ".join(lines).strip(" \t,;\"'") for name, lines in fields.items()}
