"""Backing everything up to a file, and restoring from one."""

from game.play import backup
from game.play.settings import load_settings
from game.play.shelf import StorageError
from game.view.labels import counted
from game.web import dialogs
from game.web.app import App
from game.web.deals import today
from game.web.dom import by_id, download, on_file


class Backup:
    def __init__(self, app: App) -> None:
        self._app, self._shelf = app, app.keeper.shelf
        self._report = by_id("backup-report")
        on_file(by_id("backup-file"), backup.check_backup_size, self._read, self._refuse)

    def clear_report(self) -> None:
        self._report.textContent = ""

    def download(self) -> None:
        self._app.rest()
        download(f"puss-pigtail-{today().isoformat()}.json", backup.write_backup(self._shelf))
        self._app.run_clock()
        self._app.keeper.ask_to_persist()
        self._report.textContent = "Your games, results and settings are in the downloaded file."

    def _refuse(self, why: object) -> None:
        self._report.textContent = f"Nothing was changed. The file cannot be restored: {why}."

    def _read(self, data: bytes) -> None:
        entries = backup.read_backup(data.decode(errors="replace"))
        clashes = backup.plan_restoration(self._shelf, entries).clashes
        if not clashes:
            self._restore(entries, replace_games=False)
            return
        names = ", ".join(game.name for game in clashes)
        dialogs.ask(
            "Which games in progress?",
            f"You and the backup each have a game in progress of: {names}.",
            {
                "Keep mine": lambda: self._restore(entries, replace_games=False),
                "Use the backup's": lambda: self._restore(entries, replace_games=True),
            },
        )

    def _restore(self, entries: dict[str, str], *, replace_games: bool) -> None:
        app, plan = self._app, backup.plan_restoration(self._shelf, entries)
        try:
            backup.restore(self._shelf, plan, replace_games=replace_games)
        except StorageError as error:
            app.features.preferences.open()
            self._refuse(f"the browser's storage is {error}")
            return
        app.settings = load_settings(self._shelf)
        app.switch(app.keeper.saves.current_game())
        app.features.preferences.apply()
        app.features.preferences.open()
        app.keeper.ask_to_persist()
        results = sum(key.startswith("result:") for key in plan.changes)
        self._report.textContent = f"Restored, with {counted(results, 'new result')}."
