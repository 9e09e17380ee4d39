"""Lets the browser's Back close a dialog or a review before it leaves the site."""

from pyscript import ffi, when, window

from game.app.command import Command
from game.web.dom import Event, Send


class BackButton:
    """It keeps an entry in the browser's history for each thing that Back can close.

    An entry's state is its place: how many of this page's entries lie behind it. Entries stay when
    a dialog is closed in some other way, as going back by script could cancel a link or a reload.
    """

    def __init__(self, send: Send) -> None:
        self._send = send
        self._ways_back: tuple[Command, ...] = ()
        self._place = _stored_place() or 0
        self._mark_entry()
        when("popstate", window)(self._arrived)

    def offer(self, ways_back: tuple[Command, ...]) -> None:
        self._ways_back = ways_back
        while self._place < len(ways_back):
            self._place += 1
            window.history.pushState(ffi.to_js({"place": self._place}), "")

    def _arrived(self, event: Event) -> None:
        left, place = self._place, _stored_place()
        if place is None:  # a link has made a new entry
            self._place += 1
            self._mark_entry()
            return
        self._place = place
        if place < left and self._ways_back:
            self._send(self._ways_back[0])
        elif place < left:
            window.history.go(-place - 1)  # leaves the site, past any entries left over

    def _mark_entry(self) -> None:
        window.history.replaceState(ffi.to_js({"place": self._place}), "")


def _stored_place() -> int | None:
    place: int | None = getattr(window.history.state, "place", None)
    return place
