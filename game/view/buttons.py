"""Markup for the buttons beside a message and under a question."""

from collections.abc import Collection, Iterable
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
