"""Opening a link or a record, never at the silent cost of a game in progress."""

from game.play.fields import RecordError
from game.play.history import History
from game.play.record import read_record
from game.play.sitting import Sitting
from game.view.labels import counted
from game.web import dialogs
from game.web.app import App
from game.web.dom import window


def open_address(app: App) -> bool:
    """Follow the link in the address bar, and clear it so that a reload resumes.

    Returns whether a game is now on the table.
    """
    fragment, location = str(window.location.hash), window.location
    if "=" not in fragment:
        return False
    window.history.replaceState(None, "", location.pathname + location.search)
    try:
        history = read_record(fragment)
    except RecordError as error:
        dialogs.tell("This link cannot be opened", f"Nothing was changed, because {error}.")
        return False
    open_history(app, history)
    return True


def open_history(app: App, history: History) -> None:
    offer(app, Sitting(history, winnable=app.dealer.is_known_winnable(history.deal)))


def offer(app: App, sitting: Sitting) -> None:
    """Begin this sitting, asking first if that gives up a game in progress."""
    new, game = sitting.history, sitting.history.deal.game
    saved = app.keeper.saves.peek(game)
    if saved is None or not saved.in_progress:
        app.begin(sitting)
        return
    same = (saved.history.deal, saved.history.moves) == (new.deal, new.moves)
    if same or not hasattr(app, "sitting"):
        app.switch(game)
    if not same:
        progress = (
            f"You are {counted(saved.history.move_count, 'move')} into a game of {game.name}."
        )
        cost = " Giving it up counts as a loss." if saved.counts else ""
        answers = {"Keep playing": None, "Give it up": lambda: app.begin(sitting)}
        dialogs.ask("Replace the game in progress?", progress + cost, answers)
