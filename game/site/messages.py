"""python -m game.site.messages: write the gettext template of everything that the page says,
bring each .po file into line with it, and compile those for the page.

It needs Babel, which only developers install, so what it writes is committed.
"""

import sys
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from game.site import translations
from game.site.files import FILE_LIST, LANGUAGES, PACKAGE, ROOT

TEMPLATE = PACKAGE / "words/messages.pot"
_ATTRIBUTES = ("title", "aria-label", "data-starting")  # as in static/language.js


class Found(NamedTuple):
    message: str | tuple[str, ...]  # with its plural, if it has one
    context: str | None = None
    comments: Sequence[str] = ()


class _Page(HTMLParser):
    """Each text of index.html is a message, as is each `_()` in its scripts."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag
        self.found += [Found(text) for name, text in attrs if name in _ATTRIBUTES and text]

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside == "script":
            self.found += _calls("javascript", data.encode())
        elif data.strip() and self._inside != "mpy-config":
            self.found.append(Found(data.strip()))


def _calls(language: str, source: bytes) -> Iterator[Found]:
    options: Any = {"parse_template_string": True}  # or JavaScript's `${_("…")}` is passed over
    found = extract(language, BytesIO(source), comment_tags=["Translators:"], options=options)
    for _line, message, comments, context in found:
        yield Found(message, context, comments)


def _messages_in(path: Path) -> list[Found]:
    if path.suffix == ".html":
        page = _Page()
        page.feed(path.read_text("utf-8"))
        return page.found
    return list(_calls("python" if path.suffix == ".py" else "javascript", path.read_bytes()))


def template() -> bytes:
    """It has no dates or line numbers, so it changes only when the words do."""
    catalog = Catalog(charset="utf-8")
    scripts = set(ROOT.glob("static/*.js")) - {ROOT / FILE_LIST}
    for path in sorted([ROOT / "index.html", *scripts, *PACKAGE.rglob("*.py")], key=Path.as_posix):
        places = [(path.relative_to(ROOT).as_posix(), 0)]
        for message, context, comments in _messages_in(path):
            catalog.add(message, locations=places, auto_comments=comments, context=context)
    write_po(output := BytesIO(), catalog, omit_header=True, include_lineno=False, width=100)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n' + output.getvalue()


def derived_files() -> dict[Path, bytes]:
    files, names = {TEMPLATE: template()}, {"en": "English"}
    english = read_po(BytesIO(files[TEMPLATE]))
    for path in translations.po_files():
        catalog = translations.read(path)
        catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)
        write_po(
            output := BytesIO(), catalog, ignore_obsolete=True, include_lineno=False, width=100
        )
        files[path] = output.getvalue()
        files[ROOT / LANGUAGES / f"{path.stem}.mo"] = translations.compiled(catalog)
        names[path.stem] = translations.own_name(catalog)
    lines = ["# Written by `python -m game.site.messages`.", "LANGUAGES = {"]
    lines += [f'    "{code}": "{name}",' for code, name in sorted(names.items())]
    return files | {PACKAGE / "words/languages.py": "\n".join([*lines, "}\n"]).encode()}


def faults() -> list[str]:
    english = translations.read(TEMPLATE)
    return [
        f"{path.name}: {fault}"
        for path in translations.po_files()
        for fault in translations.faults(translations.read(path), english)
    ]


if __name__ == "__main__":
    for derived_path, data in derived_files().items():
        derived_path.parent.mkdir(exist_ok=True)
        derived_path.write_bytes(data)
    sys.exit("\n".join(faults()) or None)
