"""Changing what is on the table. The player is asked first if that would cost them a game."""

from typing import Literal

from game.app import questions
from game.app.command import Buttons, Command
from game.app.cues import Announce, DealCards
from game.app.deals import dealing
from game.app.modes import Looking, Playing, PlayMode
from game.app.saving import saves
from game.app.screen import Message
from game.app.state import State
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.record import read_game, write_link
from game.play.results import is_at_stake
from game.rules.catalogue import Game
from game.store import house_rules
from game.store.results import counted_result_of, result_of
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import cost_of_giving_up, progress
from game.view.results.targets import to_beat_sentence
from game.words import _
from game.words.sentences import paragraph

Source = Literal["link", "record"]


def switch(state: State, game: Game) -> None:
    """Resume this game, or deal it. The game that is left stays saved."""
    resume(state, game)
    state.saves.make_current(game)


def resume(state: State, game: Game) -> None:
    mode = state.play_mode if _is_in_hand(state, game) else dealing.saved_or_new(state, game)
    put_on_the_table(state, mode)


def put_on_the_table(state: State, mode: PlayMode) -> None:
    _show(state, mode)
    saves.save(state)


def take_up(state: State, deal: Deal) -> bool:
    """Go on with this deal if it is under way, and return True. Else offer it."""
    saved = _saved(state, deal.game)
    if saved and saved.history.deal == deal and saved.history.status == "playing":
        switch(state, deal.game)
        return True
    offer_deal(state, deal)
    return False


def offer_deal(state: State, deal: Deal) -> None:
    offer(state, state.dealer.attempt_at(History(deal)))


def offer(
    state: State, attempt: Attempt, *, source: Source | None = None, warning: str = ""
) -> None:
    """Put this in place of its game's save. One with a `source` may instead be only looked at."""
    game = attempt.history.deal.game
    saved = _saved(state, game)
    if saved and _is_the_same_game(saved, attempt):
        switch(state, game)
        if attempt.to_beat:
            state.attempt.to_beat = attempt.to_beat
            saves.save(state)
            state.notice = Message(to_beat_sentence(attempt.to_beat))
        return
    if not warning and not _cost_of_replacing(state, saved):
        _begin(state, attempt)
        return
    asked_about = saved and saved.history.deal

    def word() -> Question | None:
        saved = _saved(state, game)
        if not source and (saved and saved.history.deal) != asked_about:
            return None  # another tab has dealt already
        return _question(state, attempt, _cost_of_replacing(state, saved), source, warning)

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
    if source:
        holds = _("In the link: {game}.") if source == "link" else _("In the record: {game}.")
        holds = holds.format(game=progress(history, state.name_of(history.deal.game)))
        link = write_link(history, with_moves=True, to_beat=attempt.to_beat)
        looking = Looking(attempt)
        answers.append(Answer("look", _("Just look"), lambda: put_on_the_table(state, looking)))
    if cost:
        title, label = _("Replace the game in progress?"), _("Give it up")
    else:
        title, label = _("Play this game?"), _("Play it")
    answers.append(Answer("replace", label, lambda: _begin(state, attempt)))
    return Question(title, paragraph(holds, cost, warning), tuple(answers), link)


def _cost_of_replacing(state: State, saved: Attempt | None) -> str:
    if saved and is_at_stake(saved, counted := counted_result_of(state.store, saved)):
        return cost_of_giving_up(saved, counted, state.name_of(saved.history.deal.game))
    return ""


def _begin(state: State, attempt: Attempt) -> None:
    deal = attempt.history.deal
    if old := _saved(state, deal.game):
        saves.record(state, old)
    if result_of(state.store, deal) or (old and old.history.turns and old.history.deal == deal):
        attempt.help.add("retry")
    if deal.game.is_house and house_rules.own_name(state.store, deal.game) is None:
        house_rules.keep(state.store, deal.game, "")  # so that the chooser leads back to it
    _show(state, Playing(attempt))
    saves.save_as_played(state)


def _show(state: State, mode: PlayMode) -> None:
    if mode is not state.play_mode:
        deal = mode.attempt.history.deal
        state.cue(DealCards())
        state.cue(Announce(deal.full_title(state.name_of(deal.game))))
    state.show(mode)


def _is_in_hand(state: State, game: Game) -> bool:
    return state.play_mode.is_saved and state.history.deal.game == game


def _saved(state: State, game: Game) -> Attempt | None:
    return state.attempt if _is_in_hand(state, game) else state.saves.peek(game)


class SwitchGame(Command):
    game: Game

    def run(self, state: State) -> None:
        switch(state, self.game)


class BackToMyGame(Command):
    """From a link or a lesson."""

    def run(self, state: State) -> None:
        resume(state, state.own_game)


BUTTONS: Buttons = {
    "game": lambda press: SwitchGame(read_game(press.value)),
    "back": lambda press: BackToMyGame(),
}
