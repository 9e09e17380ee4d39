"""From a record's text, or a link, to its fields: the one place that forgives typing."""

import re
import unicodedata
from collections.abc import Iterator
from json import detect_encoding

from game.play.errors import RecordError, excerpt
from game.play.links import MOVE_LIKE, NAMES, is_link, link_fields, with_names_mended
from game.rules.cards import parse_face
from game.words import _

MOST_BYTES = 2**20
_FIELD = re.compile(r"""["']?([^\W\d]\w*)["']?\s*[:=](.*)""")
_NAMED = r"\b(?=(?:game|deal|deck|moves) ?:)"
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\ufe0e\ufe0f\x1a", "")
)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(_("the record is larger than 1 MB"))


def decode(data: bytes) -> str:
    check_size(len(data))
    # Only a title or a comment can be in an older encoding, so damage there does no harm.
    return data.decode(detect_encoding(data), "replace")


def read_fields(text: str) -> dict[str, str]:
    """The fields of a record or of a link."""
    check_size(len(text))
    text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
    # Marks of direction, soft hyphens and the like cannot be seen, and mean nothing here.
    unseen = [sign for sign in set(text) if unicodedata.category(sign) == "Cf"]
    lines = text.translate(dict.fromkeys(map(ord, unseen))).splitlines()
    text = "\n".join(re.sub(r"^(?:\s*(?:>|&gt;))+", "", line) for line in lines)
    if is_link(mended := with_names_mended(text.strip())):
        return link_fields(mended)
    if re.fullmatch(r"\s*https?://\S+\s*", text):
        raise RecordError(_('the address has no game in it; a link to one has "#game=" in it'))
    return _record_fields(text)


def _record_lines(text: str) -> Iterator[tuple[int, str]]:
    """Without comments or Markdown, and with each field at the start of a line."""
    for number, line in enumerate(re.sub(r"<br ?/?>\n?", "\n", text).splitlines(), 1):
        line = re.sub(r"(?i)(deal\W{0,3}[:=]\s*)(?:#|no\.? ?)(?=\d)", r"\1", line).partition("#")[0]
        line = re.sub(r"^\s*(?:```\w*\s*$|[-*\u2022] +(?=\S))|[`*]", "", line).strip()
        lead, *named = re.split(_NAMED, line, flags=re.I)
        is_run_on = len(named) > 1 or (named and re.fullmatch(r"\W*|.*: ", lead))
        for part in (lead, *named) if is_run_on else (line,):
            yield number, part.strip()


def _record_fields(text: str) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    current: list[str] | None = None
    follows_a_gap = is_signature = False
    for number, line in _record_lines(text):
        field = _FIELD.fullmatch(line)
        name = field[1].lower() if field else ""
        has_moves = re.search(MOVE_LIKE, field[2] if field else line, re.I)
        if field and name in NAMES:
            if name in fields:
                message = _("line {number}: {name} is given twice; a record holds one game")
                raise RecordError(message.format(number=number, name=name))
            current = fields[name] = [field[2]]
            is_signature = False
        elif line == "--":
            current, is_signature = None, True
        elif current is None and not has_moves:
            continue  # a title, or a signature
        elif field and name != "redeal" and not is_signature:
            message = _('line {number}: "{name}" is not a field; use game, deal, deck and moves')
            raise RecordError(message.format(number=number, name=excerpt(name)))
        elif current is None or (has_moves and current is not fields.get("moves")):
            message = _('line {number}: these moves need "moves:" before them')
            raise RecordError(message.format(number=number))
        elif follows_a_gap and _is_prose(line) and "".join(current).strip():
            message = _('line {number}: "{text}" is not a part of the record')
            raise RecordError(message.format(number=number, text=excerpt(line)))
        else:
            current.append(line)
        follows_a_gap = not line
    values = {name: " ".join(lines).strip(" \t,;\"'") for name, lines in fields.items()}
    if cut := next((name for name, value in values.items() if value.endswith("...")), None):
        message = _('the record has been cut short at "..." in its {field}')
        raise RecordError(message.format(field=cut))
    return {name: value.rstrip(" .!)\"'") for name, value in values.items()}


def _is_prose(line: str) -> bool:
    words = re.findall(r"[^\s,;.]+", line.lower())
    return bool(words) and all(
        word.isalpha() and word not in ("draw", "redeal") and parse_face(word) is None
        for word in words
    )
