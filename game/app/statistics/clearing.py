"""Clearing the statistics of one game, or of all."""

from game.app import questions
from game.app.command import Buttons, Command
from game.app.deals import dealing
from game.app.saving import saves
from game.app.settings.backups import back_up
from game.app.state import State
from game.app.statistics.dialog import ShowStatistics
from game.play.attempt import Attempt
from game.play.history import History
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.store import statistics
from game.store.saves import saved_slots
from game.view.dialogs.question import Answer, Question
from game.words import _, ngettext
from game.words.sentences import paragraph


class ClearStatistics(Command):
    game: Game | None = None  # by default, those of all games

    def run(self, state: State) -> None:
        _ask(state, self.game, is_backed_up=False)


def _ask(state: State, game: Game | None, *, is_backed_up: bool) -> None:
    def back_up_first() -> None:
        back_up(state, then=lambda: _ask(state, game, is_backed_up=True))

    def word() -> Question:
        count = statistics.count_results(state.store, game)
        loss = ngettext(
            "This deletes {count:,} result, and any days won towards your streak.",
            "This deletes {count:,} results, and any days won towards your streak.",
            count,
        )
        answers = [Answer("cancel", _("Cancel"), lambda: _show(state, game))]
        if is_backed_up:
            advice = _("The file just downloaded can bring them back.")
        else:
            advice = _("Only a backup can bring them back.")
            answers.append(Answer("back-up", _("Back up first"), back_up_first))
        answers.append(Answer("clear", _("Clear"), lambda: _clear(state, game)))
        title = _("Clear the statistics of all games?")
        if game:
            title = _("Clear the statistics of {game}?").format(game=state.name_of(game))
        text = paragraph(loss.format(count=count), _("Games in progress stay."), advice)
        return Question(title, text, tuple(answers))

    questions.ask(state, word)


def _clear(state: State, game: Game | None) -> None:
    _put_away_finished_games(state, game)
    saves.take_up_stored_game(state)
    work = statistics.clear(state.store, game)
    state.timers.run_in_turn(work, lambda _: _show(state, game))


def _put_away_finished_games(state: State, game: Game | None) -> None:
    """Each would enter its result again when it was next opened."""
    for slot in saved_slots(state.store):
        if game not in (None, slot.game) or not (old := state.saves.peek(slot)):
            continue
        if old.own_line.status != "playing":
            deal = old.history.deal
            new = Attempt(History(deal), winnable=True)
            if not slot.day:
                new = dealing.new_attempt(state, slot.game, but=deal.number)
            new.day = slot.day
            state.saves.overwrite(new)


def _show(state: State, game: Game | None) -> None:
    state.follow_ups.append(ShowStatistics(game))


BUTTONS: Buttons = {"clear-statistics": lambda press: ClearStatistics(game_by_id(press.value))}
