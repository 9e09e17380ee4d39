"""Sending a result to a friend. The link holds the deal and the score to beat, and no move."""

from contextlib import suppress
from datetime import date

from game.app.command import Buttons, Command, DialogCommand, Event
from game.app.cues import Copy, OpenShareSheet
from game.app.state import State
from game.app.statistics.replays import deal_named
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_record, write_link
from game.play.results import Result, own_result
from game.play.winnable import day_of
from game.store.results import replay_named, result_of
from game.view.dialogs.day_result import DayResult
from game.view.dialogs.shared_result import SharedResult
from game.view.results.shared import shared_text


class ShareResult(Command):
    """Share the result of the game in hand."""

    def run(self, state: State) -> None:
        attempt = state.attempt
        result = own_result(attempt, attempt.history, 0) if attempt.counts else None
        _share(state, attempt.history.deal, attempt.day, result, attempt.history)


class ShareDay(DialogCommand):
    """Share the day's result that is on show."""

    def run(self, state: State) -> None:
        if shown := state.dialog_as(DayResult):
            line = _kept_line(state, shown.replay)
            _share(state, shown.deal, shown.day.day, shown.day.result, line)


class ShareStored(Command):
    name: str  # GAME:DEAL

    def run(self, state: State) -> None:
        if deal := deal_named(state, self.name):
            result = result_of(state.store, deal)
            is_of_a_day = result is not None and not result.apart
            played_on = state.clock.date_at(result.at) if result else state.today
            day = day_of(deal, played_on) if is_of_a_day else None
            _share(state, deal, day, result, _kept_line(state, self.name))


def _kept_line(state: State, name: str) -> History | None:
    with suppress(RecordError):
        if replay := replay_named(state.store, name):
            return read_record(replay.link)
    return None


def _share(
    state: State, deal: Deal, day: date | None, result: Result | None, line: History | None
) -> None:
    """The text waits behind the share sheet, for whoever would sooner copy it."""
    to_beat = result.as_challenge if result else None
    link = state.address + write_link(History(deal), with_moves=False, to_beat=to_beat)
    text = f"{shared_text(deal, day, result, line)}\n{link}"
    state.open(SharedResult(text))
    state.cue(OpenShareSheet(text))


class CopyResult(DialogCommand):
    def run(self, state: State) -> None:
        _copy(state)


class NotShared(Event):
    """The browser has no share sheet, so the text is copied instead."""

    def run(self, state: State) -> None:
        _copy(state)


def _copy(state: State) -> None:
    if shown := state.dialog_as(SharedResult):
        state.update_dialog(shown.but(was_copied=None))
        state.cue(Copy(shown.text))


BUTTONS: Buttons = {
    "share-result": lambda press: ShareResult(),
    "share-day": lambda press: ShareDay(),
    "share-stored": lambda press: ShareStored(press.value),
    "copy-result": lambda press: CopyResult(),
}
