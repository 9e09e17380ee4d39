"""Reviewing a past game, or playing its deal again."""

from game.app import questions
from game.app.command import Buttons, Command
from game.app.deals import changing
from game.app.review.mode import OpenReview
from game.app.state import State
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_game, read_record
from game.store.results import replay_named
from game.words import _
from game.words.sentences import as_sentence, paragraph


class ReviewResult(Command):
    name: str  # GAME:DEAL

    def run(self, state: State) -> None:
        if history := _replay(state, self.name):
            state.follow_ups.append(OpenReview(history))


class DealAgain(Command):
    name: str  # GAME:DEAL

    def run(self, state: State) -> None:
        if deal := deal_named(state, self.name):
            changing.play_deal(state, deal)


def deal_named(state: State, name: str) -> Deal | None:
    """If it cannot be found, the player is told why."""
    game_id, _colon, key = name.partition(":")
    try:
        return Deal.numbered(read_game(game_id), read_deal_number(key))
    except RecordError:  # the player's own deck, which only its replay holds
        history = _replay(state, name)
        return history.deal if history else None


def _replay(state: State, name: str) -> History | None:
    """If there is none, the player is told why."""
    why = _("Its moves are no longer kept.")
    try:
        if replay := replay_named(state.store, name):
            return read_record(replay.link)
    except RecordError as error:
        why = paragraph(_("Its moves are damaged."), as_sentence(str(error)))
    questions.tell(state, _("This game cannot be replayed"), why)
    return None


BUTTONS: Buttons = {
    "review-result": lambda press: ReviewResult(press.value),
    "deal-again": lambda press: DealAgain(press.value),
}
