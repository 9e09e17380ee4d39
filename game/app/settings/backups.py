"""Backing up and restoring."""

from game.app import questions
from game.app.command import Buttons, DialogCommand
from game.app.cues import Download
from game.app.deals import changing
from game.app.saving import saves, trouble
from game.app.settings import dialog
from game.app.state import State
from game.store.backup import read_backup, write_backup
from game.store.entries import SaveError, StorageError
from game.store.restore import Restoration
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import progress
from game.words import _, ngettext
from game.words.sentences import as_sentence, paragraph


def back_up(state: State) -> None:
    state.cue(Download(f"puss-pigtail-{state.today}.json", write_backup(state.store)))
    saves.ask_to_keep_storage(state)
    dialog.show(state, _("Your games, results and settings are in the downloaded file."))


class Restore(DialogCommand):
    file: bytes | None  # None if it could not be read

    def run(self, state: State) -> None:
        try:
            if self.file is None:
                raise SaveError(_("the browser could not read it"))
            entries = read_backup(self.file)
        except SaveError as error:
            _refuse(state, as_sentence(str(error)))
            return
        plan = Restoration(state.store, entries)
        if plan.clashes or plan.settings_clash:
            questions.ask(state, lambda: _question(state, Restoration(state.store, entries)))
        else:
            _carry_out(state, plan, prefer_backup=True)


def _question(state: State, plan: Restoration) -> Question:
    lines = []
    for mine, theirs in plan.clashes:
        name = state.name_of(mine.history.deal.game)
        lines.append(_("Your game: {game}.").format(game=progress(mine.history, name)))
        lines.append(_("In the backup: {game}.").format(game=progress(theirs.history, name)))
    if plan.settings_clash:
        lines.append(_("Your settings differ from the backup's."))
    lines.append(_("Either way, the backup's results are added to yours."))
    choices = (
        Answer("cancel", _("Cancel"), lambda: dialog.show(state, _("Nothing was changed."))),
        Answer("mine", _("Keep mine"), lambda: _carry_out(state, plan, prefer_backup=False)),
        Answer(
            "backup", _("Use the backup's"), lambda: _carry_out(state, plan, prefer_backup=True)
        ),
    )
    return Question(_("Yours or the backup's?"), "\n".join(lines), choices)


def _carry_out(state: State, plan: Restoration, *, prefer_backup: bool) -> None:
    # With nothing asked, a game under way stays on the table.
    takes_their_game = prefer_backup and (plan.clashes or not state.attempt.in_progress)
    try:
        plan.carry_out(prefer_backup=prefer_backup)
    except StorageError as error:
        _refuse(state, trouble.cause(str(error)))
        return
    saves.renew_settings(state)
    saves.take_up_stored_game(state)
    if takes_their_game:
        changing.resume(state, state.saves.current_game())
    else:
        state.saves.make_current(state.own_game)
    saves.ask_to_keep_storage(state)
    dialog.show(state, _report(state, plan))


def _report(state: State, plan: Restoration) -> str:
    count = plan.new_results
    restored = ngettext(
        "Restored, with {count} new result.", "Restored, with {count} new results.", count
    )
    left_out = _("Its game of {game} was left out, as you have finished that deal here.")
    return paragraph(
        restored.format(count=count),
        *(left_out.format(game=state.name_of(game)) for game in plan.outdated),
    )


def _refuse(state: State, why: str) -> None:
    dialog.show(state, paragraph(_("The file cannot be restored."), why, _("Nothing was changed.")))


BUTTONS: Buttons = {"restore": lambda press: Restore(press.file)}
