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
        own, borrowed = line[: review.own_moves], line[review.own_moves :]
        if review.played is state.history:
            _go_on(state, review, len(own), borrowed)
        else:
            state.follow_ups.append(PlayPastGame(review.played.deal, own, borrowed))


def _go_on(state: State, review: Review, own_moves: int, borrowed: list[Move]) -> None:
    def play() -> None:
        state.show(review.play_mode)
        moves.rewind(state, own_moves)
        if borrowed:
            moves.play(state, borrowed, borrowed=True)

    def word() -> Question | None:
        if state.mode is not review:
            return None  # another tab has played on
        choices = Answer("cancel", _("Cancel")), Answer("play", _("Play from here"), play)
        cost = _cost(state, state.attempt)
        return Question(_("Play on from the review's moves?"), cost, choices)

    if borrowed and state.play_mode.is_saved and state.attempt.counts_at(own_moves):
        questions.ask(state, word)
    else:
        play()


class PlayPastGame(Command):
    """One from the statistics, which takes the place of its game's save."""

    deal: Deal
    own: list[Move]
    borrowed: list[Move]

    def run(self, state: State) -> None:
        attempt = state.dealer.attempt_at(History(self.deal))
        for move in self.own:
            attempt.play([move])
        for move in self.borrowed:
            attempt.play([move], borrowed=True)
        attempt.timed = not attempt.history.moves
        attempt.help.add("retry")
        changing.offer(state, attempt, warning=_cost(state, attempt) if self.borrowed else "")


def _cost(state: State, attempt: Attempt) -> str:
    return cost_of_borrowing(counted_result_of(state.store, attempt))


BUTTONS: Buttons = {"play-from-here": lambda press: PlayFromHere()}
