"""Markup for controls: the buttons beside a message or under a question, and options."""

from collections.abc import Collection, Iterable, Mapping
from html import escape


def _button(label: str, command: str, value: str, more: str = "") -> str:
    sends = f'data-command="{command}" data-value="{escape(value)}"'
    return f"<button {sends}{more}>{escape(label)}</button>"


def buttons_markup(actions: Iterable[tuple[str, str, str]]) -> str:
    return "".join(_button(*action) for action in actions)


def answers_markup(answers: Collection[str]) -> str:
    """The first, harmless answer has the focus, and the last stands out."""
    return "".join(
        _button(
            answer,
            "answer",
            answer,
            " autofocus" * (place == 1) + ' class="primary"' * (place == len(answers)),
        )
        for place, answer in enumerate(answers, 1)
    )


def options_markup(labels: Mapping[str, str]) -> str:
    """For a select, by value."""
    return "".join(
        f'<option value="{value}">{escape(label)}</option>' for value, label in labels.items()
    )
