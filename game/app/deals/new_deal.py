"""What is said of a deal before its first move: its level, and any want of a winnable one."""

from game.app.jobs.queue import FIND
from game.app.screen import Action, Message
from game.app.state import State
from game.play.winnable import LEVELS, has_levels


def message(state: State) -> Message | None:
    attempt, (game, _, number) = state.table.attempt, state.table.history.deal
    if attempt is state.just_dealt and has_levels(game):
        return _levels(state.level_for(game), attempt.level)
    if not game.is_house or attempt.winnable or not state.settings["winnable_deals"]:
        return None
    text = "This deal is not known to be winnable."
    if state.dealer.unplayed(game, number):
        return Message(text, "", (Action("Deal one that is", "new-deal"),))
    return (
        Message(f"{text} Looking for one that is", "busy") if FIND in state.jobs else Message(text)
    )


def _levels(wanted: str, dealt: str) -> Message:
    others = (each for each in ("any", *LEVELS) if each != (wanted or "any"))
    actions = tuple(Action(each.capitalize(), "level", each) for each in others)
    if wanted and dealt != wanted:
        return Message(f"No {wanted} deal is ready yet. Or try:", "", actions)
    return Message(f"{wanted.capitalize() or 'New'} deal. Or try:", "", actions)
