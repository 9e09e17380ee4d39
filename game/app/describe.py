"""From the state to the screen. `describe` touches no storage, and changes nothing."""

from typing import NamedTuple

from game.app.browser_events import DialogClosed
from game.app.command import Command
from game.app.deals import changing, new_deal, today
from game.app.jobs.kinds import VerdictJob
from game.app.learning import offer
from game.app.saving import storage_errors
from game.app.screen import Controls, Header, Message, Screen
from game.app.sharing import links
from game.app.state import State
from game.app.table import ending
from game.app.table.marks import card_marks, pile_marks
from game.view.results.track import track_of
from game.view.table.labels import moves_text
from game.words import _
from game.words.dates import clock_time
from game.words.sentences import paragraph


class Stored(NamedTuple):
    """What the screen needs from storage."""

    game_name: str  # the player may have named their house rules
    is_own_game_waiting: bool  # behind a day's table
    is_today_unplayed: bool
    has_better_deal: bool


def read_stored(state: State) -> Stored:
    return Stored(
        game_name=state.name_of(state.mode.line.deal.game),
        is_own_game_waiting=changing.has_left_a_game(state),
        is_today_unplayed=today.is_unplayed(state),
        has_better_deal=new_deal.has_better_deal(state),
    )


def describe(state: State, stored: Stored) -> Screen:
    mode = state.mode
    history = mode.line if mode.is_teaching else state.history
    suggestion = mode.suggestion(state)
    message, controls = _message(state, stored, suggestion), mode.controls(state)
    cards, result = card_marks(state, suggestion or Message()), ending.shown(state)
    return Screen(
        position=mode.position,
        pick_up=state.moment.pick_up,
        marks=pile_marks(state, message, suggestion or Message(), cards),
        card_marks=cards,
        track=track_of(state.attempt) if mode.shows_the_game_in_hand and not result else None,
        status=history.status,
        move_count=history.move_count,
        header=_header(state, stored),
        message=message,
        tip=state.moment.tip,
        controls=controls,
        is_today_unplayed=stored.is_today_unplayed,
        ending=result,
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


def _header(state: State, stored: Stored) -> Header:
    mode = state.mode
    has_clock = mode.shows_the_game_in_hand and state.settings.clock
    is_away = stored.is_own_game_waiting or not state.play_mode.is_saved
    has_way_back = is_away and not mode.is_teaching  # a lesson has its own Close
    return Header(
        game=stored.game_name,
        deal="" if mode.is_teaching else mode.line.deal.title,
        mark=mode.label(state.today),
        moves="" if mode.is_teaching else moves_text(mode.index),
        time=clock_time(state.attempt.seconds) if has_clock else "",
        verdict=_verdict(state),
        warning=storage_errors.warning(state),
        way_back=_("Back to my game") if has_way_back else "",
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


def _message(state: State, stored: Stored, suggestion: Message | None) -> Message:
    notice, prompt = state.notice, state.moment.prompt
    if state.mode.is_teaching and suggestion:
        text, asked = paragraph(notice.text if notice else "", suggestion.text), notice or prompt
        actions = (*asked.actions, *suggestion.actions) if asked else suggestion.actions
        return suggestion._replace(text=text, actions=actions)
    if notice:
        return notice
    if prompt:
        return prompt
    if suggestion:
        return suggestion
    if not state.mode.is_the_players_turn:
        return Message()
    return (
        links.message(state)
        or new_deal.message(state, stored.has_better_deal)
        or offer.message(state)
        or Message()
    )
