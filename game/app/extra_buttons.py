"""The buttons whose commands come in the second download. A new dialog's belong here."""

from game.app.coaching import par, verdict, watching
from game.app.command import Buttons
from game.app.deals import by_number, chooser, day_result, house, naming, today
from game.app.help import menu
from game.app.learning import dialog as learn
from game.app.learning import exercise
from game.app.review import hindsight, playing_on, retry, steps, summary
from game.app.settings import backup_offer, backups
from game.app.settings import dialog as settings
from game.app.sharing import results, share
from game.app.statistics import clearing, replays
from game.app.statistics import dialog as statistics

EXTRA_BUTTONS: Buttons = {
    **backup_offer.BUTTONS,
    **backups.BUTTONS,
    **by_number.BUTTONS,
    **chooser.BUTTONS,
    **clearing.BUTTONS,
    **day_result.BUTTONS,
    **exercise.BUTTONS,
    **hindsight.BUTTONS,
    **house.BUTTONS,
    **learn.BUTTONS,
    **menu.BUTTONS,
    **naming.BUTTONS,
    **par.BUTTONS,
    **playing_on.BUTTONS,
    **replays.BUTTONS,
    **results.BUTTONS,
    **retry.BUTTONS,
    **settings.BUTTONS,
    **share.BUTTONS,
    **statistics.BUTTONS,
    **steps.BUTTONS,
    **summary.BUTTONS,
    **today.BUTTONS,
    **verdict.BUTTONS,
    **watching.BUTTONS,
}
