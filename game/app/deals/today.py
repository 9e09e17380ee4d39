"""The Today button and its dialog, and playing a day's deal."""

from datetime import date, timedelta

from game.app.command import Buttons, Command, DialogCommand, Press
from game.app.deals import day_table
from game.app.screen import Message
from game.app.state import State
from game.play.puzzles import puzzles_of_the_day, shipped_puzzles
from game.play.statistics import best_daily_streak, daily_streak
from game.play.winnable import DAYS_BACK, daily_deal
from game.rules.catalogue import GAMES, TRAITS, Game
from game.store import progress
from game.store.days import days_won, have_days_changed, read_day
from game.store.saves import slot_of
from game.view.dialogs.today import Today, days_of
from game.words import _


class _Unplayed:
    """The last answer, kept so that an ordinary move reads no storage for it."""

    day: date | None = None
    answer = False


def is_unplayed(state: State) -> bool:
    """Whether none of today's deals has been played, which puts a dot on the Today button."""
    known, today, attempt = state.part(_Unplayed), state.today, state.attempt
    in_hand = slot_of(attempt) if state.play_mode.is_saved else None
    if known.day != today or have_days_changed(state.store, but=in_hand):
        days = [read_day(state.store, game, today) for game in GAMES.values()]
        known.day, known.answer = today, not any(day.is_played for day in days)
    elif attempt.is_begun and attempt.day == today:
        known.answer = False
    return known.answer


class ShowToday(Command):
    def run(self, state: State) -> None:
        game = state.history.deal.game
        if game.is_house:
            game = GAMES[TRAITS.of(game).head]
        state.open(_read(state, game, state.today), lambda shown: _refreshed(state, shown))


class ChooseCalendarGame(DialogCommand):
    game: Game

    def run(self, state: State) -> None:
        if shown := state.dialog_as(Today):
            state.update_dialog(_read(state, self.game, shown.month))


class TurnMonth(DialogCommand):
    step: int  # 1 or -1

    def run(self, state: State) -> None:
        if shown := state.dialog_as(Today):
            day_in_it = shown.month + timedelta(31 if self.step > 0 else -1)
            state.update_dialog(_read(state, shown.game, day_in_it))


class PlayDay(Command):
    """By default, today's deal of the game on the table."""

    game: Game | None = None
    day: date | None = None

    def run(self, state: State) -> None:
        game, day = self.game or state.history.deal.game, self.day or state.today
        if game.is_house:  # which has no deal of the day
            state.follow_ups.append(ShowToday())
            return
        in_hand = state.attempt
        day_table.open_deal(state, daily_deal(game, day))
        if state.attempt is in_hand and in_hand.day == day == state.today and not state.dialog:
            state.notice = Message(_("This is today's deal."))


def _refreshed(state: State, shown: Today) -> Today:
    """At midnight the calendar turns with the month, unless the player has turned it back."""
    has_news = have_days_changed(state.store) or progress.has_progress_changed(state.store)
    if shown.today == state.today and not has_news:
        return shown
    was_this_month = shown.month == shown.today.replace(day=1)
    return _read(state, shown.game, state.today if was_this_month else shown.month)


def _read(state: State, game: Game, day_in_month: date) -> Today:
    store, today = state.store, state.today
    earliest = today - timedelta(DAYS_BACK)
    month = max(earliest, min(today, day_in_month)).replace(day=1)
    playable = [day for day in days_of(month) if earliest <= day <= today]
    days = {day: read_day(store, game, day) for day in playable}
    won = days_won(store, today)
    puzzles = puzzles_of_the_day(list(shipped_puzzles().values()), today)
    return Today(
        today=today,
        deals={each: read_day(store, each, today) for each in GAMES.values()},
        streak=daily_streak(won, today),
        best_streak=best_daily_streak(won),
        game=game,
        month=month,
        first_weekday=state.clock.first_weekday(),
        days=days,
        puzzles={each: progress.is_done(store, each.name) for each in puzzles},
    )


def _day_pressed(press: Press) -> PlayDay:
    """Its value is GAME:YYYY-MM-DD, or nothing."""
    game_id, _colon, day = press.value.partition(":")
    return PlayDay(GAMES[game_id], date.fromisoformat(day)) if press.value else PlayDay()


BUTTONS: Buttons = {
    "today": lambda press: ShowToday(),
    "today-game": lambda press: ChooseCalendarGame(GAMES[press.value]),
    "today-month": lambda press: TurnMonth(int(press.value)),
    "daily": _day_pressed,
}
