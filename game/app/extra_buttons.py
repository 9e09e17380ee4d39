"""The buttons whose commands come in the second download. A new dialog's belong here."""

from game.app.coaching import watching
from game.app.command import Buttons
from game.app.deals import by_number, chooser, house, today
from game.app.help import menu
from game.app.review import hindsight, playing_on, retry, steps, summary
from game.app.settings import backups
from game.app.settings import dialog as settings
from game.app.sharing import share
from game.app.statistics import dialog as statistics
from game.app.statistics import replays

EXTRA_BUTTONS: Buttons = {
    **backups.BUTTONS,
    **by_number.BUTTONS,
    **chooser.BUTTONS,
    **hindsight.BUTTONS,
    **house.BUTTONS,
    **menu.BUTTONS,
    **playing_on.BUTTONS,
    **replays.BUTTONS,
    **retry.BUTTONS,
    **settings.BUTTONS,
    **share.BUTTONS,
    **statistics.BUTTONS,
    **steps.BUTTONS,
    **summary.BUTTONS,
    **today.BUTTONS,
    **watching.BUTTONS,
}
