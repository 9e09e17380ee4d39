"""Links and records, out and in."""

from typing import NamedTuple

from game.app import result_text
from game.app.deals import changing as games
from game.app.screen import Dialog, Question
from game.app.state import State
from game.play.errors import RecordError
from game.play.fields import decode
from game.play.history import History
from game.play.record import challenge_in, read_record, write_link, write_record


class Link(NamedTuple):
    text: str
    content: History | RecordError


def read_link(fragment: str) -> Link | None:
    """What follows `#` in the address. None if it is no link at all."""
    if "=" not in fragment and "%3d" not in fragment.lower():
        return None
    try:
        return Link(fragment, read_record(fragment))
    except RecordError as error:
        return Link(fragment, error)


def open_link(state: State, link: Link | None) -> None:
    if link is None:
        return
    state.cue("clear_address")  # so that a reload resumes
    state.dialog = None
    if isinstance(link.content, History):
        _offer(state, link.content, link.text, "link")
        return

    def mend() -> None:
        share(state)
        error = f"This cannot be opened: {link.content}."
        state.amend("share", {"import-error": error}, {"record-text": state.address + link.text})
        state.cue("focus", "record-text")

    text, answers = f"Nothing was changed, because {link.content}.", {"OK": None, "Mend it": mend}
    state.dialog = Question("This link cannot be opened", text, answers, link=link.text)


def share(state: State) -> None:
    values = {"share-text": write_record(state.table.history)}
    state.dialog = Dialog("share", {"share-report": "", "import-error": ""}, values=values)


def share_result(state: State) -> None:
    """The link holds the deal and the score to beat, and no move."""
    attempt = state.table.attempt
    to_beat = attempt.as_challenge if attempt.counts else None
    link = state.address + write_link(attempt.history, with_moves=False, to_beat=to_beat)
    state.cue("share", f"{result_text.to_share(attempt, state.today)}\n{link}")


def copy_result(state: State, text: str) -> None:
    """Where there is no share sheet."""
    share(state)
    state.amend("share", {}, {"share-text": text})
    state.cue("copy", text)


def copy(state: State, what: str) -> None:
    history = state.table.history
    link = state.address + write_link(history, with_moves=what == "position")
    text = write_record(history) if what == "record" else link
    state.amend("share", {"share-report": ""}, {"share-text": text})
    state.cue("copy", text)


def report_copy(state: State, succeeded: bool) -> None:
    report = "Copied." if succeeded else "The browser would not copy it; it is selected above."
    state.amend("share", {"share-report": report})
    if not succeeded:
        state.cue("focus", "share-text")


def download(state: State) -> None:
    history = state.table.history
    state.cue("download", (f"{history.deal.game.id}-{history.deal.key}.txt", write_record(history)))


def open_record(state: State, record: str | bytes | None) -> None:
    """Typed text, a file's bytes, or None for a file that could not be read."""
    try:
        if record is None:
            raise RecordError("the browser could not read the file")
        if not record.strip():
            raise RecordError(f"the {'box' if isinstance(record, str) else 'file'} is empty")
        text = record if isinstance(record, str) else decode(record)
        history = read_record(text)
    except RecordError as error:
        state.amend("share", {"import-error": f"This cannot be opened: {error}."})
    else:
        state.dialog = None
        _offer(state, history, text, "record")


def _offer(state: State, history: History, text: str, source: str) -> None:
    attempt = state.dealer.attempt_at(history)
    attempt.to_beat = challenge_in(text, history.deal.game)
    games.offer(state, attempt, source=source)
