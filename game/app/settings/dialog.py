"""The settings dialog: settings, backing up and restoring."""

from game.app import result_text
from game.app.deals import changing as games
from game.app.saving import saves as saving
from game.app.screen import Dialog, Question
from game.app.state import State
from game.store.backup import read_backup, write_backup
from game.store.entries import SaveError, StorageError
from game.store.restore import Restoration
from game.store.settings import change_setting, load_settings
from game.view.table.labels import counted


def show(state: State, report: str = "") -> None:
    state.dialog = Dialog("settings", {"backup-report": report})


def change(state: State, name: str, value: object) -> None:
    _adopt(state, change_setting(state.store, name, value))
    report = ""
    if state.store.is_waiting("settings"):
        trouble = saving.TROUBLES[state.store.trouble or "full"]
        report = f"{trouble}, so this setting was not stored. It holds until you leave the page."
    state.amend("settings", {"backup-report": report})
    if name == "sound":
        state.sound("home")


def answer_autoplay_offer(state: State, choice: str) -> None:
    change(state, "autoplay", choice)
    state.table.autoplay_offer = range(0)


def reload(state: State) -> None:
    """After another tab, or a restore, may have changed what is stored."""
    state.today_read = None
    _adopt(state, load_settings(state.store))


def _adopt(state: State, settings: dict[str, object]) -> None:
    if settings["always_verdict"] and not state.settings["always_verdict"]:
        state.table.moment.is_examined = False
    if settings["autoplay"] != "off":
        state.table.autoplay_offer = range(0)
    if settings != state.settings:
        state.settings = settings
        saving.outdate_picture(state)


def back_up(state: State) -> None:
    state.cue("download", (f"puss-pigtail-{state.today}.json", write_backup(state.store)))
    saving.ask_to_persist(state)
    state.notice = None  # it may be the one that advised this
    show(state, "Your games, results and settings are in the downloaded file.")


def restore(state: State, data: bytes | None) -> None:
    """`data` is None for a file that could not be read."""
    try:
        if data is None:
            raise SaveError("the browser could not read it")
        entries = read_backup(data)
    except SaveError as error:
        _refuse(state, error)
        return

    def question() -> Question:
        plan = Restoration(state.store, entries)
        clashes = [
            f"{state.name_of(mine.history.deal.game)}: "
            f"yours is {result_text.progress(mine.history)}; "
            f"the backup's is {result_text.progress(theirs.history)}."
            for mine, theirs in plan.clashes
        ]
        clashes += ["Your settings differ from the backup's."] * plan.settings_clash
        answers = {
            "Cancel": lambda: show(state, "Nothing was changed."),
            "Keep mine": lambda: _carry_out(state, plan, prefer_backup=False),
            "Use the backup's": lambda: _carry_out(state, plan, prefer_backup=True),
        }
        text = "\n".join([*clashes, "Either way, the backup's results are added to yours."])
        return Question("Yours or the backup's?", text, answers, question)

    plan = Restoration(state.store, entries)
    if plan.clashes or plan.settings_clash:
        state.dialog = question()
    else:
        _carry_out(state, plan, prefer_backup=True)


def _carry_out(state: State, plan: Restoration, *, prefer_backup: bool) -> None:
    # With nothing asked, a game under way stays on the table.
    takes_their_game = prefer_backup and (plan.clashes or not state.table.attempt.in_progress)
    try:
        plan.carry_out(prefer_backup=prefer_backup)
    except StorageError as error:
        _refuse(state, f"the browser's storage is {error}")
        return
    reload(state)
    if saving.follow_other_tab(state):
        state.notice = None  # the change was the restore's
    if takes_their_game:
        games.resume(state, state.saves.current_game())
    else:
        state.saves.make_current(state.own_game)
    saving.ask_to_persist(state)
    report = f"Restored, with {counted(plan.new_results, 'new result')}."
    for game in plan.outdated:
        report += f" Its game of {state.name_of(game)} was left out: "
        report += "that deal has been finished here."
    show(state, report)


def _refuse(state: State, why: object) -> None:
    show(state, f"Nothing was changed. The file cannot be restored: {why}.")
