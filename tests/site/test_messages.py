"""The gettext template, the translations, and the check that is made of them."""

import os
import shutil
import subprocess
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from game.site import messages, translations
from game.words.language import Language


def every_text():
    for message in read_po(BytesIO(messages.TEMPLATE.read_bytes())):
        if message.id:
            yield from message.id if message.pluralizable else [message.id]


def test_the_template_and_all_that_is_made_from_it_are_up_to_date():
    stale = [
        path.name for path, data in messages.derived_files().items() if path.read_bytes() != data
    ]
    assert stale == [], "run python -m game.site.messages"


def test_every_translation_is_whole_and_marked_as_a_model_s():
    assert messages.faults() == []
    for code in ("fr", "de", "es"):
        assert "Model-translated" in (translations.FOLDER / f"{code}.po").read_text("utf-8")[:200]


@pytest.mark.parametrize("path", translations.po_files(), ids=lambda path: path.name)
def test_gnu_gettext_accepts_each_catalogue(path, tmp_path):
    if not shutil.which("msgfmt") and not os.environ.get("CI"):
        pytest.skip("GNU gettext is not installed")
    command = ["msgfmt", "--check", "--output-file", tmp_path / "checked.mo", path]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


@pytest.fixture(scope="module")
def catalogs():
    return translations.read(translations.FOLDER / "fr.po"), translations.read(messages.TEMPLATE)


@pytest.mark.parametrize(
    "english, french, fault",
    [
        ("Hint", "", "not translated"),
        ("Hint", "Indice {card}", "has no use for {card}"),
        ("Hint", "Indice {", "Single '{'"),
        ("Hint", "Indice | le=l'indice", "is not a name"),
        ("Hint", "Indice D♥", "names other cards"),
        ("{card} on {pile}", "{card}", "lacks {pile}"),
        ("{card} on {pile}", "{card}<avec> {pile}", "{card} has neither the English format"),
    ],
)
def test_a_faulty_translation_is_named(catalogs, monkeypatch, english, french, fault):
    catalog, template = catalogs
    monkeypatch.setattr(catalog[english], "string", french)
    (found,) = translations.faults(catalog, template)
    assert found.startswith(fault)
    assert found.endswith(english)


UNFINISHED = """\
msgid ""
msgstr ""
"Language: pt_BR\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Hint"
msgstr "Dica"

msgid "Undo"
msgstr ""

#, fuzzy
#| msgid "Move {move}"
msgid "Move {number}"
msgstr "Lance {move}"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] ""
msgstr[1] ""

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} lance"
msgstr[1] ""

#, fuzzy
#~| msgid "An older "
#~| "sentence"
#~ msgid "An old sentence"
#~ msgstr "Uma frase antiga"
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_editor_s_unfinished_catalogue_shows_english_for_the_rest(
    tmp_path, monkeypatch, encoding
):
    (tmp_path / "pt_BR.po").write_text(UNFINISHED, encoding)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    files = {path.name: data for path, data in messages.derived_files().items()}
    language = Language(files["pt_BR.mo"])
    assert [
        language.gettext("Hint"),
        language.gettext("Undo"),
        language.gettext("Redo"),
        language.gettext("Move {number}").format(number=3),
        language.ngettext("{count} card", "{count} cards", 0).format(count=0),
        language.ngettext("{count} move", "{count} moves", 0).format(count=0),
    ] == ["Dica", "Undo", "Redo", "Move 3", "0 cards", "0 moves"]
    assert '"pt_BR": "Português (Brasil)"' in files["languages.py"].decode()


def test_it_has_the_page_its_scripts_and_the_refusals():
    assert set(every_text()) >= {
        "Laying the table",
        "Previous move",
        "The download has stalled",
        "Your saved games are safe.",
        "This page needs a web server",
        "No redeals are left.",
    }


def test_every_placeholder_has_a_name():
    for text in every_text():
        fields = [field for _, field, _, _ in Formatter().parse(text) if field is not None]
        assert all(field.isidentifier() for field in fields), text
