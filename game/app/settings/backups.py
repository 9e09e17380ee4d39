"""Writing a backup."""

from collections.abc import Callable

from game.app.command import Buttons, DialogCommand
from game.app.cues import Download
from game.app.saving import saves
from game.app.settings import dialog
from game.app.state import State
from game.store.backup import write_backup
from game.words import _


def back_up(state: State, then: Callable[[], object] | None = None) -> None:
    """By default it ends in the Settings dialog."""

    def download(text: str) -> None:
        state.cue(Download(f"puss-pigtail-{state.today}.json", text))
        saves.ask_to_keep_storage(state)
        if then:
            then()
        else:
            dialog.show(
                state, lambda: _("Your games, results and settings are in the downloaded file.")
            )

    dialog.show(state, lambda: _("Writing the backup…"))
    state.timers.run_in_turn(write_backup(state.store), download)


class BackUp(DialogCommand):
    def run(self, state: State) -> None:
        state.notice = None  # it may be the one that advised this
        back_up(state)


BUTTONS: Buttons = {"back-up": lambda press: BackUp()}
