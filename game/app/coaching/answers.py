"""A question that takes a while to answer. Only the player's latest one is answered."""

from collections.abc import Callable

from game.app.screen import Message
from game.app.state import State
from game.words import _
from game.words.sentences import paragraph

Reply = Callable[[Message], bool]


def wait_for_reply(state: State, meanwhile: str) -> Reply:
    """Returns the way to reply, which says whether the player was still waiting."""
    state.moment.put_down()
    waiting = state.moment.advice = Message(meanwhile, "busy")

    def reply(message: Message) -> bool:
        if state.moment.advice is not waiting:
            return False
        state.moment.advice = message
        state.clear_notice()
        return True

    return reply


def failed(why: str) -> Message:
    return Message(paragraph(why, _("You can play on, and ask again.")), "refusal")


def already_over(state: State) -> Message:
    if state.history.status == "won":
        return Message(_("This game is already won."))
    return Message(_("This game is already lost."))


def return_to_the_game(state: State) -> None:
    """From a review, or from watching the coach."""
    if not state.mode.is_the_players_turn:
        state.show(state.play_mode)
