"""What is done in a lull. It comes in the second download."""

from collections.abc import Callable

from game.app.coaching import par, verdict
from game.app.deals import restocking
from game.app.learning import offer
from game.app.settings import backup_offer
from game.app.state import State
from game.app.statistics import mistakes
from game.app.table import achievements, autoplay

IN_A_LULL: tuple[Callable[[State], None], ...] = (
    offer.withdraw_once_playing,
    autoplay.offer_when_useful,
    restocking.check,
    par.work_out_when_due,
    achievements.find,
    mistakes.count_after_a_game,
    verdict.examine,
    backup_offer.offer_when_due,
)
