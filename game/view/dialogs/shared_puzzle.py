"""A puzzle's link, ready to be sent to a friend."""

from game.view.dialogs.shared_result import SharedResult
from game.words import _


class SharedPuzzle(SharedResult):
    def heading(self) -> str:
        return _("Share")
