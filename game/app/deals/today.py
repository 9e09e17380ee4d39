"""The deals of the day: the Today dialog, its calendar, and the mark on its button."""

from datetime import date, timedelta

from game.app.deals import changing as games
from game.app.screen import Dialog, Message
from game.app.state import State
from game.play.deal import Deal
from game.play.statistics import best_daily_streak, daily_streak
from game.play.winnable import DAYS_BACK, daily_number
from game.rules.catalogue import GAMES, TRAITS, Game
from game.store.days import days_won, read_day
from game.view.controls import options_markup


def show(state: State) -> None:
    game = state.table.position.game
    _show(state, GAMES[TRAITS.of(game).head] if game.is_house else game, state.today)


def choose_game(state: State, game_id: str) -> None:
    if shown := _shown(state):
        _show(state, GAMES[game_id], shown[1])


def turn_month(state: State, step: str) -> None:
    if shown := _shown(state):
        game, month = shown
        _show(state, game, month + timedelta(31 if int(step) > 0 else -1))


def play(state: State, which: str) -> None:
    """`which` is GAME:YYYY-MM-DD, or nothing for today's deal of the game on the table."""
    game_id, _, iso_day = which.partition(":")
    game = GAMES.get(game_id, state.table.position.game)
    if game.is_house:
        show(state)
        return
    day = date.fromisoformat(iso_day) if iso_day else state.today
    was_begun = games.take_up(state, Deal.numbered(game, daily_number(game, day.toordinal())))
    if was_begun and day == state.today:
        state.notice = Message("This is today's deal")


def keep_current(state: State) -> None:
    """After every command, and so at midnight too. Storage is read only when it may have news."""
    today = state.today
    if state.today_read == today:
        return
    was_read, state.today_read, zone = state.today_read, today, state.clock.now().tzinfo
    days = (read_day(state.store, game, today, zone) for game in GAMES.values())
    state.today_waits = not any(day.is_played for day in days)
    if shown := _shown(state):
        game, month = shown
        _show(state, game, today if was_read and month == was_read.replace(day=1) else month)


def _shown(state: State) -> tuple[Game, date] | None:
    if not (dialog := state.open_dialog("today")):
        return None
    game_id, _, month = dialog.subject.partition(":")
    return GAMES[game_id], date.fromisoformat(month)


def _show(state: State, game: Game, in_month: date) -> None:
    from game.view.dialogs import today as page  # not at start-up

    store, today, zone = state.store, state.today, state.clock.now().tzinfo
    earliest = today - timedelta(DAYS_BACK)
    month = max(earliest, min(today, in_month)).replace(day=1)
    dates = [day for day in page.days_of(month) if earliest <= day <= today]
    won = days_won(store)
    markup = {
        "today-deals": page.deals_markup(
            {each: read_day(store, each, today, zone) for each in GAMES.values()},
            daily_streak(won, today),
            best_daily_streak(won),
        ),
        "today-game": options_markup({each.id: each.name for each in GAMES.values()}),
        "calendar": page.calendar_markup(
            game, month, today, [read_day(store, game, day, zone) for day in dates]
        ),
    }
    texts = {"today-date": page.date_text(today), "month": page.month_text(month)}
    state.dialog = Dialog("today", texts, markup, {"today-game": game.id}, f"{game.id}:{month}")
