"""Start the page: events become commands, and each screen that comes back is drawn."""

import gc
from collections import deque

from pyscript import window

from game.app.application import Application
from game.app.command import Command
from game.web import events, language
from game.web.dom import in_background
from game.web.offline import Offline
from game.web.page import Page
from game.web.ports import browser_ports
from game.web.touch_buttons import TouchButtons


async def start() -> None:
    waiting: deque[Command] = deque()

    def send(command: Command) -> None:
        """Drawing can raise events of its own; their commands wait their turn."""
        waiting.append(command)
        if len(waiting) > 1:
            return
        try:
            while waiting:
                page.draw(application.handle(waiting[0]))
                waiting.popleft()
        finally:
            waiting.clear()

    await window.patience.cardFaces
    await window.language.ready
    language.follow_the_page()
    ports, offline = browser_ports(send), Offline(send)
    application = Application(ports, window.location.hash)
    page = Page(application.screen, ports.storage, offline, send)
    events.bind_controls(page, send)
    events.bind_keyboard(page, send)
    events.bind_browser(page, send)
    TouchButtons()
    gc.freeze()  # so that no collection during a move walks all that has been loaded
    window.patience.started()
    in_background(offline.prepare())
