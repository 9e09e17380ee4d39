"""A lesson on the table. Its step follows from the moves, so undo and a reload keep it right."""

from datetime import date

from game.app import extras
from game.app.deals.changing import BackToMyGame, SwitchGame
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.play.attempt import Attempt
from game.rules.position import Position
from game.words import _


class Learning(PlayMode):
    stored_as = "guided"
    is_a_try = False
    allows_autoplay = False
    has_par = False

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._message: Message | None = None
        self._message_is_for: Position | None = None

    def label(self, today: date) -> str:
        return _("lesson")

    def suggestion(self, state: State) -> Message | None:
        if self.is_teaching:
            return state.moment.advice or self._message
        return super().suggestion(state) or self._message

    def after_command(self, state: State) -> None:
        """After a reload the table is back a moment before the lessons have arrived."""
        if self._message_is_for is not self.position and extras.are_here(state):
            self._message_is_for = self.position
            self._find_step()

    def _find_step(self) -> None:
        from game.view.lessons import FAREWELL, step_for

        step, game = step_for(self.line), self.position.game
        self.is_teaching = step is not None
        if step is None:
            play = Action(_("Play"), SwitchGame(game))
            self._message = Message(_(FAREWELL[game.id]), actions=(play,))
            return
        self._message = Message(
            step.text,
            "hint",
            (Action(_("Skip"), BackToMyGame()),),
            step.move,
            cards=dict.fromkeys(step.twins, "twin"),
            piles=step.piles,
        )
