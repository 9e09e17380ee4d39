"""A lesson on the table, one step at a time."""

from collections.abc import Sequence
from datetime import date

from game.app.command import Command
from game.app.deals.changing import SwitchGame
from game.app.learning.exercise import Exercise, GoOn, LeaveExercise, Opener
from game.app.modes import PlayMode
from game.app.screen import Action, Caption, CardMark, Message
from game.app.state import State
from game.play.automatic import finishing_moves
from game.reasons.ideas import Idea
from game.rules import engine
from game.rules.cards import Card, code
from game.rules.catalogue import RESERVES
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.store import progress
from game.view.coaching.hints import what_to_do
from game.view.learning.course import lesson_title, lessons_of
from game.view.learning.lesson import Lesson, Step
from game.view.learning.shown import ShownCards, waste_row
from game.view.learning.slips import slip_sentence
from game.words import _

WASTE_SHOWN = 5  # cards, in the lesson about digging


class Learning(Exercise):
    def __init__(
        self, play_mode: PlayMode, opener: Opener, lesson: Lesson, step_index: int, way_back: str
    ) -> None:
        """`way_back` is the bookmark of the puzzle that it was opened from, if there is one."""
        self.lesson, self.way_back = lesson, way_back
        self.step_index = min(step_index, len(self.steps) - 1)
        super().__init__(play_mode, opener, lesson.history_before(self.step_index))

    @property
    def steps(self) -> list[Step]:
        """Not kept, as the language can change."""
        return self.lesson.write()

    @property
    def step(self) -> Step:
        return self.steps[self.step_index]

    @property
    def is_over(self) -> bool:
        return self.step_index == len(self.steps) - 1

    @property
    def wants_a_move(self) -> bool:
        return bool(self.step.move)

    @property
    def marks_what_fits(self) -> bool:
        """Otherwise only the card being taught stands out."""
        return self.step.is_a_try

    @property
    def bookmark(self) -> str:
        return f"{self.lesson.name} {self.step_index} {self.way_back}".rstrip()

    def label(self, today: date) -> str:
        return _("{title}: step {number} of {count}").format(
            title=lesson_title(self.lesson), number=self.step_index + 1, count=len(self.steps)
        )

    def suggestion(self, state: State) -> Message:
        step = self.step
        move = None if step.is_a_try else step.move_in(self.position)
        return state.moment.advice or Message(
            step.text,
            "hint",
            self._actions(),
            move,
            cards=self._marked_cards(),
            piles=RESERVES,  # so that Puss's show their numbers
            caption=self._caption(move),
            shown=self.shown_cards(),
        )

    def _actions(self) -> tuple[Action, ...]:
        if self.wants_a_move:
            return ()
        if not self.is_over:
            return (Action(_("Next"), GoOn()),)
        play = Action(_("Play a game"), self._to_a_game())
        if self.lesson == lessons_of(self.lesson.game)[-1]:
            return Action(_("Try a puzzle"), self.opener(f"puzzles:{self.lesson.game.id}:")), play
        lessons = lessons_of(self.lesson.game)
        following = lessons[lessons.index(self.lesson) + 1]
        return Action(_("Next lesson"), self.opener(following.name)), play

    def _to_a_game(self) -> Command:
        """The one that the lesson was taken from, if it will do, as that may be a day's deal."""
        in_hand = self.play_mode.attempt.history
        will_do = in_hand.deal.game == self.lesson.game and in_hand.status == "playing"
        return LeaveExercise() if will_do and not self.way_back else SwitchGame(self.lesson.game)

    def _marked_cards(self) -> dict[Card, CardMark]:
        plait = self.position.piles.get("plait", ())
        return {card: "twin" for card in plait if code(card) in self.step.marked}

    def _caption(self, move: Move | None) -> Caption:
        step = self.step
        moved = (move.source or "stock", move.target or "stock") if move else ()
        return Caption(step.beside, (*step.speaks_of, *moved))

    def shown_cards(self) -> ShownCards | None:
        if self.lesson.idea != Idea.DIG:
            return None
        return ShownCards((waste_row(self.position, WASTE_SHOWN),))

    def try_moves(self, state: State, moves: Sequence[Move]) -> None:
        """Only a try says why a move is wrong. Any other step has given its own reason, which
        a second one could repeat, contradict, or put in words that have not been taught yet.
        """
        position, move = self.position, moves[0]
        if not self.wants_a_move:
            if not self.is_over:
                self.refuse(state, _("Press Next to go on."))
        elif self.step.is_a_try or (not engine.refusal(position, move) and self._is_wanted(move)):
            super().try_moves(state, moves)
        else:
            self.refuse(state, _("For now, do as the lesson says."))

    def _is_wanted(self, move: Move) -> bool:
        position, wanted = self.position, self.step.move_in(self.position)
        if wanted is None or move.target in RESERVES:  # later steps name the reserve
            return move == wanted
        return are_alike(position, move, wanted)

    def judge(self, state: State, move: Move) -> None:
        position = self.position
        if self._is_wanted(move):
            self.make(state, [move, *finishing_moves(engine.play(position, move))])
            self._step_on(state)
        elif wanted := self.step.move_in(position):
            self.refuse(state, slip_sentence(position, move, wanted, self.lesson.idea))

    def go_on(self, state: State) -> None:
        if self.is_over:
            super().go_on(state)
        elif not self.wants_a_move:
            self._step_on(state)

    def _step_on(self, state: State) -> None:
        self.step_index += 1
        if self.is_over:
            progress.mark_done(state.store, self.lesson.name)
        if self.step.scene:
            self._go_to(state, self.step_index)
        else:
            self.show(state)

    def _go_to(self, state: State, step_index: int) -> None:
        self.step_index = step_index
        before, self.history = self.position, self.lesson.history_before(step_index)
        if self.position == before:
            self.show(state)
        else:
            self.lay_out(state)

    @property
    def can_go_back(self) -> bool:
        return self.step_index > 0

    def take_back(self, state: State) -> None:
        self._go_to(state, max(0, self.step_index - 1))

    def leave(self, state: State) -> None:
        if self.way_back:
            state.show(self.play_mode)  # in case that puzzle can no longer be opened
            state.follow_ups.append(self.opener(self.way_back))
        else:
            super().leave(state)

    def show_me(self, state: State) -> None:
        if move := self.step.move_in(self.position):
            state.moment.advice = None
            caption = self._caption(move)
            hint = self.suggestion(state)._replace(move=move, caption=caption)
            if self.step.is_a_try:
                hint = hint._replace(text=what_to_do(self.position, move))
            state.moment.advice = hint
        elif not self.is_over:
            state.notice = Message(_("Press Next to go on."))
