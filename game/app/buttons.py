"""From a press of one of the page's controls to a command."""

from game.app import help as help_dialogs
from game.app import questions
from game.app.coaching import hints, loss, verdict, watching
from game.app.command import Buttons, Command, Press
from game.app.deals import changing, day_table, house, naming, new_deal, today
from game.app.learning import dialog as learning_dialog
from game.app.learning import exercise, offer
from game.app.review import hindsight, playing_on, retry, steps, summary
from game.app.review import mode as review_mode
from game.app.saving import storage_errors
from game.app.settings import backups, restoring
from game.app.settings import dialog as settings_dialog
from game.app.sharing import results, share
from game.app.statistics import clearing, replays
from game.app.statistics import dialog as statistics_dialog
from game.app.table import ending, moves

BUTTONS: Buttons = {
    **backups.BUTTONS,
    **changing.BUTTONS,
    **clearing.BUTTONS,
    **day_table.BUTTONS,
    **ending.BUTTONS,
    **exercise.BUTTONS,
    **help_dialogs.BUTTONS,
    **hindsight.BUTTONS,
    **hints.BUTTONS,
    **house.BUTTONS,
    **learning_dialog.BUTTONS,
    **loss.BUTTONS,
    **moves.BUTTONS,
    **naming.BUTTONS,
    **new_deal.BUTTONS,
    **offer.BUTTONS,
    **playing_on.BUTTONS,
    **questions.BUTTONS,
    **replays.BUTTONS,
    **restoring.BUTTONS,
    **results.BUTTONS,
    **retry.BUTTONS,
    **review_mode.BUTTONS,
    **settings_dialog.BUTTONS,
    **share.BUTTONS,
    **statistics_dialog.BUTTONS,
    **steps.BUTTONS,
    **storage_errors.BUTTONS,
    **summary.BUTTONS,
    **today.BUTTONS,
    **verdict.BUTTONS,
    **watching.BUTTONS,
}


def command_for_press(press: Press) -> Command:
    return BUTTONS[press.name](press)
