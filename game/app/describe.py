"""From the state to the screen. It changes nothing, so no two parts of a screen can disagree."""

from game.app import result_text
from game.app.deals import new_deal as new_deal_text
from game.app.jobs.queue import PAR
from game.app.modes import (
    COACH_FAILED,
    PAR_ASKED,
    Learning,
    Looking,
    Playing,
    PlayMode,
    Reviewing,
    Watching,
)
from game.app.review.messages import describe_step
from game.app.screen import Action, Controls, Header, Message, Outcome, Screen, Scrubber
from game.app.state import State
from game.app.table.marks import card_marks, pile_marks
from game.play.attempt import Attempt
from game.play.winnable import day_of
from game.store.results import counted_result_of
from game.view.medals import performance_text
from game.view.table.labels import clock_time, counted, day_text


def describe(state: State) -> Screen:
    mode, history = state.mode, state.table.history
    suggestion = describe_step(mode) if isinstance(mode, Reviewing) else mode.suggestion
    message = _message(state, _par(state) if suggestion is PAR_ASKED else suggestion)
    return Screen(
        position=state.mode.position,
        marks=pile_marks(state, message, suggestion or Message()),
        card_marks=card_marks(state, suggestion or Message()),
        score=mode.line.first_pass_score_at(mode.index),
        status=history.status,
        move_count=history.move_count,
        header=_header(state),
        message=message,
        controls=_controls(state),
        outcome=_outcome(state),
        dialog=state.dialog,
        settings=state.settings,
    )


def _header(state: State) -> Header:
    mode, table = state.mode, state.table
    warning = "Not saved" if state.store.trouble else ""
    way_back = "" if isinstance(table, Playing) else "Back to my game"
    if isinstance(mode, Reviewing):
        deal, moves = mode.line.deal, counted(mode.index, "move")
        return Header(
            state.name_of(deal.game),
            deal.title,
            "hindsight" if mode.in_hindsight else "review",
            moves,
            "",
            "",
            warning,
            way_back,
        )
    deal, badge = table.history.deal, table.moment.badge
    return Header(
        state.name_of(deal.game),
        deal.title,
        _deal_mark(state, table),
        counted(table.history.move_count, "move"),
        clock_time(table.attempt.seconds) if state.settings["clock"] else "",
        f"Still winnable: {badge}" if badge and state.settings["always_verdict"] else "",
        warning,
        way_back,
    )


def _deal_mark(state: State, table: PlayMode) -> str:
    attempt = table.attempt
    if isinstance(table, Looking):
        return "just looking"
    if isinstance(table, Learning):
        return "lesson"
    if not attempt.counts:
        return "not counted"
    if mark := _daily_mark(state, attempt):
        return mark
    # Only the deal is known to be winnable, and not any position that follows.
    return attempt.level or (
        "winnable" if attempt.winnable and not table.history.move_count else ""
    )


def _daily_mark(state: State, attempt: Attempt) -> str:
    today, is_over = state.today, attempt.history.status != "playing"
    day = day_of(attempt.history.deal, today)
    if day == today:
        return "deal of the day"
    if daily := attempt.daily if is_over else attempt.daily_as_of(today):
        return f"deal of {day_text(daily)}"
    return f"deal of {day_text(day.isoformat())}, late" if day else ""


def _message(state: State, suggestion: Message | None) -> Message:
    mode, notice = state.mode, state.notice
    if isinstance(mode, Learning) and mode.lesson and suggestion:  # nothing takes a lesson away
        aside = notice.text.rstrip(".") + ". " if notice else ""
        return suggestion._replace(text=aside + suggestion.text)
    if notice:
        return notice
    if prompt := state.table.moment.prompt:
        return Message(prompt)
    if suggestion:
        return suggestion
    game = mode.position.game
    is_new = isinstance(mode, Playing) and not mode.line.turns
    attempt = state.table.attempt
    if isinstance(mode, PlayMode) and attempt.to_beat and not mode.line.turns:
        return Message(result_text.to_beat(attempt.to_beat))
    if is_new and (about_the_deal := new_deal_text.message(state)):
        return about_the_deal
    if is_new and not state.settings.get(f"{game.id}_guide_offered", True):
        actions = Action("Show me", "guide", game.id), Action("Skip", "decline-guide", game.id)
        return Message("New to this game? It takes a minute to learn.", "", actions)
    if (
        isinstance(mode, Playing)
        and mode.history.turns_done in mode.autoplay_offer
        and mode.history.status == "playing"
    ):
        actions = Action("Turn on", "autoplay", "safe"), Action("No thanks", "autoplay", "off")
        return Message("Auto-play can send safe cards home for you.", "", actions)
    return Message()


def _par(state: State) -> Message:
    attempt = state.table.attempt
    if not attempt.par:
        return PAR_ASKED if PAR in state.jobs else COACH_FAILED
    text = f"Par, from the coach's own play of this deal, is {performance_text(attempt.par)}."
    return Message(f"{text} {result_text.to_beat(attempt.to_beat)}." if attempt.to_beat else text)


def _controls(state: State) -> Controls:
    mode = state.mode
    if isinstance(mode, Watching):
        return Controls("watch", paused=mode.paused)
    if isinstance(mode, Reviewing):
        is_trying = mode.branch and not mode.branch.is_a_win
        line, place = (mode.played, mode.own_moves) if is_trying else (mode.line, mode.index)
        return Controls("review", scrubber=Scrubber(place, line.move_count, mode.chart))
    return Controls(
        "play", bool(mode.line.turns_done), mode.line.can_redo, today_waits=state.today_waits
    )


def _outcome(state: State) -> Outcome | None:
    table = state.table_in_hand
    if not table or table.history.status == "playing" or table.moment.outcome_closed:
        return None
    counted_result = (
        counted_result_of(state.store, table.attempt) if isinstance(table, Playing) else None
    )
    return result_text.outcome(table.attempt, counted_result, table.moment.achievements)
