"""Backing up and restoring."""

from collections.abc import Callable

from game.app import questions
from game.app.command import Buttons, DialogCommand
from game.app.cues import Download
from game.app.deals import changing
from game.app.saving import saves, storage_errors
from game.app.settings import dialog
from game.app.state import State
from game.solver.work import Work
from game.store.backup import read_backup, write_backup
from game.store.entries import SaveError, StorageError
from game.store.restore_games import GamesToRestore
from game.store.restore_records import Restored, restore_records
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import progress
from game.words import _, ngettext
from game.words.sentences import as_sentence, paragraph


def back_up(state: State, then: Callable[[], object] | None = None) -> None:
    """By default it ends in the Settings dialog."""

    def download(text: str) -> None:
        state.cue(Download(f"puss-pigtail-{state.today}.json", text))
        saves.ask_to_keep_storage(state)
        if then:
            then()
        else:
            dialog.show(state, _("Your games, results and settings are in the downloaded file."))

    dialog.show(state, _("Writing the backup…"))
    state.timers.run_in_slices("backup", write_backup(state.store), download)


class BackUp(DialogCommand):
    def run(self, state: State) -> None:
        state.notice = None  # it may be the one that advised this
        back_up(state)


class Restore(DialogCommand):
    file: bytes | None  # None if it could not be read

    def run(self, state: State) -> None:
        dialog.show(state, _("Reading the backup…"))
        state.timers.run_in_slices("reading", self._read(), lambda found: _consider(state, found))

    def _read(self) -> Work[dict[str, str] | SaveError]:
        if self.file is None:
            return SaveError(_("the browser could not read it"))
        try:
            return (yield from read_backup(self.file))
        except SaveError as error:
            return error


def _consider(state: State, entries: dict[str, str] | SaveError) -> None:
    if isinstance(entries, SaveError):
        _refuse(state, as_sentence(str(entries)))
        return
    games = GamesToRestore(state.store, entries, state.today)
    if games.clashes or games.settings_clash:
        questions.ask(state, lambda: _question(state, entries))
    else:
        _carry_out(state, games, entries, prefer_backup=True)


def _question(state: State, entries: dict[str, str]) -> Question:
    games, lines = GamesToRestore(state.store, entries, state.today), []
    for mine, theirs, was_given_up in games.clashes:
        name = state.name_of(theirs.history.deal.game)
        if mine:
            lines.append(_("Your game: {game}.").format(game=progress(mine.history, name)))
        lines.append(_("In the backup: {game}.").format(game=progress(theirs.history, name)))
        if was_given_up:
            lines.append(_("Here you have given that deal up, or lost it."))
    if games.settings_clash:
        lines.append(_("Your settings differ from the backup's."))
    lines.append(_("Either way, the backup's results are added to yours."))

    def choice(code: str, label: str) -> Answer:
        theirs = code == "backup"
        return Answer(code, label, lambda: _carry_out(state, games, entries, prefer_backup=theirs))

    cancel = Answer("cancel", _("Cancel"), lambda: dialog.show(state, _("Nothing was changed.")))
    choices = cancel, choice("mine", _("Keep mine")), choice("backup", _("Use the backup's"))
    return Question(_("Yours or the backup's?"), "\n".join(lines), choices)


def _carry_out(
    state: State, games: GamesToRestore, entries: dict[str, str], *, prefer_backup: bool
) -> None:
    # With nothing asked, a game under way stays on the table.
    takes_their_game = prefer_backup and (games.clashes or not state.attempt.in_progress)
    try:
        games.carry_out(prefer_backup=prefer_backup)
    except StorageError as error:
        _refuse(state, storage_errors.cause(str(error)))
        return
    saves.refresh_settings(state)
    saves.take_up_stored_game(state)
    taken_up_at = state.moment

    def finish(restored: Restored) -> None:
        """A finished game is put on the table only now, or it would enter its result anew."""
        if takes_their_game and state.moment is taken_up_at:
            changing.resume(state, state.saves.current())
        else:
            state.saves.make_current(state.own_slot)
        saves.ask_to_keep_storage(state)
        dialog.show(state, _report(state, games, restored))

    dialog.show(state, _("Restoring… Keep this page open."))
    state.timers.run_in_slices("restoring", restore_records(state.store, entries), finish)


def _report(state: State, games: GamesToRestore, restored: Restored) -> str:
    count = restored.new_results
    text = ngettext(
        "Restored, with {count:,} new result.", "Restored, with {count:,} new results.", count
    )
    sentences = [text.format(count=count)]
    if count := restored.results_left_out:
        text = ngettext(
            "The oldest result did not fit.", "The oldest {count:,} results did not fit.", count
        )
        sentences.append(text.format(count=count))
    if count := restored.others_left_out:
        text = ngettext(
            "There was no room for {count:,} other entry.",
            "There was no room for {count:,} other entries.",
            count,
        )
        sentences.append(text.format(count=count))
    if restored.results_left_out or restored.others_left_out:
        sentences.append(_("Keep the file, which still has everything."))
    left_out = _("Its game of {game} was left out, as you have won that deal here.")
    sentences += [left_out.format(game=state.name_of(game)) for game in games.outdated]
    return paragraph(*sentences)


def _refuse(state: State, why: str) -> None:
    dialog.show(state, paragraph(_("The file cannot be restored."), why, _("Nothing was changed.")))


BUTTONS: Buttons = {"back-up": lambda press: BackUp(), "restore": lambda press: Restore(press.file)}
