"""The gettext template."""

from io import BytesIO
from string import Formatter

from babel.messages.pofile import read_po

from game.site import messages


def every_text():
    for message in read_po(BytesIO(messages.TEMPLATE.read_bytes())):
        if message.id:
            yield from message.id if message.pluralizable else [message.id]


def test_the_template_is_up_to_date():
    is_current = messages.TEMPLATE.read_bytes() == messages.template()
    assert is_current, "run python -m game.site.messages"


def test_it_has_the_page_its_scripts_and_the_refusals():
    assert set(every_text()) >= {
        "Laying the table",
        "Previous mistake",
        "The download has stalled",
        "This page needs a web server",
        "No redeals are left.",
    }


def test_every_placeholder_has_a_name():
    for text in every_text():
        fields = [field for _, field, _, _ in Formatter().parse(text) if field is not None]
        assert all(field.isidentifier() for field in fields), text
