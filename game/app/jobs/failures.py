"""What the page says of a job that has failed."""

from game.app.jobs.queue import Jobs
from game.words import _


def coach_failure(jobs: Jobs) -> str:
    if jobs.could_not_start:
        return _("The coach could not start.")
    return _("The coach stopped with an error.")


def solver_failure(jobs: Jobs) -> str:
    if jobs.could_not_start:
        return _("The solver could not start.")
    return _("The solver stopped with an error.")
