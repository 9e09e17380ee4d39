"""What the browser reports by itself."""

from game.app.command import Event
from game.app.saving import picture, saves
from game.app.state import State
from game.app.table import clock


class Nothing(Event):
    """For a key that has to be kept from the browser, and means nothing here."""

    def run(self, state: State) -> None:
        pass


class DialogClosed(Event):
    """The browser may report this late, when another dialog has taken that one's place."""

    dialog_id: str

    def run(self, state: State) -> None:
        if state.dialog and state.dialog.id == self.dialog_id:
            state.close_dialog()


class Wake(Event):
    def run(self, state: State) -> None:
        state.timers.run_due()


class WorkerSaid(Event):
    text: str

    def run(self, state: State) -> None:
        state.jobs.receive(self.text)


class WorkerFailed(Event):
    def run(self, state: State) -> None:
        state.jobs.replace_worker()


class StoredElsewhere(Event):
    """Another tab has changed an entry. With no key, it has cleared them all."""

    key: str

    def run(self, state: State) -> None:
        if not state.is_hidden:
            state.store.note_change_elsewhere(self.key)
            saves.mend_after_other_tabs(state)


class TabHidden(Event):
    def run(self, state: State) -> None:
        state.is_hidden = True
        picture.take(state)


class TabShown(Event):
    def catches_up(self, state: State) -> bool:
        return state.mode.shows_the_game_in_hand

    def run(self, state: State) -> None:
        state.is_hidden = False
        state.store.note_change_elsewhere()  # a hidden tab ignores what others store
        saves.mend_after_other_tabs(state)
        clock.set_afresh(state)


class Resized(Event):
    def run(self, state: State) -> None:
        picture.outdate(state)
