"""The settings dialog."""

from game.play.settings import change_setting
from game.web import dialogs
from game.web.app import App
from game.web.dom import Event, by_id, js_object, listen, window


class Preferences:
    def __init__(self, app: App) -> None:
        self._app = app
        self._form = by_id("settings-form")
        listen(self._form, "change", self._on_change)

    def open(self) -> None:
        self._show()
        self._app.features.backup.clear_report()
        dialogs.show("settings")

    def set(self, name: str, value: object) -> None:
        self._app.settings = change_setting(self._app.keeper.shelf, name, value)
        self.apply()

    def apply(self) -> None:
        window.patience.dress(js_object(**self._app.settings))
        self._show()
        self._app.refit()

    def _show(self) -> None:
        for control in self._form.elements:
            if control.name in self._app.settings:
                attribute = "checked" if control.type == "checkbox" else "value"
                setattr(control, attribute, self._app.settings[control.name])

    def _on_change(self, event: Event) -> None:
        control = event.target
        self.set(control.name, control.checked if control.type == "checkbox" else control.value)
        if control.name == "always_verdict":
            self._app.features.verdict.check()
        elif control.name == "sound":
            self._app.sound("home")
