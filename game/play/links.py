"""Finding a link in what chat and mail have made of it. No move is ever dropped in silence."""

import re
from urllib.parse import unquote

from game.play.errors import RecordError, excerpt
from game.rules.options import OPTIONS
from game.words import _

NAMES = ("game", "deal", "deck", "moves")  # of a record's fields
_LINK_NAMES = (*NAMES, "puzzle")
_NAME = f"(?:{'|'.join(_LINK_NAMES)})"
_PILE = r"(?:stock|waste|plait|[rcs]\d)"
_MOVE = rf"(?:{_PILE}-(?:[rcs]\d|f\d?)|draw|redeal(?::\d{{4}})?)"
_CARD = r"(?:10|[2-9atjqk])[cdhs♣♦♥♠]"
_OPTION = "|".join(
    rf"\.{name}-{word}\b"
    for family in OPTIONS
    for name, each in family.items()
    for word in each.values
)
MOVE_LIKE = rf"\b{_PILE} ?- ?[rcsf]\d?\b|^\W*(?:draw|redeal)\W*(?:draw|redeal|$)"
_CLOSERS = ".,;:!?)]}*_~'`»›。、"  # noqa: RUF001


def with_names_mended(text: str) -> str:
    """A line may break in the middle of `&moves=`."""
    return re.sub(
        r"(?<=[#&])([a-z]{1,5})\s*\n\s*([a-z]{0,4})=",
        lambda name: f"{name[1]}{name[2]}=" if name[1] + name[2] in NAMES else name[0],
        text,
    )


def is_link(text: str) -> bool:
    """A record may mention a link, and may write its own fields with `=`, one to a line."""
    if re.search(r"^\W*game\W*?:(?!.*=)", text, re.I | re.M):
        return False
    in_an_address = rf"(?:#|%23|[?&]|%26){_NAME}(?:=|%(?:25)?3D)|\b{_NAME}%3D"
    return bool(re.search(in_an_address, text, re.I) or re.fullmatch(rf"{_NAME}=\S*", text, re.I))


def link_fields(text: str) -> dict[str, str]:
    text, found = _unescaped(text), list[dict[str, str]]()
    while start := re.search(rf"(?<![a-z]){_NAME}=", text, re.I):
        if len(found) == 8:
            raise RecordError(_("the text holds many links; paste only one"))
        before = (text[: start.start()].rpartition("\n")[2] + ".").split()[-1][:-1]
        _refuse_stray_moves(before.rpartition("#")[2].rpartition("=")[2])
        link, text = _rejoined(text[start.start() :])
        found.append(_fields(link))
    _refuse_stray_moves(text)
    if any(fields != found[0] for fields in found):
        raise RecordError(_("the text holds two different links, or a broken one; paste just one"))
    return found[0] if found else {}


def _unescaped(text: str) -> str:
    text = re.sub(r"\[[^][\n]*\]\((?=\S*#)", " (", text)  # Markdown shows a shortened copy first
    for _layer in range(2):  # a mail filter wraps the address in one of its own
        text = unquote(text)
    text = re.sub(r"\\(?=[&#_=-])|[\u200b-\u200f\u202a-\u202e\ufe0f]", "", text)
    return re.sub("&(?:amp;|#38;)+", "&", text).replace("\u2013", "-")


def _rejoined(text: str) -> tuple[str, str]:
    """The link that starts the text, put together again if it was wrapped, and what follows it."""
    text = re.sub(
        rf"(?i)(?<=game=)[^&#\n]*(?=&{_NAME}=)",
        lambda name: name[0].replace(" ", "+"),
        text,
        count=1,
    )
    pieces = re.split(r'((?<![=,])[<>"|]|\s+)', text)
    item = f"{_MOVE}|{_CARD}" if "deck=" in text.lower() else _MOVE
    words, index = [pieces[0]], 1
    while index + 1 < len(pieces) and pieces[index].isspace():
        glue = _glue("".join(words[-20:])[-40:].lower(), pieces[index : index + 4], item)
        if glue is None:
            break
        words.append(glue + pieces[index + 1])
        index += 2
    link = re.sub("[\U0001f000-\U0001faff]+$", "", "".join(words))  # an emoji
    if "..." in link:
        raise RecordError(_('the link has been cut short at "..."; copy the whole address'))
    return link.rstrip(_CLOSERS), "".join(pieces[index:])


def _glue(so_far: str, coming: list[str], item: str) -> str | None:
    """What joins the next word to the link, or None if the link has ended.

    `coming` is the gap, that word, and any gap and word after it. `item` matches a move or a card.
    """
    gap, word, next_gap, next_word = (each.lower() for each in [*coming, "\n", ""][:4])
    word, next_word = word.rstrip(_CLOSERS), next_word.rstrip(_CLOSERS)
    if not word or "://" in word or "#" in word:
        return None
    last, first = re.split("[,&=]", so_far)[-1], re.split("[,&]", word)[0]
    is_whole = not last or re.fullmatch(item, last)
    if is_whole and re.fullmatch(item, first):
        runs_on = next_word and "\n" not in next_gap and not re.match(item, next_word)
        if word.isalpha() and runs_on:  # "draw" may begin a sentence
            message = _('it is not clear whether "{word}" after the link is a part of it')
            raise RecordError(message.format(word=word))
        return ","
    if word.isdigit() and so_far.endswith("-f"):
        if "\n" in gap:
            message = _('it is not clear whether "{word}" is the end of the link')
            raise RecordError(message.format(word=excerpt(word)))
        return None
    if any(each.start() <= len(last) < each.end() for each in re.finditer(_OPTION, last + first)):
        return ""  # cut short here, the id would name another game
    is_broken = re.fullmatch(item, last + first) or so_far.endswith(("=", "&"))
    goes_on = re.search(rf"[&=]|,(?:{item})", word) and "\n" in gap
    return "" if is_broken or goes_on or word.startswith((",", "&")) else None


def _fields(link: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for pair in re.split("[&?#]", link):
        name, is_named, value = pair.partition("=")
        name = name.lower()
        if name in fields:
            raise RecordError(_("the link gives {name} twice").format(name=name))
        if name in _LINK_NAMES:
            fields[name] = value.replace("+", " ").strip().rstrip(_CLOSERS)
        elif re.search(MOVE_LIKE, value if is_named else pair, re.I):  # else a tracker's addition
            if not is_named:
                raise RecordError(_('the link has moves with no name; they belong under "moves"'))
            message = _('the link has moves under "{name}"; they belong under "moves"')
            raise RecordError(message.format(name=excerpt(name)))
    return fields


def _refuse_stray_moves(text: str) -> None:
    if stray := re.search(MOVE_LIKE, text, re.I | re.M):
        move = excerpt(stray[0].strip(" \n,;"))
        message = _('"{move}" looks like a move, but is not joined to the link')
        raise RecordError(message.format(move=move))
