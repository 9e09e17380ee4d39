"""The Today dialog, as markup."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from html import escape

from game.play.statistics import Day
from game.rules.catalogue import TRAITS, Game
from game.view.medals import MEDALS, medal_icon, medal_markup, medal_text
from game.view.rules.diagram import miniature
from game.view.tiles import tiles_markup

_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def month_text(day: date) -> str:
    return f"{_MONTHS.split()[day.month - 1]} {day.year}"


def date_text(day: date) -> str:
    return f"{day.day} {month_text(day)}"


def days_of(month: date) -> list[date]:
    days = (month + timedelta(offset) for offset in range(31))
    return [day for day in days if day.month == month.month]


def deals_markup(todays: Mapping[Game, Day], streak: int, best_streak: int) -> str:
    heads, others = list[str](), list[str]()
    for game, day in todays.items():
        name, status = escape(game.name), f"<span>{_medal(day)} {_status(day)}</span>"
        if game.id == TRAITS.of(game).head:
            focus = "" if heads else " autofocus"
            content = f"{miniature(game)}<b>{name}</b> {status}"
            heads.append(f"<button {_plays(game, day)}{focus}>{content}</button>")
        else:
            others.append(f"<button {_plays(game, day)}>{name} {status}</button>")
    return (
        f'<div class="heads">{"".join(heads)}</div>'
        f"<details><summary>The other games</summary>"
        f'<div class="grid">{"".join(others)}</div></details>'
        + tiles_markup({"Streak, in days": streak, "Best streak": best_streak})
    )


def calendar_markup(game: Game, month: date, today: date, playable: Sequence[Day]) -> str:
    by_date = {day.day: day for day in playable}
    cells = [f'<b aria-hidden="true">{name}</b>' for name in _WEEKDAYS]
    cells += ["<span></span>"] * month.weekday()
    for each in days_of(month):
        if day := by_date.get(each):
            current = ' aria-current="date"' * (each == today)
            cells.append(
                f'<button {_plays(game, day)}{current}>{each.day}<span class="unseen"> '
                f"{month_text(each)}: {_status(day)}</span>{_medal(day)}"
                f"""{'<small aria-hidden="true">late</small>' * day.is_late}</button>"""
            )
        else:
            cells.append(f'<span aria-hidden="true">{each.day}</span>')
    key = [f"{medal_icon(medal)} {words}" for medal, words in MEDALS.items()]
    key += [f"{medal_icon('win', helped=True)} with help", f"{medal_icon('lost')} lost"]
    items = "".join(f"<span>{each}</span>" for each in key)
    return f'<div class="days">{"".join(cells)}</div><p class="aside key">{items}</p>'


def _plays(game: Game, day: Day) -> str:
    return f'data-command="daily" data-value="{game.id}:{day.day}"'


def _medal(day: Day) -> str:
    if day.result:
        return medal_markup(day.result) or medal_icon("lost")
    return medal_icon("win") if day.is_on_time else ""


def _status(day: Day) -> str:
    if day.result:
        return medal_text(day.result) + ", late" * day.is_late
    return "Won" if day.is_on_time else "Begun" if day.is_begun else "Not played"
