"""Links and records, out and in."""

import asyncio

from pyodide.ffi import JsException

from game.play.fields import RecordError, check_size, decode
from game.play.record import read_record, write_link, write_record
from game.web import dialogs, links
from game.web.app import App
from game.web.dom import by_id, download, on_file, window


class Share:
    def __init__(self, app: App) -> None:
        self._app = app
        self._copying: asyncio.Future[None] | None = None
        on_file(
            by_id("record-file"), check_size, lambda data: self._import(decode(data)), self._refuse
        )

    def control(self, action: str) -> None:
        history = self._app.history
        if action in ("deal", "position"):
            link = window.location.href.partition("#")[0]
            self._copy(link + write_link(history, with_moves=action == "position"))
        elif action == "record":
            self._copy(write_record(history))
        elif action == "download":
            download(f"{history.deal.game.id}-{history.deal.key}.txt", write_record(history))
        elif action == "import":
            self._import(by_id("record-text").value)
        else:
            by_id("share-text").value = write_record(history)
            by_id("share-report").textContent = by_id("import-error").textContent = ""
            dialogs.show("share")

    def _copy(self, text: str) -> None:
        async def copy() -> None:
            try:
                await window.navigator.clipboard.writeText(text)
                by_id("share-report").textContent = "Copied."
            except (JsException, AttributeError):
                by_id("share-text").select()
                by_id(
                    "share-report"
                ).textContent = "The browser would not copy it; it is selected above."

        by_id("share-text").value = text
        by_id("share-report").textContent = ""
        self._copying = asyncio.ensure_future(copy())

    def _refuse(self, error: Exception) -> None:
        by_id("import-error").textContent = f"This cannot be opened: {error}."

    def _import(self, text: str) -> None:
        try:
            history = read_record(text)
        except RecordError as error:
            self._refuse(error)
            return
        by_id("share").close()
        links.open_history(self._app, history)
