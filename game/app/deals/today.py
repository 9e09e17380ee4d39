"""The Today button and its dialog, and playing a day's deal."""

from datetime import date, timedelta

from game.app.command import Buttons, Command, DialogCommand, Press
from game.app.deals import changing, day_table
from game.app.screen import Message
from game.app.state import State
from game.play.puzzles import Puzzle, puzzles_of_the_day, shipped_puzzles
from game.play.statistics import best_daily_streak, daily_streak
from game.play.winnable import DAYS_BACK, daily_deal
from game.rules.catalogue import GAMES, TRAITS, Game
from game.rules.names import game_name
from game.store import progress
from game.store.days import days_won, have_days_changed, read_day
from game.store.saves import slot_of
from game.view.dialogs.today import MAIN_GAMES, Today, days_of, puzzle_title
from game.view.results.ending import Way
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


def deal_to_do(state: State) -> Game | None:
    """The first game on the checklist whose deal has no result yet."""
    days = {game: read_day(state.store, game, state.today) for game in MAIN_GAMES}
    return next((game for game, day in days.items() if not (day.result or day.is_on_time)), None)


def way_on(state: State) -> Way | None:
    """From the end of a day's deal: the next thing on the checklist, or the game that was left."""
    if not state.attempt.day:
        return None
    if state.attempt.day == state.today:
        next_text, game = _("Next: {name}"), deal_to_do(state)
        if game and game != state.history.deal.game:
            return Way(next_text.format(name=game_name(game)), "daily", f"{game.id}:{state.today}")
        for puzzle, is_solved in _puzzles(state).items():
            if not is_solved:
                label = next_text.format(name=puzzle_title(puzzle))
                return Way(label, "exercise", f"puzzle={puzzle.id} today")
    return Way(_("Back to my game"), "back") if changing.has_left_a_game(state) else None


def _puzzles(state: State) -> dict[Puzzle, bool]:
    puzzles = puzzles_of_the_day(list(shipped_puzzles().values()), state.today)
    return {each: progress.is_done(state.store, each.name) for each in puzzles}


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
    game: Game
    day: date

    def run(self, state: State) -> None:
        game, day = self.game, self.day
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
    puzzles = _puzzles(state)
    return Today(
        today=today,
        deals={each: read_day(store, each, today) for each in GAMES.values()},
        streak=daily_streak(won, today),
        best_streak=best_daily_streak(won),
        game=game,
        month=month,
        first_weekday=state.clock.first_weekday(),
        days=days,
        puzzles=puzzles,
        begun={each for each in puzzles if progress.how_far_with(store, each.name)},
    )


def _day_pressed(press: Press) -> PlayDay:
    """Its value is GAME:YYYY-MM-DD."""
    game_id, _colon, day = press.value.partition(":")
    return PlayDay(GAMES[game_id], date.fromisoformat(day))


BUTTONS: Buttons = {
    "today": lambda press: ShowToday(),
    "today-game": lambda press: ChooseCalendarGame(GAMES[press.value]),
    "today-month": lambda press: TurnMonth(int(press.value)),
    "daily": _day_pressed,
}
