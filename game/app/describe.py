"""From the state to the screen. It reads and writes no storage, and changes nothing.

What the screen needs from storage is put into the state first: see AFTER_EVERY_COMMAND.
"""

from collections.abc import Callable

from game.app.browser_events import DialogClosed
from game.app.command import Command
from game.app.deals import daily, game_on_show, new_deal
from game.app.jobs.kinds import VerdictJob
from game.app.learning import offer
from game.app.saving import storage_errors
from game.app.screen import Controls, Header, Message, Screen
from game.app.sharing import links
from game.app.state import State
from game.app.table import autoplay, ending
from game.app.table.marks import card_marks, pile_marks
from game.view.table.labels import moves_text
from game.words import _
from game.words.dates import clock_time
from game.words.sentences import paragraph

# When there is nothing else to say, the first of these that has a message is shown.
_IDLE_MESSAGES: tuple[Callable[[State], Message | None], ...] = (
    links.message,
    new_deal.message,
    offer.message,
    autoplay.message,
)


def describe(state: State) -> Screen:
    mode = state.mode
    history = mode.line if mode.is_teaching else state.history
    suggestion = mode.suggestion(state)
    message, controls = _message(state, suggestion), mode.controls(state)
    cards = card_marks(state, suggestion or Message())
    return Screen(
        position=mode.position,
        marks=pile_marks(state, message, suggestion or Message(), cards),
        card_marks=cards,
        score=mode.line.first_pass_score_at(mode.index),
        status=history.status,
        move_count=history.move_count,
        header=_header(state),
        message=message,
        tip=state.moment.tip,
        controls=controls,
        is_today_unplayed=daily.is_unplayed(state),
        ending=ending.shown(state),
        dialog=state.dialog,
        ways_back=_ways_back(state, controls),
        settings=state.settings,
    )


def _ways_back(state: State, controls: Controls) -> tuple[Command, ...]:
    ways: list[Command] = []
    if state.dialog:
        ways.append(DialogClosed(state.dialog.id))
    if controls.leave:
        ways.append(controls.leave)
    return tuple(ways)


def _header(state: State) -> Header:
    mode = state.mode
    has_clock = mode.shows_the_game_in_hand and state.settings.clock
    return Header(
        game=game_on_show.name(state),
        deal="" if mode.is_teaching else mode.line.deal.title,
        mark=mode.label(state.today),
        moves="" if mode.is_teaching else moves_text(mode.index),
        time=clock_time(state.attempt.seconds) if has_clock else "",
        verdict=_verdict(state),
        warning=storage_errors.warning(state),
        way_back=_("Back to my game") if game_on_show.has_way_back(state) else "",
    )


def _verdict(state: State) -> str:
    if not state.settings.always_verdict:
        return ""
    match state.moment.verdict:
        case "winnable":
            return _("Still winnable: yes")
        case "lost":
            return _("Still winnable: no")
        case "unknown":
            return _("Still winnable: not known")
    return _("Still winnable: …") if state.jobs.is_running(VerdictJob) else ""


def current_message(state: State) -> Message:
    return _message(state, state.mode.suggestion(state))


def _message(state: State, suggestion: Message | None) -> Message:
    notice = state.notice
    if state.mode.is_teaching and suggestion:
        return suggestion._replace(text=paragraph(notice.text if notice else "", suggestion.text))
    if notice:
        return notice
    if state.moment.prompt:
        return Message(state.moment.prompt)
    if suggestion:
        return suggestion
    if state.mode.is_the_players_turn:
        for idle_message in _IDLE_MESSAGES:
            if message := idle_message(state):
                return message
    return Message()
