"""The Share dialog."""

from typing import Literal

from game.app.command import Buttons, Command, DialogCommand, Event
from game.app.cues import Copy, Download, Focus
from game.app.settings.restoring import Restore
from game.app.sharing import links
from game.app.state import State
from game.play.errors import RecordError
from game.play.fields import decode
from game.play.record import write_link, write_record
from game.store.backup import is_a_backup
from game.view.dialogs.share import Share
from game.view.dialogs.shared_result import SharedResult
from game.words import _
from game.words.sentences import as_sentence, paragraph


class ShowShare(Command):
    def run(self, state: State) -> None:
        state.open(Share(write_record(state.history)))


class CopyGame(DialogCommand):
    what: Literal["deal", "position", "record"]

    def run(self, state: State) -> None:
        if not (shown := state.dialog_as(Share)):
            return
        if self.what == "record":
            text = write_record(state.history)
        else:
            text = state.address + write_link(state.history, with_moves=self.what == "position")
        state.update_dialog(shown.but(text=text, was_copied=None))
        state.cue(Copy(text))


class Copied(Event):
    succeeded: bool

    def run(self, state: State) -> None:
        if shown := state.dialog_as(Share) or state.dialog_as(SharedResult):
            state.update_dialog(shown.but(was_copied=self.succeeded))
            if not self.succeeded:
                state.cue(Focus("share-text" if isinstance(shown, Share) else "result-text"))


class DownloadRecord(DialogCommand):
    def run(self, state: State) -> None:
        deal = state.history.deal
        state.cue(Download(f"{deal.game.id}-{deal.key}.txt", write_record(state.history)))


class OpenRecord(DialogCommand):
    record: str | bytes | None  # typed text, a file, or None for a file that could not be read

    def run(self, state: State) -> None:
        data = self.record.encode(errors="replace") if isinstance(self.record, str) else self.record
        if data and is_a_backup(data):
            state.follow_ups.append(Restore(data))
            return
        try:
            text = self._text()
            content = links.read_content(text)
        except RecordError as error:
            shown = state.dialog_as(Share) or Share(write_record(state.history))
            why = paragraph(_("This cannot be opened."), as_sentence(str(error)))
            state.open(shown.but(error=why))
        else:
            state.close_dialog()
            links.open_content(state, content, text, "record")

    def _text(self) -> str:
        if self.record is None:
            raise RecordError(_("the browser could not read the file"))
        if isinstance(self.record, str):
            if not self.record.strip():
                raise RecordError(_("the box is empty"))
            return self.record
        if not self.record.strip():
            raise RecordError(_("the file is empty"))
        return decode(self.record)


BUTTONS: Buttons = {
    "share": lambda press: ShowShare(),
    "copy-deal": lambda press: CopyGame("deal"),
    "copy-position": lambda press: CopyGame("position"),
    "copy-record": lambda press: CopyGame("record"),
    "download": lambda press: DownloadRecord(),
    "open-record": lambda press: OpenRecord(press.value),
    "open-file": lambda press: OpenRecord(press.file),
}
