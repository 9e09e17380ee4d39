"""Dates and times, in words."""

from datetime import date

from game.words import N_, _, pgettext

# fmt: off
_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)
_SHORT_MONTHS = (
    N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
    N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec"),
)
# fmt: on


def weekday_names(first: int) -> tuple[str, ...]:
    """Short ones, from that day on. Monday is 0."""
    names = _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")
    return names[first:] + names[:first]


def month_and_year(day: date) -> str:
    return _("{month} {year}").format(month=_(_MONTHS[day.month - 1]), year=day.year)


def _day_of_month(day: date) -> str:
    return pgettext("first day of a month", "1") if day.day == 1 else str(day.day)


def full_date(day: date) -> str:
    month = _(_MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=_day_of_month(day), month=month, year=day.year)


def short_date(day: date) -> str:
    """`24 Dec`."""
    return _("{day} {month}").format(day=_day_of_month(day), month=_(_SHORT_MONTHS[day.month - 1]))


def clock_time(seconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
