"""Leaving a review, to play on from the position that it shows."""

from game.app import questions
from game.app.command import Buttons, Command
from game.app.deals import changing
from game.app.review.review import Review, ReviewCommand
from game.app.state import State
from game.app.table import moves
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import day_of
from game.rules.moves import Move
from game.store.results import counted_result_of
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import cost_of_borrowing
from game.words import _


class PlayFromHere(ReviewCommand):
    def catches_up(self, state: State) -> bool:
        review = state.mode_as(Review)
        return review is not None and review.played is state.history

    def run_in(self, review: Review, state: State) -> None:
        line = review.line.moves[: review.index]
        played, added = line[: review.shared_moves], line[review.shared_moves :]
        if review.played is state.history:
            _go_on(state, review, len(played), added)
        else:
            deal = review.played.deal
            state.follow_ups.append(PlayPastGame(deal, played, added, review.is_borrowed))


def _go_on(state: State, review: Review, moves_kept: int, added: list[Move]) -> None:
    """Moves that the player found in the review are their own, though found with help."""

    def play() -> None:
        state.show(review.play_mode)
        moves.rewind(state, moves_kept)
        if added:
            state.attempt.help.add("hint")
            moves.play(state, added, borrowed=review.is_borrowed)

    def word() -> Question | None:
        if state.mode is not review:
            return None  # another tab has played on
        choices = Answer("cancel", _("Cancel")), Answer("play", _("Play from here"), play)
        cost = _cost(state, state.attempt)
        return Question(_("Play on from the solver's moves?"), cost, choices)

    if review.is_borrowed and state.play_mode.is_saved and state.attempt.counts_at(moves_kept):
        questions.ask(state, word)
    else:
        play()


class PlayPastGame(Command):
    """One from the statistics, which takes the place of its game's save, or its day's."""

    deal: Deal
    played: list[Move]
    added: list[Move]  # in the review
    is_borrowed: bool  # they are the solver's

    def run(self, state: State) -> None:
        attempt = state.dealer.attempt_at(History(self.deal))
        for move in self.played:
            attempt.play([move])
        for move in self.added:
            attempt.play([move], borrowed=self.is_borrowed)
        attempt.day = day_of(self.deal, state.today)
        attempt.timed = not attempt.history.moves
        attempt.help.add("retry")
        changing.offer(state, attempt, warning=_cost(state, attempt) if self.is_borrowed else "")


def _cost(state: State, attempt: Attempt) -> str:
    return cost_of_borrowing(counted_result_of(state.store, attempt))


BUTTONS: Buttons = {"play-from-here": lambda press: PlayFromHere()}
