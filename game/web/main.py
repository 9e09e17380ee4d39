"""Start the page: events become commands, and each screen that comes back is drawn."""

import gc
from collections import deque
from functools import cache

from game.app.application import Application
from game.app.command import Command
from game.app.help.opening import RulesAreOpen
from game.web import language
from game.web.dom import window
from game.web.events import Events
from game.web.page import Page
from game.web.ports import browser_ports


@cache  # static/boot.js runs it too if PyScript seems to have stopped
def start() -> None:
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

    language.follow_the_page()
    ports = browser_ports(send)
    application = Application(ports, window.location.hash)
    page = Page(application.screen, ports.storage, send)
    Events(page, send)
    gc.freeze()  # so that no collection during a move walks all that has been loaded
    if game_id := window.patience.started():
        send(RulesAreOpen(game_id))
