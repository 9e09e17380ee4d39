"""Changing what is on the table. The player is asked first if that would cost them a game."""

from typing import Literal

from game.app import questions
from game.app.command import Buttons, Command
from game.app.cues import Announce, DealCards
from game.app.deals import dealing
from game.app.modes import Looking, Playing, PlayMode
from game.app.saving import saves
from game.app.state import State
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.performance import Challenge
from game.play.record import read_game, write_link
from game.play.results import is_at_stake
from game.play.winnable import day_of
from game.rules.catalogue import Game
from game.store import house_rules
from game.store.results import counted_result_of, is_a_second_try
from game.store.saves import Slot, clear_old_tables, slot_of
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import cost_of_giving_up, progress
from game.words import _
from game.words.sentences import paragraph

Source = Literal["link", "record", "table"]  # the last is one that is being looked at already


def switch(state: State, slot: Slot) -> None:
    """Resume this game, or deal it. The game that is left stays saved."""
    resume(state, slot)
    state.saves.make_current(slot)


def resume(state: State, slot: Slot) -> None:
    mode = state.play_mode if _is_in_hand(state, slot) else dealing.saved_or_new(state, slot)
    put_on_the_table(state, mode)


def put_on_the_table(state: State, mode: PlayMode) -> None:
    _show(state, mode)
    saves.save(state)


def take_up(state: State, attempt: Attempt) -> None:
    """Go on with the game at its day's table, if there is one. Else begin this attempt there."""
    saved = _saved(state, slot_of(attempt))
    if saved and saved.history.status == "playing":
        _go_on(state, attempt)
    else:
        _begin(state, attempt)


def _go_on(state: State, offered: Attempt) -> None:
    """With the saved game, which takes over any score to beat."""
    switch(state, slot_of(offered))
    if offered.to_beat:
        state.attempt.to_beat = offered.to_beat
        saves.save(state)


def offer(
    state: State,
    attempt: Attempt,
    *,
    source: Source | None = None,
    warning: str = "",
    agreed: str = "",
) -> None:
    """Put this in place of the save in its slot. A link or record may be only looked at.

    `agreed` is the cost that the player has been shown already, and is not asked about again.
    """
    slot = slot_of(attempt)
    saved = _saved(state, slot)
    if saved and _is_the_same_game(saved, attempt):
        _go_on(state, attempt)
        return
    if not warning and cost_of_replacing(state, slot) in ("", agreed):
        _begin(state, attempt, source)
        return
    asked_about = saved and saved.history.deal

    def word() -> Question | None:
        saved = _saved(state, slot)
        if not source and (saved and saved.history.deal) != asked_about:
            return None  # another tab has dealt already
        return _question(state, attempt, cost_of_replacing(state, slot), source, warning)

    questions.ask(state, word)


def _is_the_same_game(saved: Attempt, offered: Attempt) -> bool:
    """A friend's score, with no moves, can be taken up by a game that is already under way."""
    if saved.history.deal != offered.history.deal:
        return False
    is_a_challenge = offered.to_beat is not None and not offered.history.moves
    return is_a_challenge or saved.history.moves == offered.history.moves


def _question(
    state: State, attempt: Attempt, cost: str, source: Source | None, warning: str
) -> Question:
    history, holds, link = attempt.history, "", ""
    answers = [Answer("keep", _("Keep playing"))]
    if source in ("link", "record"):
        holds = _("In the link: {game}.") if source == "link" else _("In the record: {game}.")
        holds = holds.format(game=progress(history, state.name_of(history.deal.game)))
        link = write_link(history, with_moves=True, to_beat=attempt.to_beat)
        looking = Looking(attempt)
        answers.append(Answer("look", _("Just look"), lambda: put_on_the_table(state, looking)))
    if cost:
        title, label = _("Replace the game in progress?"), _("Give it up")
    else:
        title, label = _("Play this game?"), _("Play it")
    answers.append(Answer("replace", label, lambda: _begin(state, attempt, source)))
    return Question(title, paragraph(holds, cost, warning), tuple(answers), link)


def give_up(state: State, slot: Slot) -> None:
    """A new deal takes its place, on the table too if that is where it was."""
    if saved := _saved(state, slot):
        fresh = dealing.new_attempt(state, slot.game, but=saved.history.deal.number)
        if _is_in_hand(state, slot):
            _begin(state, fresh)
        else:
            saves.record(state, saved)
            state.saves.overwrite(fresh)


def cost_of_replacing(state: State, slot: Slot) -> str:
    """Empty if nothing would be lost."""
    saved = _saved(state, slot)
    if saved and is_at_stake(saved, counted := counted_result_of(state.store, saved)):
        return cost_of_giving_up(saved, counted, state.name_of(saved.history.deal.game))
    return ""


def _begin(state: State, attempt: Attempt, source: Source | None = None) -> None:
    deal = attempt.history.deal
    if old := _saved(state, slot_of(attempt)):
        saves.record(state, old)
    was_begun = old and old.is_begun and old.history.deal == deal
    if was_begun or is_a_second_try(state.store, attempt):
        attempt.help.add("retry")
    if source and deal.game.is_house and house_rules.own_name(state.store, deal.game) is None:
        house_rules.keep(state.store, deal.game, "")  # so that the chooser leads back to it
    if attempt.day:
        clear_old_tables(state.store, deal.game, state.today)
    _show(state, Playing(attempt))
    saves.save_as_played(state)


def _show(state: State, mode: PlayMode) -> None:
    if mode is not state.play_mode:
        deal = mode.attempt.history.deal
        state.cue(DealCards())
        state.sound("riffle")
        state.cue(Announce(deal.full_title(state.name_of(deal.game))))
    state.show(mode)


def _is_in_hand(state: State, slot: Slot) -> bool:
    return state.play_mode.is_saved and slot_of(state.attempt) == slot


def _saved(state: State, slot: Slot) -> Attempt | None:
    return state.attempt if _is_in_hand(state, slot) else state.saves.peek(slot)


def has_left_a_game(state: State) -> bool:
    """For the day's table that the player is at."""
    return bool(state.attempt.day) and state.saves.has(Slot(state.own_game))


class SwitchGame(Command):
    game: Game

    def run(self, state: State) -> None:
        switch(state, Slot(self.game))


class BackToMyGame(Command):
    """From a link, or from a day's table to the ordinary game."""

    def run(self, state: State) -> None:
        if state.play_mode.is_saved and state.attempt.day:
            switch(state, Slot(state.own_game))
        else:
            resume(state, state.own_slot)


BUTTONS: Buttons = {
    "game": lambda press: SwitchGame(read_game(press.value)),
    "back": lambda press: BackToMyGame(),
}


def play_deal(
    state: State,
    deal: Deal,
    to_beat: Challenge | None = None,
    source: Source | None = None,
) -> None:
    attempt = state.dealer.attempt_at(History(deal))
    attempt.day, attempt.to_beat = day_of(deal, state.today), to_beat
    if attempt.day:
        take_up(state, attempt)
    else:
        offer(state, attempt, source=source)
