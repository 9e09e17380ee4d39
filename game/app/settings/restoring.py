"""Restoring a backup: reading it, letting the player choose where it clashes, and reporting."""

from collections.abc import Callable, Set

from game.app.command import Buttons, Command, DialogCommand
from game.app.deals import changing
from game.app.saving import saves, storage_errors
from game.app.settings import dialog
from game.app.state import State
from game.play.settings import SETTINGS
from game.solver.work import Work
from game.store.backup import read_backup
from game.store.entries import SaveError, StorageError
from game.store.restore_games import CURRENT_CHOICE, SETTINGS_CHOICE, Clash, GamesToRestore
from game.store.restore_records import Restored, restore_records
from game.view.dialogs.restore import Choice, RestoreChoices
from game.view.results.costs import how_far_it_is
from game.words import _, ngettext
from game.words.dates import short_date
from game.words.sentences import as_sentence, listed, paragraph


class _Restoring:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}  # of the backup that the player is choosing from
        # One for each file, as a second may be chosen before the first is done.
        self.reports: list[Callable[[], str]] = []


class Restore(DialogCommand):
    file: bytes | None  # None if it could not be read

    def run(self, state: State) -> None:
        if not state.timers.has_work_in_turn:
            state.part(_Restoring).reports = []
        if not state.dialog_as(RestoreChoices):
            dialog.show(state, lambda: _("Reading the backup…"))
        state.timers.run_in_turn(self._read(), lambda found: _consider(state, found))

    def _read(self) -> Work[dict[str, str] | SaveError]:
        if self.file is None:
            return SaveError(_("the browser could not read it"))
        try:
            return (yield from read_backup(self.file))
        except SaveError as error:
            return error


def _consider(state: State, entries: dict[str, str] | SaveError) -> None:
    state.part(_Restoring).reports.append(_unchanged)  # which stands if the dialog is just closed
    if isinstance(entries, SaveError):
        _refuse(state, as_sentence(str(entries)))
        return
    games = GamesToRestore(state.store, entries, state.today)
    if games.clashes or games.settings_to_choose:
        state.part(_Restoring).entries = entries
        state.open(_choices(state, games, None), lambda shown: _refreshed(state, shown))
        state.timers.hold_turn(lambda: state.dialog_as(RestoreChoices))
    else:
        _carry_out(state, games, entries, set())


def _games(state: State) -> GamesToRestore:
    return GamesToRestore(state.store, state.part(_Restoring).entries, state.today)


def _refreshed(state: State, shown: RestoreChoices) -> RestoreChoices:
    return _choices(state, _games(state), shown) if state.store.has_changed() else shown


def _choices(state: State, games: GamesToRestore, shown: RestoreChoices | None) -> RestoreChoices:
    """The longer game is chosen to begin with. The player's choice holds until a game changes."""
    choices = [_choice(state, clash) for clash in games.clashes]
    chosen = {clash.name for clash in games.clashes if clash.is_theirs_longer}
    if games.settings_to_choose:
        labels = listed(_(SETTINGS[name].label) for name in games.settings_to_choose)
        note = _("What differs: {settings}.").format(settings=labels)
        choices.append(Choice(SETTINGS_CHOICE, _("Settings"), "", "", is_a_game=False, note=note))
    if shown:
        unchanged = {each.name for each in choices if each in shown.choices}
        chosen = (chosen - unchanged) | (unchanged & shown.from_the_backup)
    return RestoreChoices(choices, chosen)


def _choice(state: State, clash: Clash) -> Choice:
    name, mine, theirs = clash
    title = state.name_of(theirs.history.deal.game)
    if theirs.day:
        title = listed([title, _("deal of {date}").format(date=short_date(theirs.day))])
    here = (
        how_far_it_is(mine.history) if mine else _("Here you have given that deal up, or lost it.")
    )
    return Choice(name, title, here, how_far_it_is(theirs.history))


class ChooseSide(DialogCommand):
    name: str
    is_the_backups: bool

    def run(self, state: State) -> None:
        if shown := state.dialog_as(RestoreChoices):
            chosen = {*shown.from_the_backup} - {self.name}
            state.update_dialog(
                shown.but(from_the_backup=chosen | {self.name} if self.is_the_backups else chosen)
            )


class RestoreChosen(DialogCommand):
    """If another tab has changed a game meanwhile, the choices are shown afresh instead."""

    def run(self, state: State) -> None:
        if not (shown := state.dialog_as(RestoreChoices)):
            return
        games = _games(state)
        if (fresh := _choices(state, games, shown)) == shown:
            _carry_out(state, games, state.part(_Restoring).entries, shown.from_the_backup)
        else:
            state.update_dialog(fresh)


class CancelRestore(Command):
    def run(self, state: State) -> None:
        _show_reports(state)


def _carry_out(
    state: State, games: GamesToRestore, entries: dict[str, str], from_the_backup: Set[str]
) -> None:
    state.part(_Restoring).entries = {}
    takes_their_game = not state.attempt.in_progress  # a game under way stays on the table
    try:
        chosen = {*from_the_backup, CURRENT_CHOICE} if takes_their_game else from_the_backup
        losses = games.carry_out(chosen, state.timestamp)
    except StorageError as error:
        _refuse(state, storage_errors.cause(str(error)))
        return
    saves.refresh_settings(state)
    saves.take_up_stored_game(state)
    line = state.attempt, state.history.position

    def finish(restored: Restored) -> None:
        """A finished game is put on the table only now, or it would enter its result anew."""
        is_left_alone = line == (state.attempt, state.history.position)
        if takes_their_game and is_left_alone and state.mode is state.play_mode:
            changing.resume(state, state.saves.current())
        else:
            state.saves.make_current(state.own_slot)
        saves.ask_to_keep_storage(state)
        _tell(state, lambda: _report(state, games, restored))

    dialog.show(state, lambda: _("Restoring… Keep this page open."))
    state.timers.run_in_turn(restore_records(state.store, entries, losses), finish, is_next=True)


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
    left_out = _("Its game of {game} was left out, as you gave it up in an earlier restore.")
    sentences += [left_out.format(game=state.name_of(game)) for game in games.declined]
    return paragraph(*sentences)


def _unchanged() -> str:
    return _("Nothing was changed.")


def _refuse(state: State, why: str) -> None:
    _tell(state, lambda: paragraph(_("The file cannot be restored."), why, _unchanged()))


def _tell(state: State, report: Callable[[], str]) -> None:
    """Of the file whose turn it is."""
    state.part(_Restoring).reports[-1] = report
    _show_reports(state)


def _show_reports(state: State) -> None:
    reports = list(state.part(_Restoring).reports)

    def word() -> str:
        text = _("File {number}: {report}") if len(reports) > 1 else "{report}"
        numbered = enumerate(reports, 1)
        return paragraph(*(text.format(number=number, report=each()) for number, each in numbered))

    dialog.show(state, word)


BUTTONS: Buttons = {
    "restore": lambda press: Restore(press.file),
    "restore-choice": lambda press: ChooseSide(press.field, press.value == "backup"),
    "restore-chosen": lambda press: RestoreChosen(),
    "restore-cancel": lambda press: CancelRestore(),
}
