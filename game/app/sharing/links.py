"""Opening a link or a record."""

from typing import NamedTuple

from game.app.command import Command
from game.app.cues import ClearAddress, Focus
from game.app.deals import changing, day_table
from game.app.learning.choosing import OpenExercise
from game.app.modes import Looking
from game.app.screen import Action, Message
from game.app.state import State
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import challenge_in, puzzle_in, read_record, write_record
from game.play.winnable import day_of
from game.rules.catalogue import Game
from game.view.dialogs.question import Answer, Question
from game.view.dialogs.share import Share
from game.words import _
from game.words.sentences import as_sentence, paragraph


class Link(NamedTuple):
    text: str
    content: History | str | RecordError  # a game, a puzzle's id, or why it is neither

    @property
    def game(self) -> Game | None:
        return self.content.deal.game if isinstance(self.content, History) else None


def read_content(text: str) -> History | str:
    """The game in a record or a link, or the id in a puzzle's link. Raises RecordError."""
    puzzle_id = puzzle_in(text)
    return read_record(text) if puzzle_id is None else puzzle_id


def read_link(fragment: str) -> Link | None:
    """What follows `#` in the address. None if it is no link at all."""
    if "=" not in fragment and "%3d" not in fragment.lower():
        return None
    try:
        return Link(fragment, read_content(fragment))
    except RecordError as error:
        return Link(fragment, error)


def open_link(state: State, link: Link | None) -> None:
    if link is None:
        return
    state.cue(ClearAddress())
    state.close_dialog()
    if not isinstance(link.content, RecordError):
        open_content(state, link.content, link.text, "link")
        return
    why = as_sentence(str(link.content))
    mend = Answer("mend", _("Mend it"), lambda: state.follow_ups.append(MendLink(link.text, why)))
    text, choices = paragraph(why, _("Nothing was changed.")), (Answer("ok", _("OK")), mend)
    state.open(Question(_("This link cannot be opened"), text, choices, link.text))


def open_content(state: State, content: History | str, text: str, source: changing.Source) -> None:
    if isinstance(content, History):
        _offer(state, content, text, source)
    else:
        state.follow_ups.append(OpenExercise(f"puzzle={content}"))


def _offer(state: State, history: History, text: str, source: changing.Source) -> None:
    """Somebody's moves on a day's deal never become the player's attempt at that day."""
    to_beat = challenge_in(text, history.deal.game)
    if not history.turns:
        day_table.open_deal(state, history.deal, to_beat, source)
        return
    attempt = state.dealer.attempt_at(history)
    attempt.to_beat = to_beat
    if day_of(history.deal, state.today):
        changing.put_on_the_table(state, Looking(attempt))
    else:
        changing.offer(state, attempt, source=source)


def message(state: State) -> Message | None:
    if not state.mode_as(Looking):
        return None
    text = _("You are just looking. Nothing here is saved or counted.")
    return Message(text, actions=(Action(_("Make it my game"), MakeItMine()),))


class MakeItMine(Command):
    """The table that is being looked at becomes the ordinary game."""

    def run(self, state: State) -> None:
        if state.mode_as(Looking):
            changing.offer(state, state.attempt, source="table")


def remember_unanswered(state: State) -> None:
    """The link has gone from the address, so the tab keeps it for a reload to ask again."""
    question = state.dialog_as(Question)
    state.tab.keep_link(question.link if question else "")


class OpenLink(Command):
    """The address has changed while the page is open."""

    closes_dialog = False  # it may be no link

    fragment: str

    def run(self, state: State) -> None:
        open_link(state, read_link(self.fragment))


class MendLink(Command):
    fragment: str
    why: str

    def run(self, state: State) -> None:
        error = paragraph(_("This cannot be opened."), self.why)
        state.open(
            Share(write_record(state.history), to_open=state.address + self.fragment, error=error)
        )
        state.cue(Focus("record-text"))
